"""Internal. Each game's bots."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

from cardnight.bots import sgt_mayor, smocg
from cardnight.bots.advice import Expert, History, View

Strategy: TypeAlias = Callable[[View, History, Random], str]


class Bots(NamedTuple):
    beginner: Strategy
    casual: Strategy
    expert: Expert


BOTS = {
    "smocg": Bots(smocg.beginner, smocg.casual, smocg.EXPERT),
    "sgt-mayor": Bots(sgt_mayor.beginner, sgt_mayor.casual, sgt_mayor.EXPERT),
}


def is_warming(game: str) -> bool:
    return BOTS[game].expert.warming.is_under_way
