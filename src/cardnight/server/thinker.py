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
    # Copies, so that nothing printed gets in among the answers, and on Windows no library that is
    # loading waits for the read of the next job.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    answering = threading.Lock()

    def do(job: Job) -> None:
        try:
            answer = pickle.dumps((job.number, job.work()))
        except Exception as error:
            # Only plain errors, since others may not unpickle.
            plain = error if type(error) is ValueError else RuntimeError(type(error).__name__)
            answer = pickle.dumps((job.number, plain))
        with answering, suppress(OSError):
            answers.write(len(answer).to_bytes(SIZE_BYTES) + answer)
            answers.flush()

    with ThreadPoolExecutor(threads, initializer=_give_way) as pool, suppress(EOFError):
        while True:
            job = pickle.load(jobs)
            # From this thread, so that on Linux the search loads at full priority.
            bots.warm_up(job.game, 0)
            pool.submit(do, job)
