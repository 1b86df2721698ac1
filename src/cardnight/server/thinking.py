"""Sharing out the experts' time. They think in another process, and leave one core free."""

import asyncio
import os
import pickle
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count
from typing import Any, TypeVar

from cardnight.bots.catalogue import is_warming
from cardnight.server import thinker

Result = TypeVar("Result")

MOVE_SECONDS, HINT_SECONDS = 0.1, 0.4
#: While tables keep every thread busy, reviews get one step in this long, between them all.
_SPARE_TIME_SECONDS = 1
_LONGEST_WARMING_SECONDS = 120
#: The share of its time that a thread works however busy the server is.
_LEAST_DUTY = 0.25


class ThinkerLost(Exception):
    """The next job starts another."""

    def __init__(self) -> None:
        super().__init__("The experts' process has stopped.")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _OwnUse:
    """How busy this process has lately been."""

    def __init__(self) -> None:
        self._cores, self._at, self._spent = 0.0, time.perf_counter(), time.process_time()

    @property
    def cores(self) -> float:
        if (now := time.perf_counter()) > self._at + 0.5:
            spent = time.process_time()
            self._cores = (spent - self._spent) / (now - self._at)
            self._at, self._spent = now, spent
        return self._cores


class Thinkers:
    """The process starts with the first job. Work must be picklable."""

    def __init__(self) -> None:
        self.threads = max(1, cores() - 1)
        #: Tables' jobs, running or waiting.
        self.load = 0
        self.process: asyncio.subprocess.Process | None = None
        self._listener: asyncio.Task[None] | None = None
        self._unanswered: dict[int, asyncio.Future[Any]] = {}
        self._numbers = count()
        self._starting, self._spare = asyncio.Lock(), asyncio.Lock()
        self._free_threads = asyncio.Semaphore(self.threads)
        self._own_use = _OwnUse()
        self._has_room = asyncio.Event()
        self._has_room.set()

    async def warm_up(self, game: str) -> None:
        """Wait until that game's search is ready, has failed, or has taken far too long."""
        with suppress(TimeoutError, ThinkerLost):
            async with asyncio.timeout(_LONGEST_WARMING_SECONDS):
                while await self._ask(game, partial(is_warming, game)):  # noqa: ASYNC110
                    await asyncio.sleep(0.1)

    async def think(self, game: str, work: Callable[[float], Result], seconds: float) -> Result:
        """`work` is given its seconds, which shrink so that a whole queue takes about as long."""
        self._count(1)
        try:
            async with self._turn():
                share = seconds / max(1, self.load / self.threads)
                return await self._ask(game, partial(work, share))
        finally:
            self._count(-1)

    async def in_spare_time(self, game: str, work: Callable[[], Result]) -> Result:
        async with self._spare:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_room.wait(), _SPARE_TIME_SECONDS)
            async with self._turn():
                return await self._ask(game, work)

    async def close(self) -> None:
        async with self._starting:
            if (process := self.process) and process.stdin and self._listener:
                process.stdin.close()
                if (await asyncio.wait([self._listener], timeout=1))[1]:
                    process.kill()
                    await self._listener

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """A thread for one job. It then rests, to give up as much time as the server is using."""
        await self._free_threads.acquire()
        began = time.perf_counter()
        try:
            yield
        finally:
            duty = max(_LEAST_DUTY, 1 - self._own_use.cores / self.threads)
            rest = min(time.perf_counter() - began, MOVE_SECONDS) * (1 / duty - 1)
            asyncio.get_running_loop().call_later(rest, self._free_threads.release)

    async def _ask(self, game: str, work: Callable[[], Result]) -> Result:
        process, job = await self._started(), thinker.Job(next(self._numbers), game, work)
        assert process.stdin
        if process.stdin.is_closing():
            raise ThinkerLost
        process.stdin.write(pickle.dumps(job))
        self._unanswered[job.number] = answer = asyncio.Future[Result | Exception]()
        if isinstance(result := await answer, Exception):
            raise result
        return result

    async def _started(self) -> asyncio.subprocess.Process:
        async with self._starting:
            if self.process is None:
                script = f"import {thinker.__name__} as t; t.serve({self.threads})"
                pipe = asyncio.subprocess.PIPE
                self.process = await asyncio.create_subprocess_exec(
                    sys.executable, "-P", "-c", script, stdin=pipe, stdout=pipe
                )
                self._listener = asyncio.create_task(self._listen(self.process))
            return self.process

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        with suppress(asyncio.IncompleteReadError, OSError):
            while True:
                size = int.from_bytes(await process.stdout.readexactly(thinker.SIZE_BYTES))
                self._answer(*pickle.loads(await process.stdout.readexactly(size)))
        self.process = None
        for number in list(self._unanswered):
            self._answer(number, ThinkerLost())
        await process.wait()

    def _answer(self, number: int, result: object) -> None:
        if not (answer := self._unanswered.pop(number)).cancelled():
            answer.set_result(result)

    def _count(self, change: int) -> None:
        self.load += change
        if self.load < self.threads:
            self._has_room.set()
        else:
            self._has_room.clear()
