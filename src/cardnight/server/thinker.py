"""The process in which a server's experts think: jobs in, answers out, until its input ends.

In the server's own process their Python would hold the GIL, and a lower priority would make that
worse. Here the system can put people's moves first.
"""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

from cardnight import bots

SIZE_BYTES = 4
#: About a tenth of a core that something else wants. Any less, and a busy laptop's bots stall.
_NICENESS = 10


class Job(NamedTuple):
    number: int
    game: str
    work: Callable[[], Any]


def _give_way() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, _NICENESS)


def serve(threads: int) -> None:
    # Ctrl+C is for the server, which then ends the input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A copy, so that nothing printed can get in among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    answering = threading.Lock()

    def do(job: Job) -> None:
        try:
            result = job.work()
        except Exception as error:
            result = error
        answer = pickle.dumps((job.number, result))
        with answering, suppress(OSError):
            answers.write(len(answer).to_bytes(SIZE_BYTES) + answer)
            answers.flush()

    with ThreadPoolExecutor(threads, initializer=_give_way) as pool, suppress(EOFError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            # From this thread, so that the search loads at full priority.
            bots.warm_up(job.game, 0)
            pool.submit(do, job)
