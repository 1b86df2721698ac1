"""Cardnight's games as a library.

The names in `__all__`, here and in `cardnight.bots`, are public. Every other module is internal.
"""

from cardnight import bots
from cardnight.games.game import Game, from_position, new_game
from cardnight.games.protocol import IllegalMove

__all__ = ["Game", "IllegalMove", "bots", "from_position", "new_game"]
