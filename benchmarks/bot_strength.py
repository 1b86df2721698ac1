"""Casual bots against random play, on paired deals, with 95% intervals."""

import statistics
from collections.abc import Sequence
from typing import Any

import cardnight
from cardnight.bots import Bot

DEALS = 2000


def move(game: cardnight.Game, players: Sequence[Bot]) -> None:
    seat = game.to_move[0]
    game.play(seat, players[seat].choose(game.view(seat), game.history(seat)))


def smocg_losses(seed: int) -> float:
    """The share of games that casual loses heads-up, on one deal played from both seats."""
    lost = 0
    for seat in range(2):
        game = cardnight.new_game("smocg", players=2, seed=seed)
        levels = ["casual" if other == seat else "beginner" for other in range(2)]
        players = [cardnight.bots.create("smocg", level, seed=seed) for level in levels]
        while game.ranking is None:
            move(game, players)
        lost += game.ranking[-1] == seat
    return lost / 2


def sgt_mayor_gap(seed: int, deal: int) -> float:
    """How many more tricks casual takes than beginner with the same cards, over the three seats."""
    game = cardnight.new_game("sgt-mayor", seed=seed, rules={"target": 100})
    casual = [cardnight.bots.create("sgt-mayor", "casual")] * 3
    while len(game.view(None)["sheet"]) < deal:
        move(game, casual)
    dealt, gap = game.position(), 0
    par = _tricks(dealt, casual)
    for seat in range(3):
        players = list(casual)
        players[seat] = cardnight.bots.create("sgt-mayor", "beginner", seed=seed)
        gap += par[seat] - _tricks(dealt, players)[seat]
    return gap / 3


def _tricks(position: dict[str, Any], players: Sequence[Bot]) -> list[int]:
    game = cardnight.from_position(position | {"sheet": []})
    while not (sheet := game.view(None)["sheet"]):
        move(game, players)
    return list(sheet[0]["tricks"])


def interval(samples: Sequence[float], form: str) -> str:
    margin = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{statistics.mean(samples):{form}} ± {margin:{form}}"


if __name__ == "__main__":
    losses = [smocg_losses(seed) for seed in range(DEALS)]
    print(f"SMOCG: casual loses {interval(losses, '.1%')} of games against beginner")
    for deal, which in enumerate(["a first deal", "a deal with an exchange"]):
        gaps = [sgt_mayor_gap(seed, deal) for seed in range(DEALS)]
        print(f"Sgt. Mayor: beginner takes {interval(gaps, '.2f')} fewer tricks in {which}")
