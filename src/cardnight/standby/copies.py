"""The host's side: feeding each standby its copy, and waiting for the first to have it."""

import asyncio
from dataclasses import dataclass

from cardnight.standby import wire
from cardnight.standby.journal import Journal
from cardnight.standby.news import News


@dataclass(slots=True)
class _Feed:
    link: wire.Link
    address: str
    sent: int = 0
    stored: int = 0
    caught_up: bool = False


class Copies:
    def __init__(self, journal: Journal, this: wire.ThisMachine, news: News) -> None:
        self.feeds: dict[str, _Feed] = {}
        self._journal = journal
        self._this = this
        self._news = news
        #: A first standby that has given up its copy, until the log says that it is first no more.
        self._resigned: str | None = None

    @property
    def first(self) -> str | None:
        """The machine that must have a line before any player hears of it."""
        first = self._journal.hosting.standby
        return None if first == self._resigned else first

    @property
    def first_lost(self) -> bool:
        return self.first is not None and self.first not in self.feeds

    @property
    def secured(self) -> bool:
        return self.first is None or self.has_everything(self.first)

    @property
    def ready(self) -> list[str]:
        """The machines with a good copy, in their order of succession."""
        table = self._journal.table
        line = table.standby_line if table else []
        ready = [machine for machine in line if (f := self.feeds.get(machine)) and f.caught_up]
        return sorted(ready, key=lambda machine: machine != self.first)

    def has_everything(self, machine: str) -> bool:
        return machine in self.feeds and self.feeds[machine].stored == len(self._journal)

    async def secure(self) -> bool:
        """Wait until the first standby has every line, or is lost."""
        self.feed_all()
        await self._news.until(lambda: self.secured or self.first_lost)
        if secured := self.secured:
            self._journal.committed = len(self._journal)
            self.feed_all()
        return secured

    def feed_all(self) -> None:
        if self._journal.hosting.standby != self._resigned:
            self._resigned = None
        for machine, feed in self.feeds.items():
            self._feed(machine, feed)

    def close(self) -> None:
        for feed in self.feeds.values():
            feed.link.close()
        self.feeds.clear()

    async def serve(self, link: wire.Link, machine: str, address: str) -> None:
        """Raises LinkLost in the end."""
        if machine in self.feeds:
            self.feeds[machine].link.close()
        self.feeds[machine] = feed = _Feed(link, address)
        beating = asyncio.create_task(self._beat(machine, feed))
        try:
            self._news.spread()
            while True:
                message = await wire.hear(link)
                if self.feeds.get(machine) is not feed:
                    raise wire.LinkLost
                self._heed(machine, feed, message)
        finally:
            beating.cancel()
            if self.feeds.get(machine) is feed:
                del self.feeds[machine]
                self._news.spread()

    def _heed(self, machine: str, feed: _Feed, message: wire.Message) -> None:
        was_ready = feed.caught_up
        if isinstance(message, wire.Stored):
            feed.stored = min(message.count, feed.sent)
            feed.caught_up |= feed.stored >= self._journal.committed
        elif isinstance(message, wire.Resigned):
            feed.sent, feed.stored, feed.caught_up = 0, 0, False
            if machine == self.first:
                self._resigned = machine
        if feed.caught_up == was_ready:
            self._news.nudge()
        else:
            self._news.spread()

    async def _beat(self, machine: str, feed: _Feed) -> None:
        while True:
            self._feed(machine, feed)
            await asyncio.sleep(wire.BEAT_SECONDS)

    def _feed(self, machine: str, feed: _Feed) -> None:
        journal = self._journal
        allowed = journal.table is not None and machine in journal.table.standby_line
        # A new copy would tell a resigned machine that it is still first.
        if allowed and machine != self._resigned:
            due = (
                len(journal) if machine in (self.first, journal.hosting.host) else journal.committed
            )
            if due > feed.sent:
                lines = [line.decode() for line in journal.lines[feed.sent : due]]
                wire.send(feed.link, wire.Copy(feed.sent, lines))
                feed.sent = due
        addresses = [self._this.address, *(self.feeds[other].address for other in self.ready)]
        wire.send(feed.link, wire.Beat(allowed, journal.committed, addresses))
