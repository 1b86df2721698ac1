"""From a command to the entries that would carry it out. Nothing here changes the table."""

from random import Random

from cardnight.games.protocol import IllegalMove
from cardnight.table import commands as c
from cardnight.table import dealing, owning
from cardnight.table import entries as e
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Sitting
from cardnight.table.state import Match, Table, machine_id
from cardnight.table.text import read_chat

MOST_MACHINES = 32


def decide(
    sitting: Sitting, person: int, command: c.Command, now: float, dice: Random
) -> list[e.Entry]:
    """Raises Refusal."""
    table = sitting.table
    if isinstance(command, c.Leave):
        return [owning.departure(table, person)]
    if table.people[person].guest:
        raise Refusal("not_now", "Wait for the table to give you your seat back.")
    match command:
        case c.Move():
            return [decide_move(table, _seat(table, person), command.move_number, command.move)]
        case c.Hint():
            return [_hint(table, _seat(table, person), command.move_number)]
        case c.Chat():
            return [e.Said(read_chat(command.text))]
        case c.Pause() | c.Abandon() | c.Proceed():
            return [_have_a_say(table, person, command)]
        case c.Queue() | c.Ask():
            return [_seek_seat(table, person, command)]
        case c.Answer():
            return [_answer(table, person, command)]
        case c.Pledge():
            return [e.Pledged(command.hash)]
        case c.Reveal():
            return [dealing.reveal(table, command.secret)]
        case c.Offer():
            return [_offer(table, person, command)]
        case c.Claim():
            return [_claim(sitting, person, now)]
    if person != table.owner:
        raise Refusal("not_owner", "Only the table's owner can do that.")
    return owning.decide(sitting, command, now, dice)


def decide_move(
    table: Table, seat: int, move_number: int, move: str, cover: e.Cover | None = None
) -> e.Moved:
    """The one door for people and bots."""
    match = _awaiting(table, seat, move_number)
    try:
        match.outcome(table.game, seat, move)
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None
    return e.Moved(seat, move, cover)


def _hint(table: Table, seat: int, move_number: int) -> e.Hinted:
    if not table.settings.hints:
        raise Refusal("no_hint", "This table plays without hints.")
    if seat not in table.game.to_move(_awaiting(table, seat, move_number).state):
        raise Refusal("not_now", "You can ask for a hint when it is your go.")
    return e.Hinted(seat)


def _awaiting(table: Table, seat: int, move_number: int) -> Match:
    match = _playing(table)
    if move_number != table.move_numbers[seat]:
        raise Refusal("stale_move", "The game has moved on since you chose that. Look again.")
    if match.paused:
        raise Refusal("paused", "The game is paused. Resume it to play on.")
    return match


def _playing(table: Table) -> Match:
    if match := table.playing:
        return match
    raise Refusal("not_now", "The game is over." if table.match else "The game hasn't started yet.")


def _seat(table: Table, person: int) -> int:
    if (seat := table.seat_of(person)) is None:
        raise Refusal("not_seated", "Only players with a seat can do that.")
    return seat


def _have_a_say(table: Table, person: int, command: c.Pause | c.Abandon | c.Proceed) -> e.Entry:
    _seat(table, person)
    match = _playing(table)
    if isinstance(command, c.Pause):
        return e.Paused(command.on)
    if isinstance(command, c.Abandon):
        return e.Voted(command.on)
    if not table.game.pack_wanted(match.state):
        raise Refusal("not_now", "The cards are dealt already.")
    return e.Proceeded()


def _seek_seat(table: Table, person: int, command: c.Queue | c.Ask) -> e.Entry:
    if person in table.seats:
        raise Refusal("not_now", "You have a seat already.")
    if isinstance(command, c.Queue):
        return e.Queued(command.on)
    _playing(table)
    if not isinstance(owning.sitter_at(table, command.seat), e.Bot):
        raise Refusal("not_now", "You can only ask for a seat that a bot holds.")
    return e.Asked(command.seat)


def _answer(table: Table, person: int, command: c.Answer) -> e.Entry:
    if command.person not in table.requests:
        raise Refusal("not_now", "That request has been settled already.")
    if table.people[command.person].guest:
        _seat(table, person)
    elif person != table.owner:
        raise Refusal("not_owner", "Only the table's owner can give away a bot's seat.")
    return e.Answered(command.person, command.yes)


def _claim(sitting: Sitting, person: int, now: float) -> e.Entry:
    _seat(sitting.table, person)
    if now < sitting.owner_idle_at:
        raise Refusal("not_now", "The table can be claimed only once its owner has gone quiet.")
    return e.Owned(person)


def _offer(table: Table, person: int, command: c.Offer) -> e.Entry:
    known = table.machines.get(machine_id(command.key_hash))
    if known is None and len(table.machines) >= MOST_MACHINES:
        raise Refusal("table_full", "This table has been offered as many standbys as it can hold.")
    if known and known.person != person and known.person in table.people:
        raise Refusal("not_now", "That machine stands by for another player at this table.")
    return e.Offered(command.key_hash, command.address)
