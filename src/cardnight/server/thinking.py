"""The threads on which experts think. One core is left for people's moves."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from cardnight import bots
from cardnight.bots.catalogue import BOTS

Result = TypeVar("Result")

MOVE_SECONDS, HINT_SECONDS = 0.1, 0.4
#: While tables keep every thread busy, reviews get one step in this long, between them all.
_SPARE_TIME_SECONDS = 1


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


async def warmed_up(game: str, patience: float) -> bool:
    """Whether the search is ready, after waiting that long at most."""
    with suppress(TimeoutError):
        async with asyncio.timeout(patience):
            while not bots.warm_up(game, 0) and BOTS[game].expert.warming.is_under_way:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    return bots.warm_up(game, 0)


class Thinkers:
    def __init__(self) -> None:
        self._threads = max(1, cores() - 1)
        self._pool = ThreadPoolExecutor(self._threads, "expert")
        #: Tables' jobs, running or waiting.
        self.load = 0
        self._has_room = asyncio.Event()
        self._has_room.set()
        self._spare = asyncio.Lock()

    async def think(self, work: Callable[[float], Result], seconds: float) -> Result:
        """`work` is given its seconds, which shrink so that a whole queue takes about as long."""
        self._count(1)
        try:
            return await self._run(lambda: work(seconds / max(1, self.load / self._threads)))
        finally:
            self._count(-1)

    async def in_spare_time(self, work: Callable[[], Result]) -> Result:
        async with self._spare:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_room.wait(), _SPARE_TIME_SECONDS)
            return await self._run(work)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def _run(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)

    def _count(self, change: int) -> None:
        self.load += change
        if self.load < self._threads:
            self._has_room.set()
        else:
            self._has_room.clear()
