"""One socket at a table."""

from typing import Protocol

import msgspec

from cardnight.games.protocol import Json
from cardnight.table.commands import Arrival, Command
from cardnight.table.refusal import Refusal

_encode = msgspec.json.Encoder().encode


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
