"""A plan and an index in words, for the page and the terminal alike."""

from blackjack.counting.bets import Bets
from blackjack.counting.count import signed
from blackjack.counting.index import Index
from blackjack.counting.planner import Plan
from blackjack.counting.shares import COUNTS

FLAT_ASSUMES = "This assumes one player at the table, who follows the chart with no errors."
COUNTING_ASSUMES = (
    "This assumes one player at the table, an exact Hi-Lo count, no errors, "
    "and the same bets however the bankroll goes."
)


def amount(chips: float) -> str:
    """
    >>> amount(-1234.5), amount(2.04), amount(0.004)
    ('1,234', '2.04', '0')
    """
    return f"{abs(chips):,.0f}" if abs(chips) >= 9.995 else f"{round(abs(chips), 2):g}"


def signed_amount(chips: float) -> str:
    size = amount(chips)
    return size if size == "0" else ("−" if chips < 0 else "+") + size


def chance(share: float) -> str:
    """
    >>> chance(0.256), chance(0.0123), chance(1e-9), chance(0.999)
    ('26%', '1.2%', 'under 0.1%', 'over 99%')
    """
    if share < 0.001 or share > 0.99:
        return "under 0.1%" if share < 0.5 else "over 99%"
    return f"{share:.0%}" if share >= 0.0995 else f"{share:.1%}"


def hours(number: float) -> str:
    return f"{amount(number) if number >= 1000 else f'{number:g}'} hour{'s' * (number != 1)}"


def spread(bets: Bets) -> str:
    """
    >>> spread(Bets(25)), spread(Bets.parse("0,0:10,4:1200"))
    ('25', '10 to 1,200')
    """
    placed = [bet for bet in bets.amounts if bet]
    return f"{min(placed):,}" + f" to {max(placed):,}" * (min(placed) < max(placed))


def count_label(count: int, first: int = COUNTS[0], last: int = COUNTS[-1]) -> str:
    """The first and the last row of a table stand for all beyond them."""
    return signed(count) + {first: " or less", last: " or more"}.get(count, "")


def trip_in_words(plan: Plan) -> str:
    trip = plan.trip
    if not plan.sd_per_100:
        return "No count that you bet on comes up before the shuffle, so you would play no round."
    return (
        f"Betting {spread(plan.inputs.bets)} for {hours(plan.inputs.hours)}, "
        f"expect to {'win' if trip.expected > 0 else 'lose'} about {amount(trip.expected)}. "
        f"Nine trips in ten end between {_ending(trip.low)} and {_ending(trip.high)}. "
        f"The chance of going broke on the way is {chance(trip.broke)}."
    )


def long_run(plan: Plan) -> dict[str, str]:
    """Each figure's name and value."""
    needed = plan.hours_to_outweigh_sd
    return {
        "Win for an hour": signed_amount(plan.win_per_hour),
        "Standard deviation for an hour": amount(plan.sd_per_hour),
        "Risk of ruin": "certain" if plan.risk_of_ruin == 1 else chance(plan.risk_of_ruin),
        "Hours until skill outweighs one standard deviation": amount(needed) if needed else "never",
    }


def no_edge(plan: Plan) -> str:
    """Why these bets lose in the long run. Empty if they do not."""
    if plan.win_per_100 > 0:
        return ""
    good = [at for at in plan.counts if at.edge_percent > 0]
    if not good:
        return "No spread can beat this game: the house has the edge at every count."
    return (
        f"These bets lose in the long run. You have the edge only from {signed(good[0].count)} up, "
        f"in {chance(sum(at.share for at in good))} of rounds."
    )


def about_suggestion(plan: Plan) -> str:
    """What comes of the bets that were suggested."""
    if plan.win_per_100 > 0:
        wins = f"wins {amount(plan.win_per_hour)} an hour"
        return (
            f"Betting {spread(plan.inputs.bets)} {wins}. Risk of ruin: {chance(plan.risk_of_ruin)}."
        )
    return (
        "With this bankroll and these limits, no safe spread wins, so your bets stay. "
        "It would take more money, a lower minimum, a better game or sitting out."
    )


def hand_label(index: Index) -> str:
    """Such as "hard 16" or "T,T"."""
    return (
        f"{index.row},{index.row}" if index.section == "pairs" else f"{index.section} {index.row}"
    )


def _ending(chips: float) -> str:
    return f"{amount(chips)} {'down' if chips < 0 else 'up'}" if chips else "even"
