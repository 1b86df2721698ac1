"""A deal that nobody can steer: hashes are published first, and only then the secrets come in."""

from random import Random
from typing import Any

from cardnight.records.record import Contribution
from cardnight.records.shuffle import hash_of, new_secret, shuffle
from cardnight.table import entries as e
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Sitting
from cardnight.table.state import Table


def begin(sitting: Sitting, seats: tuple[e.Sitter, ...], state: Any, dice: Random) -> list[e.Entry]:
    """Close the list of hashes. With no player's on it there is nothing to wait for."""
    table = sitting.table
    pledges = tuple(
        (seat, table.pledges[sitter])
        for seat, sitter in enumerate(seats)
        if isinstance(sitter, int) and sitter in table.pledges and sitting.here(sitter)
    )
    sealed = e.Sealed(new_secret(dice), pledges)
    return [sealed] if pledges else [sealed, _dealt(table, state, contributions(sealed, {}))]


def next_entries(sitting: Sitting, dice: Random) -> list[e.Entry]:
    """The next step towards the deck that the game in progress awaits."""
    table, match = sitting.table, sitting.table.match
    assert match
    if match.sealed is None:
        return begin(sitting, tuple(table.seats), match.state, dice)
    return [_dealt(table, match.state, contributions(match.sealed, match.revealed))]


def contributions(sealed: e.Sealed, revealed: dict[int, str]) -> tuple[Contribution, ...]:
    own = Contribution(None, hash_of(sealed.secret), sealed.secret)
    return own, *(Contribution(seat, pledge, revealed.get(seat)) for seat, pledge in sealed.pledges)


def reveal(table: Table, secret: str) -> e.Revealed:
    """Whoever knows a secret may hand it over: it is its own proof."""
    match = table.playing
    for seat, pledge in match.sealed.pledges if match and match.sealed else ():
        if match and pledge == hash_of(secret) and seat not in match.revealed:
            return e.Revealed(seat, secret)
    raise Refusal("not_awaited", "No deal is waiting for that secret.")


def _dealt(table: Table, state: Any, given: tuple[Contribution, ...]) -> e.Dealt:
    secrets = [each.secret for each in given if each.secret]
    return e.Dealt(shuffle(table.game.pack_wanted(state) or (), secrets))
