"""Putting the server together, and taking it down again."""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.metadata import version
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web

from cardnight.server import api, guards, pages, replays
from cardnight.server.addresses import reachable_hosts, url_of
from cardnight.server.expiry import expire_tables
from cardnight.server.hall import Hall
from cardnight.server.housekeeping import keep_house
from cardnight.server.limits import LARGEST_MESSAGE, Limiter
from cardnight.server.links import Dialler, standby_socket
from cardnight.server.site import SITE, Config, Site
from cardnight.server.sockets import CLOSING_SECONDS, table_socket
from cardnight.server.station import Premises
from cardnight.standby.wire import ThisMachine
from cardnight.storage.opening import open_shared
from cardnight.storage.sqlite import SqliteLog

logger = logging.getLogger(__name__)

#: When a server is lost, all of its players call another at once.
_BACKLOG = 4096


class CannotListen(Exception):
    """The message names the cause, for whoever hosts."""


class Serving(NamedTuple):
    site: Site
    port: int
    #: Where friends can reach it, likeliest first.
    addresses: list[str]


@asynccontextmanager
async def serve(config: Config, *, ready: bool = True) -> AsyncIterator[Serving]:
    """Serve while the block runs. Raises CannotListen or StorageError.

    Without `ready`, tables and /healthz wait until the caller sets `site.ready`.
    """
    async with AsyncExitStack() as cleanup:
        shared = await open_shared(config.database) if config.database else None
        log = shared or SqliteLog(config.data)
        cleanup.push_async_callback(log.close)
        dialler = Dialler()
        cleanup.push_async_callback(dialler.close)
        this = ThisMachine(version("cardnight"), dialler.dial, [config.public_url or ""])
        hall = Hall(Premises(log, this, config.pace, config.dice, shared))
        site = Site(config, hall, Limiter(enforced=config.rate_limits))
        cleanup.push_async_callback(hall.premises.thinkers.close)
        cleanup.push_async_callback(hall.put_away, 0)

        port = await _listen(_application(site), config.host, config.port, cleanup)
        if config.metrics:
            from cardnight.server import metrics  # Slow to import, and seldom wanted.

            await _listen(metrics.application(site), *config.metrics, cleanup)
        if shared:
            cleanup.callback(shared.stop_waiting)
        if not config.public_url:
            this.addresses = [url_of(host, port) for host in reachable_hosts(config.host)]

        cleanup.push_async_callback(hall.leave_posts)
        cleanup.callback(asyncio.create_task(keep_house(site)).cancel)
        cleanup.callback(asyncio.create_task(expire_tables(site)).cancel)
        if ready:
            site.ready.set()
        logger.info("Serving", extra={"port": port, "version": this.version})
        cleanup.callback(logger.info, "Stopping")
        yield Serving(site, port, this.addresses)


def _application(site: Site) -> web.Application:
    app = web.Application(middlewares=[guards.guard], client_max_size=LARGEST_MESSAGE)
    app[SITE] = site
    app.on_response_prepare.append(guards.add_headers)
    app.on_shutdown.append(_close_sockets)
    routes = [
        web.get("/", pages.home),
        web.get("/t/{code}", pages.table),
        web.get("/r/{id:[^/]*}", pages.replay),
        web.get("/static/{name:.+}", pages.asset),
        web.get("/healthz", api.health),
        web.get("/readyz", api.readiness),
        web.get("/api/games", api.catalogue),
        web.post("/api/qr", api.qr_code),
        web.get("/api/records/{id}", replays.show_record),
        web.post("/api/replay", replays.replay),
        web.post("/api/review", replays.review),
        web.post("/api/rules", api.check_rules),
        web.post("/api/tables", api.create_table),
        web.get("/api/tables/{code}", api.show_table),
        web.get("/api/tables/{code}/socket", table_socket),
        web.get("/api/tables/{code}/standby", standby_socket),
    ]
    app.add_routes(routes)
    # A proxy may strip the public address's path, or pass it on.
    if root := urlsplit(site.config.public_url or "").path:
        app.add_routes(web.route(each.method, root + each.path, each.handler) for each in routes)
        app.add_routes([web.get(root, pages.add_slash)])
    return app


async def _listen(app: web.Application, host: str, port: int, cleanup: AsyncExitStack) -> int:
    # No access log: a table's path is its invitation.
    http = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await http.setup()
    cleanup.push_async_callback(http.cleanup)
    try:
        if host == "::" and socket.has_dualstack_ipv6():
            # Left to asyncio it would refuse IPv4, and so every address that friends are given.
            both = socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)
            await web.SockSite(http, both, backlog=_BACKLOG).start()
        else:
            await web.TCPSite(http, host, port, backlog=_BACKLOG).start()
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            advice = "Stop the program that has it, or choose another with --port."
            raise CannotListen(f"Port {port} is in use. {advice}") from None
        raise CannotListen(f"Cannot listen on {host}, port {port}: {error}") from None
    return int(http.addresses[0][1])


async def _close_sockets(app: web.Application) -> None:
    outboxes = list(app[SITE].viewers.values())
    for outbox in outboxes:
        outbox.close(WSCloseCode.GOING_AWAY)
    await asyncio.gather(*(outbox.flush(CLOSING_SECONDS) for outbox in outboxes))
