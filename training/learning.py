"""Actor and critic: play some games, and find which way each weight should move."""

import math
from typing import Any

import numba
import numpy as np

from cardnight.bots.search import network as n
from cardnight.bots.search.compiling import Array, Struct, inner
from cardnight.bots.search.dice import fraction
from cardnight.bots.search.machine import plus, row, set_row, times, where_positive

DECISION = np.dtype(
    [("seat", "i8"), ("taken", "i8"), ("seen", "i8"), ("had", "f8"), ("to_come", "f8")]
)
#: How far back the surprise at one decision reaches.
_TRACE = 0.75


@inner
def _add(table: Array, index: int, lanes: Any) -> None:
    set_row(table, index, plus(row(table, index), lanes))


@inner
def _push(weights: Array, slopes: Array, hidden: Any, force: float) -> Any:
    """Push the output up. Returns the slope for every row that went into `hidden`."""
    _add(slopes, 0, times(where_positive(hidden, hidden), force))
    return where_positive(hidden, times(row(weights, 0), force))


@inner
def _teach_actor(
    actor: Array, slopes: Array, menu: Struct, decision: Struct, advantage: float, heat: float
) -> None:
    entropy = 0.0
    for index in range(np.int64(menu.size)):
        entropy -= menu.scores[index] * math.log(menu.scores[index] + 1e-12)
    hidden = n.situation(actor, menu, decision.seen)
    shared = times(hidden, 0.0)
    for index in range(np.int64(menu.size)):
        chance = menu.scores[index]
        force = advantage * ((index == decision.taken) - chance)
        force -= heat * chance * (math.log(chance + 1e-12) + entropy)
        if abs(force) > 1e-6:
            slope = _push(actor, slopes, n.with_move(actor, menu, hidden, index), force)
            shared = plus(shared, slope)
            for mark in range(n.MARKS):
                _add(slopes, menu.marks[index * n.MARKS + mark], slope)
    for index in range(decision.seen):
        _add(slopes, menu.facts[index], shared)


@inner
def _teach_critic(critic: Array, slopes: Array, menu: Struct, error: float) -> None:
    slope = _push(critic, slopes, n.situation(critic, menu, menu.fact_count), error)
    for index in range(menu.fact_count):
        _add(slopes, menu.facts[index], slope)


@inner
def _draw(menu: Struct, dice: Array) -> int:
    left = fraction(dice)
    for index in range(menu.size - 1):
        left -= menu.scores[index]
        if left < 0:
            return index
    return int(menu.size - 1)


def player_of(rules: Any, policy: Any, shuffle: Any, stand_in: Any, foresight: float) -> Any:
    """A function that plays each of some worlds out, and adds to the slopes.

    `stand_in` gives the move of a seat that the network does not play, or else -1. What comes
    after a seat's next decision is discounted by `foresight`.
    """

    def play(worlds: Array, weights: Any, slopes: Any, log: Any, heat: float, dice: Array) -> int:
        (actor, critic), (menus, decisions), total = weights, log, 0
        had, to_come, advantage = np.zeros(8), np.zeros(8), np.zeros(8)
        for world in worlds:
            shuffle(world, dice)
            made = 0
            while not rules.is_over(world):
                move = stand_in(world, menus[made], dice)
                if move >= 0:
                    rules.apply(world, move)
                    continue
                menu, decision, taken = menus[made], decisions[made], 0
                policy.list_moves(world, menu)
                if menu.size > 1:
                    policy.observe(world, menu)
                    n.to_chances(menu, n.favourite(actor, menu), 1.0)
                    taken = _draw(menu, dice)
                    decision.seat, decision.taken, decision.seen = (
                        world.turn,
                        taken,
                        menu.fact_count,
                    )
                    policy.reveal(world, menu)
                    decision.to_come = n.output(critic, n.situation(critic, menu, menu.fact_count))
                    decision.had = rules.gained(world, world.turn)
                    made += 1
                rules.apply(world, menu.moves[taken])
            for index in range(made):
                seat = decisions[index].seat
                had[seat], to_come[seat], advantage[seat] = rules.gained(world, seat), 0, 0
            for index in range(made - 1, -1, -1):
                decision, seat = decisions[index], decisions[index].seat
                later = foresight * (to_come[seat] + _TRACE * advantage[seat])
                advantage[seat] = had[seat] - decision.had + later - decision.to_come
                had[seat], to_come[seat] = decision.had, decision.to_come
                _teach_actor(actor, slopes[0], menus[index], decision, advantage[seat], heat)
                _teach_critic(critic, slopes[1], menus[index], advantage[seat])
            total += made
        return total

    return numba.njit(fastmath=True)(play)


@numba.njit(fastmath=True, error_model="numpy")
def adam(weights: Array, slopes: Array, moments: Array, rate: float) -> None:
    """One step up the slopes, which are then cleared. All are flat."""
    first, second = moments[0], moments[1]
    for index in range(len(weights)):
        # The small constants keep a row that is seldom used clear of denormal numbers.
        first[index] = 0.9 * first[index] + 0.1 * slopes[index] + 1e-20
        second[index] = 0.999 * second[index] + 0.001 * slopes[index] ** 2 + 1e-20
        weights[index] += rate * first[index] / (math.sqrt(second[index]) + 0.003)
        slopes[index] = 0
