"""Keeping one table in step with the other servers that have it in memory."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable

from cardnight.server.outages import OUTAGE
from cardnight.server.viewer import Viewer
from cardnight.storage import StorageError
from cardnight.storage.shared import SharedLog
from cardnight.table.entries import decode_line
from cardnight.table.sitting import Sitting

logger = logging.getLogger(__name__)


class Peers:
    def __init__(self, log: SharedLog, code: str, sitting: Sitting) -> None:
        #: From when viewers are told of an outage until they are told that it is over.
        self.is_paused = False
        self._log, self._code, self._sitting = log, code, sitting
        self._elsewhere: Counter[int] = Counter()
        self._viewers: Iterable[Viewer] = ()
        self._has_news = False
        self._looking: asyncio.Task[None] | None = None

    def follow(self, viewers: Iterable[Viewer], refresh: Callable[[], Awaitable[None]]) -> None:
        """`refresh` must call `catch_up` when nothing else can change the table, and then tell."""

        async def look() -> None:
            while self._has_news:
                self._has_news = False
                try:
                    await refresh()
                except StorageError as error:
                    logger.error("%s", error)

        def nudge() -> None:
            if not self._log.is_up and not self.is_paused:
                self.is_paused = True
                for viewer in viewers:
                    viewer.send(OUTAGE)
            self._has_news = True
            if self._looking is None or self._looking.done():
                self._looking = asyncio.create_task(look())

        self._viewers = viewers
        self._log.follow(self._code, nudge)
        # Something may have been stored since the table was loaded.
        nudge()

    def show_who_is_here(self) -> None:
        self._log.show(self._code, sorted(viewer.person or 0 for viewer in self._viewers))

    async def catch_up(self) -> bool:
        """Returns whether there were new lines. It waits out an outage."""
        sitting = self._sitting
        news = await self._log.news(self._code, sitting.table.seq)
        now, elsewhere = asyncio.get_running_loop().time(), Counter(news.elsewhere)
        sitting.apply(list(map(decode_line, news.lines)), now)
        for person in (elsewhere - self._elsewhere).elements():
            sitting.arrive(person or None, now)
        for person in (self._elsewhere - elsewhere).elements():
            sitting.depart(person or None, now)
        self._elsewhere, sitting.does_chores = elsewhere, news.is_senior
        if self.is_paused and self._log.is_up:
            self.is_paused = False
            sitting.restart_clocks(now)
            for viewer in self._viewers:
                viewer.table_seen = None
        return bool(news.lines)

    def stop(self) -> None:
        self._log.show(self._code, [])
        self._log.follow(self._code, None)
        if self._looking:
            self._looking.cancel()
