"""Internal. SMOCG's bots."""

from cardnight.bots.smocg.expert import EXPERT
from cardnight.bots.smocg.rules_of_thumb import beginner, casual

__all__ = ["EXPERT", "beginner", "casual"]
