"""What the routes share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from random import Random, SystemRandom

from aiohttp import web

from cardnight.server.hall import Hall
from cardnight.server.limits import WRONG_CODES, Limiter
from cardnight.server.outbox import Outbox
from cardnight.server.proxies import Network, visitor
from cardnight.server.station import Station
from cardnight.server.viewer import Viewer
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Pace

DAY = 24 * 3600


@dataclass(frozen=True, slots=True)
class Config:
    host: str
    port: int
    data: Path
    public_url: str | None = None
    rate_limits: bool = True
    pace: Pace = field(default_factory=Pace)
    #: Seconds of silence before a socket is pinged; half as long again and it is dropped.
    heartbeat: float = 8
    #: Seconds for which a table that nobody is at stays in memory.
    keep_unused: float = 120
    #: Decks and lots. Only tests replace the system's randomness.
    dice: Random = field(default_factory=SystemRandom)
    #: How long finished games are kept. None is for ever.
    keep_days: int | None = None
    #: PostgreSQL, in place of the data folder. It may hold a password.
    database: str | None = field(default=None, repr=False)
    trusted_proxies: tuple[Network, ...] = ()
    #: The host and port for metrics.
    metrics: tuple[str, int] | None = None

    @property
    def keep_seconds(self) -> float:
        return self.keep_days * DAY if self.keep_days else inf


@dataclass(frozen=True, slots=True)
class Site:
    config: Config
    hall: Hall
    limiter: Limiter
    viewers: dict[Viewer, Outbox] = field(default_factory=dict)
    #: Set once the server has done all that it was started to do.
    ready: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_ready(self) -> bool:
        shared = self.hall.premises.shared
        return self.ready.is_set() and (shared is None or shared.is_up)


SITE = web.AppKey("site", Site)


def client_of(request: web.Request) -> str:
    forwarded = request.headers.getall("X-Forwarded-For", ())
    return visitor(request.remote, forwarded, request.app[SITE].config.trusted_proxies)


@asynccontextmanager
async def requested_table(request: web.Request) -> AsyncIterator[Station]:
    """The table whose code is in the path. Raises Refusal, and counts wrong guesses."""
    site = request.app[SITE]
    await site.ready.wait()
    site.limiter.check(WRONG_CODES, client_of(request))
    try:
        async with site.hall.visit(request.match_info["code"]) as station:
            yield station
    except Refusal as refusal:
        if refusal.code == "unknown_table":
            site.limiter.spend(WRONG_CODES, client_of(request))
        raise
