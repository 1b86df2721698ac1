"""The players' WebSocket route: frames in, one at a time."""

import asyncio
from contextlib import suppress

from aiohttp import WSMessage, WSMsgType, web

from cardnight.server.limits import CHAT, COMMANDS, HINTS, LARGEST_MESSAGE
from cardnight.server.outages import OUTAGE, not_stored
from cardnight.server.outbox import Outbox
from cardnight.server.site import SITE, Site, client_of, requested_table
from cardnight.server.station import Station
from cardnight.server.viewer import Viewer
from cardnight.storage import Unreachable
from cardnight.table import commands
from cardnight.table.refusal import Refusal

CLOSING_SECONDS = 1
#: A newcomer waits this long for the database, and must then try again.
_OUTAGE_SECONDS = 4
_MESSAGES = WSMsgType.TEXT, WSMsgType.BINARY
_ENDINGS = WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED


async def table_socket(request: web.Request) -> web.WebSocketResponse:
    site = request.app[SITE]
    socket = web.WebSocketResponse(
        # A program's pong is its vote, so pongs must reach this handler.
        autoping=False,
        max_msg_size=LARGEST_MESSAGE,
        timeout=CLOSING_SECONDS,
        # Updates are small, and a compressor costs more memory than a whole table.
        compress=False,
    )
    await socket.prepare(request)
    outbox = Outbox(socket, request.transport, is_plain=True)
    viewer = Viewer(outbox, request.headers.get("Origin"))
    site.viewers[viewer] = outbox
    client = client_of(request)
    try:
        with site.limiter.holding_socket(client):
            await _await_the_database(site, viewer)
            async with requested_table(request) as station:
                # In a task of its own, or every frame would wake each of aiohttp's layers twice.
                await asyncio.create_task(_listen(site, station, viewer, socket, client))
    except Refusal as refusal:
        # A page cannot read why a handshake failed, so the refusal goes in a frame.
        viewer.refuse(refusal)
    finally:
        del site.viewers[viewer]
        site.hall.premises.meters.sockets_closed += 1
        await outbox.flush(CLOSING_SECONDS)
    return socket


async def _listen(
    site: Site, station: Station, viewer: Viewer, socket: web.WebSocketResponse, client: str
) -> None:
    try:
        while (frame := await socket.receive()).type not in _ENDINGS:
            viewer.silent_rounds = 0
            if message := _read(site, station, viewer, frame, client):
                await station.handle(viewer, message)
    finally:
        station.exit(viewer)


async def _await_the_database(site: Site, viewer: Viewer) -> None:
    if (shared := site.hall.premises.shared) and not shared.is_up:
        viewer.send(OUTAGE)
        with suppress(TimeoutError):
            await asyncio.wait_for(shared.until_up(), _OUTAGE_SECONDS)
        if not shared.is_up:
            raise not_stored(Unreachable())


def _read(
    site: Site, station: Station, viewer: Viewer, frame: WSMessage, client: str
) -> commands.Message | None:
    """The frame's message, unless it has been answered here."""
    if frame.type not in _MESSAGES:
        if frame.type == WSMsgType.PING:
            site.viewers[viewer].send(bytes(frame.data), WSMsgType.PONG)
        is_vote = frame.type == WSMsgType.PONG and not viewer.device and bytes(frame.data).isdigit()
        return commands.Back(int(frame.data)) if is_vote else None
    try:
        site.limiter.spend(COMMANDS, (station.code, client))
        message = commands.read_message(frame.data)
        if isinstance(message, commands.Hint):
            site.limiter.spend(HINTS, client)
        elif isinstance(message, commands.Chat) and not (
            station.runner and station.runner.has_stored(viewer, message)
        ):
            site.limiter.spend(CHAT, (station.code, viewer.person))
    except Refusal as refusal:
        viewer.refuse(refusal, commands.id_in(frame.data))
        return None
    return message
