"""The next bets at Casino, one for each spot, as the chips, the buttons and the field set them."""

from collections.abc import Callable

from blackjack.app.actions import SavesReplaced
from blackjack.app.services.service import Service
from blackjack.app.table.actions import BetButton, BetTool, ChangeSeats, Chip, Circle, TypeBet
from blackjack.app.table.view import BetView
from blackjack.formats import numbers
from blackjack.play.saved_sitting import SITTINGS
from blackjack.play.sitting import Sitting, affordable
from blackjack.play.view import View
from blackjack.rules import BadInput, Move, Phase
from blackjack.rules.chips import MAX_BET, MIN_BET, parse_bet
from blackjack.rules.reading import amount
from blackjack.rules.spot import SEATS

Texts = tuple[str, ...]  # each spot's bet as it was typed, which may not be a valid one


class Betting(Service):
    _texts: Texts = ()  # empty while the last round's bets stand
    _earlier: tuple[Texts, ...] = ()  # what Undo goes back through
    _chosen: int | None = None  # the one spot that is being bet on; None means all of them
    _invalid = False

    def handle(self, message: object) -> None:
        match message:
            case TypeBet(text):
                self._earlier = ()
                self._set(tuple(text if self._is_chosen(n) else old for n, old in self._each()))
            case SavesReplaced():
                self.forget()

    def press(self, button: BetButton) -> None:
        match button:
            case Circle(spot):
                self._chosen = None if spot == self._chosen else spot
            case Chip(value):
                self._adjust(lambda bet: bet + value)
            case BetTool.DOUBLE:
                self._adjust(lambda bet: 2 * bet)
            case BetTool.HALVE:
                self._adjust(lambda bet: bet and max(bet // 2, MIN_BET))
            case BetTool.ALL_IN:
                self._adjust(lambda _: MAX_BET)
            case BetTool.CLEAR:
                self._adjust(lambda _: 0)
            case BetTool.UNDO if self._earlier:
                self._set(self._earlier[-1])
                self._earlier = self._earlier[:-1]

    def change_seats(self, wanted: ChangeSeats, sitting: Sitting) -> None:
        """Where the table is too small for a choice, the other number makes room, and we say so."""
        round, had_spots, had_others = sitting.round, len(sitting.bets), sitting.others
        spots = wanted.spots or min(had_spots, SEATS - (wanted.others or 0))
        others = min(had_others, SEATS - spots) if wanted.others is None else wanted.others
        kept = tuple(max(bet, MIN_BET) for bet in self.amounts)
        bets = (kept + kept[-1:] * spots)[:spots]
        if not round.in_progress:  # otherwise the round's end cuts them to the chips
            bets = affordable(bets, round.bankroll)
        sitting.seat(bets, others)
        if round.phase is Phase.RESOLVED and (len(bets), others) != (had_spots, had_others):
            sitting.reset()  # so that the table shows the new seats
        self.forget()
        news = []
        if len(bets) < spots:
            covered = numbers.counted(len(bets), "spot")
            news.append(f"Your chips cover the smallest bet on only {covered}.")
        elif wanted.spots is None and spots < had_spots:
            yours = numbers.counted(spots, "spot")
            news.append(f"The table has {SEATS} seats, so you now play {yours}.")
        elif wanted.others is None and others < had_others:
            news.append(
                f"The table has {SEATS} seats, which leaves room for {others} other players."
            )
        if round.in_progress:
            news.append("The new seats begin with the next deal.")
        self.visit.notices.in_dialog = news

    def forget(self) -> None:
        """Go back to the bets that the game has saved."""
        self._set(())
        self._earlier, self._chosen = (), None

    def place(self) -> tuple[int, ...] | None:
        """The bets or, if they cannot be placed, None and a notice that says why."""
        try:
            bets = self._checked()
        except BadInput as error:
            self._invalid = True
            self.visit.notices.show(str(error), "bet")
            return None
        self.forget()
        return bets

    @property
    def amounts(self) -> tuple[int, ...]:
        """The chips on each spot. What is not a valid bet counts as none."""
        return tuple(_amount(text) for _, text in self._each())

    def view(self, table: View, pausing: bool) -> BetView:
        texts = {text for spot, text in self._each() if self._is_chosen(spot)}
        return BetView(
            text=texts.pop() if len(texts) == 1 else "",
            stakes=(0,) * len(self.amounts) if table.broke else self.amounts,
            chosen=self._chosen_spot,
            shown=Move.DEAL in table.legal,
            enabled=not pausing,
            invalid=self._invalid,
            can_undo=bool(self._earlier),
        )

    @property
    def _sitting(self) -> Sitting:
        """The latest save. What is drawn may not yet show what another tab has done."""
        return self.visit.game_store.get(SITTINGS["casino"])

    def _each(self) -> list[tuple[int, str]]:
        saved = self._sitting.bets
        fits = len(self._texts) == len(saved)  # another tab may have changed the spots
        return list(enumerate(self._texts if fits else map(str, saved)))

    @property
    def _chosen_spot(self) -> int | None:
        spots = len(self._sitting.bets)
        return self._chosen if spots > max(self._chosen or 0, 1) else None

    def _is_chosen(self, spot: int) -> bool:
        return self._chosen_spot in (None, spot)

    def _set(self, texts: Texts) -> None:
        self._texts, self._invalid = texts, False
        self.visit.notices.clear("bet")

    def _adjust(self, change: Callable[[int], int]) -> None:
        """Change the chosen spots' bets, as far as the limit and the chips allow."""
        before = tuple(text for _, text in self._each())
        bets = {n: change(_amount(text)) for n, text in enumerate(before) if self._is_chosen(n)}
        elsewhere = sum(_amount(text) for n, text in enumerate(before) if n not in bets)
        spare = max(int(self._sitting.round.bankroll) - elsewhere, 0)
        after = list(before)
        # The smallest bets come first, so that the larger ones share what those leave.
        for done, spot in enumerate(sorted(bets, key=lambda spot: bets[spot])):
            bet = min(bets[spot], MAX_BET, spare // (len(bets) - done))
            after[spot], spare = str(bet or ""), spare - bet
        if tuple(after) != before:
            self._earlier += (before,)
        self._set(tuple(after))

    def _checked(self) -> tuple[int, ...]:
        spots, bankroll = self._each(), self._sitting.round.bankroll
        if not any(text for _, text in spots):
            raise BadInput("Tap a chip, or type a bet.")
        bets = []
        for spot, text in spots:
            if not text:
                raise BadInput(f"Spot {spot + 1} has no bet. Tap its circle, and then a chip.")
            try:
                bets.append(parse_bet(text))
            except BadInput as error:
                raise BadInput(f"Your {error}.") from None
        if (total := sum(bets)) > bankroll:
            what = f"A bet of {total} is" if len(bets) == 1 else f"Bets of {total:,} in all are"
            raise BadInput(f"{what} more than your {numbers.chips(bankroll)} chips.")
        return tuple(bets)


def _amount(text: str) -> int:
    """Chips under the table's minimum count too, since more can be added to them."""
    try:
        return amount("bet", text, 0, MAX_BET)
    except BadInput:
        return 0
