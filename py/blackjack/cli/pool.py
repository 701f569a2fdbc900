"""A pool of processes for a command, which ends promptly on Ctrl-C or an error."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from blackjack.rules import BadInput

_MOST_ON_WINDOWS = 61  # Python's own limit
_SECONDS_TO_FINISH = 1


def core_count() -> int:
    """The cores that this process may use, which in a container can be fewer than there are."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def process_pool(workers: int) -> Iterator[Executor | None]:
    """None for one worker, since this process can then do the work itself."""
    if workers == 1:
        yield None
        return
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    earlier_children = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        try:
            # A first task starts the workers now. Forking is unsafe once a progress bar is running.
            pool.submit(os.getpid)
            yield pool
        except BrokenExecutor:
            raise BadInput("a worker process ended before its work was done") from None
        except BaseException:
            _stop(pool, set(multiprocessing.active_children()) - earlier_children)
            raise


def _stop(pool: Executor, workers: set[BaseProcess]) -> None:
    """The work in hand may be long, or an endless loop, so it gets only a moment to finish.

    The pool needs that moment too: in Python 3.11 it hangs if a worker is ended while cancelled
    work is still on its list.
    """
    pool.shutdown(wait=False, cancel_futures=True)
    deadline = time.monotonic() + _SECONDS_TO_FINISH
    try:
        for worker in workers:
            wait([worker.sentinel], timeout=max(deadline - time.monotonic(), 0))
    finally:  # also after a second Ctrl-C
        for worker in workers:
            worker.terminate()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C for all of them
    sys.stdout = sys.stderr  # whatever someone's file prints must not spoil the result
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """If the command is killed, its workers would otherwise wait for work for ever."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
