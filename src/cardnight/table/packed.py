"""What a table must remember but seldom reads, in little memory."""

import zlib
from collections.abc import Iterable, Reversible
from typing import TypeAlias

import msgspec

from cardnight.games.protocol import Event

Numbered: TypeAlias = list[tuple[int, Event]]

_MOST_RECENT = 10
_encode, _decode = msgspec.msgpack.Encoder().encode, msgspec.msgpack.Decoder(Numbered).decode


class CommandIds:
    """Eight bytes for each. They come from the log, so the hash may differ between runs."""

    __slots__ = ("_hashes",)

    def __init__(self) -> None:
        self._hashes = bytearray()

    def __contains__(self, command_id: str) -> bool:
        return hash(command_id).to_bytes(8, signed=True) in self._hashes

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CommandIds) and self._hashes == other._hashes

    def add(self, command_id: str) -> None:
        self._hashes += hash(command_id).to_bytes(8, signed=True)


class Chronicle:
    """A game's numbered events. Only the latest few are kept as objects."""

    __slots__ = ("_deal_began", "_packs", "_recent")

    def __init__(self) -> None:
        self._recent: Numbered = []
        #: Each with its last event's seq: one for each earlier deal, compressed, then this deal's.
        self._packs: list[tuple[int, bytes]] = []
        self._deal_began = 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chronicle) and self.after(0) == other.after(0)

    def add(self, seq: int, events: Iterable[Event]) -> None:
        if len(self._recent) >= _MOST_RECENT:
            self._packs.append((self._recent[-1][0], _encode(self._recent)))
            self._recent = []
        self._recent += [(seq, event) for event in events]

    def begin_a_deal(self) -> None:
        if events := self.this_deal():
            self._packs[self._deal_began :] = [(events[-1][0], zlib.compress(_encode(events), 1))]
            self._recent = []
        self._deal_began = len(self._packs)

    def this_deal(self) -> Numbered:
        return self._from(self._deal_began)

    def after(self, seq: int) -> Numbered:
        if not self._packs or seq >= self._packs[-1][0]:
            return after(seq, self._recent)
        return after(seq, self._from(sum(last <= seq for last, _ in self._packs)))

    def _from(self, first: int) -> Numbered:
        events: Numbered = []
        for index, (_, pack) in enumerate(self._packs[first:], first):
            events += _decode(zlib.decompress(pack) if index < self._deal_began else pack)
        return events + self._recent


def after(seq: int, events: Reversible[tuple[int, Event]]) -> Numbered:
    """The numbered events later than `seq`, at a cost that does not grow with the earlier ones."""
    later = []
    for numbered in reversed(events):
        if numbered[0] <= seq:
            break
        later.append(numbered)
    return later[::-1]
