"""The library's game: a ruleset, its current state, and dice for when it needs a deck."""

from collections.abc import Mapping
from random import Random, SystemRandom
from typing import Any

import msgspec

from cardnight.cards import quoted
from cardnight.games import count_seats, find_game, options_for
from cardnight.games.protocol import Event, IllegalMove, Json, Ruleset, seen_by


class Game:
    """A game in play. Get one from `new_game` or `from_position`."""

    def __init__(self, ruleset: Ruleset[Any], state: Any, players: int, dice: Random) -> None:
        self._ruleset = ruleset
        self._state = state
        self._seats = range(players)
        self._dice = dice
        self._events: list[Event] = []
        self._deal_if_wanted()

    @property
    def to_move(self) -> list[int]:
        """The seats that may move now; empty once the game is over."""
        return list(self._ruleset.to_move(self._state))

    @property
    def ranking(self) -> list[int] | None:
        """None, then the seats from best to worst."""
        ranking = self._ruleset.ranking(self._state)
        return None if ranking is None else list(ranking)

    def legal_moves(self, seat: int) -> list[str]:
        """Empty for a seat that may not move."""
        return self._ruleset.legal_moves(self._state, seat) if self._has(seat) else []

    def play(self, seat: int, move: str) -> None:
        """Make the move, or raise IllegalMove and change nothing."""
        if not self._has(seat):
            raise IllegalMove(self._no_such(seat))
        self._state, events = self._ruleset.play(self._state, seat, move)
        self._events += events
        self._deal_if_wanted()

    def view(self, seat: int | None) -> Json:
        """What that seat sees now. None is a spectator."""
        return self._ruleset.view(self._state, self._viewer(seat))

    def history(self, seat: int | None) -> list[Json]:
        """The events so far, as that seat saw them."""
        copy: list[Json] = msgspec.to_builtins(seen_by(self._events, self._viewer(seat)))
        return copy

    def position(self) -> Json:
        """The whole truth. Never send it to a player."""
        return self._ruleset.position(self._state)

    def _deal_if_wanted(self) -> None:
        if pack := self._ruleset.pack_wanted(self._state):
            deck = tuple(self._dice.sample(pack, len(pack)))
            self._state, events = self._ruleset.deal(self._state, deck)
            self._events += events

    def _has(self, seat: int) -> bool:
        return isinstance(seat, int) and not isinstance(seat, bool) and seat in self._seats

    def _viewer(self, seat: int | None) -> int | None:
        if seat is not None and not self._has(seat):
            raise ValueError(self._no_such(seat))
        return seat

    def _no_such(self, seat: object) -> str:
        return f"There is no seat {quoted(seat)}: seats run from 0 to {self._seats[-1]}."


def new_game(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Game:
    """Deal a new game. The same seed gives the same deals. Raises ValueError on bad input."""
    ruleset = find_game(game)
    players = count_seats(ruleset, players)
    dice = _dice(seed)
    state = ruleset.start(options_for(ruleset, rules), players, dice.randrange(players))
    return Game(ruleset, state, players, dice)


def from_position(position: Mapping[str, Any], seed: int | None = None) -> Game:
    """Go on from a position; `seed` fixes any later deals. Raises ValueError on bad input."""
    if not isinstance(position, Mapping):
        raise ValueError("A position is a mapping, as `Game.position()` returns.")
    ruleset = find_game(position.get("game"))
    state = ruleset.from_position(position)
    return Game(ruleset, state, len(position["hands"]), _dice(seed))


def _dice(seed: int | None) -> Random:
    if seed is None:
        return SystemRandom()
    if not isinstance(seed, int):
        raise ValueError(f"The seed must be a whole number, not {quoted(seed)}.")
    return Random(seed)
