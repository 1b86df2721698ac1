"""What may go on the pile, and what burns it: rules 6 and 9 to 14."""

from cardnight.cards import HEIGHT, RANKS, Cards, a_rank

RESET, LOWER, INVISIBLE, BURN = "2", "7", "8", "T"
TRICK_CARDS = {RESET: "reset", LOWER: "lower", INVISIBLE: "invisible", BURN: "burn"}
RUN_THAT_BURNS = 4


def _fits(rank: str, top: str | None) -> bool:
    if rank in TRICK_CARDS or top is None:
        return True
    return HEIGHT[rank] < HEIGHT[top] if top == LOWER else HEIGHT[rank] >= HEIGHT[top]


#: The ranks that may follow each rank to beat.
FITTING = {top: frozenset(r for r in RANKS if _fits(r, top)) for top in (None, *RANKS)}


def rank_to_beat(pile: Cards) -> str | None:
    """The rank that the next card is played on, or None if anything goes."""
    for card in reversed(pile):
        if card[0] != INVISIBLE:
            return None if card[0] == RESET else card[0]
    return None


def burns(pile: Cards) -> bool:
    rank = pile[-1][0]
    if rank == BURN:
        return True
    return len(pile) >= RUN_THAT_BURNS and all(c[0] == rank for c in pile[-RUN_THAT_BURNS:])


def why_not(rank: str, pile: Cards) -> str:
    """Explain to a player why a rank does not fit."""
    top = rank_to_beat(pile)
    assert top is not None
    under = " (eights are invisible)" if pile[-1][0] == INVISIBLE else ""
    if top == LOWER:
        advice = "lower"
    else:
        advice = a_rank(top) if top == RANKS[-1] else f"{a_rank(top)} or higher"
    refusal = f"{a_rank(rank).capitalize()} can't go on {a_rank(top)}{under}"
    return f"{refusal}: play {advice}, or a trick card."
