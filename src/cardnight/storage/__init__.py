"""Internal. Each table's log: numbered lines of bytes, appended in order."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple, Protocol


class StorageError(Exception):
    """Nothing was stored. The message names the cause, for whoever hosts."""


class Behind(StorageError):
    """The log does not end where the writer thought."""


class Unreachable(StorageError):
    """The database is not answering."""


class Write(asyncio.Future[None]):
    """It can't be called back: whoever is cancelled while awaiting it learns so once it is done."""

    __slots__ = ()

    def cancel(self, msg: object = None) -> bool:
        return False


class LongWrite(asyncio.Task[None]):
    """The same, for a coroutine."""

    def cancel(self, msg: object = None) -> bool:
        return False


class Claimed(NamedTuple):
    epoch: int
    lines: list[bytes]
    #: This machine's standby key, for a table that was opened on another.
    key: str | None = None


class Log(Protocol):
    async def create(self, code: str, first_line: bytes) -> None: ...

    async def claim(self, code: str) -> Claimed | None:
        """Load a table, to write to it. None if there is no such table."""

    def append(
        self, code: str, epoch: int, seq: int, lines: Sequence[bytes]
    ) -> asyncio.Future[None]:
        """Store all of the lines after line `seq`, durably, or none of them. It is a `Write`."""

    async def read(self, code: str) -> list[bytes]:
        """A table's lines, leaving its writers be."""

    async def find(self, record: str) -> str | None:
        """The table at which the game with that record was started."""

    async def idle_since(self, time: float, *, started: bool) -> list[str]:
        """The tables with no line since then, at which a game has, or has never, started."""

    async def delete(self, code: str, seq: int) -> None:
        """Forget a table, unless it has a line after `seq`."""

    async def close(self) -> None: ...


class OwnLog(Log, Protocol):
    """One machine's own. A claim raises the epoch, which shuts out the table's last writer."""

    async def stand_by(self, code: str, key: str) -> None:
        """Keep a key for a table of another machine's, which may have no lines here yet."""

    async def replace(self, code: str, epoch: int, lines: Sequence[bytes]) -> None:
        """Swap a standby's whole copy for another."""
