"""Casual bots against random play, on paired deals, with 95% intervals."""

import statistics
from collections.abc import Sequence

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


def interval(samples: Sequence[float], form: str) -> str:
    margin = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{statistics.mean(samples):{form}} ± {margin:{form}}"


if __name__ == "__main__":
    losses = [smocg_losses(seed) for seed in range(DEALS)]
    print(f"SMOCG: casual loses {interval(losses, '.1%')} of games against beginner")
