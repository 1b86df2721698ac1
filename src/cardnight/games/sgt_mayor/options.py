"""What a table may choose about Sgt. Mayor."""

from typing import Annotated

import msgspec

from cardnight.games.protocol import Json

NAME = "sgt-mayor"
SEATS = range(3, 4)
PRESETS: dict[str, Json] = {NAME: {}}


class Options(msgspec.Struct, frozen=True):
    target: Annotated[
        int,
        msgspec.Meta(
            ge=1,
            le=100,
            title="Target score",
            description="The score that wins the match: a whole number from 1 to 100.",
        ),
    ] = 10
