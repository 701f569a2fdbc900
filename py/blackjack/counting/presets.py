"""Writes the presets' odds into the package: `python -m blackjack.counting.presets`."""

import json

from blackjack.counting.compute import counting_odds_steps
from blackjack.counting.counting_odds import preset_path
from blackjack.odds.steps import finish
from blackjack.rules import PRESETS


def main() -> None:
    for name, rules in PRESETS.items():
        odds = finish(counting_odds_steps(rules))
        text = json.dumps(odds.to_json(), separators=(",", ":"))
        preset_path(name).write_text(text + "\n", encoding="utf-8", newline="\n")
        print(f"{preset_path(name).name}: {len(odds.indices.plays)} indices")


if __name__ == "__main__":
    main()
