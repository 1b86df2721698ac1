"""WebSockets as links between the machines of one table."""

import asyncio

import aiohttp
from aiohttp import WSMsgType, web

from cardnight.server.limits import LARGEST_MESSAGE
from cardnight.server.outbox import Outbox
from cardnight.server.site import SITE, client_of, requested_table
from cardnight.server.sockets import CLOSING_SECONDS
from cardnight.standby.wire import LinkLost

LARGEST_COPY = 256 * 1024 * 1024


class SocketLink(Outbox):
    async def receive(self) -> bytes:
        frame = await self._socket.receive()
        if frame.type != WSMsgType.TEXT:
            raise LinkLost
        return str(frame.data).encode()


class Dialler:
    """Makes this machine's calls."""

    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    async def dial(self, address: str, code: str) -> SocketLink:
        self._session = self._session or aiohttp.ClientSession()
        try:
            socket = await self._session.ws_connect(
                f"{address}/api/tables/{code}/standby",
                max_msg_size=LARGEST_COPY,
                timeout=aiohttp.ClientWSTimeout(ws_close=CLOSING_SECONDS),
            )
        except (aiohttp.ClientError, OSError, ValueError):
            raise LinkLost from None
        return SocketLink(socket)

    async def close(self) -> None:
        if self._session:
            # A resignation is the last thing that a link sends.
            await asyncio.sleep(0.1)
            await self._session.close()


async def standby_socket(request: web.Request) -> web.WebSocketResponse:
    with request.app[SITE].limiter.holding_socket(client_of(request)):
        async with requested_table(request) as station:
            socket = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, timeout=CLOSING_SECONDS)
            await socket.prepare(request)
            link = SocketLink(socket, request.transport)
            await station.answer(link)
            await link.flush(CLOSING_SECONDS)
    return socket
