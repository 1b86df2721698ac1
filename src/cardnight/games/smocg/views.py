"""What one seat sees, built up field by field."""

from cardnight.games.options import house_rules
from cardnight.games.protocol import Json
from cardnight.games.smocg.options import NAME
from cardnight.games.smocg.pile import pile_rules
from cardnight.games.smocg.rules import legal_moves, to_move
from cardnight.games.smocg.state import State


def view(state: State, seat: int | None, public: Json | None = None) -> Json:
    seen = public or _public(state)
    if seat is None:
        return seen
    return seen | {"seat": seat, "hand": list(state.hands[seat]), "legal": legal_moves(state, seat)}


def _public(state: State) -> Json:
    pile = pile_rules(state.options)
    top = pile.rank_to_beat(state.pile)
    return {
        "game": NAME,
        "rules": house_rules(state.options),
        "seat": None,
        "phase": state.phase,
        "to_move": list(to_move(state)),
        "dealer": state.dealer,
        "ready": list(state.ready),
        "hand_sizes": [len(hand) for hand in state.hands],
        "face_up": [list(slots) for slots in state.face_up],
        "face_down": [[card is not None for card in slots] for slots in state.face_down],
        "deck": len(state.deck),
        "pile": list(state.pile),
        "needs": None if top is None else {"rank": top, "lower": top == state.options.lower},
        "trick_cards": dict(pile.roles),
        "on_anything": list(pile.on_anything),
        "direction": state.direction,
        "burned": len(state.burned),
        "finished": list(state.finished),
        "moves": state.moves,
    }
