"""Bots' moves and players' hints for one table. Both come from a seat's view and history alone."""

import asyncio
import logging
from random import Random

from cardnight import bots
from cardnight.bots.catalogue import BOTS
from cardnight.games.protocol import Json
from cardnight.server.thinking import HINT_SECONDS, MOVE_SECONDS, Thinkers, warmed_up
from cardnight.server.viewer import Viewer
from cardnight.table.chores import BotMove
from cardnight.table.commands import AddBot, Command, Hint
from cardnight.table.refusal import Refusal
from cardnight.table.state import Table

logger = logging.getLogger(__name__)

_LONGEST_WARMING_SECONDS = 120


class Counsel:
    def __init__(self, thinkers: Thinkers, dice: Random) -> None:
        self._thinkers = thinkers
        self._dice = dice
        self._hints: set[asyncio.Task[None]] = set()

    async def choose(self, table: Table, chore: BotMove) -> str:
        game, seed = table.game.NAME, self._dice.getrandbits(64)
        view, history = _knowledge(table, chore.seat)

        def choose(seconds: float) -> str:
            return bots.create(game, chore.level, seed, 1000 * seconds).choose(view, history)

        if chore.level == "expert":
            return await self._thinkers.think(choose, MOVE_SECONDS)
        return await asyncio.to_thread(choose, 0)

    def follow_up(self, table: Table, viewer: Viewer, command: Command) -> None:
        """Begin whatever thinking a stored command calls for."""
        if isinstance(command, AddBot) and command.level == "expert":
            bots.warm_up(table.game.NAME, 0)
        if not isinstance(command, Hint) or (seat := table.seat_of(viewer.person)) is None:
            return
        # By the log, so that an old command's id cannot buy a hint that nobody hears of.
        number = command.move_number
        if table.playing and table.playing.hinted.get(seat) == table.move_numbers[seat] == number:
            task = asyncio.create_task(self._hint(viewer, command, *_knowledge(table, seat)))
            self._hints.add(task)
            task.add_done_callback(self._hints.discard)

    def stop(self) -> None:
        for task in self._hints:
            task.cancel()

    async def _hint(self, viewer: Viewer, command: Hint, view: Json, history: list[Json]) -> None:
        expert, seed = BOTS[view["game"]].expert, self._dice.getrandbits(63)
        await warmed_up(view["game"], _LONGEST_WARMING_SECONDS)
        try:
            hint = await self._thinkers.think(
                lambda s: expert.hint(view, history, seed, s), HINT_SECONDS
            )
        except Exception as error:
            logger.error("A hint failed: %s", type(error).__name__)
            hint = None
        if hint:
            viewer.send({"type": "hint", "move_number": command.move_number} | hint)
        else:
            viewer.refuse(Refusal("no_hint", "The expert can't give a hint on this host just now."))


def _knowledge(table: Table, seat: int) -> tuple[Json, list[Json]]:
    assert table.match
    return table.game.view(table.match.state, seat), table.match.deal_history(seat)
