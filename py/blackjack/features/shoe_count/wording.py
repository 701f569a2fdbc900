"""What the Count panel says."""

from math import floor

from blackjack.coaching.plan import OwnPlan
from blackjack.counting.count import signed_count
from blackjack.counting.systems import HI_LO, System
from blackjack.features.shoe_count.panel import ShoeCount


def about_count(count: ShoeCount, system: System) -> str:
    if count.next_shoe_starts_at is not None:
        start = signed_count(count.next_shoe_starts_at)
        return f"The dealer shuffles before the next round, so the count starts again at {start}."
    if count.true_count is None:
        total, start = signed_count(system.deck_total), signed_count(count.started_at)
        return (
            f"This system has no true count, as a deck adds up to {total}. "
            f"After a shuffle, the count starts at {start}."
        )
    meaning = "The true count is the running count ÷ the decks left."
    if system.tags != HI_LO.tags:
        return meaning
    return (
        f"{meaning} Bets and moves go by it rounded down: {signed_count(floor(count.true_count))}."
    )


def about_grading(system: System) -> str:
    checks = "the coach checks your moves against the 18 best indices"
    if system.tags == HI_LO.tags:
        return f"When it grades by the count, {checks}"
    return f"Grading by the count always uses Hi-Lo, whichever system you count in: {checks}"


def bets_of(plan: OwnPlan) -> str:
    """
    >>> from blackjack.counting import Bets
    >>> bets_of(OwnPlan(counting=True, bets=Bets.parse("0,0:10,2:40")))
    'Sit out below a true count of 0, bet 10 chips from 0, bet 40 chips from +2.'
    """
    base, steps = plan.bets.base, plan.bets.steps
    first = _wager(base).capitalize()
    parts = [f"{first} below a true count of {signed_count(steps[0][0])}" if steps else first]
    parts += [f"{_wager(bet)} from {signed_count(count)}" for count, bet in steps]
    sentence = f"{', '.join(parts)}."
    if plan.counting:
        return sentence
    return f"{sentence} These are the planner's bets for a counter: choose Counting to change them."


def _wager(chips: int) -> str:
    return f"bet {chips:,} chips" if chips else "sit out"
