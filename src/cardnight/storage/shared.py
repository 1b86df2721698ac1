"""What a log provides when several servers write to it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from cardnight.storage import Log


class News(NamedTuple):
    lines: list[bytes]
    #: A person's id for each socket that other servers hold, with 0 for a nameless spectator.
    elsewhere: list[int]
    #: Whether this is the oldest server that has a socket at the table.
    is_senior: bool


class SharedLog(Log, Protocol):
    """Any server may append, and the first to reach a seq has it. Appends wait out an outage."""

    @property
    def is_up(self) -> bool: ...

    async def until_up(self) -> None: ...

    def stop_waiting(self) -> None:
        """From now on, an outage fails whatever waits for its end."""

    def follow(self, code: str, nudge: Callable[[], None] | None) -> None:
        """Call `nudge` when the table may have news, or `is_up` changes. None stops that."""

    async def news(self, code: str, seq: int) -> News: ...

    def show(self, code: str, people: list[int]) -> None:
        """Let the other servers know who is at the table here."""
