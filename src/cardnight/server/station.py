"""One table on this machine. It has a runner while it is hosted here and may go on."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import cast

from cardnight.games.protocol import Json
from cardnight.server.meters import Meters
from cardnight.server.outages import not_stored
from cardnight.server.peers import Peers
from cardnight.server.runner import Runner
from cardnight.server.thinking import Thinkers
from cardnight.server.viewer import Viewer
from cardnight.server.waiting import WaitingRoom, not_host
from cardnight.standby.journal import Journal
from cardnight.standby.post import Post, Stalled
from cardnight.standby.wire import CALL_SECONDS, Link, ThisMachine
from cardnight.storage import Claimed, Log, LongWrite, OwnLog, StorageError, Unreachable
from cardnight.storage.shared import SharedLog
from cardnight.table import commands
from cardnight.table.entries import Entry, Line, Offered, decode_line, encode_line
from cardnight.table.refusal import Refusal
from cardnight.table.replay import replay
from cardnight.table.sitting import Pace, Sitting
from cardnight.table.state import Table

MOST_UNANSWERED = 32


@dataclass(frozen=True, slots=True)
class Premises:
    """What all of a server's tables share."""

    log: Log
    this: ThisMachine
    pace: Pace
    dice: Random
    #: The same log, if other servers write to it too.
    shared: SharedLog | None = None
    thinkers: Thinkers = field(default_factory=Thinkers)
    meters: Meters = field(default_factory=Meters)

    @property
    def own_log(self) -> OwnLog:
        assert self.shared is None
        return cast(OwnLog, self.log)

    @property
    def takes_standbys(self) -> bool:
        """A page served over HTTPS could not reach a friend's plain http."""
        return self.shared is None and not self.this.address.startswith("https:")


class Station:
    def __init__(self, code: str, claimed: Claimed, premises: Premises) -> None:
        self.code = code
        self.runner: Runner | None = None
        #: Only a table that a standby has been offered to has one.
        self.post: Post | None = None
        self._premises = premises
        self._epoch = claimed.epoch
        self._viewers: dict[Viewer, None] = {}
        self._waiting = WaitingRoom(code, self._viewers)
        self._resuming: set[asyncio.Task[None]] = set()
        table = None if claimed.key else replay(map(decode_line, claimed.lines))
        if table and (premises.shared or not table.machines):
            self.open(table)
        else:
            self.post = Post(Journal(premises.own_log, code, claimed), premises.this, self)

    async def handle(self, viewer: Viewer, message: commands.Message) -> None:
        self._viewers[viewer] = None
        if isinstance(message, commands.Vote):
            self._waiting.heed(self.post, viewer, message)
        elif len(viewer.inbox) < MOST_UNANSWERED:
            viewer.inbox.append(message)
            await self._work_through(viewer)
        else:
            viewer.refuse(self._waiting.busy, message.id)

    def exit(self, viewer: Viewer) -> None:
        self._viewers.pop(viewer, None)
        self._waiting.forget(viewer)
        if self.runner:
            self.runner.exit(viewer)
        if self.post:
            self.post.news.nudge()

    async def hosted(self) -> Runner:
        """The runner, after a short wait if need be. Raises Refusal."""
        if post := self.post:
            with suppress(TimeoutError):
                async with asyncio.timeout(CALL_SECONDS):
                    await post.news.until(lambda: self.runner or not post.hosts)
            if self.runner is None:
                raise not_host(post)
        assert self.runner
        if shared := self._premises.shared:
            try:
                if not shared.is_up:
                    raise Unreachable
                await self.runner.refresh()
            except StorageError as error:
                raise not_stored(error) from None
        return self.runner

    async def answer(self, link: Link) -> None:
        """Serve a call from another of this table's machines."""
        if self.post:
            await self.post.answer(link)

    def welcomes(self, origin: str) -> bool:
        """Whether pages from there were at this table under an earlier host."""
        return self.post is not None and origin in self.post.journal.hosting.origins

    async def stop(self) -> None:
        await (self.post.quit() if self.post else self.close())

    # The rest of the public methods make this a Venue, for the post.

    @property
    def is_open(self) -> bool:
        return self.runner is not None and not self.runner.stopped

    def open(self, table: Table) -> None:
        premises = self._premises
        sitting = Sitting(table, premises.pace, asyncio.get_running_loop().time())
        peers = Peers(premises.shared, self.code, sitting) if premises.shared else None
        self.runner = Runner(
            sitting,
            self._store,
            self._whereabouts,
            premises.dice,
            premises.thinkers,
            premises.meters,
            peers,
        )
        self._waiting.clear()
        for viewer in self._viewers:
            task = asyncio.create_task(self._work_through(viewer))
            self._resuming.add(task)
            task.add_done_callback(self._resuming.discard)
        if self.post:
            self.post.news.nudge()

    async def close(self) -> None:
        if self.runner:
            await self.runner.stop()
        self.runner = None

    def changed(self) -> None:
        if self.runner:
            self.runner.changed()
        elif self.post:
            self._waiting.attend(self.post)

    async def record(self, entry: Entry) -> None:
        assert self.runner
        await self.runner.record(entry)

    def devices(self) -> dict[int, set[str]]:
        devices: dict[int, set[str]] = {}
        for viewer in self.runner.viewers if self.runner else ():
            if viewer.person:
                devices.setdefault(viewer.person, set()).add(viewer.device)
        return devices

    def origins(self) -> set[str]:
        return {v.origin for v in self.runner.viewers if v.origin} if self.runner else set()

    async def _work_through(self, viewer: Viewer) -> None:
        """Answer what they have sent, in order, for as long as the table is open."""
        if viewer.is_being_served:
            return
        viewer.is_being_served = True
        try:
            while (runner := self.runner) and not runner.stopped and viewer in self._viewers:
                if viewer.hello and viewer not in runner.viewers:
                    viewer.inbox.insert(0, viewer.hello)
                    viewer.hello = viewer.person = None
                if not viewer.inbox:
                    break
                message = viewer.inbox[0]
                try:
                    if isinstance(message, commands.Offer):
                        self._check_offer(message)
                    if isinstance(message, commands.Command):
                        await runner.obey(viewer, message)
                    else:
                        await runner.enter(viewer, message)
                except Stalled:
                    continue
                except (Refusal, StorageError) as failure:
                    refusal = failure if isinstance(failure, Refusal) else not_stored(failure)
                    self._premises.meters.refusals[refusal.code] += 1
                    viewer.refuse(refusal, message.id)
                viewer.inbox.pop(0)
        finally:
            viewer.is_being_served = False
        if viewer not in self._viewers:
            self.exit(viewer)
        if self.post:
            self.post.news.nudge()
            if self.runner is None:
                self._waiting.attend(self.post)

    def _check_offer(self, offer: commands.Offer) -> None:
        if not self._premises.takes_standbys:
            raise Refusal("no_standbys", "This table is on a public server, and takes no standbys.")
        if offer.version != (ours := self._premises.this.version):
            advice = "A standby needs the same version."
            raise Refusal("other_version", f"The host runs Cardnight {ours}. {advice}")

    def _store(self, seq: int, lines: Sequence[Line]) -> asyncio.Future[None]:
        encoded = list(map(encode_line, lines))
        if self.post or isinstance(lines[0].entry, Offered):
            return LongWrite(self._store_with_standbys(encoded))
        return self._premises.log.append(self.code, self._epoch, seq, encoded)

    async def _store_with_standbys(self, lines: list[bytes]) -> None:
        if self.post is None:
            claimed = await self._premises.log.claim(self.code)
            assert claimed
            journal = Journal(self._premises.own_log, self.code, claimed)
            self.post = Post(journal, self._premises.this, self)
        await self.post.store(lines)

    def _whereabouts(self, table: Table) -> Json:
        this, copies = self._premises.this, self.post and self.post.copies
        # By the table that players see, since the journal's may be a write ahead.
        ready = copies.ready if copies and table.hosting.standby else []
        return {
            "code": self.code,
            "address": this.address,
            "addresses": this.addresses,
            "standbys": [copies.feeds[machine].address for machine in ready] if copies else [],
            "linked": sorted(feed.address for feed in copies.feeds.values()) if copies else [],
            "takes_standbys": self._premises.takes_standbys,
        }
