"""The coach: a hint and verdicts on the table, and beside it a bar for every legal move."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.app.services.by_count import ByCount
from blackjack.app.services.charts import Charts
from blackjack.app.services.prices import Prices
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.table.actions import ShowHint
from blackjack.app.table.owner import Commentator
from blackjack.app.table.view import Comment, label
from blackjack.app.visit import Visit
from blackjack.coaching import coach
from blackjack.coaching.hand_link import decision_params
from blackjack.coaching.price import TIE, Price
from blackjack.features.coach.adviser import Adviser
from blackjack.features.coach.reporter import Reporter
from blackjack.features.coach.run import RightMoves
from blackjack.features.coach.run_keeper import RunKeeper
from blackjack.features.coach.shoe_report import ShoeReport
from blackjack.play.decision import Decision
from blackjack.play.view import View
from blackjack.rules import Move
from blackjack.widgets.move_bars import MoveBar, chance

_THINKING = "Working it out…"
_NO_INDICES = "To grade by the count, the coach must first work out the indices for these rules."
_FAILED = "The coach has stopped working. You can play on, or start it again."
_WAITING_FOR_A_MOVE = {
    "after": "After each of your moves, the coach says whether it was right, and why.",
    "before": "Before each of your moves, the coach tells you which one is best, and why.",
    "off": "The coach is off. Your moves are still graded in Review.",
}


class CoachView(NamedTuple):
    mode: str
    grading: str
    grading_waits: bool  # the round on the table keeps the grading that it had
    decision: Decision | None  # the one that the panel is about
    right: bool | None  # None until the move is made and graded
    says: str
    reason: str
    bet: int
    bars: tuple[MoveBar, ...]
    note: str  # what the bars show
    hand_link: Mapping[str, str] | None  # opens the decision in the hand calculator
    run: RightMoves | None  # None while the coach is off
    report: ShoeReport | None
    failed: bool
    work: ProgressView | None  # until the chart and any indices are known


class Coach(Commentator):
    gives_hints = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self._prices = visit.use(Charts), visit.use(Prices)
        self._counting_odds = visit.use(ByCount).odds
        self._adviser = Adviser(visit)
        self._run_keeper, self._reporter = RunKeeper(visit), visit.use(Reporter)
        self._asked_about: Decision | None = None

    def handle(self, message: object) -> None:
        if isinstance(message, ShowHint):
            self._asked_about = self.visit.table.decision

    def update(self) -> None:
        table, jobs, adviser = self.visit.table, self.visit.jobs, self._adviser
        if self.shown:
            adviser.follow_table()
        on, hinting = self._is_on, self._hinting
        if on:
            self._run_keeper.catch_up()
        if on and not jobs.failed:
            jobs.wake()
        # The decision to come is priced while the player thinks, to be ready with the move.
        wanted = [decision for decision, _ in table.made] if on else []
        if table.decision and (on or (hinting and not adviser.advice(hinting))):
            wanted.append(table.decision)
        # An index needs the chart of the round's own rules, which may differ from the next one's.
        counted = [table.table.rules] if self._is_counting and (on or hinting) else []
        self._counting_odds.want(self, counted)
        self._charts.want(self, [table.next_table.rules, *counted] if on else counted)
        self._prices.want(self, wanted)

    @property
    def _is_on(self) -> bool:
        return self.shown and self.visit.settings.coach != "off"

    @property
    def _is_counting(self) -> bool:
        return "count" in (self._adviser.grading, self.visit.settings.grading)

    @property
    def _hinting(self) -> Decision | None:
        facing = self.visit.table.decision
        asked = self.visit.settings.coach == "before" or facing == self._asked_about
        return facing if asked and self.shown else None

    # On the table

    def hint(self) -> tuple[str, str] | None:
        if not (decision := self._hinting):
            return None
        reason = self._adviser.reason(decision)
        return self._hint(decision), reason.rule if reason else ""

    def comments_on_bet(self, table: View) -> tuple[Comment, ...]:
        check = self._adviser.bet_check() if self._is_on else None
        return (Comment(check.right, str(check)),) if check else ()

    def comments_on_moves(self, table: View) -> tuple[Comment, ...]:
        made = table.made if self._is_on else ()
        return tuple(self._comment(decision, move, short=True) for decision, move in made)

    def _hint(self, decision: Decision) -> str:
        advised = self._adviser.advice(decision)
        if advised is None:
            return self._why_not_ready()
        return coach.on_spot(coach.hint(decision, advised), decision, len(self.visit.table.bets))

    def _comment(self, decision: Decision, move: Move, *, short: bool) -> Comment:
        """A move gets no mark until its verdict is certain, so a mark never changes."""
        table, verdict = self.visit.table, self._adviser.verdict(decision, move)
        if verdict:
            hands = (hand.cards for hand in table.hands if hand.spot == decision.spot)
            bet, bust = table.bets[decision.spot], coach.went_bust(decision, hands)
            said = coach.comment(decision, move, verdict, bet, short=short, bust=bust)
        else:
            state = "Not graded yet." if short else self._why_not_ready()
            said = f"{coach.describe_move(decision, move, short=short)} {state}"
        said = coach.on_spot(said, decision, len(table.bets))
        if not verdict:
            return Comment(None, said)
        return Comment(verdict.right, said, decision_params(decision))

    def _why_not_ready(self) -> str:
        if self.visit.jobs.failed:
            return _FAILED
        odds, rules = self._counting_odds, self.visit.table.table.rules
        has_indices = odds.get(rules) or odds.is_coming(rules)
        return _THINKING if has_indices or self._adviser.grading != "count" else _NO_INDICES

    # In the panel

    def view(self) -> CoachView:
        visit, settings, table = self.visit, self.visit.settings, self.visit.table
        decision, played = None, None
        said = Comment(None, _WAITING_FOR_A_MOVE[settings.coach])
        if self._is_on and (decision := self._hinting):
            said = Comment(None, self._hint(decision))
        elif self._is_on and table.made:
            decision, played = table.made[-1]
            said = self._comment(decision, played, short=False)
        elif self._is_on and visit.jobs.failed:
            said = Comment(None, _FAILED)
        price = self._adviser.price(decision) if decision else None
        return CoachView(
            mode=settings.coach,
            grading=settings.grading,
            grading_waits=settings.grading != self._adviser.grading,
            decision=decision,
            right=said.right,
            says=said.text,
            reason=str(self._adviser.reason(decision, played) or "") if decision else "",
            bet=table.bets[decision.spot] if decision else 0,
            bars=self._bars(decision, price, played) if decision and price else (),
            note=self._note(decision, price, played) if decision and price else "",
            hand_link=decision_params(decision) if decision else None,
            run=self._run() if self._is_on else None,
            report=self._reporter.report() if self._is_on else None,
            failed=visit.jobs.failed,
            work=self._work(),
        )

    def _run(self) -> RightMoves:
        verdicts = (self._adviser.verdict(*made) for made in self.visit.table.made)
        marks = [verdict.right if verdict else None for verdict in verdicts]
        return self._run_keeper.with_round(self._adviser.round_grading.deal, marks)

    def _work(self) -> ProgressView | None:
        """The progress of the chart, and then of the indices."""
        table = self.visit.table
        if self.visit.jobs.failed or not self._is_on:
            return None
        if chart_progress := self._charts.progress_view(table.next_table.rules):
            return chart_progress
        return self._counting_odds.progress_view(table.table.rules) if self._is_counting else None

    def _ticked(self, price: Price, played: Move | None) -> Move:
        """The move that was made if it was right, and otherwise the one that is advised."""
        grading = self._adviser.grading
        if played and coach.grade(price, played, grading).right:
            return played
        return coach.advice(price, grading)

    def _bars(self, decision: Decision, price: Price, played: Move | None) -> tuple[MoveBar, ...]:
        ticked, wins = self._ticked(price, played), price.wins or {}
        # Even money is offered for the whole hand, so its bars include what the Blackjack wins.
        natural = 1 - price.values[Move.INSURE] if decision.is_even_money else 0
        return tuple(
            MoveBar(
                move=move,
                label=label(move, decision),
                value=value,
                gain=value + natural,
                advised=move is ticked,
                played=move is played,
                chances={"win": wins[move]} if move in wins else None,
            )
            for move, value in price.values.items()
        )

    def _note(self, decision: Decision, price: Price, played: Move | None) -> str:
        is_side_bet = decision.is_insurance and not decision.is_even_money
        what = "the insurance alone" if is_side_bet else "each move"
        bet, grading = self.visit.table.bets[decision.spot], self._adviser.grading
        sentences = [
            f"The bars show how many chips {what} wins or loses on average, for a bet of {bet}."
        ]
        if not decision.is_insurance:
            busts = chance(price.dealer_bust)
            sentences.append(f"With these cards the dealer busts {busts} of the time.")
        if max(price.values.values()) > price.values[self._ticked(price, played)] + TIE:
            source = "the count" if grading == "count" else "the chart"
            sentences.append(f"With these cards another move does better than {source}'s.")
            sentences.append("Either move counts as right.")
        return " ".join(sentences)


PANEL = Coach
