"""Computer players. A bot is given a view and a history, so it cannot peek."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from cardnight.bots import sgt_mayor, smocg
from cardnight.cards import quoted
from cardnight.games import find_game

__all__ = ["LEVELS", "Bot", "create"]

_Strategy: TypeAlias = Callable[[Mapping[str, Any], Sequence[Mapping[str, Any]], Random], str]

#: Weakest first.
LEVELS = ("beginner", "casual")

_STRATEGIES: dict[str, dict[str, _Strategy]] = {
    "smocg": {"beginner": smocg.beginner, "casual": smocg.casual},
    "sgt-mayor": {"beginner": sgt_mayor.beginner, "casual": sgt_mayor.casual},
}


class Bot:
    """Get one from `create`. It keeps nothing between moves but its dice."""

    def __init__(self, strategy: _Strategy, dice: Random) -> None:
        self._strategy = strategy
        self._dice = dice

    def choose(self, view: Mapping[str, Any], history: Sequence[Mapping[str, Any]]) -> str:
        """A legal move for the seat whose view this is."""
        if not view.get("legal"):
            raise ValueError("The seat with this view has no move to make.")
        return self._strategy(view, history, self._dice)


def create(game: str, level: str = "casual", seed: int | None = None, think_ms: float = 100) -> Bot:
    """A bot for that game. `think_ms` is an upper limit; these levels answer at once."""
    strategies = _STRATEGIES[find_game(game).NAME]
    if level not in LEVELS:
        raise ValueError(f"There is no bot level {quoted(level)}: choose {' or '.join(LEVELS)}.")
    if not isinstance(seed, int | None):
        raise ValueError(f"The seed must be a whole number, not {quoted(seed)}.")
    if not isinstance(think_ms, int | float) or not think_ms >= 0:
        raise ValueError(f"think_ms must be a number of milliseconds, not {quoted(think_ms)}.")
    return Bot(strategies[level], Random(seed))
