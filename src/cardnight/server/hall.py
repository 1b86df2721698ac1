"""All of a server's tables. A table is in memory only while it is in use."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cardnight.server.codes import new_code, read_code
from cardnight.server.outages import not_stored
from cardnight.server.station import Premises, Station
from cardnight.storage import Claimed, StorageError
from cardnight.table.entries import Arranged, Line, encode_line
from cardnight.table.refusal import Refusal

logger = logging.getLogger(__name__)

_UNKNOWN = "There is no table with that code. Check the code, or ask for the link again."


@dataclass(slots=True)
class _Booking:
    loading: asyncio.Task[Station]
    visitors: int = 0
    last_visit: float = 0


class Hall:
    def __init__(self, premises: Premises) -> None:
        self.premises = premises
        self._bookings: dict[str, _Booking] = {}

    def __len__(self) -> int:
        return len(self._bookings)

    def __contains__(self, code: str) -> bool:
        return code in self._bookings

    async def open(self, arranged: Arranged) -> str:
        code = new_code()
        try:
            await self.premises.log.create(code, encode_line(Line(arranged, int(time.time()))))
        except StorageError as error:
            raise not_stored(error) from None
        return code

    @asynccontextmanager
    async def visit(self, typed: str) -> AsyncIterator[Station]:
        """The table with that code, kept in memory meanwhile. Raises Refusal."""
        if (code := read_code(typed)) is None:
            raise Refusal("unknown_table", _UNKNOWN)
        if code not in self._bookings:
            self._bookings[code] = _Booking(asyncio.create_task(self._load(code)))
        booking = self._bookings[code]
        booking.visitors += 1
        try:
            yield await asyncio.shield(booking.loading)
        finally:
            booking.visitors -= 1
            booking.last_visit = time.monotonic()

    async def put_away(self, unused_for: float) -> None:
        """Drop from memory the tables that have had no visitor for that long."""
        since = time.monotonic() - unused_for
        unused = [
            self._bookings.pop(code).loading.result()
            for code, booking in list(self._bookings.items())
            if not booking.visitors and booking.last_visit <= since and booking.loading.done()
        ]
        await asyncio.gather(*(station.stop() for station in unused))

    async def leave_posts(self) -> None:
        """Hand over or resign at every table that has standbys, while the sockets are open."""
        loaded = [each.loading.result() for each in self._bookings.values() if each.loading.done()]
        await asyncio.gather(*(station.stop() for station in loaded if station.post))

    async def _load(self, code: str) -> Station:
        try:
            if (claimed := await self.premises.log.claim(code)) is None:
                raise Refusal("unknown_table", _UNKNOWN)
            return self._station(code, claimed)
        except BaseException as error:
            # Whatever went wrong, the next visitor tries afresh.
            del self._bookings[code]
            if isinstance(error, StorageError):
                raise not_stored(error) from None
            raise

    def _station(self, code: str, claimed: Claimed) -> Station:
        try:
            return Station(code, claimed, self.premises)
        except Exception as error:
            # The error's own words could name a hidden card.
            logger.error("A stored table does not replay: %s", type(error).__name__)
            message = "This table's saved game is damaged, or is from a newer Cardnight."
            raise Refusal("damaged_table", message) from None
