"""What a viewer is told. One filter serves live play, reconnects and spectators."""

from collections.abc import Iterable
from dataclasses import asdict
from math import inf

import msgspec

from cardnight.games.protocol import Event, Json, seen_by
from cardnight.table.dealing import contributions
from cardnight.table.entries import Bot, Sitter
from cardnight.table.packed import after
from cardnight.table.sitting import Sitting
from cardnight.table.state import Match, Table


def update_for(sitting: Sitting, person: int | None, seen: int, now: float) -> Json:
    """The viewer's whole view, and the events after seq `seen`."""
    return updates_for(sitting, [(person, seen)], now)[0]


def updates_for(
    sitting: Sitting, viewers: Iterable[tuple[int | None, int]], now: float
) -> list[Json]:
    """The same for several, who share the work."""
    table = sitting.table
    game, match, updates = table.game, table.match, []
    public = game.view(match.state, None) if match and match.deals else None
    ranking = game.ranking(match.state) if match else None
    events, events_seen, timer_ends = list[Event](), None, sitting.timer_ends
    for person, seen in viewers:
        if seen != events_seen:
            events, events_seen = _events_after(table, seen), seen
        seat = table.seat_of(person)
        view = game.view(match.state, seat, public) if match and public else None
        update = {
            "type": "update",
            "seq": table.seq,
            "person": person,
            "seat": seat,
            "view": view,
            "legal": view.get("legal", []) if view and match and not match.paused else [],
            "move_number": None if seat is None else table.move_numbers[seat],
            "events": seen_by(events, seat),
            "ranking": ranking,
        }
        if timer_ends < inf:
            update["seconds_left"] = round(max(0, timer_ends - now), 1)
        updates.append(update)
    return updates


def _events_after(table: Table, seen: int) -> list[Event]:
    numbered = table.match.events.after(seen) if table.match else []
    if table.talk and table.talk[-1][0] > seen:
        numbered = sorted(after(seen, table.talk) + numbered, key=lambda pair: pair[0])
    return [event for _, event in numbered]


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
