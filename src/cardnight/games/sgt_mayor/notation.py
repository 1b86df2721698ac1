"""Sgt. Mayor's moves, read from text."""

from typing import NamedTuple

from cardnight.cards import Card, Cards, read_card, read_cards, read_suit
from cardnight.games.reading import move_reader


class Move(NamedTuple):
    verb: str
    card: Card = ""
    receiver: int = 0
    suit: str = ""
    cards: Cards = ()


_FORMS = {
    "give": 'A gift names a card and then the receiver\'s seat, 0 to 2, like "give 3C 1".',
    "pass": 'To stop trading, say just "pass".',
    "return": 'Name the one card to hand back, like "return 4D".',
    "trump": 'Name one suit as trumps, like "trump H".',
    "discard": 'Name the cards to discard, like "discard 3C".',
    "play": 'Name the one card to play, like "play AS".',
}


@move_reader
def read_move(verb: str, words: list[str]) -> Move:
    match verb, words:
        case "play" | "return", [card]:
            return Move(verb, read_card(card))
        case "give", [card, "0" | "1" | "2" as receiver]:
            return Move(verb, read_card(card), int(receiver))
        case "trump", [suit]:
            return Move(verb, suit=read_suit(suit))
        case "discard", [_, *_]:
            return Move(verb, cards=read_cards(words))
        case "pass", []:
            return Move(verb)
    raise ValueError(_FORMS.get(verb, f"That is no Sgt. Mayor move: use {', '.join(_FORMS)}."))


def spell(text: str) -> str:
    move = read_move(text)
    receiver = str(move.receiver) if move.verb == "give" else ""
    return " ".join(filter(None, [move.verb, move.card, receiver, move.suit, *move.cards]))
