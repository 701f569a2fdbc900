"""A progress bar with Cancel, for any answer that takes a while."""

from pyscript import when

from blackjack.app.services.shared_jobs import ProgressView
from blackjack.web.dom import by_id, send, write
from blackjack.web.markup import Markup


class JobProgress:
    """Fills the empty element `holder`. Its parts' ids begin with `name`, by default `holder`."""

    def __init__(self, holder: str, name: str = "") -> None:
        name = name or holder
        self._holder, self._name = holder, name
        self._view: ProgressView | None = None
        status = f'<p id="{name}-status" role="status"></p>'
        bar = f'<progress id="{name}-progress" aria-label="Work done" value="0"></progress>'
        write(holder, Markup(f'{status}{bar}<button id="{name}-toggle" type="button"></button>'))

        @when("click", f"#{name}-toggle")
        def cancel_or_retry() -> None:
            if self._view:
                send(self._view.action)

    def draw(self, view: ProgressView | None) -> None:
        self._view = view
        by_id(self._holder).hidden = view is None
        if view:
            write(f"{self._name}-status", view.status)
            write(f"{self._name}-toggle", "Work it out" if view.progress is None else "Cancel")
            by_id(f"{self._name}-progress").value = view.progress or 0
