"""The drill's choice of question: what is due, and else what would cost this player most."""

from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import NamedTuple

from blackjack.coaching.drill_progress import Mark, Miss, Progress
from blackjack.coaching.drill_topics import Topic, Topics, cost_of
from blackjack.coaching.reasons import Reasons
from blackjack.odds.chart import ROWS, Key
from blackjack.play.decision import Decision
from blackjack.rules import Move

ALL, MISTAKES = "all", "mistakes"
KINDS = (ALL, *ROWS, MISTAKES)  # which hands to ask. `ROWS` names the sections of the chart


class Question(NamedTuple):
    name: str
    decision: Decision
    right: Move
    by_cards_left: bool = False  # if not, the chart says what is right

    def missed_by(self, move: Move) -> Miss:
        return Miss.of(self.decision, move, self.right if self.by_cards_left else None)


@dataclass
class MasteryReport:
    """Where a player stands with one chart."""

    mastered: list[Topic] = field(default_factory=list)
    missed: list[Topic] = field(default_factory=list)  # and not mastered since
    due: list[Topic] = field(default_factory=list)
    # A right answer to the first topic of a list would master the whole list.
    unproved: list[list[Topic]] = field(default_factory=list)
    # Still mastered, but asked to make sure, as the answer that mastered them was later missed.
    to_confirm: list[Topic] = field(default_factory=list)

    @property
    def mastered_cells(self) -> set[Key | None]:
        """A cell waits for any decision in it that was missed."""
        mastered = {topic.place for topic in self.mastered if topic.is_first_hand}
        return mastered - {topic.place for topic in self.missed} - {None}

    @property
    def mistakes(self) -> list[Topic]:
        """Those to mend, and those mended before that are due for another look."""
        return list(dict.fromkeys(self.missed + self.due))


class Drill:
    def __init__(self, reasons: Reasons) -> None:
        self.reasons, self._topics = reasons, Topics(reasons)

    def report(self, progress: Progress, today: date) -> MasteryReport:
        report = MasteryReport()
        for group in [*self._topics.groups, *([topic] for topic in self._own_topics(progress))]:
            marks = {topic: progress.mark(topic.name, topic.right) for topic in group}
            asked = {topic: mark for topic, mark in marks.items() if mark}
            _add_unasked(report, [topic for topic in group if topic not in asked], asked)
            for topic, mark in asked.items():
                if mark.miss:  # its cost is then that of the player's own wrong move
                    topic = self._topics.topic(topic.name, mark.miss) or topic
                (report.mastered if mark.mastered else report.missed).append(topic)
                if mark.is_due(progress.answers, today):
                    report.due.append(topic)
        return report

    def _own_topics(self, progress: Progress) -> list[Topic]:
        """Decisions that only this player is asked, such as a missed hand of three cards."""
        topics = (
            self._topics.topic(name, mark.miss)
            for name, mark in progress.marks.items()
            if mark.missed and name not in self._topics.names
        )
        return list(filter(None, topics))

    def ask(
        self, kind: str, progress: Progress, today: date, rng: Random, last: str = ""
    ) -> Question | None:
        """The next question, which differs from the `last` if it can. Mistakes can run out.

        Until a missed decision is due, other hands fill the gap, even if `kind` is `MISTAKES`.
        """
        report = self.report(progress, today)
        if kind == MISTAKES and not report.mistakes:
            return None
        new = [group[0]._replace(cost=cost_of(group)) for group in report.unproved]
        waiting = {topic.name for topic in report.missed}
        known = [group[0] for group in self._topics.groups if group[0].name not in waiting]
        pools = [
            [topic for topic in pool if is_of_kind(topic, kind)]
            for pool in (report.due, report.to_confirm, new, known, report.missed)
        ]
        without_last = [[topic for topic in pool if topic.name != last] for pool in pools]
        pool = next(filter(None, without_last + pools), None)
        if pool is None:
            return None
        topic = rng.choices(pool, [topic.cost + 1e-9 for topic in pool])[0]
        return self._question(topic, progress, rng)

    def ask_mistake(
        self, name: str, progress: Progress, today: date, rng: Random
    ) -> Question | None:
        """The mistake with this name, unless the player has no such mistake to mend."""
        named = (topic for topic in self.report(progress, today).mistakes if topic.name == name)
        topic = next(named, None)
        return self._question(topic, progress, rng) if topic else None

    def _question(self, topic: Topic, progress: Progress, rng: Random) -> Question:
        mark = progress.mark(topic.name, topic.right)
        by_cards_left = bool(mark and mark.miss and mark.miss.cards_left)
        return Question(topic.name, self._topics.deal(topic, mark, rng), topic.right, by_cards_left)


def _add_unasked(report: MasteryReport, unasked: list[Topic], asked: dict[Topic, Mark]) -> None:
    """The cells of a group that were never asked go by the answers to those that were."""
    if not unasked:
        return
    if any(not mark.missed for mark in asked.values()):
        report.mastered += unasked
    elif any(mark.known_before is topic.right for topic, mark in asked.items()):
        report.mastered += unasked
        report.to_confirm.append(unasked[0])
    else:
        report.unproved.append(unasked)


def is_of_kind(topic: Topic, kind: str) -> bool:
    return kind in (ALL, MISTAKES) or (topic.place is not None and topic.place[0] == kind)
