"""Files that the player chooses."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import when

from blackjack.app.actions import Notify
from blackjack.rules.reading import MAX_FILE_BYTES, quote
from blackjack.web.dom import by_id, send


def offer_upload(button: str, field: str, action: Callable[[str, bytes], object]) -> None:
    """The button opens the file input, and a chosen file is sent as `action(name, data)`."""

    @when("click", f"#{button}")
    def choose_file() -> None:
        by_id(field).click()

    @when("change", f"#{field}")
    async def read() -> None:
        if not by_id(field).files.length:
            return
        file = by_id(field).files.item(0)
        try:
            # One byte past the limit is enough to refuse a file that is too large.
            data = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()
        except JsException:
            send(Notify(f"{quote(file.name)} could not be read. Nothing has changed.", "file"))
        else:
            send(action(file.name, data.to_bytes()))
        by_id(field).value = ""  # so that the same file can be chosen again
