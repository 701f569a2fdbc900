"""A policy as two heatmaps, for hard and for soft hands."""

from collections.abc import Collection

from blackjack.formats import numbers
from blackjack.learn.policy import STATES, Policy, State, margin_depth
from blackjack.odds.chart import LETTERS, Key
from blackjack.play import phrases
from blackjack.widgets.grid import CellStyle, Section, cell_styles

SECTIONS = tuple(
    Section(name, title, {str(s.total): str(s.total) for s in STATES if s.soft == soft})
    for soft, name, title in ((False, "hard", "Hard hands"), (True, "soft", "Soft hands"))
)


def policy_styles(
    policy: Policy | None, differences: Collection[State] = ()
) -> dict[Key, CellStyle]:
    # Other programs' policies count no visits at all.
    counts_visits = policy and any(choice.visits for choice in policy.choices.values())

    def style(place: Key) -> CellStyle:
        state = state_at(place)
        if policy is None or (counts_visits and not policy[state].visits):
            return CellStyle("·", "", "not learnt")
        choice = policy[state]
        move = choice.action
        letter, classes = LETTERS[move], f"{move} depth-{margin_depth(choice)}"
        if state in differences:
            return CellStyle(f"{letter}*", f"{classes} differs", f"{move}, not the best move")
        return CellStyle(letter, classes, move)

    return cell_styles(SECTIONS, style)


def describe(policy: Policy | None, place: Key) -> str:
    """What to say of the cell that the player points at."""
    state = state_at(place)
    where = f"{place[0].capitalize()} {state.total} against {phrases.up_card(state.up)}"
    if policy is None:
        return f"{where}: a coin toss."
    choice = policy[state]
    if choice.hit is None or choice.stand is None:
        return f"{where}: {choice.action}. It does not have a score for both moves."
    hit, stand = numbers.signed(choice.hit, 3), numbers.signed(choice.stand, 3)
    experience = f", after {numbers.counted(choice.visits, 'hand')}" if choice.visits else ""
    scores = f"It expects {hit} if it hits and {stand} if it stands{experience}."
    return f"{where}: {choice.action}. {scores}"


def state_at(place: Key) -> State:
    return State(int(place[1]), place[0] == "soft", place[2])
