"""A table while it is in memory: who is there and how the clocks stand. None of it is stored."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from math import inf
from typing import Literal

from cardnight.table.entries import Line
from cardnight.table.replay import apply
from cardnight.table.state import Table


@dataclass(frozen=True, slots=True)
class Pace:
    """A table's delays, in seconds."""

    #: A bot's pause before it moves. The table's other pauses are multiples of it.
    beat: float = 0.9
    #: A reload takes less than this, and nobody is told of it.
    blink: float = 3
    #: How long an absent person keeps their seat from a bot, and an absent owner the table.
    grace: float = 30
    #: How long an owner may do nothing before the others can claim the table.
    idle: float = 120
    #: How long a deal waits for a promised secret.
    reveal: float = 4


class Sitting:
    def __init__(self, table: Table, pace: Pace, now: float) -> None:
        self.table = table
        self.pace = pace
        self.watchers = 0
        #: Where several servers share a table, one of them moves its bots and deals.
        self.does_chores = True
        #: When the go in progress may begin, once what came before has been taken in.
        self.go_begins = now
        self.owner_acted = now
        self._sockets: Counter[int] = Counter()
        self._left: dict[int, float] = {}
        self._graces_began = now
        self._unattended_since: float | None = now
        self._last_go = self._go()

    def here(self, person: int | None) -> bool:
        return person in self._sockets

    @property
    def players_here(self) -> set[int]:
        return {person for person in self.table.seated if self.here(person)}

    @property
    def waiting(self) -> list[int]:
        """The queue, less those who are not here to take a seat."""
        return [person for person in self.table.queue if self.here(person)]

    @property
    def attended(self) -> bool:
        """Bots and clocks run only while a seated person is there to see it."""
        return self._unattended_since is None

    @property
    def running(self) -> bool:
        match = self.table.playing
        return match is not None and not match.paused and self.attended

    def missed_at(self, person: int) -> float:
        """When they are shown as away, unless they are back by then."""
        return inf if self.here(person) else self._left.get(person, -inf) + self.pace.blink

    def gone_at(self, person: int) -> float:
        """When their grace period ends, unless they are back by then."""
        if self.here(person):
            return inf
        return max(self._left.get(person, -inf), self._graces_began) + self.pace.grace

    def presence(self, person: int, now: float) -> Literal["here", "away", "gone"]:
        if now < self.missed_at(person):
            return "here"
        return "gone" if self.attended and now >= self.gone_at(person) else "away"

    def voters(self, now: float) -> set[int]:
        """The seated people, less those who are past their grace period."""
        return {person for person in self.table.seated if now < self.gone_at(person)}

    @property
    def owner_idle_at(self) -> float:
        return self.owner_acted + self.pace.idle

    @property
    def timer_ends(self) -> float:
        seconds = self.table.settings.turn_seconds
        return self.go_begins + seconds if seconds and self.running else inf

    def arrive(self, person: int | None, now: float) -> None:
        if person is None:
            self.watchers += 1
            return
        if self._was_waited_for(person, now):
            self.go_begins = max(self.go_begins, now)
        self._sockets[person] += 1
        self._count_heads(now)

    def depart(self, person: int | None, now: float) -> None:
        if person is None:
            self.watchers -= 1
            return
        self._sockets[person] -= 1
        if not self._sockets[person]:
            del self._sockets[person]
            self._left[person] = now
            self._count_heads(now)

    def restart_clocks(self, now: float) -> None:
        """Nobody loses a go, a seat or the table for the time that it could not be played."""
        self._graces_began = self.owner_acted = now
        self.go_begins = max(self.go_begins, now)

    def apply(self, lines: Iterable[Line], now: float) -> None:
        """Apply lines that have been stored, and move the clocks on."""
        table = self.table
        owner, seq = table.owner, table.seq
        for line in lines:
            apply(table, line)
            if table.owner != owner or line.by == owner:
                self.owner_acted = now
        self._count_heads(now)
        before, self._last_go = self._last_go, self._go()
        if table.match and self._last_go != before:
            self.go_begins = now + self.pace.beat * table.game.linger(table.match.events.after(seq))

    def _was_waited_for(self, person: int, now: float) -> bool:
        """If so, they must not come back to a timer that has run out."""
        table, match = self.table, self.table.playing
        if match is None or not table.settings.wait or now < self.missed_at(person):
            return False
        return table.seat_of(person) in table.game.to_move(match.state)

    def _go(self) -> Hashable:
        """Whatever, when it changes, gives the player to move a fresh clock."""
        table, match = self.table, self.table.match
        if match is None:
            return None
        timer = table.settings.turn_seconds
        return (
            table.games_started,
            table.game.go(match.state),
            match.paused,
            timer,
            bool(match.sealed),
        )

    def _count_heads(self, now: float) -> None:
        if self._sockets.keys().isdisjoint(self.table.seats):
            if self._unattended_since is None:
                self._unattended_since = now
        elif self._unattended_since is not None:
            # After a long break, whoever is back first must not find the others gone already.
            if now - self._unattended_since > self.pace.grace or not self._left:
                self._graces_began = self.owner_acted = now
            self.go_begins = max(self.go_begins, now)
            self._unattended_since = None
