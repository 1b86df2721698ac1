"""What a viewer is told. One filter serves live play, reconnects and spectators."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import takewhile
from math import inf
from operator import attrgetter

import msgspec

from cardnight.games.protocol import Event, Json, View, seen_by
from cardnight.table.dealing import contributions
from cardnight.table.entries import Bot, Sitter
from cardnight.table.sitting import Sitting
from cardnight.table.state import Match, Table

_secret = attrgetter("secret")


class Update(msgspec.Struct, tag="update", omit_defaults=True, gc=False):
    seq: int
    person: int | None
    seat: int | None
    view: View | None
    legal: Sequence[str]
    move_number: int | None
    events: list[Json]
    ranking: tuple[int, ...] | None
    seconds_left: float | None = None
    table: Json | None = None


def updates_for(
    sitting: Sitting, people: Iterable[int | None], seen: int, now: float
) -> list[Update]:
    """For each, their whole view and the events after seq `seen`. They share the work."""
    table, timer_ends = sitting.table, sitting.timer_ends
    game, match, seats, seq = table.game, table.match, table.seats, table.seq
    public = game.public_view(match.state) if match and match.deals else None
    ranking = match.ranking if match else None
    seconds_left = round(max(0, timer_ends - now), 1) if timer_ends < inf else None
    events = _events_after(table, seen)
    public_events, has_secrets = seen_by(events, None), any(map(_secret, events))
    updates = []
    for person in people:
        update = Update(seq, person, None, public, (), None, public_events, ranking, seconds_left)
        if person and person in seats:
            update.seat = seat = seats.index(person)
            update.move_number = table.move_numbers[seat]
            if has_secrets:
                update.events = seen_by(events, seat)
            if match and public:
                update.view = view = game.seat_view(match.state, seat, public)
                if view.legal and not match.paused:
                    update.legal = view.legal
        updates.append(update)
    return updates


def _events_after(table: Table, seen: int) -> list[Event]:
    if not table.talk or table.talk[-1][0] <= seen:
        return table.match.events.after(seen) if table.match else []
    talk = list(takewhile(lambda pair: pair[0] > seen, reversed(table.talk)))[::-1]
    play = table.match.events.numbered_after(seen) if table.match else []
    return [event for _, event in sorted(talk + play, key=lambda pair: pair[0])]


def describe(sitting: Sitting, now: float) -> Json:
    """The table apart from the cards. It is the same for everybody."""
    table, match = sitting.table, sitting.table.playing
    people = [
        {"id": person.id, "name": person.name, "presence": sitting.presence(person.id, now)}
        for person in table.people.values()
        if not person.guest
    ]
    requests = [
        {"person": asker, "seat": request.seat, "approved_by": sorted(request.approved_by)}
        for asker, request in table.requests.items()
        if sitting.here(asker)
    ]
    return {
        "game": table.game.NAME,
        "rules": table.rules,
        "stage": "playing" if match else "over" if table.match else "lobby",
        "games_started": table.games_started,
        "settings": msgspec.to_builtins(table.settings),
        "seats": [_describe_seat(table, sitter) for sitter in table.seats],
        "sheet": table.game.sheet(table.match.state) if table.match else (),
        "people": people,
        "owner": table.owner,
        "owner_idle": now >= sitting.owner_idle_at,
        "queue": list(table.queue),
        "requests": requests,
        "watchers": sitting.watchers,
        "paused": bool(match and match.paused),
        "abandon_votes": sorted(match.abandon_votes & table.people.keys()) if match else [],
        "proceeding": sorted(match.proceeding) if match else [],
        "record": table.finished[-1].record if table.finished else None,
        "pledges": {str(person): pledge for person, pledge in table.pledges.items()},
        "sealed": _describe_seal(match) if match else None,
        "reign": table.hosting.reign,
        "machines": [
            {
                "person": person,
                "address": table.machines[id_].address,
                "allowed": person in table.trusted,
            }
            for person, id_ in table.latest_machines.items()
        ],
        "result": table.result,
        "next_opener": table.next_opener,
        "tally": [{"name": name} | asdict(standing) for name, standing in table.tally.items()],
    }


def _describe_seal(match: Match) -> Json | None:
    if match.sealed is None:
        return None
    hashes = [{"seat": each.seat, "hash": each.hash} for each in contributions(match.sealed, {})]
    return {"deal": match.deals, "hashes": hashes}


def _describe_seat(table: Table, sitter: Sitter) -> Json | None:
    if isinstance(sitter, Bot):
        return {"name": sitter.name, "bot": sitter.level}
    return None if sitter is None else {"name": table.people[sitter].name, "person": sitter}


def invitation(sitting: Sitting, now: float, kept_since: float) -> Json:
    """What somebody who has the code may know before they come in."""
    described = describe(sitting, now)
    keys = ("game", "rules", "stage", "settings", "seats", "people")
    finished = [asdict(g) for g in sitting.table.finished if g.record and g.at > kept_since]
    return {key: described[key] for key in keys} | {"finished": finished}
