"""The next bet: the chips and the field."""

from blackjack.app.services.notices import Notices
from blackjack.app.table.view import BetView
from blackjack.formats import numbers
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import BadInput, Move
from blackjack.rules.chips import MAX_BET, parse_bet


class Betting:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._text: str | None = None  # None repeats the last bet
        self._invalid = False

    def type(self, text: str | None) -> None:
        self._text, self._invalid = text, False
        self._notices.clear("bet")

    def add(self, chip: int, sitting: Sitting) -> None:
        most = min(MAX_BET, int(sitting.round.bankroll))
        self.type(str(min(self._amount(sitting) + chip, most)) if chip else "")

    def place(self, sitting: Sitting) -> int | None:
        """The bet or, if it cannot be placed, None and a notice."""
        bankroll = sitting.round.bankroll
        try:
            bet = sitting.bet if self._text is None else parse_bet(self._text)
        except BadInput as error:
            return self._refuse(f"Your {error}." if self._text else "Tap a chip, or type a bet.")
        if bet > bankroll:
            return self._refuse(
                f"A bet of {bet} is more than your {numbers.chips(bankroll)} chips."
            )
        self.type(None)
        return bet

    def view(self, sitting: Sitting, table: View, pausing: bool) -> BetView:
        round = sitting.round
        return BetView(
            str(sitting.bet) if self._text is None else self._text,
            round.bet if round.in_progress else self._amount(sitting),
            round.table.betting and Move.DEAL in table.legal,
            not pausing,
            self._invalid,
        )

    def _amount(self, sitting: Sitting) -> int:
        try:
            return sitting.bet if self._text is None else parse_bet(self._text)
        except BadInput:
            return 0

    def _refuse(self, message: str) -> int | None:
        self._invalid = True
        self._notices.show(message, "bet")
        return None
