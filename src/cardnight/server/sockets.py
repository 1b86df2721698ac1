"""The WebSocket route: frames in, one at a time."""

from aiohttp import WSMsgType, web

from cardnight.server.limits import CHAT, LARGEST_MESSAGE
from cardnight.server.runner import Runner
from cardnight.server.site import SITE, Site, requested_table
from cardnight.server.viewer import Viewer
from cardnight.table import commands
from cardnight.table.refusal import Refusal

CLOSING_SECONDS = 1


async def table_socket(request: web.Request) -> web.WebSocketResponse:
    site = request.app[SITE]
    socket = web.WebSocketResponse(
        heartbeat=site.config.heartbeat,
        max_msg_size=LARGEST_MESSAGE,
        timeout=CLOSING_SECONDS,
        # Updates are small, and a compressor costs more memory than a whole table.
        compress=False,
    )
    await socket.prepare(request)
    viewer = Viewer(socket, request.transport)
    site.viewers.add(viewer)
    try:
        async with requested_table(request) as runner:
            try:
                async for frame in socket:
                    if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                        await _handle(site, runner, viewer, frame.data)
            finally:
                runner.exit(viewer)
    except Refusal as refusal:
        # A page cannot read why a handshake failed, so the refusal goes in a frame.
        viewer.refuse(refusal)
    finally:
        site.viewers.remove(viewer)
        await viewer.flush(CLOSING_SECONDS)
    return socket


async def _handle(site: Site, runner: Runner, viewer: Viewer, frame: str | bytes) -> None:
    command_id = None
    try:
        fields = commands.read_frame(frame)
        command_id = fields.get("id")
        message = commands.read_message(fields)
        if isinstance(message, commands.Chat) and not runner.has_stored(viewer, message):
            site.limiter.spend(CHAT, (runner.code, viewer.person))
        if isinstance(message, commands.Join | commands.Watch | commands.Reclaim):
            await runner.enter(viewer, message)
        elif isinstance(message, commands.Command):
            await runner.obey(viewer, message)
    except Refusal as refusal:
        viewer.refuse(refusal, command_id if isinstance(command_id, str) else None)
