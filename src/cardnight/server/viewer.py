"""One socket at a table."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Protocol

import msgspec

from cardnight.games.protocol import Json
from cardnight.table.commands import Arrival, Command
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Sitting
from cardnight.table.updates import updates_for

_encode = msgspec.json.Encoder().encode
_person = attrgetter("person")


class Sender(Protocol):
    def send(self, frame: bytes) -> None: ...

    def ping(self, payload: bytes) -> None: ...

    def close(self) -> None: ...


class Viewer:
    def __init__(self, sender: Sender, origin: str | None = None) -> None:
        self.sender = sender
        self.origin = origin
        #: None until they join, and for a nameless spectator.
        self.person: int | None = None
        #: A page's own name for itself. Empty for a program.
        self.device = ""
        #: The seq and the table description that they were last sent.
        self.seen = 0
        self.table_seen: Json | None = None
        self.has_token = False
        #: What lets them in again, if the table stalls and then goes on.
        self.hello: Arrival | None = None
        #: What they have sent and is not yet answered.
        self.inbox: list[Arrival | Command] = []
        self.is_being_served = False
        #: Rounds of housekeeping since their last frame.
        self.silent_rounds = 0
        self._quiet = True

    def send(self, message: Json | msgspec.Struct) -> None:
        self._quiet = False
        self.sender.send(_encode(message))

    def give_token(self, seat: int | None, token: str) -> None:
        if not self.has_token:
            self.send({"type": "joined", "seat": seat, "token": token})
        self.has_token = True

    def refuse(self, refusal: Refusal, command_id: str | None = None) -> None:
        reason = {"code": refusal.code, "message": refusal.message}
        self.send({"type": "error", "id": command_id} | reason | refusal.details)

    def beat_if_quiet(self) -> None:
        if self._quiet:
            self.send({"type": "beat"})
        self._quiet = True


def bring_up_to_date(
    viewers: Iterable[Viewer], sitting: Sitting, described: Json, now: float
) -> None:
    """Send an update to everybody for whom something is new."""
    seq = sitting.table.seq
    # By what they have seen, which is nearly always the same.
    behind: dict[int, list[Viewer]] = {}
    for viewer in viewers:
        if viewer.seen != seq or viewer.table_seen != described:
            behind.setdefault(viewer.seen, []).append(viewer)
    for seen, group in behind.items():
        updates = updates_for(sitting, map(_person, group), seen, now)
        for viewer, update in zip(group, updates, strict=True):
            if viewer.table_seen is not described and viewer.table_seen != described:
                update.table = described
            viewer.seen, viewer.table_seen = seq, described
            viewer.send(update)
