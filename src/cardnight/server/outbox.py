"""The sending half of a WebSocket. Sending never waits, so a slow reader holds nobody up."""

import asyncio
from contextlib import suppress
from functools import lru_cache
from struct import pack

from aiohttp import ClientWebSocketResponse, WSCloseCode, WSMsgType, web

from cardnight.server.limits import LARGEST_BACKLOG


@lru_cache(maxsize=4096)
def _header(kind: WSMsgType, size: int) -> bytes:
    """For a whole frame from a server, as in RFC 6455, section 5.2."""
    if size < 126:
        return pack("!BB", 0x80 | kind, size)
    return (
        pack("!BBH", 0x80 | kind, 126, size)
        if size < 65536
        else pack("!BBQ", 0x80 | kind, 127, size)
    )


class Outbox:
    def __init__(
        self,
        socket: web.WebSocketResponse | ClientWebSocketResponse,
        transport: asyncio.Transport | None = None,
        *,
        is_plain: bool = False,
    ) -> None:
        """`is_plain` is for a server's end with no compression."""
        self._socket = socket
        self._transport = transport
        # aiohttp sends only from a coroutine, and a task for each frame costs more than the frame.
        self._plain_wire = transport if is_plain else None
        self._queue: list[tuple[bytes, WSMsgType] | WSCloseCode] = []
        self._unwritten = b""
        self._call_soon = asyncio.get_running_loop().call_soon
        self._backlog = 0
        self._sender: asyncio.Task[None] | None = None

    def send(self, frame: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self._plain_wire:
            # A socket's frames then share a packet, and a commit's system calls come together.
            if not self._unwritten:
                self._call_soon(self._write)
            self._unwritten += _header(kind, len(frame)) + frame
        elif self._backlog > LARGEST_BACKLOG:
            self.cut_off()
        else:
            # One large frame, such as a standby's whole copy, is no sign of a slow reader.
            self._backlog += min(len(frame), LARGEST_BACKLOG // 4)
            self._post((frame, kind))

    def ping(self, payload: bytes) -> None:
        self.send(payload, WSMsgType.PING)

    def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        """Close once everything before has been sent."""
        self._write()
        self._plain_wire = None
        self._post(code)

    def cut_off(self) -> None:
        self._queue.clear()
        if self._transport:
            self._transport.abort()

    async def flush(self, seconds: float) -> None:
        """Wait for what is queued to go, and cut off a client that will not take it."""
        self._write()
        if self._sender and not self._sender.done():
            await asyncio.wait([self._sender], timeout=seconds)
        # A transport that is merely closed stays open for as long as it has something to send.
        if self._transport and self._transport.get_write_buffer_size():
            self.cut_off()

    def _write(self) -> None:
        wire, frames, self._unwritten = self._plain_wire, self._unwritten, b""
        if not (wire and frames) or wire.is_closing():
            return
        if wire.get_write_buffer_size() > LARGEST_BACKLOG:
            self.cut_off()
        else:
            wire.write(frames)

    def _post(self, item: tuple[bytes, WSMsgType] | WSCloseCode) -> None:
        self._queue.append(item)
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        with suppress(ConnectionError):
            while self._queue:
                item = self._queue.pop(0)
                if isinstance(item, tuple):
                    self._backlog -= min(len(item[0]), LARGEST_BACKLOG // 4)
                    await self._socket.send_frame(*item)
                else:
                    await self._socket.close(code=item)
