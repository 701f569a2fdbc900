"""A strategy chart's move for a decision, and the job that computes a chart."""

from collections.abc import Generator

from blackjack.formats.json_reader import JsonObject
from blackjack.odds.chart import Chart, basic_move
from blackjack.play.decision import Decision
from blackjack.rules import Move


def chart_move(chart: Chart, decision: Decision) -> Move | None:
    """None where the chart cannot say: it surrenders early, and only late surrender is left."""
    move = basic_move(chart.cells, decision.hand.values, decision.up.value, decision.legal)
    return None if move is Move.SURRENDER and decision.is_past_early_surrender else move


def chart_job(request: JsonObject) -> Generator[float, None, object]:
    from blackjack.odds.strategy import chart_steps

    chart = yield from chart_steps(request.rules("rules"))
    return chart.to_json()
