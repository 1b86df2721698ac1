"""Limits that real play never meets. docs/hosting.md lists them."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cardnight.table.refusal import Refusal

LARGEST_MESSAGE = 16 * 1024
#: A client this far behind in reading is dropped.
LARGEST_BACKLOG = 1024 * 1024
MOST_SOCKETS = 500
#: A table at which no game has started is deleted after this many idle days.
UNSTARTED_DAYS = 7


@dataclass(frozen=True, slots=True, eq=False)
class Rate:
    burst: int
    seconds_each: float
    message: str


NEW_TABLES = Rate(120, 10, "You have opened a lot of tables. Wait a little before the next.")
WRONG_CODES = Rate(60, 5, "Too many wrong table codes. Wait a little, and check the code.")
QR_CODES = Rate(120, 1, "Too many QR codes at once. Wait a moment.")
REPLAYS = Rate(120, 1, "Too many replays at once. Wait a moment.")
REVIEWS = Rate(10, 30, "That is a lot of reviews. Wait a little before the next.")
HINTS = Rate(60, 1, "That is a lot of hints. Wait a moment.")
COMMANDS = Rate(5000, 0.002, "That is far more messages than a game needs. Wait a moment.")
CHAT = Rate(30, 1, "You are chatting faster than anybody can read. Wait a moment.")


class Limiter:
    """Lets a burst through, and then one every so often."""

    def __init__(self, *, enforced: bool) -> None:
        self._enforced = enforced
        self._clear_at: dict[tuple[Rate, Hashable], float] = {}
        self._sockets: Counter[Hashable] = Counter()

    def check(self, rate: Rate, who: Hashable) -> None:
        debt = self._clear_at.get((rate, who), 0) - time.monotonic()
        if debt > (rate.burst - 1) * rate.seconds_each:
            raise Refusal("rate_limited", rate.message)

    def spend(self, rate: Rate, who: Hashable) -> None:
        if self._enforced:
            self.check(rate, who)
            start = max(self._clear_at.get((rate, who), 0), time.monotonic())
            self._clear_at[rate, who] = start + rate.seconds_each

    @contextmanager
    def holding_socket(self, who: Hashable) -> Iterator[None]:
        if self._enforced and self._sockets[who] >= MOST_SOCKETS:
            raise Refusal(
                "rate_limited", "Too many connections from your address. Close some tabs."
            )
        self._sockets[who] += 1
        try:
            yield
        finally:
            self._sockets[who] -= 1

    def forget_the_clear(self) -> None:
        now = time.monotonic()
        self._clear_at = {key: clear for key, clear in self._clear_at.items() if clear > now}
        self._sockets = +self._sockets
