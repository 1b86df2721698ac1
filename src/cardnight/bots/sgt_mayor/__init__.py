"""Internal. Sgt. Mayor's bots."""

from cardnight.bots.sgt_mayor.expert import EXPERT
from cardnight.bots.sgt_mayor.rules_of_thumb import beginner, casual

__all__ = ["EXPERT", "beginner", "casual"]
