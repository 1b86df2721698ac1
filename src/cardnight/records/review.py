"""Judging a record's moves, each on what its player knew at the time."""

from typing import Any, NamedTuple

from cardnight.bots.advice import Estimate
from cardnight.bots.catalogue import BOTS
from cardnight.games.protocol import Event, Json, seen_by
from cardnight.records.record import Deal, Record, steps

MOST_MOVES = 5000
_MOST_MISTAKES = 5
#: A loss of fewer standard errors than this may be sampling noise.
_BEYOND_NOISE = 3.5


class _Decision(NamedTuple):
    #: Where the replay page shows the position before it.
    deal: int
    step: int
    seat: int
    move: str
    state: Any
    events: list[Event]
    event_count: int
    #: Part of a go, such as one swap of several, is no mistake until the go is over.
    ends_a_go: bool


class Review:
    """Call `judge` for each of `range(len(review))`, and then read `result`."""

    def __init__(self, record: Record, seconds: float) -> None:
        """`seconds` is for each move. Raises ValueError if the record is too long."""
        if len(record.moves) > MOST_MOVES:
            raise ValueError(f"A review takes at most {MOST_MOVES:,} moves.")
        self._record, self._expert, self.seconds = record, BOTS[record.game.NAME].expert, seconds
        self._decisions: list[_Decision] = []
        self._points: list[list[tuple[int, float]]] = [[] for _ in range(record.players)]
        self._mistakes: list[list[Json]] = [[] for _ in range(record.players)]
        before, events, deal, step = (
            record.opening(),
            list[Event](),
            0 if record.position else -1,
            0,
        )
        for cause, state, happened in steps(record):
            if isinstance(cause, Deal):
                events, deal, step = [], deal + 1, 0
            else:
                move = record.game.spell(cause.text)
                game, seat = record.game, cause.seat
                ends = game.go(state) != game.go(before) or seat not in game.to_move(state)
                self._decisions.append(
                    _Decision(deal, step, seat, move, before, events, len(events), ends)
                )
                step += 1
            events += happened
            before = state

    def __len__(self) -> int:
        return len(self._decisions)

    def judge(self, index: int) -> None:
        deal, step, seat, move, state, events, event_count, ends_a_go = self._decisions[index]
        view, history = self._record.game.view(state, seat), seen_by(events[:event_count], seat)

        def weigh(moves: list[str], seed: int, seconds: float) -> tuple[Estimate, Estimate]:
            weighed = self._expert.weigh(view, history, moves, seed, seconds, thorough=True)
            if weighed is None:
                raise ValueError("The expert's search is not ready.")
            return weighed[0], next(each for each in weighed if move in each.equals)

        scale, is_forced = self._expert.scale, len(view["legal"]) == 1
        best, made = weigh(
            [*view["legal"], move], 2 * index, self.seconds / (4 if is_forced else 1)
        )
        self._points[seat].append((index, round(scale.prospect(view, made.value), 3)))
        if made.behind < scale.least_mistake or not ends_a_go:
            return
        # Fresh worlds, since the best of many was partly the luckiest.
        best, made = weigh([best.move, move], 2 * index + 1, self.seconds)
        if made.behind >= max(scale.least_mistake, _BEYOND_NOISE * made.error):
            self._mistakes[seat].append(
                {"index": index, "deal": deal, "step": step, "move": move, "better": best.move}
                | {"loss": round(made.behind, 3), "error": round(made.error, 3)}
                | {"reason": self._expert.reason(view, history, best.move)}
            )

    def result(self) -> Json:
        scale = self._expert.scale
        players = [
            {
                "name": self._record.name(seat),
                "prospects": self._points[seat],
                "mistake_count": len(mistakes),
                "mistakes": sorted(mistakes, key=lambda each: -each["loss"])[:_MOST_MISTAKES],
            }
            for seat, mistakes in enumerate(self._mistakes)
        ]
        deals = [index for index, decision in enumerate(self._decisions) if not decision.step]
        told = {"title": scale.prospects, "unit": scale.unit}
        return told | {"moves": len(self), "deals_begin": deals, "players": players}
