"""What a table does by itself, and when: dealing, bots, stand-ins, votes and succession."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import TypeAlias

from cardnight.table import entries as e
from cardnight.table.seating import USUAL_LEVEL
from cardnight.table.sitting import Sitting
from cardnight.table.state import Match

AT_ONCE = -inf


@dataclass(frozen=True, slots=True)
class BotMove:
    seat: int
    move_number: int
    level: str
    cover: e.Cover | None = None


@dataclass(frozen=True, slots=True)
class Shuffle:
    pass


#: None is a moment at which somebody's standing changes, and the viewers need telling.
Chore: TypeAlias = e.Entry | BotMove | Shuffle | None


def next_chore(sitting: Sitting, now: float) -> tuple[float, Chore]:
    """The earliest chore and its time, which is infinite if there is none."""
    return min(_chores(sitting, now), key=lambda timed: timed[0], default=(inf, None))


def bring_no_chore(sitting: Sitting, movers: tuple[int, ...]) -> bool:
    """Whether the table simply waits for them. It is far quicker than `next_chore`."""
    table = sitting.table
    sitter = table.seats[movers[0]]
    is_one_person = len(movers) == 1 and isinstance(sitter, int) and sitting.here(sitter)
    return is_one_person and not table.settings.turn_seconds


def _chores(sitting: Sitting, now: float) -> Iterator[tuple[float, Chore]]:
    table = sitting.table
    if sitting.does_chores:
        yield from _succession(sitting)
        yield from _seats_to_fill(sitting)
    if sitting.does_chores and sitting.attended and (match := table.playing):
        if match.abandon_votes and _most_of(sitting.voters(now), match.abandon_votes):
            yield AT_ONCE, e.Abandoned()
        if not match.paused:
            yield from _play(sitting, match)
    moments = [sitting.owner_idle_at]
    for person in table.people:
        if not sitting.here(person):
            moments += sitting.missed_at(person), sitting.gone_at(person)
    yield from ((moment, None) for moment in moments if moment > now)


def _most_of(voters: set[int], votes: set[int]) -> bool:
    return 2 * len(votes & voters) > len(voters)


def _succession(sitting: Sitting) -> Iterator[tuple[float, Chore]]:
    table = sitting.table
    if sitting.here(table.owner):
        return
    # A passer-by must not inherit a table whose players are only away.
    candidates = table.seated or [person.id for person in table.people.values() if not person.guest]
    if heirs := [person for person in candidates if sitting.here(person)]:
        due = AT_ONCE if table.owner is None else sitting.gone_at(table.owner)
        yield due, e.Owned(min(heirs))


def _seats_to_fill(sitting: Sitting) -> Iterator[tuple[float, Chore]]:
    table = sitting.table
    if None in table.seats and sitting.waiting:
        yield AT_ONCE, e.Seated(sitting.waiting[0], table.seats.index(None))
    for asker, request in table.requests.items():
        yield sitting.gone_at(asker), e.Answered(asker, yes=False)
        holder = table.seats[request.seat]
        if not isinstance(holder, int):
            if request.approved_by:
                yield AT_ONCE, e.Seated(asker, request.seat)
        elif sitting.here(holder):
            yield AT_ONCE, e.Answered(asker, yes=False)
        elif _most_of(sitting.players_here, request.approved_by):
            yield AT_ONCE, e.Seated(asker, request.seat)


def _play(sitting: Sitting, match: Match) -> Iterator[tuple[float, Chore]]:
    table = sitting.table
    after_a_beat = sitting.go_begins + sitting.pace.beat
    if match.sealed:
        all_in = len(match.revealed) == len(match.sealed.pledges)
        yield AT_ONCE if all_in else sitting.go_begins + sitting.pace.reveal, Shuffle()
    elif table.game.pack_wanted(match.state):
        impatient = match.proceeding >= sitting.players_here
        yield AT_ONCE if impatient else after_a_beat, Shuffle()
    for seat in table.game.to_move(match.state):
        sitter, number = table.seats[seat], table.move_numbers[seat]
        if isinstance(sitter, e.Bot):
            yield after_a_beat, BotMove(seat, number, sitter.level)
        elif sitter is not None:
            if not table.settings.wait:
                stand_in_at = max(after_a_beat, sitting.gone_at(sitter))
                yield stand_in_at, BotMove(seat, number, USUAL_LEVEL, "away")
            if sitting.here(sitter) or not table.settings.wait:
                yield sitting.timer_ends, BotMove(seat, number, USUAL_LEVEL, "timer")
