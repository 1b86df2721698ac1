"""Cardnight's games as a library.

The names in `__all__`, here and in `cardnight.bots`, are public. Every other module is internal.
"""

from cardnight import bots
from cardnight.games.protocol import IllegalMove
from cardnight.library import Game, from_position, from_record, new_game

__all__ = ["Game", "IllegalMove", "bots", "from_position", "from_record", "new_game"]
