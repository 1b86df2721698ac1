"""Internal. The catalogue of games."""

from typing import Any

from cardnight.cards import quoted
from cardnight.games import sgt_mayor, smocg
from cardnight.games.options import read_options
from cardnight.games.protocol import Ruleset

_ALL: tuple[Ruleset[Any], ...] = (smocg, sgt_mayor)
GAMES = {game.NAME: game for game in _ALL}


def find_game(name: object) -> Ruleset[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game {quoted(name)}: choose {' or '.join(GAMES)}.")
    return GAMES[name]


def count_seats(game: Ruleset[Any], seats: object) -> int:
    """The number asked for, or the usual one. Raises ValueError if the game can't seat it."""
    if seats is None:
        return game.USUAL_SEATS
    if not isinstance(seats, int) or seats not in game.SEATS:
        fewest, most = game.SEATS[0], game.SEATS[-1]
        allowed = f"exactly {most}" if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"{game.TITLE} is for {allowed} players, not {quoted(seats)}.")
    return seats


def options_for(game: Ruleset[Any], rules: object) -> Any:
    return read_options(game.Options, game.PRESETS, rules)
