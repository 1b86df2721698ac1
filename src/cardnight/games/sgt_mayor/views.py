"""What one seat sees, built up field by field."""

from cardnight.games.options import house_rules
from cardnight.games.protocol import Json
from cardnight.games.sgt_mayor.options import NAME
from cardnight.games.sgt_mayor.rules import legal_moves, to_move
from cardnight.games.sgt_mayor.state import PLAYERS, Row, State, Trade, Trick


def view(state: State, seat: int | None) -> Json:
    seen: Json = {
        "game": NAME,
        "rules": house_rules(state.options),
        "seat": seat,
        "phase": state.phase,
        "to_move": list(to_move(state)),
        "target": state.options.target,
        "quotas": list(state.quotas),
        "scores": list(state.scores),
        "tricks": list(state.tricks),
        "hand_sizes": [len(hand) for hand in state.hands],
        "trump": state.trump,
        "trick": [
            {"seat": (state.leader + place) % PLAYERS, "card": card}
            for place, card in enumerate(state.trick)
        ],
        "last_trick": state.last_trick and trick_as_json(state.last_trick),
        "balance": list(state.balance),
        "kitty": len(state.kitty),
        "gift": None,
        "trades": [_trade(trade, seat) for trade in state.trades],
        "sheet": list(map(row_as_json, state.sheet)),
    }
    if gift := state.gift:
        if seat in (gift.giver, gift.receiver):
            seen["gift"] = _trade(gift, seat)
        else:
            # A pause for a choice would show that the receiver lacks a suit, so to the others
            # the giver is still thinking.
            seen["to_move"] = [gift.giver]
            seen["hand_sizes"][gift.giver] += 1
    if seat is not None:
        seen["hand"] = list(state.hands[seat])
        seen["won"] = list(state.won[seat])
        seen["discards"] = list(state.discards) if seat == state.trump_namer else []
        seen["legal"] = legal_moves(state, seat)
    return seen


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
