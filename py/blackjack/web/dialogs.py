"""The dialogs for Help, for Settings and for a yes-or-no question, and the notice."""

from pyodide.ffi import JsException
from pyscript import fetch, when

from blackjack.app.actions import Choose, Confirm, Dismiss, Notify, OpenDialog
from blackjack.app.app import AppView
from blackjack.app.services.recovery import BringBack
from blackjack.app.settings_dialog import Export, Import, Wipe
from blackjack.web import files
from blackjack.web.dom import Event, by_id, root, send, spawn, window, write
from blackjack.web.markup import figures, join, tag

_opened: set[str] = set()  # the dialogs that have been opened in this visit

if root.hasAttribute("data-embed"):  # a frame shows no header, so Help moves to the table
    by_id("table-bar").append(by_id("open-help"))

files.offer_upload("import", "import-file", Import)


@when("click", "#open-help, #open-settings")
def open_dialog(event: Event) -> None:
    send(OpenDialog(event.currentTarget.id.removeprefix("open-")))


@when("click", "[data-close]")
@when("cancel", "#help, #settings")
def close_dialog() -> None:
    send(OpenDialog(""))


@when("click", "#question-yes, #question-no")
@when("cancel", "#question")
def answer(event: Event) -> None:
    send(Confirm(event.target.id == "question-yes"))


@when("click", "#licences")
def show_licences(event: Event) -> None:
    """A frame may not be allowed to open a new window, so there they are shown in place."""

    async def load(url: str) -> None:
        try:
            write("licence-text", await fetch(url).text())
        except JsException:
            send(Notify("The licences could not be loaded. Check your connection.", "licences"))

    if window != window.top:
        event.preventDefault()
        spawn(load(event.target.href))


@when("change", "#theme, #speed")
def choose_from_menu(event: Event) -> None:
    send(Choose(event.target.id, event.target.value))


@when("change", "#keys")
def choose_keys(event: Event) -> None:
    send(Choose("keys", event.target.checked))


@when("click", "#export")
def export_saves() -> None:
    send(Export())


@when("click", "#bring-back")
def bring_back_saves() -> None:
    send(BringBack())


@when("click", "#wipe")
def wipe_saves() -> None:
    send(Wipe())


@when("click", "#dismiss")
def dismiss_notice() -> None:
    send(Dismiss())


def draw(view: AppView) -> None:
    write("notice", join(tag("p", message) for message in view.notices))
    if view.dialog:
        by_id(view.dialog).querySelector(".dialog-notice").textContent = " ".join(
            view.dialog_notices
        )
    if settings := view.settings_dialog:
        by_id("theme").value, by_id("keys").checked = view.settings.theme, view.settings.keys
        by_id("speed").value = view.settings.speed
        write("record-title", settings.record_title)
        write("record", figures(settings.record))
        write("exported", settings.exported)
        by_id("bring-back").hidden = not settings.can_bring_back
    if question := view.question:
        for name in ("title", "text", "yes", "no"):
            write(f"question-{name}", getattr(question, name))
    _show("question", question is not None)
    _opened.add(view.dialog)
    for name in filter(None, _opened):
        _show(name, view.dialog == name)


def _show(name: str, shown: bool) -> None:
    dialog = by_id(name)
    if shown and not dialog.open:
        dialog.showModal()
    elif dialog.open and not shown:
        dialog.close()
