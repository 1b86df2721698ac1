"""SMOCG's moves, read from text."""

from typing import NamedTuple

from cardnight.cards import Cards, read_cards
from cardnight.games.reading import move_reader


class Move(NamedTuple):
    verb: str
    cards: Cards = ()
    slot: int = 0


_FORMS = {
    "swap": 'A swap names a hand card and then a face-up card, like "swap 3C KH".',
    "ready": 'To declare ready, say just "ready".',
    "play": 'Name the cards to play, like "play 5H 5S".',
    "blind": 'Choose a face-down card by its slot: "blind 0", "blind 1" or "blind 2".',
    "pickup": 'To pick the pile up, say "pickup", and name a face-up card if one must go along.',
    "chance": 'To chance the top card of the deck, say just "chance".',
}


@move_reader
def read_move(verb: str, words: list[str]) -> Move:
    match verb, words:
        case ("swap", [_, _]) | ("play", [_, *_]) | ("pickup", [_]):
            return Move(verb, read_cards(words))
        case "blind", ["0" | "1" | "2" as slot]:
            return Move(verb, slot=int(slot))
        case "ready" | "pickup" | "chance", []:
            return Move(verb)
    raise ValueError(_FORMS.get(verb, f"That is no SMOCG move: use {', '.join(_FORMS)}."))


def spell(text: str) -> str:
    move = read_move(text)
    return f"blind {move.slot}" if move.verb == "blind" else " ".join([move.verb, *move.cards])
