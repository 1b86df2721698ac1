"""SMOCG without a search."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardnight.cards import HEIGHT, Card, Cards
from cardnight.games.smocg.pile import FITTING, TRICK_CARDS, burns, rank_to_beat

# How much a rank is worth keeping. Trick cards fit anywhere, so they outrank the ace.
_WORTH = HEIGHT | {"7": 15, "8": 16, "2": 17, "T": 18}
# While there is a deck, cards this good are spent one at a time.
_PRECIOUS = _WORTH["Q"]


def beginner(view: Mapping[str, Any], history: Sequence[Mapping[str, Any]], dice: Random) -> str:
    """Swaps nothing, and plays any card that fits."""
    if view["phase"] == "swap":
        return "ready"
    moves: list[str] = [move for move in view["legal"] if move != "pickup"]
    return dice.choice(moves) if moves else "pickup"


def casual(view: Mapping[str, Any], history: Sequence[Mapping[str, Any]], dice: Random) -> str:
    """Puts its best cards face up, sheds low cards, and saves trick cards."""
    if view["phase"] == "swap":
        return _best_cards_up(view)
    plays = [tuple(move.split()[1:]) for move in view["legal"] if move.startswith("play")]
    if not plays:
        return beginner(view, history, dice)
    if len(plays[-1]) == _cards_left(view):
        return "play " + " ".join(plays[-1])
    threat = _next_players_cards(view, history)
    costs = {cards: _cost(cards, view, threat) for cards in plays}
    # A little chance keeps two of these from passing the same cards to and fro for ever.
    cards = min(plays, key=lambda cards: costs[cards] + dice.random() * _restlessness(view))
    return "play " + " ".join(cards)


def _worth(card: Card) -> int:
    return _WORTH[card[0]]


def _cards_left(view: Mapping[str, Any]) -> int:
    """Counts the deck too, since nobody goes out while there is one."""
    table = view["face_up"][view["seat"]] + view["face_down"][view["seat"]]
    left: int = len(view["hand"]) + sum(map(bool, table)) + view["deck"]
    return left


def _restlessness(view: Mapping[str, Any]) -> float:
    return float(max(0, view["moves"] - 200)) / 10


def _best_cards_up(view: Mapping[str, Any]) -> str:
    face_up = list(filter(None, view["face_up"][view["seat"]]))
    if view["hand"] and face_up:
        held, shown = max(view["hand"], key=_worth), min(face_up, key=_worth)
        if _worth(held) > _worth(shown):
            return f"swap {held} {shown}"
    return "ready"


def _cost(cards: Cards, view: Mapping[str, Any], threat: Cards) -> float:
    """Lower is better: cheap cards first, and all of them unless they are precious."""
    worth, extra = _worth(cards[0]), len(cards) - 1
    keeps_spares = cards[0][0] in TRICK_CARDS or (view["deck"] and worth >= _PRECIOUS)
    cost = worth + (0.1 if keeps_spares else -0.1) * extra
    pile = (*view["pile"], *cards)
    if threat and not burns(pile):
        fitting = FITTING[rank_to_beat(pile)]
        if not any(card[0] in fitting for card in threat):
            cost -= 6 + len(pile)
    return cost


def _next_players_cards(view: Mapping[str, Any], history: Sequence[Mapping[str, Any]]) -> Cards:
    """The cards that the next player must answer with, if all of them have been seen."""
    players = len(view["hand_sizes"])
    after = ((view["seat"] + step) % players for step in range(1, players))
    seat = next(seat for seat in after if seat not in view["finished"])
    if not view["hand_sizes"][seat]:
        return tuple(filter(None, view["face_up"][seat]))
    known: Counter[Card] = Counter()
    for event in history:
        if event.get("seat") == seat and event["type"] == "pickup":
            known += Counter(event["cards"])
        elif event.get("seat") == seat and event["type"] == "play":
            known -= Counter(event["cards"])
    return tuple(known.elements()) if known.total() == view["hand_sizes"][seat] else ()
