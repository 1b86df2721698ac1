"""Everything about a table that its log determines."""

from collections import deque
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, TypeAlias

from cardnight.games.protocol import Event, Json, Ruleset, seen_by
from cardnight.table.entries import Bot, Cover, Hosted, Sealed, Settings, Sitter
from cardnight.table.packed import Chronicle, CommandIds

Outcome: TypeAlias = tuple[Any, list[Event]]

TALK_KEPT = 1000
NEVER_MOVED = Hosted(0, "")


@dataclass(slots=True)
class Person:
    id: int
    name: str
    token_hash: str
    #: The ids of their stored commands.
    done: CommandIds = field(default_factory=CommandIds)
    #: Games played since they last sat one out.
    streak: int = 0
    #: Has asked for a lost seat, and may do nothing else.
    guest: bool = False


@dataclass(slots=True)
class Request:
    """Somebody without a seat asks for one that a bot or an absent person holds."""

    seat: int
    approved_by: set[int] = field(default_factory=set)


@dataclass(slots=True)
class Machine:
    """A player's own computer, which has offered to stand by."""

    person: int
    key_hash: str
    address: str
    #: Only such a machine can have a copy, so no other is ever called.
    was_allowed: bool = False


def machine_id(key_hash: str) -> str:
    """Safe to tell a stranger, which the key's hash is not."""
    return sha256(key_hash.encode()).hexdigest()[:16]


@dataclass(slots=True)
class Standing:
    played: int = 0
    first: int = 0
    last: int = 0


@dataclass(frozen=True, slots=True)
class Finished:
    record: str
    game: str
    at: int
    #: Best first. A bot is no person.
    names: list[str]
    people: list[int | None]


@dataclass(slots=True)
class Match:
    """One game, from its start until the next is set up."""

    state: Any
    record: str = ""
    deals: int = 0
    #: Set once the game is over.
    ranking: tuple[int, ...] | None = None
    #: The deal being prepared, and the secrets that have come in for it, by seat.
    sealed: Sealed | None = None
    revealed: dict[int, str] = field(default_factory=dict)
    events: Chronicle = field(default_factory=Chronicle)
    paused: bool = False
    abandon_votes: set[int] = field(default_factory=set)
    proceeding: set[int] = field(default_factory=set)
    #: The move number at which each seat last took a hint.
    hinted: dict[int, int] = field(default_factory=dict)
    covers: dict[int, Cover | None] = field(default_factory=dict)
    _tried: tuple[Any, int, str, Outcome] | None = field(default=None, compare=False, repr=False)

    def outcome(self, game: Ruleset[Any], seat: int, move: str) -> Outcome:
        """Raises IllegalMove. A move is tried, stored and then applied, but worked out once."""
        tried, self._tried = self._tried, None
        if tried and tried[0] is self.state and tried[1] == seat and tried[2] == move:
            return tried[3]
        outcome = game.play(self.state, seat, move)
        self._tried = self.state, seat, move, outcome
        return outcome

    def deal_history(self, seat: int) -> list[Json]:
        """Earlier deals tell a bot nothing, and would make its moves ever dearer."""
        return seen_by(self.events.this_deal(), seat)


@dataclass(slots=True)
class Table:
    game: Ruleset[Any]
    rules: Json
    seats: list[Sitter]
    move_numbers: list[int]
    #: How many lines have been applied.
    seq: int = 1
    settings: Settings = field(default_factory=Settings)
    people: dict[int, Person] = field(default_factory=dict)
    people_ever: int = 0
    owner: int | None = None
    queue: list[int] = field(default_factory=list)
    requests: dict[int, Request] = field(default_factory=dict)
    match: Match | None = None
    games_started: int = 0
    #: Above every move number that any seat has had.
    unused_move_number: int = 0
    #: Names in the last finished game, best first, and who is to open the next.
    result: list[str] = field(default_factory=list)
    next_opener: str | None = None
    tally: dict[str, Standing] = field(default_factory=dict)
    finished: list[Finished] = field(default_factory=list)
    #: Each person's hash for the next deal.
    pledges: dict[int, str] = field(default_factory=dict)
    machines: dict[str, Machine] = field(default_factory=dict)
    #: The people whose machines the owner lets hold a copy, in the order allowed.
    trusted: list[int] = field(default_factory=list)
    hosting: Hosted = NEVER_MOVED
    #: Chat and notices, each with its seq.
    talk: deque[tuple[int, Event]] = field(default_factory=lambda: deque(maxlen=TALK_KEPT))

    @property
    def playing(self) -> Match | None:
        """The match, unless it is over."""
        return self.match if self.match and not self.match.ranking else None

    @property
    def seated(self) -> list[int]:
        """The people who have seats."""
        return [sitter for sitter in self.seats if isinstance(sitter, int)]

    @property
    def names(self) -> list[str]:
        bots = [sitter.name for sitter in self.seats if isinstance(sitter, Bot)]
        return [person.name for person in self.people.values()] + bots

    @property
    def latest_machines(self) -> dict[int, str]:
        """Each person's machine. A later offer replaces an earlier one."""
        return {m.person: id_ for id_, m in self.machines.items() if m.person in self.people}

    @property
    def standby_line(self) -> list[str]:
        """The machines that may hold a copy."""
        latest = self.latest_machines
        return [latest[person] for person in self.trusted if person in latest]

    def seat_of(self, person: int | None) -> int | None:
        return self.seats.index(person) if person is not None and person in self.seats else None

    def name_at(self, seat: int) -> str:
        sitter = self.seats[seat]
        if isinstance(sitter, int):
            return self.people[sitter].name
        return sitter.name if sitter else ""
