"""What one seat sees, built up field by field."""

from msgspec.json import decode as _decode
from msgspec.json import encode as _encode

from cardnight.games.options import house_rules
from cardnight.games.protocol import Json
from cardnight.games.sgt_mayor.options import NAME
from cardnight.games.sgt_mayor.rules import legal_moves, to_move
from cardnight.games.sgt_mayor.state import PLAYERS, Row, State, Trade, Trick


def view(state: State, seat: int | None, public: Json | None = None) -> Json:
    seen = public or _public(state)
    if seat is None:
        return seen
    seen = seen.copy()
    seen["seat"], seen["hand"], seen["won"] = seat, list(state.hands[seat]), list(state.won[seat])
    seen["discards"] = list(state.discards) if state.discards and seat == state.trump_namer else []
    seen["legal"] = legal_moves(state, seat) if seat == state.turn else []
    if state.trades:
        seen["trades"] = [_trade(trade, seat) for trade in state.trades]
    if (gift := state.gift) and seat in (gift.giver, gift.receiver):
        seen["gift"], seen["to_move"] = _trade(gift, seat), list(to_move(state))
        seen["hand_sizes"] = list(map(len, state.hands))
    return seen


def _public(state: State) -> Json:
    seen: Json = {
        "game": NAME,
        "rules": house_rules(state.options),
        "seat": None,
        "phase": state.phase,
        "to_move": list(to_move(state)),
        "target": state.options.target,
        "quotas": list(state.quotas),
        "scores": list(state.scores),
        "tricks": list(state.tricks),
        "hand_sizes": list(map(len, state.hands)),
        "trump": state.trump,
        "trick": _trick(state) if state.trick else [],
        "last_trick": state.last_trick and trick_as_json(state.last_trick),
        "balance": list(state.balance),
        "kitty": len(state.kitty),
        "gift": None,
        "trades": [_trade(trade, None) for trade in state.trades] if state.trades else [],
        # By way of JSON, so that a long match costs little more than a short one.
        "sheet": _decode(_encode(state.sheet)) if state.sheet else [],
    }
    if gift := state.gift:
        # A pause for a choice would show that the receiver lacks a suit, so to the others the
        # giver is still thinking.
        seen["to_move"] = [gift.giver]
        seen["hand_sizes"][gift.giver] += 1
    return seen


def _trick(state: State) -> list[Json]:
    seats = range(state.leader, state.leader + PLAYERS)
    return [
        {"seat": seat % PLAYERS, "card": card}
        for seat, card in zip(seats, state.trick, strict=False)
    ]


def _trade(trade: Trade, seat: int | None) -> Json:
    seen: Json = {"giver": trade.giver, "receiver": trade.receiver}
    if seat in (trade.giver, trade.receiver):
        seen |= {"card": trade.card, "returned": trade.returned}
    return seen


def trick_as_json(trick: Trick) -> Json:
    return {"leader": trick.leader, "cards": list(trick.cards), "winner": trick.winner}


def row_as_json(row: Row) -> Json:
    counts = {"quotas": list(row.quotas), "tricks": list(row.tricks), "scores": list(row.scores)}
    return {"trump": row.trump} | counts
