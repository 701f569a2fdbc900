"""The progress of a chart or the counting figures, with Cancel, for any widget that waits."""

from pyscript import when

from blackjack.app.services.counting_jobs import ProgressView, ToggleFigures
from blackjack.web.dom import Event, by_id, is_second_click, send, write
from blackjack.web.markup import Markup


class JobProgress:
    """Fills the empty element `holder`. The ids of its parts begin with `name`, or else its own."""

    def __init__(self, holder: str, name: str = "", toggle: type = ToggleFigures) -> None:
        name = name or holder
        self._holder, self._name, self._toggle = holder, name, toggle
        status = f'<p id="{name}-status" role="status"></p>'
        bar = f'<progress id="{name}-progress" aria-label="Work done" value="0"></progress>'
        write(holder, Markup(f'{status}{bar}<button id="{name}-toggle" type="button"></button>'))
        when("click", f"#{name}-toggle")(self._on_click)

    def draw(self, view: ProgressView | None) -> None:
        by_id(self._holder).hidden = view is None
        if view:
            write(f"{self._name}-status", view.status)
            write(f"{self._name}-toggle", "Work it out" if view.progress is None else "Cancel")
            by_id(f"{self._name}-progress").value = view.progress or 0

    def _on_click(self, event: Event) -> None:
        if not is_second_click(event):
            send(self._toggle())
