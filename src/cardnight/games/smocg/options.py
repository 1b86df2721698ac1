"""What a table may choose about SMOCG."""

import msgspec

from cardnight.games.protocol import Json

NAME = "smocg"
SEATS = range(2, 9)
PRESETS: dict[str, Json] = {NAME: {}}


class Options(msgspec.Struct, frozen=True):
    """SMOCG is played one way."""
