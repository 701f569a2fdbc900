"""The rules of the game. This is plain Python, which knows nothing about the browser.

A card is its rank and then its suit: "7S" is the seven of spades, and "TH" the ten of hearts.
"""

import random

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DEALER_STANDS_ON = 17


def shuffled_deck() -> list[str]:
    cards = [rank + suit for rank in RANKS for suit in SUITS]
    # MicroPython has no random.shuffle, so take the cards out one at a time, at random.
    return [cards.pop(random.randrange(len(cards))) for _ in range(len(cards))]


def points(hand: list[str]) -> int:
    """Jacks, queens and kings count 10. An ace counts 11, or 1 if that would pass 21."""
    ranks = [card[0] for card in hand]
    total = sum(min(RANKS.index(rank) + 1, 10) for rank in ranks)
    if "A" in ranks and total + 10 <= 21:
        return total + 10
    return total


class Game:
    """One round, already dealt. Give it `cards` to choose what is drawn, as the tests do."""

    def __init__(self, cards: list[str] | None = None) -> None:
        self.deck = shuffled_deck() if cards is None else list(cards)
        self.player: list[str] = []
        self.dealer: list[str] = []
        self.player_stood = False
        self.dealer_stood = False
        # These two stay None until the round is over.
        self.result: str | None = None
        self.message: str | None = None

        for hand in (self.player, self.dealer, self.player, self.dealer):
            hand.append(self.deck.pop(0))
        self._check_for_blackjack()

    def hit(self) -> None:
        """The player takes a card, and the dealer answers with one move."""
        if self.result:
            return
        self.player.append(self.deck.pop(0))
        if points(self.player) > 21:
            self._end("lose", "Player has gone bust - Dealer wins!")
        elif points(self.player) == 21:
            self.stand()
        else:
            self._move_dealer()

    def stand(self) -> None:
        """The player takes no more cards, and the dealer plays to the end."""
        if self.result:
            return
        self.player_stood = True
        while not self.dealer_stood and not self.result:
            self._move_dealer()
        if not self.result:
            self._compare_hands()

    def _move_dealer(self) -> None:
        if points(self.dealer) >= DEALER_STANDS_ON:
            self.dealer_stood = True
            return
        self.dealer.append(self.deck.pop(0))
        if points(self.dealer) > 21:
            self._end("win", "Dealer has gone bust - Player wins!")
        elif points(self.dealer) == 21:
            self.dealer_stood = True

    def _check_for_blackjack(self) -> None:
        player, dealer = points(self.player), points(self.dealer)
        if player == 21 and dealer == 21:
            self._end("push", "It's a tie with Blackjacks")
        elif player == 21:
            self._end("win", "Player wins with a Blackjack!")
        elif dealer == 21:
            self._end("lose", "Dealer wins with a Blackjack!")

    def _compare_hands(self) -> None:
        player, dealer = points(self.player), points(self.dealer)
        if player > dealer:
            self._end("win", f"Player wins with {player} points!")
        elif dealer > player:
            self._end("lose", f"Dealer wins with {dealer} points!")
        else:
            self._end("push", "It's a tie.")

    def _end(self, result: str, message: str) -> None:
        self.result = result
        self.message = message
