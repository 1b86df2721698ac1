"""Opening a table, and letting people in."""

from hashlib import sha256
from typing import Any

from cardnight.games import count_seats, find_game, options_for
from cardnight.games.options import spelled_out
from cardnight.games.protocol import Json, Ruleset
from cardnight.table.entries import Arranged, Joined
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Sitting
from cardnight.table.state import Table
from cardnight.table.text import read_name

MOST_PEOPLE = 64
MOST_WATCHERS = 200


def read_setup(name: str, seats: int | None, rules: Json | None) -> tuple[Ruleset[Any], int, Json]:
    """Every option is spelled out, so that a stored table never depends on a later default."""
    try:
        game = find_game(name)
        return game, count_seats(game, seats), spelled_out(options_for(game, rules))
    except ValueError as error:
        raise Refusal("bad_setup", str(error)) from None


def open_table(name: str, seats: int | None, rules: Json | None) -> Arranged:
    game, seats, rules = read_setup(name, seats, rules)
    return Arranged(game.NAME, rules, (None,) * seats)


def hash_token(token: str) -> str:
    """Tokens are long and random, so a plain hash is as good as a slow one."""
    return sha256(token.encode()).hexdigest()


def holder_of(table: Table, token: str) -> int:
    hashed = hash_token(token)
    for person in table.people.values():
        if person.token_hash == hashed:
            return person.id
    raise Refusal("bad_token", "This table doesn't know your seat. Join again with a name.")


def admit(table: Table, name: str, token: str, *, queue: bool) -> Joined:
    _check_unlocked(table)
    seat = table.seats.index(None) if None in table.seats else None
    if seat is None and not queue:
        raise Refusal("table_full", "Every seat at this table is taken, but you can watch.")
    return Joined(_next_id(table), read_name(name, table.names), hash_token(token), seat)


def admit_watcher(sitting: Sitting) -> None:
    _check_unlocked(sitting.table)
    if sitting.watchers >= MOST_WATCHERS:
        raise Refusal("table_full", "This table has as many spectators as it can hold.")


def admit_to_reclaim(sitting: Sitting, seat: int, token: str) -> Joined:
    """A lock does not keep out a player who has lost their token; the table's answer does."""
    table = sitting.table
    holder = table.seats[seat] if seat < len(table.seats) else None
    if not isinstance(holder, int) or sitting.here(holder):
        raise Refusal("not_now", "Only the seat of somebody who is away can be asked back.")
    if not sitting.attended:
        raise Refusal("not_now", "Nobody is at the table to approve. Ask when somebody is back.")
    if any(ask.seat == seat and sitting.here(asker) for asker, ask in table.requests.items()):
        raise Refusal("not_now", "Somebody has asked for that seat already.")
    person = _next_id(table)
    return Joined(person, f"Guest {person}", hash_token(token), reclaims=seat)


def _check_unlocked(table: Table) -> None:
    if table.settings.locked:
        raise Refusal("locked", "This table is locked. Ask its owner to unlock it.")


def _next_id(table: Table) -> int:
    if len(table.people) >= MOST_PEOPLE:
        raise Refusal("table_full", "This table has as many people as it can hold.")
    return table.people_ever + 1
