"""Files and links, on their way in and out of the page."""

from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException
from pyscript.ffi import to_js

from blackjack.rules import BadInput
from blackjack.rules.reading import check_file_size, quote
from blackjack.web import notice
from blackjack.web.dom import Element, by_id, document, on, spawn, window, write


def download(name: str, text: str, media_type: str) -> None:
    link = document.createElement("a")
    link.download = name
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text]), type=media_type))
    link.click()
    window.URL.revokeObjectURL(link.href)


def offer_upload(button: str, field: str, take: Callable[[bytes], Awaitable[None]]) -> None:
    """Pass a chosen file to `take`. If that raises `BadInput`, the notice names file and cause."""

    async def read(file: Element) -> None:
        notice.clear("file")
        if dialog := by_id(field).closest("dialog"):
            dialog.close()  # or it would cover the answer
        try:
            check_file_size(file.size)
            await take((await file.arrayBuffer()).to_bytes())
        except (BadInput, JsException) as error:
            cause = error if isinstance(error, BadInput) else "it could not be read"
            notice.show(f"{quote(file.name)} was refused: {cause}. Nothing has changed.", "file")
        by_id(field).value = ""  # so that the same file can be chosen again

    def chosen(_: object) -> None:
        if file := by_id(field).files.item(0):
            spawn(read(file))

    on(button, "click", lambda _: by_id(field).click())
    on(field, "change", chosen)


def copy_link(url: str, button: str) -> None:
    async def copy() -> None:
        try:
            await window.navigator.clipboard.writeText(url)
        except (JsException, AttributeError):  # frames and plain HTTP have no clipboard
            notice.show(f"Copy this link: {url}", "link")
        else:
            write(button, "Copied")

    spawn(copy())
