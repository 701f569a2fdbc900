import pytest

from blackjack.app.services import worker
from blackjack.app.services.jobs import PATIENCE, WORKER_FAILED
from tests.app.tab import Tab


def count_to(request):
    yield from range(request.whole("end"))
    return request.whole("end")


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    return Tab()


def start(tab, heard, **request):
    return tab.app.visit.jobs.start(count_to, request, done=heard.append, failed=heard.append)


def test_two_jobs_of_one_kind_keep_apart_and_a_quick_one_does_not_wait(tab):
    heard = []
    for end in (50, 2):
        start(tab, heard, end=end)
    tab.finish_jobs()
    assert heard == [2, 50]


def test_a_cancelled_job_is_never_heard_of_and_the_worker_forgets_it(tab):
    heard = []
    job = start(tab, heard, end=50)
    tab.workers[0].answer()
    job.cancel()
    start(tab, heard, end=1)
    tab.finish_jobs()
    assert heard == [1]
    assert job.number not in worker._running


def test_a_job_that_raises_fails_alone(tab):
    heard = []
    start(tab, heard, end=3)
    start(tab, heard)
    tab.finish_jobs()
    assert heard == ['"end" is missing', 3]


def test_a_silent_worker_fails_but_time_asleep_does_not_count(tab):
    heard = []
    start(tab, heard, end=3)
    tab.clock.time += 8 * 3600  # the lid is closed, and on waking each overdue timer fires once
    for timer in tab.clock.timers:
        timer.due = tab.clock.time
    tab.wait(PATIENCE / 2)
    assert heard == []
    tab.wait(PATIENCE)
    assert heard == [WORKER_FAILED]
