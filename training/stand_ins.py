"""The rivals that a network meets besides itself. Each gives its seat's move, and otherwise -1."""

from pathlib import Path
from typing import Any

import numba

from cardnight.bots.search.compiling import Array, Struct
from cardnight.bots.search.network import favourite, load
from cardnight.bots.sgt_mayor.compiled import policy
from cardnight.bots.sgt_mayor.compiled.world import PLAY
from cardnight.bots.smocg.compiled.plain import plain_move


def nobody() -> Any:
    return numba.njit(lambda world, menu, dice: -1)


def plain() -> Any:
    def move(world: Struct, menu: Struct, dice: Array) -> int:
        return plain_move(world, dice) if world.plain >> world.turn & 1 else -1

    return numba.njit(move)


def hasty() -> Any:
    network = load(Path(policy.__file__).with_name("hasty.npz"))["actor"]

    def move(world: Struct, menu: Struct, dice: Array) -> int:
        if world.phase != PLAY or not world.hasty >> world.turn & 1:
            return -1
        policy.list_cards(world, menu)
        policy.observe(world, menu)
        return int(menu.moves[favourite(network, menu)])

    return numba.njit(move)
