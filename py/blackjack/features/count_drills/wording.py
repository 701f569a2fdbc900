"""What the counting drills say."""

from blackjack.counting.count import DECK_SIZE, signed_count, true_count
from blackjack.features.count_drills.index_questions import IndexQuestion
from blackjack.features.count_drills.levels import FLASH, INDICES, SECONDS_A_DECK
from blackjack.features.count_drills.panel import Answer, CountDrillsView, Question, Step
from blackjack.features.count_drills.questions import RunningCountQuestion, TrueCountQuestion
from blackjack.rules import Move


def instruction(view: CountDrillsView) -> str:
    """What to do now, until an answer is given."""
    system = view.system.system
    if not view.is_available:
        return (
            "This drill needs a system with a true count. This one has none, "
            f"as a deck adds up to {signed_count(system.deck_total)}. Choose another system below."
        )
    if isinstance(view.question, TrueCountQuestion):
        return "What is the true count?"
    if view.step is not Step.READY:
        return ""
    if view.drill is FLASH:
        start = signed_count(system.first_count(view.rules.decks))
        return f"{view.drill.about} Start from {start}."
    return view.drill.about


def score(view: CountDrillsView) -> str:
    drill, best = view.drill, view.best
    system = "Hi-Lo" if drill is INDICES else view.system.system.title
    if drill.in_a_row:
        goal = f"{system} · {view.streak} right in a row (goal {drill.in_a_row}"
        return f"{goal})" if best is None else f"{goal}, best {best:.0f})"
    goal = f"{system} · Goal: under {SECONDS_A_DECK[view.level[0]]} s"
    return goal if best is None else f"{goal} · Best: {best:.1f} s"


def verdict(answer: Answer) -> str:
    if answer.right:
        return "Right." if answer.seconds is None else f"Right, in {answer.seconds:.1f} seconds."
    return "Not quite." if isinstance(answer.given, Move) else f"Not {signed_count(answer.given)}."


def explanation(question: Question) -> str:
    match question:
        case RunningCountQuestion():
            return _running_count(question)
        case TrueCountQuestion():
            return _true_count(question)
        case IndexQuestion():
            return _index(question)


def _running_count(question: RunningCountQuestion) -> str:
    count = f"The count is {signed_count(question.running)}"
    if not question.hidden:
        return f"{count}."
    total = signed_count(question.system.deck_total)
    return f"{count}, and the hidden {question.hidden.name} brings the deck to {total}."


def _true_count(question: TrueCountQuestion) -> str:
    """
    >>> _true_count(TrueCountQuestion(-8, decks=6, discards=208, step=26, has_marks=True))
    'With 2 decks left, −8 ÷ 2 is −4.'
    >>> _true_count(TrueCountQuestion(3.5, decks=1, discards=13, step=13, has_marks=True))
    'With ¾ deck left, +3.5 ÷ ¾ rounds down to +4.'
    """
    running, unseen = question.running, question.unseen
    answer = true_count(running, unseen)
    comes_to = "is" if -true_count(-running, unseen) == answer else "rounds down to"
    division = f"{signed_count(running)} ÷ {_number_of_decks(unseen)}"
    return f"With {in_decks(unseen)} left, {division} {comes_to} {signed_count(answer)}."


def _index(question: IndexQuestion) -> str:
    index, decision = question.asked, question.decision
    hand = "Against an ace" if decision.is_insurance else f"With {decision}"
    return (
        f"{hand}, {index.at_or_above} from a true count of {signed_count(index.index)} up. "
        f"Below that, {index.below}."
    )


def in_decks(cards: int) -> str:
    """To a quarter of a deck.

    >>> in_decks(130), in_decks(52), in_decks(39)
    ('2½ decks', '1 deck', '¾ deck')
    """
    return f"{_number_of_decks(cards)} {'decks' if cards > DECK_SIZE else 'deck'}"


def _number_of_decks(cards: int) -> str:
    whole, quarters = divmod(round(4 * cards / DECK_SIZE), 4)
    return f"{whole or ''}{['', '¼', '½', '¾'][quarters]}"
