"""Beginning a deal and scoring it: rules 1, 2 and 6 to 8."""

from msgspec.structs import replace

from cardnight.cards import Cards, in_order
from cardnight.games.protocol import Event
from cardnight.games.sgt_mayor import exchange
from cardnight.games.sgt_mayor.options import Options
from cardnight.games.sgt_mayor.state import (
    HAND_SIZE,
    PACK,
    PLAYERS,
    QUOTAS,
    Row,
    State,
    quotas_from,
)


def start(options: Options, players: int, opener: int) -> State:
    return State(options, "deal", quotas_from(opener))


def rematch_opener(state: State) -> int | None:
    return None


def pack_wanted(state: State) -> Cards | None:
    return PACK if state.phase == "deal" else None


def deal(state: State, deck: Cards) -> tuple[State, list[Event]]:
    """Each seat in turn takes 17 cards."""
    quotas, balance = state.quotas, state.balance
    if state.sheet:
        balance = tuple(took - quota for took, quota in zip(state.tricks, quotas, strict=True))
        quotas = quotas_from(quotas.index(QUOTAS[0]) + 1)
    hands = tuple(in_order(deck[at : at + HAND_SIZE]) for at in range(0, len(deck), HAND_SIZE))
    state = State(
        state.options,
        "exchange",
        quotas,
        scores=state.scores,
        hands=hands,
        balance=balance,
        sheet=state.sheet,
    )
    dealt = {"type": "deal", "number": len(state.sheet) + 1}
    events = [Event(dealt | {"quotas": list(quotas), "balance": list(balance)})]
    events += [
        Event({}, {"type": "hand", "seat": seat, "cards": list(hand)}, (seat,))
        for seat, hand in enumerate(hands)
    ]
    return exchange.next_giver(state), events


def score(state: State, events: list[Event]) -> State:
    assert state.trump
    tricks, quotas = state.tricks, state.quotas
    scores = tuple(state.scores[seat] + tricks[seat] - quotas[seat] for seat in range(PLAYERS))
    scored = {"tricks": list(tricks), "quotas": list(quotas), "scores": list(scores)}
    events.append(Event({"type": "score"} | scored))
    sheet = (*state.sheet, Row(state.trump, quotas, tricks, scores))
    state = replace(state, phase="deal", turn=None, scores=scores, sheet=sheet)
    if max(scores) >= state.options.target and scores.count(max(scores)) == 1:
        state = replace(state, phase="over")
        events.append(Event({"type": "over", "ranking": list(ranking(state) or ())}))
    return state


def ranking(state: State) -> tuple[int, ...] | None:
    if state.phase != "over":
        return None
    return tuple(sorted(range(PLAYERS), key=lambda seat: -state.scores[seat]))
