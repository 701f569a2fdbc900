"""A pool of processes for a command, which ends at once on Ctrl-C or an error."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager

from blackjack.rules import BadInput

_MOST_ON_WINDOWS = 61  # Python's own limit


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
            # The pool would wait for the work in hand, which may be long, or an endless loop.
            for worker in set(multiprocessing.active_children()) - earlier_children:
                worker.terminate()
            raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C for all of them
    sys.stdout = sys.stderr  # whatever someone's file prints must not spoil the result
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """If the command is killed, its workers would otherwise wait for work for ever."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
