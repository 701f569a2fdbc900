"""The figures in the lessons' text. `python -m tools.figures` writes their file."""

import json
from functools import cache
from pathlib import Path

FIGURES_PATH = Path(__file__).parent / "lessons" / "figures.json"


@cache
def _figures() -> dict[str, str]:
    return dict(json.loads(FIGURES_PATH.read_bytes()))


def with_figures(text: str) -> str:
    return text.format_map(_figures())
