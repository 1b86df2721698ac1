"""A go, from the cards that may be played to the end of the game: rules 5 to 21."""

from msgspec.structs import replace

from cardnight.cards import Cards, card_name, in_order, without
from cardnight.games.protocol import Event, IllegalMove, with_item
from cardnight.games.smocg import swapping
from cardnight.games.smocg.notation import read_move
from cardnight.games.smocg.pile import FITTING, burns, rank_to_beat, why_not
from cardnight.games.smocg.state import HAND_SIZE, MOST_GOES, State, present

CLOCKWISE, ANTICLOCKWISE = 1, -1


def to_move(state: State) -> tuple[int, ...]:
    if state.phase == "swap":
        return tuple(seat for seat, ready in enumerate(state.ready) if not ready)
    return () if state.turn is None else (state.turn,)


def ranking(state: State) -> tuple[int, ...] | None:
    return state.finished if state.phase == "over" else None


def legal_moves(state: State, seat: int) -> list[str]:
    if state.phase == "swap":
        return swapping.legal_moves(state, seat)
    if seat != state.turn:
        return []
    if cards := state.hands[seat] or in_order(present(state.face_up[seat])):
        moves = _plays(cards, FITTING[rank_to_beat(state.pile)])
    else:
        moves = [f"blind {slot}" for slot, card in enumerate(state.face_down[seat]) if card]
    if state.pile:
        moves.append("pickup")
    return moves


def _plays(cards: Cards, fitting: frozenset[str]) -> list[str]:
    """One move for each rank and count. The cards come sorted, so each extends the last."""
    moves = []
    rank = move = ""
    for card in cards:
        if card[0] in fitting:
            move = f"{move} {card}" if card[0] == rank else f"play {card}"
            rank = card[0]
            moves.append(move)
    return moves


def play(state: State, seat: int, text: str) -> tuple[State, list[Event]]:
    move = read_move(text)
    if state.phase == "swap":
        return swapping.play(state, seat, move)
    if state.phase != "play":
        raise IllegalMove("The game is over." if state.finished else "The cards aren't dealt yet.")
    if move.verb in ("swap", "ready"):
        raise IllegalMove("Play has begun, so the time for swapping is over.")
    if seat != state.turn:
        raise IllegalMove("You are out already." if seat in state.finished else "It isn't your go.")

    events: list[Event] = []
    if move.verb == "play":
        state = _play_cards(state, seat, move.cards, events)
    elif move.verb == "blind":
        state = _turn_blind(state, seat, move.slot, events)
    elif state.pile:
        state = _pick_up(state, seat, state.pile, events)
    else:
        raise IllegalMove("The pile is empty, so there is nothing to pick up: play any card.")
    if len(state.finished) == len(state.hands) - 1 or state.moves >= MOST_GOES:
        state = _end(state, events)
    return state, events


def _play_cards(state: State, seat: int, cards: Cards, events: list[Event]) -> State:
    hand = state.hands[seat]
    try:
        left = without(hand or present(state.face_up[seat]), cards)
    except ValueError:
        raise IllegalMove(_why_not_held(state, seat, cards)) from None
    rank = cards[0][0]
    if len(cards) > 1 and any(card[0] != rank for card in cards):
        raise IllegalMove("Cards played together must all be of one rank.")
    if rank not in FITTING[rank_to_beat(state.pile)]:
        raise IllegalMove(why_not(rank, state.pile))

    source = "hand" if hand else "face_up"
    events.append(Event({"type": "play", "seat": seat, "cards": list(cards), "from": source}))
    if hand:
        return _land(state, seat, cards, left, events)
    slots = state.face_up[seat]
    for card in cards:
        slots = with_item(slots, slots.index(card), None)
    state = replace(state, face_up=with_item(state.face_up, seat, slots))
    return _land(state, seat, cards, (), events)


def _why_not_held(state: State, seat: int, cards: Cards) -> str:
    """Looks only at cards that the player can see, so that a refusal tells no secret."""
    hand, face_up = state.hands[seat], present(state.face_up[seat])
    if not hand and not face_up:
        return "You have only face-down cards left: turn one blind."
    held = hand or face_up
    card = next(card for card in cards if cards.count(card) > held.count(card))
    if hand and card in face_up:
        return "Your face-up cards must wait until your hand is empty."
    if card in held:
        return f"You don't hold the {card_name(card)} that many times."
    return f"You don't hold the {card_name(card)}."


def _turn_blind(state: State, seat: int, slot: int, events: list[Event]) -> State:
    if state.hands[seat] or any(state.face_up[seat]):
        raise IllegalMove("Face-down cards come last, after your hand and your face-up cards.")
    card = state.face_down[seat][slot]
    if card is None:
        raise IllegalMove("You have turned that card already: choose another.")
    fits = card[0] in FITTING[rank_to_beat(state.pile)]
    events.append(Event({"type": "blind", "seat": seat, "slot": slot, "card": card, "fits": fits}))
    slots = with_item(state.face_down[seat], slot, None)
    state = replace(state, face_down=with_item(state.face_down, seat, slots))
    if fits:
        return _land(state, seat, (card,), (), events)
    return _pick_up(state, seat, (*state.pile, card), events)


def _land(state: State, seat: int, cards: Cards, hand: Cards, events: list[Event]) -> State:
    """The cards are down and `hand` is what is left: draw, burn, go out, and pass the go on."""
    pile, deck, burned, finished = state.pile + cards, state.deck, state.burned, state.finished
    if deck and len(hand) < HAND_SIZE:
        drawn = deck[: HAND_SIZE - len(hand)]
        hand, deck = in_order(hand + drawn), deck[len(drawn) :]
        draw = {"type": "draw", "seat": seat, "count": len(drawn)}
        events.append(Event(draw, {"cards": list(drawn)}, (seat,)))
    if goes_again := burns(pile):
        events.append(Event({"type": "burn", "seat": seat, "cards": list(pile)}))
        pile, burned = (), burned + pile
    if not (hand or any(state.face_up[seat]) or any(state.face_down[seat])):
        goes_again, finished = False, (*finished, seat)
        events.append(Event({"type": "out", "seat": seat, "place": len(finished)}))
    return replace(
        state,
        hands=with_item(state.hands, seat, hand),
        pile=pile,
        deck=deck,
        burned=burned,
        finished=finished,
        turn=seat if goes_again else _nearest_still_in(state, seat, CLOCKWISE),
        moves=state.moves + 1,
    )


def _pick_up(state: State, seat: int, cards: Cards, events: list[Event]) -> State:
    events.append(Event({"type": "pickup", "seat": seat, "cards": list(cards)}))
    return replace(
        state,
        hands=with_item(state.hands, seat, in_order(state.hands[seat] + cards)),
        pile=(),
        turn=_nearest_still_in(state, seat, ANTICLOCKWISE),
        moves=state.moves + 1,
    )


def _nearest_still_in(state: State, seat: int, direction: int) -> int:
    while True:
        seat = (seat + direction) % len(state.hands)
        if seat not in state.finished:
            return seat


def _end(state: State, events: list[Event]) -> State:
    players = len(state.hands)
    from_dealer = ((state.dealer + step) % players for step in range(players))
    still_in = [seat for seat in from_dealer if seat not in state.finished]
    still_in.sort(key=lambda seat: len(state.cards_of(seat)))
    finished = (*state.finished, *still_in)
    events.append(Event({"type": "over", "ranking": list(finished), "called": len(still_in) > 1}))
    return replace(state, phase="over", turn=None, finished=finished)
