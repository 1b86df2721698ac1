"""What an attentive player knows of the other hands."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from cardnight.cards import HEIGHT, SUITS, Card, Cards
from cardnight.games.sgt_mayor.state import PLAYERS, of_suit, pack_for


class Memory:
    """The cards played in this deal, and who has shown out of which suit."""

    def __init__(self, view: Mapping[str, Any], history: Sequence[Mapping[str, Any]]) -> None:
        self.trump: str = view["trump"]
        self.others = [(view["seat"] + step) % PLAYERS for step in range(1, PLAYERS)]
        this_deal = takewhile(lambda event: event["type"] != "deal", reversed(history))
        tricks = [(e["leader"], e["cards"]) for e in this_deal if e["type"] == "trick"]
        if view["trick"]:
            tricks.append((view["trick"][0]["seat"], [play["card"] for play in view["trick"]]))

        seen = {*view["hand"], *view["won"], *view["discards"]}
        self._voids: set[tuple[int, str]] = set()
        for leader, cards in tricks:
            seen.update(cards)
            for place, card in enumerate(cards):
                if card[1] != cards[0][1]:
                    self._voids.add(((leader + place) % PLAYERS, cards[0][1]))
        unseen = tuple(
            card for card in pack_for(view["rules"].get("kitty", False)) if card not in seen
        )
        #: By suit, the cards in the other two hands or their discards, lowest first.
        self.out: dict[str, Cards] = {suit: of_suit(unseen, suit) for suit in SUITS}

    def lacks(self, seat: int, suit: str) -> bool:
        return not self.out[suit] or (seat, suit) in self._voids

    def will_trump(self, seat: int, suit: str) -> bool:
        return suit != self.trump and self.lacks(seat, suit) and not self.lacks(seat, self.trump)

    def higher_out(self, card: Card) -> int:
        return sum(HEIGHT[other[0]] > HEIGHT[card[0]] for other in self.out[card[1]])
