"""What each table says and how it looks. None of it bears on the play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.rules.terms import Ending


@dataclass(frozen=True, slots=True, kw_only=True)
class Wording:
    banners: Mapping[Ending, str] = field(compare=False)
    how_to_play: tuple[str, ...]
    deal_label: str = "Deal"
    on_21: str = ""
    one_colour: bool = False
    counts_rounds: bool = False  # show a count of rounds in place of the score
    invitation: str = ""


def _banners(win: str, lose: str, push: str, **special: str) -> dict[Ending, str]:
    usual = {"win": win, "lose": lose, "push": push}
    return {end: special.get(end.name.lower(), usual[end.result]) for end in Ending}


_GOAL = (
    "Get closer to 21 than the dealer without going over, which is a bust and loses. "
    "Equal totals are a push: nobody wins."
)
_COUNTING = (
    "Cards count as marked, and J, Q and K count 10. An ace counts 11, which makes the hand soft, "
    "or 1 when 11 is too much."
)
_MOVES = "Hit takes another card. Stand keeps what you have."
_DEALER = "The dealer has no choice: it hits below 17, and stands on 17 or more."
_BLACKJACK = "An ace and a 10, J, Q or K as the first two cards are a Blackjack."

WORDING: dict[str, dict[str, Any]] = {
    "classic": {
        "banners": _banners(
            "Player wins with {player} points!",
            "Dealer wins with {dealer} points!",
            "It's a tie.",
            two_naturals="It's a tie with Blackjacks",
            natural="Player wins with a Blackjack!",
            dealer_natural="Dealer wins with a Blackjack!",
            bust="Player has gone bust - Dealer wins!",
            dealer_bust="Dealer has gone bust - Player wins!",
        ),
        "how_to_play": (
            _GOAL,
            _COUNTING,
            f"{_MOVES} You and the dealer take turns. {_DEALER}",
            f"{_BLACKJACK} It ends the round at once.",
        ),
        "deal_label": "Play!",
    },
    "numbers": {
        "banners": _banners(
            "You Win :)",
            "You Lose :(",
            "You Push.",
            natural="Blackjack!",
            bust="Player Bust with {player}",
            dealer_bust="Dealer Busts!",
        ),
        "how_to_play": (
            _GOAL,
            "There are only numbers here, so no hand is soft: nothing can count in two ways.",
            "You start with 4 to 21. A 21 is a Blackjack, and wins at once.",
            f"Hit adds 2 to 11. Stand keeps what you have. {_DEALER}",
        ),
        "on_21": "You have 21!",
        "invitation": "Would you like to play blackjack?",
    },
    "minimal": {
        "banners": _banners("You win!", "Dealer wins.", "Push (tie)."),
        "how_to_play": (
            _GOAL,
            _COUNTING,
            f"{_MOVES} {_DEALER}",
            f"{_BLACKJACK} Here it is a 21 like any other.",
            "One deck lasts across rounds, until fewer than 15 cards remain.",
        ),
        "one_colour": True,
        "counts_rounds": True,
    },
    "duel": {
        "banners": _banners(
            "You win.",
            "You lose.",
            "You push.",
            natural="Blackjack! You win.",
            two_naturals="Two Blackjacks: you push.",
            bust="You bust.",
        ),
        "how_to_play": (
            _GOAL,
            _COUNTING,
            f"{_MOVES} You play first, then an agent that taught itself. {_DEALER}",
            f"{_BLACKJACK} It beats every hand but the dealer's own Blackjack, even a drawn 21.",
            "A win scores +1 and a loss −1. Every card comes from a full deck, so there is "
            "nothing to count.",
        ),
    },
    "casino": {
        "banners": _banners(
            "You win {chips}.",
            "You lose {chips}.",
            "Push.",
            natural="Blackjack! You win {chips}.",
            two_naturals="Two Blackjacks. Push.",
            dealer_natural="Dealer has Blackjack. You lose {chips}.",
            bust="Bust. You lose {chips}.",
            dealer_bust="Dealer busts. You win {chips}.",
            surrender="You surrender and lose {chips}.",
        ),
        "how_to_play": (
            f"Bet {MIN_BET:,} to {MAX_BET:,} chips of play money. {_GOAL}",
            _COUNTING,
            f"{_MOVES} {_DEALER} The table says whether it hits a soft 17.",
            f"{_BLACKJACK} It beats any other 21, and pays what the table says.",
            "Double doubles your bet for exactly one more card. Split makes two hands of a pair. "
            "Surrender gives up the hand for half the bet.",
            "Against an ace, insurance costs half your bet and pays 2 to 1 if the dealer has "
            "Blackjack. On a Blackjack of your own it is called even money.",
        ),
    },
}
