"""One deal of a record as the replay page shows it: a view for each step."""

from cardnight.games.options import spelled_out
from cardnight.games.protocol import Event, Json, seen_by, view_of
from cardnight.records.record import Deal, Record, steps

MOST_FRAMES = 3000


def deals_as_json(record: Record) -> list[Json]:
    return [
        {"deck": deal.deck, "contributions": [each._asdict() for each in deal.contributions]}
        for deal in record.deals
    ]


def replay_of(record: Record, deal: int, seat: int, *, all_open: bool) -> Json:
    """Raises ValueError if the record has no such deal or seat."""
    game, frames, sheet = record.game, list[Json](), list[object]()
    deals = len(record.deals) + bool(record.position)
    if deal not in range(deals) or seat not in range(record.players):
        raise ValueError("This record has no such deal or seat.")

    def add(state: object, events: list[Event]) -> None:
        if len(frames) == MOST_FRAMES:
            raise ValueError(f"This deal has over {MOST_FRAMES} moves, too many for the page.")
        frame = {"view": view_of(game, state, seat), "events": seen_by(events, seat)}
        sheet[:] = game.sheet(state)
        frames.append(frame | {"position": game.position(state)} if all_open else frame)

    reached = 0 if record.position else -1
    if reached == deal:
        add(record.opening(), [])
    for cause, state, events in steps(record):
        reached += isinstance(cause, Deal)
        if reached == deal:
            add(state, events)
    return {
        "game": game.NAME,
        "rules": spelled_out(record.options),
        "names": [record.name(each) for each in range(record.players)],
        "date": record.date,
        "result": record.result,
        "deal_count": deals,
        "deals": deals_as_json(record),
        "frames": frames,
        "sheet": sheet,
    }
