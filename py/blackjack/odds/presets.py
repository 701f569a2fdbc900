"""Writes the presets' charts into the package: `python -m blackjack.odds.presets`."""

import json

from blackjack.odds.chart import preset_path
from blackjack.odds.strategy import compute_chart
from blackjack.rules import PRESETS


def main() -> None:
    for name, rules in PRESETS.items():
        chart = compute_chart(rules)
        text = json.dumps(chart.to_json(), separators=(",", ":"))
        preset_path(name).write_text(text + "\n", encoding="utf-8", newline="\n")
        print(f"{preset_path(name).name}: house edge {chart.house_edge_percent:.3f}%")


if __name__ == "__main__":
    main()
