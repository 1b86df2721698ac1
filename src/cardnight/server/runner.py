"""Gives one table its I/O: decide, store, apply, and only then tell."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from math import inf
from random import Random
from typing import Any, TypeVar

from cardnight.games.protocol import Json
from cardnight.server.codes import new_token
from cardnight.server.counsel import Counsel
from cardnight.server.peers import Peers
from cardnight.server.thinking import Thinkers
from cardnight.server.viewer import Viewer
from cardnight.standby.post import Stalled
from cardnight.storage import Behind, StorageError, Unreachable
from cardnight.table import arrivals, dealing
from cardnight.table.chores import BotMove, Chore, Shuffle, next_chore, waits_only_for_people
from cardnight.table.commands import Arrival, Command, Join, Move, Reclaim, Watch
from cardnight.table.decisions import decide, decide_move
from cardnight.table.entries import Entry, Line
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Sitting
from cardnight.table.state import Table
from cardnight.table.updates import describe, updates_for

Result = TypeVar("Result")

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 3


def not_stored(error: StorageError) -> Refusal:
    if isinstance(error, Unreachable):
        return Refusal("not_stored", "The site's database is not answering. Try again in a moment.")
    logger.error("%s", error)
    message = "The host's computer could not save that, so nothing changed. Its disk may be full."
    return Refusal("not_stored", message)


class _Steadfast(asyncio.Task[None]):
    """Whoever is cancelled while awaiting it learns of that only once it is done."""

    def cancel(self, msg: object = None) -> bool:
        return False


def _now() -> float:
    return asyncio.get_running_loop().time()


class Runner:
    def __init__(
        self,
        sitting: Sitting,
        store: Callable[[int, Sequence[Line]], Coroutine[Any, Any, None]],
        whereabouts: Callable[[Table], Json],
        dice: Random,
        thinkers: Thinkers,
        peers: Peers | None = None,
    ) -> None:
        """`store(seq, lines)` returns once players may be told. It may raise Stalled."""
        self.sitting = sitting
        self.viewers: dict[Viewer, None] = {}
        self.stopped = False
        self._store = store
        self._whereabouts = whereabouts
        self._dice = dice
        self._counsel = Counsel(thinkers, dice)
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
        """Raises Refusal or Stalled. A spectator may enter again, to join."""
        if viewer.person is not None:
            raise Refusal("already_joined", "You have joined this table already.")
        async with self._lock:
            await self._catch_up()
            person, token = await self._decide(lambda: self._admit(viewer, message))
            if viewer in self.viewers:
                self.sitting.depart(None, _now())
            seen = viewer.seen or getattr(message, "seq", None) or 0
            viewer.seen = seen if seen <= self.sitting.table.seq else 0
            viewer.person, viewer.table_seen = person, None
            viewer.device = viewer.device or message.device
            viewer.hello = Join(token=token) if token else Watch()
            self.viewers[viewer] = None
            self.sitting.arrive(person, _now())
            if token:
                viewer.give_token(self.sitting.table.seat_of(person), token)
            self.changed()

    def exit(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            del self.viewers[viewer]
            self.sitting.depart(viewer.person, _now())
        self.changed()

    def has_stored(self, viewer: Viewer, command: Command) -> bool:
        person = self.sitting.table.people.get(viewer.person or 0)
        return person is not None and command.id in person.done

    async def obey(self, viewer: Viewer, command: Command) -> None:
        """Raises Refusal or Stalled."""
        table = self.sitting.table

        async def carry_out() -> None:
            if (person := table.people.get(viewer.person or 0)) is None:
                raise Refusal("not_joined", "Join the table with a name first.")
            if command.id not in person.done:
                entries = decide(self.sitting, person.id, command, _now(), self._dice)
                await self._commit(entries, person.id, command.id)

        async with self._lock:
            seq = table.seq
            await self._decide(carry_out)
            # Most commands are moves that change nothing but the cards.
            is_plain = isinstance(command, Move) and table.seq == seq + 1 and table.playing
            if is_plain and not self._described["owner_idle"]:
                self._tell(now := _now())
                if not waits_only_for_people(self.sitting):
                    self._set_alarm(now)
                viewer.send({"type": "ok", "id": command.id})
            else:
                self._describe_and_tell(_now())
                viewer.send({"type": "ok", "id": command.id})
                self._counsel.follow_up(table, viewer, command)
                self.changed()

    async def record(self, entry: Entry) -> None:
        """Store an entry of the server's own. Raises StorageError or Stalled."""
        lines = [Line(entry, int(time.time()))]
        async with self._lock:
            await self._decide(lambda: self._store_and_apply(lines))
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

    async def _decide(self, attempt: Callable[[], Awaitable[Result]]) -> Result:
        """Under the lock. If another server has got there first, catch up and try again."""
        while not self.stopped:
            try:
                return await attempt()
            except (Behind, Refusal) as failure:
                if not await self._catch_up():
                    raise not_stored(failure) if isinstance(failure, Behind) else failure from None
                self.changed()
        raise Stalled

    async def _catch_up(self) -> bool:
        try:
            return self._peers is not None and await self._peers.catch_up()
        except StorageError as error:
            raise not_stored(error) from None

    async def _admit(self, viewer: Viewer, message: Arrival) -> tuple[int | None, str | None]:
        table, token = self.sitting.table, new_token()
        match message:
            case Watch():
                arrivals.admit_watcher(self.sitting)
                return None, None
            case Join(token=str(known)):
                return arrivals.holder_of(table, known), known
            case Join(name=str(name)):
                joined = arrivals.admit(table, name, token, queue=message.queue)
            case Reclaim():
                joined = arrivals.admit_to_reclaim(self.sitting, message.seat, token)
            case _:
                raise Refusal("bad_message", "To join, give a name, or the token of your seat.")
        try:
            await self._commit([joined])
        except Stalled:
            # The seat is in the log, so when the table goes on they must resume it.
            viewer.inbox[0] = Join(token=token, device=message.device)
            raise
        return joined.person, token

    async def _commit(
        self, entries: Sequence[Entry], by: int | None = None, command_id: str | None = None
    ) -> None:
        at = int(time.time())
        lines = [Line(entries[0], at, by, command_id)]
        for entry in entries[1:]:
            lines.append(Line(entry, at, tail=True))
        try:
            await self._store_and_apply(lines)
        except Behind:
            raise
        except StorageError as error:
            raise not_stored(error) from None

    async def _store_and_apply(self, lines: list[Line]) -> None:
        # Lines that were stored but never applied would block every later append, so a
        # cancellation has to wait.
        storing = _Steadfast(self._store(self.sitting.table.seq, lines))
        try:
            await storing
        except Stalled:
            self.stopped = True
            raise
        finally:
            if storing.done() and not storing.exception():
                self.sitting.apply(lines, _now())

    def changed(self) -> None:
        """Tell everybody what is new, and see when the next chore is due."""
        if self.stopped:
            return
        self._see_out_the_departed()
        # One reading of the clock, or a moment could fall between the telling and the alarm.
        now = _now()
        if self._peers:
            self._peers.show_who_is_here()
        self._describe_and_tell(now)
        self._set_alarm(now)

    def _see_out_the_departed(self) -> None:
        people = self.sitting.table.people
        for viewer in [v for v in self.viewers if v.person and v.person not in people]:
            del self.viewers[viewer]
            self.sitting.depart(viewer.person, _now())
            viewer.refuse(Refusal("unseated", "You no longer have a place at this table."))
            viewer.hello = None
            viewer.sender.close()

    def _describe_and_tell(self, now: float) -> None:
        described = describe(self.sitting, now) | self._whereabouts(self.sitting.table)
        if described != self._described:
            self._described = described
        self._tell(now)

    def _tell(self, now: float) -> None:
        """Send an update to everybody for whom something is new."""
        seq, described = self.sitting.table.seq, self._described
        behind = [v for v in self.viewers if v.seen != seq or v.table_seen != described]
        if not behind or self._is_paused:
            return
        updates = updates_for(self.sitting, [(v.person, v.seen) for v in behind], now)
        for viewer, update in zip(behind, updates, strict=True):
            if viewer.table_seen is not described and viewer.table_seen != described:
                update["table"] = described
            viewer.seen, viewer.table_seen = seq, described
            viewer.send(update)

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
        try:
            await self._do_a_chore()
        except Stalled:
            return
        except Refusal as refusal:
            if refusal.code == "not_stored":
                for viewer in self.viewers:
                    viewer.refuse(refusal)
            else:
                # Only the code, since the reason could name a card in the bot's hand.
                logger.error("A bot's move was refused: %s", refusal.code)
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            logger.exception("A table could not take its next step")
            await asyncio.sleep(_RETRY_SECONDS)
        self._worker = None
        self.changed()

    def _due(self) -> Chore:
        now = _now()
        due, chore = next_chore(self.sitting, now)
        return chore if due <= now and self.viewers and not self._is_paused else None

    async def _do_a_chore(self) -> None:
        table, chore = self.sitting.table, self._due()
        # A bot thinks before it takes the lock, so that people's moves never wait for it.
        move = await self._counsel.choose(table, chore) if isinstance(chore, BotMove) else ""

        async def carry_out() -> None:
            if chore is None or chore != self._due():
                return
            entries: Sequence[Entry]
            if isinstance(chore, BotMove):
                entries = [decide_move(table, chore.seat, chore.move_number, move, chore.cover)]
            elif isinstance(chore, Shuffle):
                entries = dealing.next_entries(self.sitting, self._dice)
            else:
                entries = [chore]
            await self._commit(entries)

        async with self._lock:
            await self._decide(carry_out)
