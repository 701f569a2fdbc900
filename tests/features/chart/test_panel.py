"""The strategy chart beside the table."""

from blackjack.features.chart.panel import ShowIndices
from blackjack.widgets.grid import Point
from tests.app.tab import Tab


def test_the_hand_in_play_is_marked_with_no_worker():
    tab = Tab("table=casino&coach=off&cards=8,T,8,9").open("chart").press("deal")
    grid = tab.panels["chart"].grid
    assert (len(grid.cell_styles), grid.marked, tab.workers) == (360, ("pairs", "8", 10), [])


def test_a_cell_opens_the_calculator_and_is_still_chosen_after_back():
    tab = Tab("table=casino").open("chart").do(Point("chart-grids", ("pairs", "8", 10)))
    grid = tab.panels["chart"].grid
    assert grid.readout.startswith("A pair of 8s against a 10: split.")
    assert (grid.hand_link["hand"], grid.hand_link["up"]) == ("8S,8H", "TS")
    assert tab.go("page=course").back().panels["chart"].grid == grid


def test_a_cancelled_chart_can_be_started_again_here():
    tab = Tab("table=casino&coach=off&decks=1&max-hands=1").open("chart")
    stopped = tab.do(tab.panels["chart"].chart_work.action).finish_jobs().panels["chart"]
    assert (stopped.grid, stopped.chart_work.progress) == (None, None)
    assert tab.open("rules").panels["rules"].stopped_work == stopped.chart_work
    assert tab.open("chart").do(stopped.chart_work.action).panels["chart"].chart_work.progress == 0


def test_the_chart_shows_the_indices():
    tab = Tab("table=casino").open("chart")
    assert not any(style.note for style in tab.panels["chart"].grid.cell_styles.values())
    view = tab.do(ShowIndices("best"), Point("chart-grids", ("hard", "12", 4))).panels["chart"]
    assert sum(len(style.note.split()) for style in view.grid.cell_styles.values()) == 17
    assert "hit below 0" in view.grid.readout
    assert view.ranked[1] == "Hard 16 against 10: stand from 0 if you can't surrender"
    cell_styles = tab.do(ShowIndices("all")).panels["chart"].grid.cell_styles
    assert cell_styles["hard", "16", 10].note.split() == ["H<-3", "s≥0"]
