"""The five tables. They share one state machine and differ only in these values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from blackjack.rules.house import Rules
from blackjack.rules.terms import Ending


class Supply(StrEnum):
    DECKS = "decks"
    ENDLESS = "endless"  # cards drawn with replacement
    NUMBERS = "numbers"


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    name: str
    rules: Rules = Rules(decks=1, soft17="stand", penetration=0)
    supply: Supply = Supply.DECKS
    order: str = "PDPD"  # who gets each card of the deal: Player, Agent or Dealer
    face_down: int | None = 1  # which of the dealer's cards is hidden
    alternate: bool = False  # the dealer answers each hit, and shows its card only at the end
    naturals: bool = True  # a player's natural beats any dealer hand but a natural
    peek: bool = False  # a dealer's natural beats any other hand, at once if it is dealt
    stand_on_21: bool = True
    betting: bool = False  # chips, and with them double, split, surrender and insurance
    same_cards: bool = False  # the agent copies the player's cards

    # What the table says and how it looks.
    banners: Mapping[Ending, str] = field(compare=False)
    how_to_play: tuple[str, ...]
    deal_label: str = "Deal"
    on_21: str = ""
    one_colour: bool = False
    counts_rounds: bool = False  # show a count of rounds in place of the score
    invitation: str = ""

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def has_agent(self) -> bool:
        return "A" in self.order

    @property
    def layout(self) -> str:
        """What the table shows besides the two hands."""
        return "chips" if self.betting else "agent" if self.has_agent else "plain"

    def with_rules(self, rules: Rules) -> "Table":
        return replace(self, rules=rules)


def _banners(win: str, lose: str, push: str, **special: str) -> dict[Ending, str]:
    usual = {"win": win, "lose": lose, "push": push}
    return {end: special.get(end.name.lower(), usual[end.result]) for end in Ending}


_GOAL = "Get closer to 21 than the dealer without going over."
_COUNTING = "Face cards count 10. An ace counts 11, or 1 when 11 is too much."

CLASSIC = Table(
    name="classic",
    face_down=0,
    alternate=True,
    peek=True,
    banners=_banners(
        "Player wins with {player} points!",
        "Dealer wins with {dealer} points!",
        "It's a tie.",
        two_naturals="It's a tie with Blackjacks",
        natural="Player wins with a Blackjack!",
        dealer_natural="Dealer wins with a Blackjack!",
        bust="Player has gone bust - Dealer wins!",
        dealer_bust="Dealer has gone bust - Player wins!",
    ),
    how_to_play=(
        f"{_GOAL} {_COUNTING}",
        "Hit takes a card; Stand keeps what you have. You and the dealer take turns, "
        "and the dealer stands on 17 or more.",
        "21 in the first two cards is a Blackjack and ends the round at once.",
    ),
    deal_label="Play!",
)

NUMBERS = Table(
    name="numbers",
    supply=Supply.NUMBERS,
    order="PD",
    face_down=None,
    banners=_banners(
        "You Win :)",
        "You Lose :(",
        "You Push.",
        natural="Blackjack!",
        bust="Player Bust with {player}",
        dealer_bust="Dealer Busts!",
    ),
    how_to_play=(
        f"{_GOAL} There are no cards, only numbers.",
        "You start with 4 to 21, and 21 wins at once. Each hit adds 2 to 11.",
        "When you stand, the dealer adds numbers until it has 17 or more.",
    ),
    on_21="You have 21!",
    invitation="Would you like to play blackjack?",
)

MINIMAL = Table(
    name="minimal",
    # 38 cards dealt leave fewer than 15.
    rules=Rules(decks=1, soft17="stand", penetration=38 / 52),
    order="PPDD",
    naturals=False,
    stand_on_21=False,
    banners=_banners("You win!", "Dealer wins.", "Push (tie)."),
    how_to_play=(
        f"{_GOAL} {_COUNTING}",
        "Hit until you are content, then Stand. The dealer turns its card and draws to 17.",
        "One deck lasts across rounds, until fewer than 15 cards remain.",
    ),
    one_colour=True,
    counts_rounds=True,
)

DUEL = Table(
    name="duel",
    supply=Supply.ENDLESS,
    order="PADPAD",
    banners=_banners("You win.", "You lose.", "You push.", bust="You bust."),
    how_to_play=(
        f"{_GOAL} {_COUNTING}",
        "You play first, then an agent that taught itself, then the dealer, who stands on 17. "
        "A win scores +1 and a loss \N{MINUS SIGN}1.",
        "Every card comes from a full deck, so there is nothing to count.",
    ),
)

CASINO = Table(
    name="casino",
    rules=Rules(),
    peek=True,
    betting=True,
    banners=_banners(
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
    how_to_play=(
        f"Bet 5 to 500 chips. {_GOAL} {_COUNTING}",
        "Double doubles your bet for exactly one more card. Split makes two hands of a pair. "
        "Surrender gives up the hand for half the bet.",
        "Against an ace, insurance costs half your bet and pays 2:1 if the dealer has Blackjack.",
    ),
)

TABLES = {table.name: table for table in (CLASSIC, NUMBERS, MINIMAL, DUEL, CASINO)}
