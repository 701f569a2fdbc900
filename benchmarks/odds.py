"""Times the odds under CPython, and the hand calculator in Chromium: `python -m benchmarks.odds`.

CPython's baseline is the textbook calculation, a recursion over the dealer's draws, timed in the
same run. The ratio to it says more than seconds do on a machine that is slow or busy.
"""

import sys
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from statistics import median
from time import process_time

from benchmarks.harness import Report, percentile, serving, visit, wait_until_installed
from benchmarks.played_edge import follow_chart
from blackjack.odds import Situation, grade, hand_odds, strategy
from blackjack.odds.chart import UPS, preset_chart
from blackjack.odds.engine import best, dealer, draw_pile
from blackjack.odds.engine.tally import VALUES, full_shoe
from blackjack.odds.seen import write_seen
from blackjack.odds.situation import unseen_and_discards
from blackjack.odds.strategy import compute_chart
from blackjack.odds.strategy_files import asking
from blackjack.rules import Round, Rules
from blackjack.rules.cards import value_label
from blackjack.rules.hand import count
from blackjack.site.build import build
from tools.chromium import launched

MAX_RATIO, MAX_MEGABYTES = 32, 500
MAX_AGAIN = 8  # when only the payout and surrender have changed
MEDIAN_MS, WORST_MS = 30, 200  # for the hand calculator, from the last key to the answer
DECISIONS, RUNS = 500, 5
# Low cards can be followed by the most draws, so these are the slowest hands from a full shoe.
SLOWEST = [Situation(Rules(), hand, up) for hand in ((1, 1), (2, 2), (3, 3)) for up in (1, 2)]

# Types each question into the calculator, and times it from the last key to a laid-out answer.
ASK = """async (questions) => {
  const $ = (id) => document.getElementById(id);
  const type = (field, text) => {
    $(`hand-text-${field}`).value = text;
    $(`hand-text-${field}`).dispatchEvent(new Event("input", { bubbles: true }));
  };
  const times = [];
  for (const { hand, up, seen, split } of questions) {
    type("hand", "");
    type("up", up);
    type("seen", seen);
    if (split !== ($("hand-split").ariaPressed === "true")) $("hand-split").click();
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    await new Promise((resolve) => {
      const look = () => {
        if (!$("hand-result").querySelector("[data-move]")) return;
        watcher.disconnect();
        resolve();
      };
      const watcher = new MutationObserver(look);
      watcher.observe($("hand-result"), { childList: true });
      type("hand", hand);
      look();
    });
    document.body.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""


def sample_situations(count: int, seed: int) -> list[Situation]:
    """Decisions as they come to a player who follows the chart through 6-deck shoes."""
    chart = preset_chart(Rules()) or compute_chart(Rules())
    rounds = follow_chart(chart, Random(seed))
    decisions = (now for now in rounds if now.in_progress and not now.insurance_offered)
    return [situation_at(now) for now in islice(decisions, count)]


def situation_at(now: Round) -> Situation:
    hidden = [card.value for card in now.shoe.cards[now.shoe.dealt :]]
    if now.face_down is not None:
        hidden.append(now.dealer.cards[now.face_down].value)
    unseen = tuple(hidden.count(value) for value in VALUES)
    rules, up = now.table.rules, now.up_card.value
    if rules.asks_surrender_first(up) and not now.surrender_offered:
        rules = replace(rules, early_surrender="none")
    return Situation(rules, now.hand.values, up, unseen, len(now.hands))


def textbook_bust(rules: Rules, dealer: list[int], shoe: list[int]) -> float:
    """The dealer's chance to bust, found by trying every order of cards."""
    total, soft = count(dealer)
    if not rules.dealer_hits(total, soft):
        return float(total > 21)
    bust, cards = 0.0, sum(shoe)
    for value in VALUES:
        if left := shoe[value - 1]:
            shoe[value - 1] -= 1
            bust += left / cards * textbook_bust(rules, [*dealer, value], shoe)
            shoe[value - 1] += 1
    return bust


def baseline() -> None:
    for up in UPS:
        textbook_bust(Rules(), [up], list(full_shoe(6)))


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def clear_caches() -> None:
    """Make the next run start as it would in a new process."""
    strategy._columns.clear()
    for remembered in (
        best._remembered_player,
        draw_pile.pile_for,
        dealer._list_draws,
        asking._hand,
    ):
        remembered.cache_clear()


def ratio(
    work: Callable[[], object], before: Callable[[], object] = clear_caches
) -> tuple[float, float]:
    """The median time, and its ratio to baselines that are run on either side."""
    runs = []
    for _ in range(RUNS):
        before()
        first, took, last = (seconds(each) for each in (baseline, work, baseline))
        runs.append((took, 2 * took / (first + last)))
    return median(took for took, _ in runs), median(times for _, times in runs)


def peak_megabytes(rules: Rules) -> float:
    """Tracing slows the work, so this is a run of its own."""
    clear_caches()
    tracemalloc.start()
    compute_chart(rules)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def as_typed(situation: Situation) -> dict[str, object]:
    return {
        "hand": " ".join(map(value_label, situation.hand)),
        "up": value_label(situation.up),
        "seen": write_seen(unseen_and_discards(situation)[1]),
        "split": situation.hands > 1,
    }


def time_calculator(report: Report) -> None:
    """The median is of hands as they come in play. The worst also includes the `SLOWEST` hands."""
    asked = sample_situations(DECISIONS, seed=1)
    with serving(build(print)) as url, launched() as browser:
        page = browser.new_page()
        visit(page, f"{url}?hand=T,6&up=T")
        wait_until_installed(page)
        page.locator("#hand-result [data-move]").first.wait_for()  # the worker is up
        times = page.evaluate(ASK, [as_typed(each) for each in asked])
        slowest = page.evaluate(ASK, [as_typed(each) for each in SLOWEST])
    middle, worst = median(times), max(*times, *slowest)
    figure = f"{middle:.0f} ms; 95th percentile {percentile(times, 0.95):.0f} ms"
    report.line("Hand calculator's answer, median", figure, f"{MEDIAN_MS} ms", middle <= MEDIAN_MS)
    figure = f"{worst:.0f} ms; {max(times):.0f} ms among the hands played"
    report.line("Hand calculator's answer, worst", figure, f"{WORST_MS} ms", worst <= WORST_MS)


def main() -> int:
    report, rules = Report(), Rules()
    chart = preset_chart(rules) or compute_chart(rules)
    print(f"Baseline (the dealer's bust chances by plain recursion): {seconds(baseline):.3f} s")
    again = partial(compute_chart, replace(rules, payout="6:5", surrender=False))
    for measure, (took, times), most in [
        ("Chart and edge, 6 decks", ratio(partial(compute_chart, rules)), MAX_RATIO),
        (
            "Again, with another payout and surrender",
            ratio(again, strategy._columns.clear),
            MAX_AGAIN,
        ),
        ("Grading that chart", ratio(partial(grade, chart, rules)), MAX_RATIO),
    ]:
        report.line(measure, f"{took:.2f} s, {times:.1f} × baseline", f"{most} ×", times <= most)
    peak = peak_megabytes(rules)
    report.line(
        "Peak memory allocated", f"{peak:.0f} MB", f"{MAX_MEGABYTES} MB", peak < MAX_MEGABYTES
    )
    times_ms = sorted(
        1000 * seconds(partial(hand_odds, s)) for s in sample_situations(DECISIONS, 1)
    )
    print(
        f"One decision, over {DECISIONS}: median {median(times_ms):.1f} ms, "
        f"95th percentile {percentile(times_ms, 0.95):.0f} ms, worst {times_ms[-1]:.0f} ms"
    )
    time_calculator(report)
    return int(bool(report.missed))


if __name__ == "__main__":
    sys.exit(main())
