"""Sampled playouts a second from Sgt. Mayor's first lead, beside OpenSpiel's ISMCTS, on one core.

uv run --with open_spiel python -m benchmarks.search_speed
"""

import statistics
import time
from random import Random

import numpy as np
import pyspiel

import cardnight
from cardnight.bots.sgt_mayor.compiled.problem import Problem

ROUNDS, SIMULATIONS, PLAYOUTS = 15, 4000, 60_000


def open_spiel(seed: int) -> float:
    dice = Random(seed)
    state = pyspiel.load_game("oh_hell(players=3,num_tricks_fixed=17)").new_initial_state()
    # Actions from 52 up are bids.
    while state.is_chance_node() or state.legal_actions()[0] >= 52:
        state.apply_action(dice.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    final = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(seed, evaluator, 4.0, SIMULATIONS, -1, final, False, False)
    began = time.process_time()
    bot.step(state)
    return SIMULATIONS / (time.process_time() - began)


def ours(seed: int, *, shared: bool) -> float:
    """A world is `shared` by all the moves, as in the search, or sampled for each playout."""
    game = cardnight.new_game("sgt-mayor", seed=seed)
    (namer,) = game.to_move
    game.play(namer, cardnight.bots.create("sgt-mayor").choose(game.view(namer), []))
    view, history = game.view(*game.to_move), game.history(*game.to_move)
    began = time.process_time()
    problem = Problem(view, history, seed)
    codes = np.array(sorted(set(map(problem.code, view["legal"])))[: None if shared else 1])
    outcomes = np.empty((PLAYOUTS // len(codes), len(codes)))
    problem.try_out(codes, outcomes)
    return outcomes.size / (time.process_time() - began)


if __name__ == "__main__":
    ours(0, shared=True)
    rounds = [(open_spiel(s), ours(s, shared=True), ours(s, shared=False)) for s in range(ROUNDS)]
    names = ["OpenSpiel", "Cardnight, a world for all the moves", "Cardnight, a world a playout"]
    for column, name in enumerate(names):
        rate = statistics.median(each[column] for each in rounds)
        ratio = statistics.median(each[column] / each[0] for each in rounds)
        print(f"{name}: {rate:,.0f} a second, {ratio:.1f} times")
