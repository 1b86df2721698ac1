"""Random moves a second through the public library, on one core, dealing included."""

import statistics
import time
from random import Random

import cardnight
from cardnight.games import GAMES

ROUNDS = 5
SECONDS = 1.5


def moves_per_second(name: str, dice: Random) -> float:
    moves, began = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - began) < SECONDS:
        game = cardnight.new_game(name, seed=dice.getrandbits(32))
        while seats := game.to_move:
            game.play(seats[0], dice.choice(game.legal_moves(seats[0])))
            moves += 1
    return moves / elapsed


if __name__ == "__main__":
    for name in GAMES:
        rates = [moves_per_second(name, Random(seed)) for seed in range(ROUNDS)]
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{name}: median {statistics.median(rates):,.0f} moves a second ({spread})")
