"""A plan in words, for the page and the terminal alike."""

from blackjack.counting.bets import Bets
from blackjack.counting.count import signed_count
from blackjack.counting.plan_inputs import FLAT, PlanInputs
from blackjack.counting.planner import Plan
from blackjack.counting.trips import Compared
from blackjack.formats import numbers
from blackjack.simulation import Trips
from blackjack.simulation.wording import (
    about_rules,
    roughly,
    share_in_words,
    usual_range,
    without_noise,
)

COUNTING = "counting"
TITLES = {FLAT: "Flat", "martingale": "Martingale", "paroli": "Paroli", COUNTING: "Counting"}
HOW_IT_BETS = {
    FLAT: "You bet the same in every round.",
    "martingale": "You double your bet after each loss, and start again after a win.",
    "paroli": "You double your bet after a win, twice at most, and then start again.",
    COUNTING: "You count cards, and bet more when the count favours you.",
}
_SHAPES = {
    "martingale": "many small wins, paid for by a few long runs of losses",
    "paroli": "many small losses, and a few larger wins",
}


def amount(chips: float) -> str:
    """
    >>> amount(-1234.5), amount(2.04), amount(0.004)
    ('1,234', '2.04', '0')
    """
    return f"{abs(chips):,.0f}" if abs(chips) >= 9.995 else f"{round(abs(chips), 2):g}"


def chance(share: float) -> str:
    """
    >>> chance(0.256), chance(0.0123), chance(1e-9), chance(0.999)
    ('26%', '1.2%', 'under 0.1%', 'over 99%')
    """
    if share < 0.001 or share > 0.99:
        return "under 0.1%" if share < 0.5 else "over 99%"
    return f"{share:.0%}" if share >= 0.0995 else f"{share:.1%}"


def hours(number: float) -> str:
    if number == 1:
        return "1 hour"
    return f"{amount(number) if number >= 1000 else f'{number:g}'} hours"


def spread(bets: Bets) -> str:
    """
    >>> spread(Bets(25)), spread(Bets.parse("0,0:10,4:1200"))
    ('25', '10 to 1,200')
    """
    placed = [bet for bet in bets.amounts if bet]
    return f"{min(placed):,}" if len({*placed}) == 1 else f"{min(placed):,} to {max(placed):,}"


def columns(inputs: PlanInputs, compared: Compared) -> dict[str, Trips]:
    """The plan's trips and those of flat betting, each under its name."""
    if compared.flat is None:
        return {"": compared.own}
    own = TITLES[COUNTING if inputs.counts_cards else inputs.betting]
    return {own: compared.own, f"{TITLES[FLAT]} {spread(inputs.as_flat().bets)}": compared.flat}


def trip_in_words(inputs: PlanInputs, trips: Trips) -> str:
    if not trips.staked:
        return "No count that you bet on comes up before the shuffle, so you would play no round."
    betting = f"Betting {spread(inputs.placed_bets)} chips a round"
    if inputs.is_progression:
        betting = f"Playing {TITLES[inputs.betting]} from {spread(inputs.placed_bets)} chips"
    result = "end about even"
    if mean := without_noise(trips.mean, trips.se):
        result = f"{'win' if mean > 0 else 'lose'} about {_size(mean, inputs)} chips"
    broke = share_in_words(trips.broke, trips.broke_se, trips.trips)
    return (
        f"{betting} for {hours(inputs.hours)}, expect to {result}. {usual_range(trips)} "
        f"The chance of going broke is {broke}."
    )


def _size(mean: float, inputs: PlanInputs) -> str:
    """Rounding must not make a loss larger than the bankroll."""
    return f"{inputs.bankroll:,}" if float(f"{mean:.2g}") < -inputs.bankroll else roughly(mean)


def by_the_hour(plan: Plan) -> dict[str, str]:
    """Each figure's name and value."""
    result = "win" if plan.win_per_hour > 0 else "loss"
    return {
        f"Average {result} in an hour": f"{roughly(plan.win_per_hour)} chips",
        "Swing in an hour": f"{roughly(plan.sd_per_hour)} chips",
    }


ABOUT_SWING = (
    "The figures for an hour assume that your chips do not run out. "
    "An hour's swing is how far a typical hour ends from the average."
)


def long_run(plan: Plan) -> dict[str, str]:
    needed = plan.hours_to_outweigh_sd
    return {
        "Risk of ruin": "certain" if plan.risk_of_ruin == 1 else chance(plan.risk_of_ruin),
        "Time until skill outweighs luck": f"{roughly(needed)} hours" if needed else "never",
    }


def about_long_run(inputs: PlanInputs) -> str:
    return (
        f"Risk of ruin is the chance that you lose all {inputs.bankroll:,} chips if you never stop "
        "playing. Skill outweighs luck once your average win is as large as your swing."
    )


def lesson(plan: Plan) -> str:
    """What a progression does and does not change, or why a counter's bets lose. Often empty."""
    if plan.inputs.is_progression:
        return _about_progression(plan)
    return _about_no_edge(plan) if plan.inputs.counts_cards and plan.win_per_100 <= 0 else ""


def _about_progression(plan: Plan) -> str:
    name, edge = TITLES[plan.inputs.betting], sum(at.share * at.edge_percent for at in plan.counts)
    return (
        f"{name} does not change the house edge. As with flat bets, you "
        f"{'win' if edge > 0 else 'lose'} about {roughly(edge)} chips for each 100 that you bet. "
        "You do worse than that when you have too few chips left to double or split. "
        f"{name} only makes you bet more, and gives you {_SHAPES[plan.inputs.betting]}."
    )


def _about_no_edge(plan: Plan) -> str:
    good = [at for at in plan.counts if at.edge_percent > 0]
    if not good:
        return "No way of betting can beat this game: the house has the edge at every count."
    share = chance(sum(at.share for at in good))
    return (
        "These bets lose in the long run. You have the edge only at a true count of "
        f"{signed_count(good[0].count)} or more, which is {share} of rounds."
    )


def assumptions(plan: Plan) -> str:
    inputs, (lowest, highest) = plan.inputs, plan.inputs.limits
    player = "keep an exact Hi-Lo count" if inputs.counts_cards else "follow the strategy chart"
    changed = "" if inputs.placed_bets == inputs.bets else " Your bets are kept within its limits."
    limits = f"bets from {lowest:,} to {highest:,}" if lowest < highest else f"bets of {lowest:,}"
    return (
        f"This assumes that you play alone, {player} and make no mistakes, for "
        f"{numbers.counted(inputs.rounds, 'round')}. The table takes {limits}, and you are broke "
        f"with less than {lowest:,} left.{changed} {about_rules(plan.rules)}"
    )


def about_suggestion(plan: Plan) -> str:
    """What comes of the bets that were suggested."""
    if plan.win_per_100 > 0:
        return (
            f"Betting {spread(plan.inputs.bets)} chips wins about {roughly(plan.win_per_hour)} "
            f"chips an hour. The risk of ruin is {chance(plan.risk_of_ruin)}."
        )
    return (
        "With this bankroll and these limits, no safe bets win, so yours are unchanged. "
        "It would take a larger bankroll, a lower minimum, a better game or sitting out."
    )
