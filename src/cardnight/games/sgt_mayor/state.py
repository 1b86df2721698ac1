"""The whole truth of a match of Sgt. Mayor."""

from typing import Literal, TypeAlias

import msgspec

from cardnight import cards
from cardnight.cards import HEIGHT, Card, Cards
from cardnight.games.sgt_mayor.options import Options

PLAYERS = 3
_SHORT_PACK = cards.without(cards.PACK, ["2S"])

_IS_OF_SUIT = {s: {rank + s for rank in cards.RANKS}.__contains__ for s in cards.SUITS}

BySeat: TypeAlias = tuple[int, ...]


class Trade(msgspec.Struct, frozen=True, omit_defaults=True):
    giver: int
    receiver: int
    card: Card
    #: None while the receiver is choosing.
    returned: Card | None = None


class Trick(msgspec.Struct, frozen=True):
    leader: int
    cards: Cards
    winner: int


class Row(msgspec.Struct, frozen=True):
    """A finished deal on the score sheet."""

    trump: str
    quotas: BySeat
    tricks: BySeat
    scores: BySeat


class State(msgspec.Struct, frozen=True, gc=False):
    options: Options
    phase: Literal["deal", "exchange", "trump", "discard", "play", "over"]
    quotas: BySeat
    turn: int | None = None
    scores: BySeat = (0,) * PLAYERS
    hands: tuple[Cards, ...] = ((),) * PLAYERS  # each lowest first
    trump: str | None = None
    trick: Cards = ()
    won: tuple[Cards, ...] = ((),) * PLAYERS
    balance: BySeat = (0,) * PLAYERS
    gift: Trade | None = None
    trades: tuple[Trade, ...] = ()
    last_trick: Trick | None = None
    sheet: tuple[Row, ...] = ()
    kitty: Cards = ()
    discards: Cards = ()

    @property
    def tricks(self) -> BySeat:
        first, second, third = self.won
        return len(first) // PLAYERS, len(second) // PLAYERS, len(third) // PLAYERS

    @property
    def first_leader(self) -> int:
        """Two quotas may be equal, but never all three, so their order tells the seats apart."""
        return next(s for s in range(PLAYERS) if quotas_from(self.options, s) == self.quotas)

    @property
    def trump_namer(self) -> int:
        return (self.first_leader - 1) % PLAYERS

    @property
    def leader(self) -> int:
        """Who led, or is to lead, the trick in progress."""
        assert self.turn is not None
        return (self.turn - len(self.trick)) % PLAYERS


def of_suit(hand: Cards, suit: str) -> Cards:
    return tuple(filter(_IS_OF_SUIT[suit], hand))


def winning_card(trick: Cards, trump: str | None) -> Card:
    """The highest trump, or with none the highest card of the suit led."""
    best = trick[0]
    for card in trick[1:]:
        if HEIGHT[card[0]] > HEIGHT[best[0]] if card[1] == best[1] else card[1] == trump:
            best = card
    return best


def pack_for(kitty: bool) -> Cards:
    return cards.PACK if kitty else _SHORT_PACK


def quotas_from(options: Options, first: int) -> BySeat:
    """The quotas by seat, when `first` is to lead."""
    return tuple(options.quotas[(seat - first) % PLAYERS] for seat in range(PLAYERS))
