"""`blackjack train` and `blackjack evaluate`.

The learner and Rich are imported where they are used, so that other commands start quickly.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack.cli.options import Commands
from blackjack.cli.progress import progress_bar
from blackjack.formats.json_reader import read_json
from blackjack.rules import BadInput
from blackjack.rules.reading import MAX_FILE_BYTES, amount, parse_seed

if TYPE_CHECKING:
    from blackjack.learn import Learner, Policy

MOST_EPISODES = 10_000_000_000
EPISODES_A_STEP = 25_000  # of the progress bar
_MEANINGS = {
    "win": "the share of hands that it wins",
    "push": "the share that it ties",
    "lose": "the share that it loses",
    "ev": "its average score for a hand, where a win is +1 and a loss is -1",
    "regret": "how far that score falls short of best play",
}


def add_commands(commands: Commands) -> None:
    about = "train the Duel agent, and write its policy and a heatmap"
    train = commands.add_parser("train", help=about, description=about)
    train.add_argument(
        "--method",
        metavar="NAME",
        default="default",
        help="default, mc-es, mc, off-policy-mc, sarsa or q-learning",
    )
    train.add_argument("--epsilon", metavar="E", help="the share of random moves, from 0 to 1")
    train.add_argument("--alpha", metavar="A", help="the step size of sarsa and q-learning")
    train.add_argument("--episodes", metavar="N", help="hands to learn from (default: 250,000)")
    train.add_argument("--seed", metavar="N", help="fixes the result (default: 1)")
    train.add_argument(
        "--out", metavar="FILE", default="policy.json", help="the policy (default: policy.json)"
    )
    train.add_argument(
        "--heatmap", metavar="FILE.svg", help="the picture (default: beside the policy, as .svg)"
    )
    train.set_defaults(run=_train)

    about = "grade a Duel policy exactly"
    evaluate = commands.add_parser("evaluate", help=about, description=about)
    evaluate.add_argument(
        "policy",
        metavar="POLICY",
        help="a policy file or Q-table, or shipped, random or optimal",
    )
    evaluate.add_argument("--json", action="store_true", help="print one JSON object")
    evaluate.set_defaults(run=_evaluate)


# train


def _train(options: argparse.Namespace) -> None:
    from blackjack.cli.heatmap import heatmap
    from blackjack.learn import Learner, optimal_policy
    from blackjack.learn.learner import DEFAULT_EPISODES, DEFAULT_SEED, parse_setting

    episodes = (
        DEFAULT_EPISODES
        if options.episodes is None
        else amount("episodes", options.episodes, 1, MOST_EPISODES)
    )
    seed = DEFAULT_SEED if options.seed is None else parse_seed(options.seed)
    typed = {"epsilon": options.epsilon, "alpha": options.alpha}
    settings = {name: parse_setting(name, text) for name, text in typed.items() if text is not None}
    learner = Learner(seed, method=options.method, **settings)
    out, picture = _destinations(options.out, options.heatmap)

    policy = _learn(learner, episodes)

    mistakes = policy.differences(optimal_policy())
    written = [_write(out, policy.dumps())]
    if picture:
        written.append(_write(picture, heatmap(policy, mistakes)))
    states = len(policy.choices)
    print(f"Episodes: {episodes:,}, seed {seed}" + (f", {policy.method}" if policy.method else ""))
    print(f"The optimal move in {states - len(mistakes)} of {states} states")
    _print_grade(policy)
    print(*written, sep="\n")


def _learn(learner: Learner, episodes: int) -> Policy:
    with progress_bar("Training", episodes) as show:
        while learner.episodes < episodes:
            learner.run(min(EPISODES_A_STEP, episodes - learner.episodes))
            show(learner.episodes)
    return learner.policy()


def _destinations(policy_name: str, heatmap_name: str | None) -> tuple[Path, Path | None]:
    """Where the two files go. A path that cannot be written is refused before any training."""
    out = _writable(policy_name)
    if heatmap_name is None and _is_stream(out):
        return out, None
    picture = _writable(str(out.with_suffix(".svg")) if heatmap_name is None else heatmap_name)
    if _is_stream(picture):
        return out, picture
    if os.path.realpath(picture) == os.path.realpath(out):
        raise BadInput(f"the policy and the heatmap cannot both be written to {out}")
    if picture.suffix.lower() not in (".svg", ""):
        raise BadInput(f"the heatmap is an SVG picture: end its name in .svg, not {picture.suffix}")
    return out, picture


def _writable(name: str) -> Path:
    path = Path(name)
    if not name:
        raise BadInput("cannot write a file with an empty name")
    if os.path.isdir(path) or name.endswith(("/", os.sep)):
        raise BadInput(f"cannot write {name}: that names a folder, not a file")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise BadInput(f"cannot write {name}: it is read-only")
    if not _is_stream(path):
        with _draft_of(path) as draft:
            draft.touch()
    return path


def _write(path: Path, text: str) -> str:
    """Write the whole file, or leave the old one as it was. Returns a line that says so."""
    if _is_stream(path):
        path.write_bytes(text.encode())
        return f"Wrote {path}"
    replacing = path.exists()
    with _draft_of(path) as draft:
        draft.write_bytes(text.encode())
        if replacing:
            shutil.copymode(path, draft)
        draft.replace(os.path.realpath(path))
    return f"Wrote {path}, which replaced the file that was there" if replacing else f"Wrote {path}"


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """A temporary name beside the file, or beside the file that it links to."""
    draft = Path(f"{os.path.realpath(path)}.{os.getpid()}.tmp")
    try:
        yield draft
    except FileNotFoundError:
        raise BadInput(f"cannot write {path}: its folder does not exist") from None
    except OSError as error:
        raise BadInput(f"cannot write {path}: {_cause(error)}") from None
    finally:
        if os.path.exists(draft):
            draft.unlink()


def _is_stream(path: Path) -> bool:
    """Whether it is a device or a pipe, such as /dev/null, which must not be replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


# evaluate


def _evaluate(options: argparse.Namespace) -> None:
    from blackjack.learn import evaluate, optimal_policy, shipped_policy

    policy: Policy | None
    match options.policy:
        case "shipped":
            policy = shipped_policy()
        case "optimal":
            policy = optimal_policy()
        case "random":
            policy = None
        case name:
            policy = _read(name)
    if options.json:
        print(json.dumps(evaluate(policy)._asdict()))
    else:
        _print_grade(policy)


def _read(name: str) -> Policy:
    from blackjack.learn import Policy

    try:
        with open(name, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)  # enough to tell that it is too large
        return Policy.from_json(read_json(data))
    except FileNotFoundError:
        raise BadInput(
            f"there is no file {name}: give a policy file, or shipped, random or optimal"
        ) from None
    except OSError as error:
        raise BadInput(f"cannot read {name}: {_cause(error)}") from None
    except BadInput as error:
        raise BadInput(f"{name} was refused: {error}") from None


def _print_grade(policy: Policy | None) -> None:
    from blackjack.learn import evaluate

    for name, figure in evaluate(policy)._asdict().items():
        print(f"{name:<7}{figure: .6f}  {_MEANINGS[name]}")
