"""One socket at a table. Sending never waits, so a slow reader holds nobody up."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from cardnight.games.protocol import Json
from cardnight.server.limits import LARGEST_BACKLOG
from cardnight.table.refusal import Refusal


class Viewer:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport | None) -> None:
        #: None until they join, and for a nameless spectator.
        self.person: int | None = None
        #: The seq and the table description that they were last sent.
        self.seen = 0
        self.table_seen: Json | None = None
        self._socket = socket
        self._transport = transport
        self._outbox: deque[bytes | WSCloseCode] = deque()
        self._backlog = 0
        self._sender: asyncio.Task[None] | None = None
        self._quiet = True

    def send(self, message: Json) -> None:
        frame = msgspec.json.encode(message)
        self._quiet = False
        if self._backlog > LARGEST_BACKLOG:
            self.cut_off()
        else:
            self._backlog += len(frame)
            self._post(frame)

    def refuse(self, refusal: Refusal, command_id: str | None = None) -> None:
        reason = {"code": refusal.code, "message": refusal.message}
        self.send({"type": "error", "id": command_id} | reason)

    def beat_if_quiet(self) -> None:
        if self._quiet:
            self.send({"type": "beat"})
        self._quiet = True

    def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        """Close once everything before has been sent."""
        self._post(code)

    def cut_off(self) -> None:
        self._outbox.clear()
        if self._transport:
            self._transport.abort()

    async def flush(self, seconds: float) -> None:
        """Wait for what is queued to go, and cut off a client that will not take it."""
        if self._sender and not self._sender.done():
            await asyncio.wait([self._sender], timeout=seconds)
        # A transport that is merely closed stays open for as long as it has something to send.
        if self._transport and self._transport.get_write_buffer_size():
            self.cut_off()

    def _post(self, item: bytes | WSCloseCode) -> None:
        self._outbox.append(item)
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        with suppress(ConnectionError):
            while self._outbox:
                item = self._outbox.popleft()
                if isinstance(item, bytes):
                    self._backlog -= len(item)
                    await self._socket.send_frame(item, WSMsgType.TEXT)
                else:
                    await self._socket.close(code=item)
