"""Gives one table its I/O: decide, store, apply, and only then tell."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from math import inf
from random import Random

from cardnight.games.protocol import Json
from cardnight.server.codes import new_token
from cardnight.server.counsel import Counsel
from cardnight.server.meters import Meters
from cardnight.server.outages import not_stored
from cardnight.server.peers import Peers
from cardnight.server.thinking import ThinkerLost, Thinkers
from cardnight.server.viewer import Viewer, bring_up_to_date
from cardnight.standby.post import Stalled
from cardnight.storage import Behind, StorageError
from cardnight.table import arrivals, dealing
from cardnight.table.chores import BotMove, Chore, Shuffle, bring_no_chore, next_chore
from cardnight.table.commands import Arrival, Command, Join, Move, Reclaim, Watch
from cardnight.table.decisions import decide, decide_move
from cardnight.table.entries import Entry, Line
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Sitting
from cardnight.table.state import Table
from cardnight.table.updates import describe

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 3


def _lines(
    entries: Sequence[Entry], by: int | None = None, command_id: str | None = None
) -> list[Line]:
    at = int(time.time())
    lines = [Line(entries[0], at, by, command_id)]
    for entry in entries[1:]:
        lines.append(Line(entry, at, tail=True))
    return lines


class Runner:
    def __init__(
        self,
        sitting: Sitting,
        store: Callable[[int, Sequence[Line]], asyncio.Future[None]],
        whereabouts: Callable[[Table], Json],
        dice: Random,
        thinkers: Thinkers,
        meters: Meters,
        peers: Peers | None = None,
    ) -> None:
        """`store(seq, lines)` is a write that is done once players may be told, or has Stalled."""
        self.sitting = sitting
        self.viewers: dict[Viewer, None] = {}
        self.stopped = False
        self._now = asyncio.get_running_loop().time
        self._store = store
        self._whereabouts = whereabouts
        self._dice = dice
        self._counsel = Counsel(thinkers, dice)
        self._meters = meters
        self._peers = peers
        self._described: Json = {}
        # Held from a decision until its lines are applied, so that nothing comes between.
        self._lock = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = inf
        self._worker: asyncio.Task[None] | None = None
        if peers:
            peers.follow(self.viewers, self.refresh)

    async def enter(self, viewer: Viewer, message: Arrival) -> None:
        """Raises Refusal, StorageError or Stalled. A spectator may enter again, to join."""
        if viewer.person is not None:
            raise Refusal("already_joined", "You have joined this table already.")
        async with self._lock:
            await self._catch_up()
            person, token = await self._admit(viewer, message)
            if viewer in self.viewers:
                self.sitting.depart(None, self._now())
            seen = viewer.seen or getattr(message, "seq", None) or 0
            viewer.seen = seen if seen <= self.sitting.table.seq else 0
            viewer.person, viewer.table_seen = person, None
            viewer.device = viewer.device or message.device
            viewer.hello = Join(token=token) if token else Watch()
            self.viewers[viewer] = None
            self.sitting.arrive(person, self._now())
            if token:
                viewer.give_token(self.sitting.table.seat_of(person), token)
            self.changed()

    def exit(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            del self.viewers[viewer]
            self.sitting.depart(viewer.person, self._now())
        self.changed()

    def has_stored(self, viewer: Viewer, command: Command) -> bool:
        person = self.sitting.table.people.get(viewer.person or 0)
        return person is not None and command.id in person.done

    async def obey(self, viewer: Viewer, command: Command) -> None:
        """Raises Refusal, StorageError or Stalled."""
        table = self.sitting.table

        def decision() -> list[Line]:
            if (person := table.people.get(viewer.person or 0)) is None:
                raise Refusal("not_joined", "Join the table with a name first.")
            if command.id in person.done:
                return []
            entries = decide(self.sitting, person.id, command, self._now(), self._dice)
            return _lines(entries, person.id, command.id)

        async with self._lock:
            await self._commit(decision)
            # Most commands are moves that change nothing but the cards.
            match = table.match if isinstance(command, Move) else None
            movers = table.game.to_move(match.state) if match else ()
            if movers and not self._described["owner_idle"]:
                self._tell(now := self._now())
                if not bring_no_chore(self.sitting, movers):
                    self._set_alarm(now)
                viewer.send({"type": "ok", "id": command.id})
            else:
                self._describe_and_tell(self._now())
                viewer.send({"type": "ok", "id": command.id})
                self._counsel.follow_up(table, viewer, command)
                self.changed()

    async def record(self, entry: Entry) -> None:
        """Store an entry of the server's own. Raises StorageError or Stalled."""
        async with self._lock:
            await self._commit(lambda: _lines([entry]))
            self.changed()

    async def refresh(self) -> None:
        """Take in whatever other servers have done."""
        if self._peers:
            async with self._lock:
                await self._peers.catch_up()
                self.changed()

    async def stop(self) -> None:
        if self._peers:
            self._peers.stop()
        async with self._lock:
            self.stopped = True
            self._counsel.stop()
            if self._alarm:
                self._alarm.cancel()
            if self._worker:
                self._worker.cancel()

    async def _commit(self, decision: Callable[[], list[Line]]) -> None:
        """Under the lock. If another server has got there first, catch up and decide again."""
        while not self.stopped:
            try:
                if lines := decision():
                    began, write = time.perf_counter(), self._store(self.sitting.table.seq, lines)
                    try:
                        await write
                    finally:
                        # Even when cancelled: lines stored but not applied would block all others.
                        if write.done() and not write.exception():
                            self.sitting.apply(lines, self._now())
                            self._meters.stored(lines, time.perf_counter() - began)
                return
            except Stalled:
                self.stopped = True
            except (Behind, Refusal):
                if not await self._catch_up():
                    raise
                self.changed()
        raise Stalled

    async def _catch_up(self) -> bool:
        return self._peers is not None and await self._peers.catch_up()

    async def _admit(self, viewer: Viewer, message: Arrival) -> tuple[int | None, str | None]:
        table, token = self.sitting.table, new_token()
        if self.stopped:
            raise Stalled
        if isinstance(message, Watch):
            arrivals.admit_watcher(self.sitting)
            return None, None
        if isinstance(message, Join) and message.token is not None:
            return arrivals.holder_of(table, message.token), message.token

        def decision() -> list[Line]:
            if isinstance(message, Reclaim):
                return _lines([arrivals.admit_to_reclaim(self.sitting, message.seat, token)])
            if message.name is None:
                raise Refusal("bad_message", "To join, give a name, or the token of your seat.")
            return _lines([arrivals.admit(table, message.name, token, queue=message.queue)])

        try:
            await self._commit(decision)
        except Stalled:
            # The seat is in the log, so when the table goes on they must resume it.
            viewer.inbox[0] = Join(token=token, device=message.device)
            raise
        return arrivals.holder_of(table, token), token

    def changed(self) -> None:
        """Tell everybody what is new, and see when the next chore is due."""
        if self.stopped:
            return
        self._see_out_the_departed()
        # One reading of the clock, or a moment could fall between the telling and the alarm.
        now = self._now()
        if self._peers:
            self._peers.show_who_is_here()
        self._describe_and_tell(now)
        self._set_alarm(now)

    def _see_out_the_departed(self) -> None:
        people = self.sitting.table.people
        for viewer in [v for v in self.viewers if v.person and v.person not in people]:
            del self.viewers[viewer]
            self.sitting.depart(viewer.person, self._now())
            viewer.refuse(Refusal("unseated", "You no longer have a place at this table."))
            viewer.hello = None
            viewer.sender.close()

    def _describe_and_tell(self, now: float) -> None:
        described = describe(self.sitting, now) | self._whereabouts(self.sitting.table)
        if described != self._described:
            self._described = described
        self._tell(now)

    def _tell(self, now: float) -> None:
        if not self._is_paused:
            bring_up_to_date(self.viewers, self.sitting, self._described, now)

    @property
    def _is_paused(self) -> bool:
        return self._peers is not None and self._peers.is_paused

    def _set_alarm(self, now: float) -> None:
        if self._is_paused or not self.viewers or (self._worker and not self._worker.done()):
            return
        # An alarm that rings early does no harm, and is cheaper than a new one for every move.
        if (due := next_chore(self.sitting, now)[0]) < self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            self._alarm = asyncio.get_running_loop().call_later(max(0, due - now), self._wake)
            self._alarm_at = due

    def _wake(self) -> None:
        self._alarm_at = inf
        self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        pause = _RETRY_SECONDS
        try:
            await self._do_a_chore()
            pause = 0
        except Stalled:
            return
        except StorageError as error:
            refusal = not_stored(error)
            for viewer in self.viewers:
                viewer.refuse(refusal)
        except Refusal as refusal:
            # Only the code, since the reason could name a card in the bot's hand.
            logger.error("A bot's move was refused: %s", refusal.code)
        except ThinkerLost as error:
            logger.error("%s", error)
        except Exception:
            logger.exception("A table could not take its next step")
        if pause:
            await asyncio.sleep(pause)
        self._worker = None
        self.changed()

    def _due(self) -> Chore:
        now = self._now()
        due, chore = next_chore(self.sitting, now)
        return chore if due <= now and self.viewers and not self._is_paused else None

    async def _do_a_chore(self) -> None:
        table, chore = self.sitting.table, self._due()
        # A bot thinks before it takes the lock, so that people's moves never wait for it.
        move = await self._counsel.choose(table, chore) if isinstance(chore, BotMove) else ""

        def decision() -> list[Line]:
            if chore is None or chore != self._due():
                return []
            if isinstance(chore, BotMove):
                return _lines(
                    [decide_move(table, chore.seat, chore.move_number, move, chore.cover)]
                )
            if isinstance(chore, Shuffle):
                return _lines(dealing.next_entries(self.sitting, self._dice))
            return _lines([chore])

        async with self._lock:
            await self._commit(decision)
