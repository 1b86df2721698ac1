"""Judging a record's moves, each on what its player knew at the time."""

from typing import Any, NamedTuple

from cardnight.bots.advice import Estimate
from cardnight.bots.catalogue import BOTS
from cardnight.games.protocol import Event, Json, seen_by, view_of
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


class Case(NamedTuple):
    """All that `judge` needs, so that it can run in another process."""

    view: Json
    history: list[Json]
    move: str
    ends_a_go: bool
    seed: int
    seconds: float


class Verdict(NamedTuple):
    prospect: float
    mistake: Json | None = None


def judge(case: Case) -> Verdict:
    """Raises ValueError if the search is not ready."""
    view, history, move, ends_a_go, seed, seconds = case
    expert = BOTS[view["game"]].expert

    def weigh(moves: list[str], seed: int, seconds: float) -> tuple[Estimate, Estimate]:
        weighed = expert.weigh(view, history, moves, seed, seconds, thorough=True)
        if weighed is None:
            raise ValueError("The expert's search is not ready.")
        return weighed[0], next(each for each in weighed if move in each.equals)

    scale, is_forced = expert.scale, len(view["legal"]) == 1
    best, made = weigh([*view["legal"], move], seed, seconds / (4 if is_forced else 1))
    prospect = round(scale.prospect(view, made.value), 3)
    if made.behind < scale.least_mistake or not ends_a_go:
        return Verdict(prospect)
    # Fresh worlds, since the best of many was partly the luckiest.
    best, made = weigh([best.move, move], seed + 1, seconds)
    if made.behind < max(scale.least_mistake, _BEYOND_NOISE * made.error):
        return Verdict(prospect)
    better = {"better": best.move, "reason": expert.reason(view, history, best.move)}
    return Verdict(
        prospect, better | {"loss": round(made.behind, 3), "error": round(made.error, 3)}
    )


class Review:
    """For each of `range(len(review))`, `judge` the `case` and `note` that. Then read `result`."""

    def __init__(self, record: Record, seconds: float) -> None:
        """`seconds` is for each move. Raises ValueError if the record is too long."""
        if len(record.moves) > MOST_MOVES:
            raise ValueError(f"A review takes at most {MOST_MOVES:,} moves.")
        self._record, self._seconds = record, seconds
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

    def case(self, index: int) -> Case:
        decision = self._decisions[index]
        view = view_of(self._record.game, decision.state, decision.seat)
        history = seen_by(decision.events[: decision.event_count], decision.seat)
        return Case(view, history, decision.move, decision.ends_a_go, 2 * index, self._seconds)

    def note(self, index: int, verdict: Verdict) -> None:
        deal, step, seat, move, *_ = self._decisions[index]
        self._points[seat].append((index, verdict.prospect))
        if verdict.mistake:
            where = {"index": index, "deal": deal, "step": step, "move": move}
            self._mistakes[seat].append(where | verdict.mistake)

    def result(self) -> Json:
        scale = BOTS[self._record.game.NAME].expert.scale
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
