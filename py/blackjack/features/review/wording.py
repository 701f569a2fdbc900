"""A past round in words."""

from blackjack.coaching.entry import Entry
from blackjack.play import phrases
from blackjack.play.remarks import result_text
from blackjack.rules import CASINO, Hand, Move


def hands_on(entry: Entry, spot: int) -> list[Hand]:
    hands, surrendered = entry.spots[spot].hands, Move.SURRENDER in moves_on(entry, spot)
    return [Hand(cards, from_split=len(hands) > 1, surrendered=surrendered) for cards in hands]


def moves_on(entry: Entry, spot: int) -> list[Move]:
    return [play.move for play in entry.plays if play.decision.spot == spot]


def points(hand: Hand) -> str:
    if hand.natural:
        return "Blackjack"
    return f"{hand.total} (bust)" if hand.bust else phrases.total(hand.total, hand.soft)


def outcome(entry: Entry) -> str:
    """The round in a few words, such as "20 against Blackjack" or "16, surrendered"."""
    if entry.sat_out:
        return "sat out"
    hands = _all_hands(entry)
    yours = ", ".join(map(points, hands))
    if entry.given_up:
        return f"{yours}, given up"
    if all(hand.surrendered for hand in hands):
        return f"{yours}, surrendered"
    return f"{yours} against {points(Hand(entry.dealer))}"


def result(entry: Entry, *, with_unit: bool = True) -> str:
    """The sentence that the table showed when the round ended."""
    if entry.given_up:
        return "Given up."
    if entry.sat_out:
        return "You sat this round out."
    insured = sum(play.move is Move.INSURE for play in entry.plays)
    table, dealer = CASINO.with_rules(entry.rules), Hand(entry.dealer)
    return result_text(table, _all_hands(entry), dealer, entry.net, insured, with_unit=with_unit)


def _all_hands(entry: Entry) -> list[Hand]:
    return [hand for spot in range(len(entry.spots)) for hand in hands_on(entry, spot)]
