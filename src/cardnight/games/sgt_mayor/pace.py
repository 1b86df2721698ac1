"""How a match of Sgt. Mayor is paced for people."""

from collections.abc import Hashable

from cardnight.games.protocol import Event
from cardnight.games.sgt_mayor.state import State

# The score's pause is the summary between deals, which the players can cut short.
_BEATS = {"deal": 2.0, "trade": 1.8, "trump": 0.8, "kitty": 0.8, "trick": 1.0, "score": 13.0}


def go(state: State) -> Hashable:
    """All the discarding is one go."""
    return state.phase, state.turn, state.phase == "discard" or state.hands


def linger(events: list[Event]) -> float:
    beats = 0.0
    for event in events:
        beats += _BEATS.get(event.public.get("type", ""), 0)
    return beats
