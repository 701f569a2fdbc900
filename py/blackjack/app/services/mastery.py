"""The drill's progress, shared by the panels that add to it or show it."""

from blackjack.app.actions import SavesReplaced
from blackjack.app.services.charts import Charts
from blackjack.app.services.service import Service
from blackjack.app.visit import Visit
from blackjack.coaching.drill import Drill, MasteryReport
from blackjack.coaching.drill_progress import PROGRESS, Progress
from blackjack.odds.chart import Chart
from blackjack.play.decision import Decision
from blackjack.rules import Move


class Mastery(Service):
    """A practice game uses the player's real progress too, so "Play again" never empties it."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts = visit.use(Charts)
        self._drill: Drill | None = None
        # A practice round saves nothing. Its mistakes are kept here, and are saved with the
        # player's next answer in the drill.
        self._unsaved: list[tuple[Decision, Move, Move | None]] = []

    def handle(self, message: object) -> None:
        if isinstance(message, SavesReplaced):
            self._unsaved = []

    @property
    def progress(self) -> Progress:
        progress = self.visit.store.get(PROGRESS)
        for mistake in self._unsaved:
            progress = progress.after_mistake(*mistake)
        return progress

    def save(self, progress: Progress) -> None:
        self._unsaved = []
        self.visit.store.put(PROGRESS, progress)

    def note_mistake(self, decision: Decision, made: Move, best: Move | None = None) -> None:
        """Give `best` only if the cards left overruled the chart."""
        self._unsaved.append((decision, made, best))
        if not self.visit.practice:
            self.save(self.progress)

    def drill(self, chart: Chart) -> Drill:
        if self._drill is None or self._drill.reasons.chart is not chart:
            self._drill = Drill(self._charts.reasons(chart))
        return self._drill

    def report(self, chart: Chart) -> MasteryReport:
        return self.drill(chart).report(self.progress, self.visit.today)
