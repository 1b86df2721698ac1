"""Waiting for something to change."""

import asyncio
from collections.abc import Callable


class News:
    def __init__(self, listener: Callable[[], None]) -> None:
        self._listener = listener
        self._changed = asyncio.Event()

    def spread(self) -> None:
        self.nudge()
        self._listener()

    def nudge(self) -> None:
        """Wake those who wait, without troubling the listener."""
        self._changed.set()
        self._changed.clear()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._changed.wait()
