"""What the training page says about its agents."""

from blackjack.app.services.jobs import WORKER_FAILED
from blackjack.features.training.maps import MapKind
from blackjack.features.training.panel import Kept, ShownAgent, TrainingView
from blackjack.features.training.runs import Cancelled, Failed, Finished, ListedAgent, Origin
from blackjack.formats import numbers
from blackjack.learn.methods import METHODS, Method
from blackjack.learn.policy import STATES

CURVES_CAPTION = (
    "Regret is how far an agent's average score for a hand falls short of best play, so lower is "
    "better. Tossing a coin has a regret of 0.35. Along the bottom are the episodes played, where "
    "k is a thousand and M is a million."
)
MAP_KEYS = {
    MapKind.POLICY: "Each square is the agent's move: H is hit, S is stand, and a dot is a hand "
    "that it has not met. The deeper the colour, the more it prefers that move.",
    MapKind.VALUES: "Each square is the score that the agent expects from its move, from −1 (a "
    "sure loss) to +1 (a sure win).",
    MapKind.VISITS: "Each square says how many times the agent has learnt from that hand.",
}
SOFT_HANDS = "A soft hand has an ace that counts as 11, and a hard hand has none."
SETTING_HINTS = {
    "epsilon": "ε is the share of moves that it makes at random, to try them out.",
    "alpha": "α is how far each result moves its estimate.",
    "seed": "The same settings and seed always give the same agent.",
}
_TITLES = {
    Origin.LATEST: "Your agent",
    Origin.SAVED: "Your saved agent",
    Origin.BEST: "Best agent",
}
_KEPT = {
    Kept.FOR_GOOD: "It is saved in this browser.",
    Kept.UNTIL_REPLACED: "It stays in the list until newer agents replace it, unless you save it.",
    Kept.UNTIL_RELOAD: "This browser can't store it, so download it if you want to keep it.",
}


def title(agent: ListedAgent) -> str:
    if agent.run:
        return METHODS[agent.run.setup.method].title
    return agent.file_name if agent.origin is Origin.LOADED else _TITLES[agent.origin]


def how_it_was_trained(agent: ListedAgent) -> str:
    if not agent.run:
        return numbers.counted(agent.policy.episodes, "episode") if agent.policy.episodes else ""
    setup = agent.run.setup
    settings = {"ε": setup.epsilon, "α": setup.alpha}
    parts = [f"{letter} {value:g}" for letter, value in settings.items() if value is not None]
    return ", ".join([*parts, numbers.counted(setup.episodes, "episode"), f"seed {setup.seed}"])


def status(view: TrainingView) -> str:
    match view.outcome:
        case Finished(episodes):
            return f"Trained for {numbers.counted(episodes, 'episode')}."
        case Cancelled(episodes):
            return f"Cancelled after {numbers.counted(episodes, 'episode')}."
        case Failed(cause):
            error = "" if cause == WORKER_FAILED else f" ({cause})"
            return f"Training stopped unexpectedly{error}. Press Train to start it again."
    return "" if view.progress is None else "Training…"


def grade(shown: ShownAgent) -> str:
    if not (report := shown.maps.report):
        episodes = numbers.counted(shown.agent.policy.episodes or 0, "episode")
        return f"This is the agent after {episodes}."
    return (
        f"It wins {report.grade.win:.2%} of its hands, and its average score is "
        f"{numbers.signed(report.grade.ev, 4)} a hand. It makes the best move in "
        f"{report.best_moves} of the {len(STATES)} squares below."
    )


def whereabouts(shown: ShownAgent) -> str:
    if shown.agent.origin is Origin.IN_TRAINING:
        return "It is still learning."
    if shown.agent.origin is Origin.BEST:
        return "It comes with the game. Load opens a downloaded agent, or a Gymnasium Q-table."
    at_duel = "It is “Your agent” at Duel. " if shown.plays_at_duel else ""
    return at_duel + _KEPT[shown.kept]


def update_rule(method: Method) -> str:
    return (
        "Watch a new agent learn with the settings above. Q is the score that it expects from a "
        "move. Each update changes Q to Q + step × (target − Q). "
        f"The target is {method.target}. The step is {method.step}."
    )


def faults(view: TrainingView) -> str:
    """Each fault as a sentence."""
    return " ".join(f"{fault[0].upper()}{fault[1:]}." for fault in view.faults.values())
