"""Whose go comes next, and the end of the game: rules 4 and 18 to 21."""

from msgspec.structs import replace

from cardnight.cards import HEIGHT
from cardnight.games.protocol import Event
from cardnight.games.smocg.pile import pile_rules
from cardnight.games.smocg.state import State


def nearest_still_in(state: State, seat: int, direction: int) -> int:
    while True:
        seat = (seat + direction) % len(state.hands)
        if seat not in state.finished:
            return seat


def starter(state: State) -> int:
    if state.options.starter == "dealer":
        return state.dealer
    roles = pile_rules(state.options).roles

    def lowest_ordinary(seat: int) -> float:
        heights = (HEIGHT[card[0]] for card in state.hands[seat] if card[0] not in roles)
        return min(heights, default=float("inf"))

    return min(_from_dealer(state), key=lowest_ordinary)


def after_landing(state: State, seat: int, rank: str, events: list[Event]) -> tuple[int, int]:
    """The next seat and the direction of play. However many were played, a role acts once."""
    direction = state.direction
    if rank == state.options.reverse:
        direction = -direction
        events.append(Event({"type": "reverse", "seat": seat, "direction": direction}))
    turn = nearest_still_in(state, seat, direction)
    if rank == state.options.skip:
        events.append(Event({"type": "skip", "seat": turn}))
        turn = nearest_still_in(state, turn, direction)
    return turn, direction


def after_pickup(state: State, seat: int) -> int:
    if state.options.after_pickup == "next":
        return nearest_still_in(state, seat, state.direction)
    leader = seat if state.last_player is None else state.last_player
    while leader == seat or leader in state.finished:
        leader = nearest_still_in(state, leader, -state.direction)
    return leader


def end(state: State, events: list[Event]) -> State:
    still_in = [seat for seat in _from_dealer(state) if seat not in state.finished]
    still_in.sort(key=lambda seat: len(state.cards_of(seat)))
    finished = (*state.finished, *still_in)
    events.append(Event({"type": "over", "ranking": list(finished), "called": len(still_in) > 1}))
    return replace(state, phase="over", turn=None, finished=finished)


def _from_dealer(state: State) -> list[int]:
    players = len(state.hands)
    return [(state.dealer + step) % players for step in range(players)]
