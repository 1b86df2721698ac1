"""`python -m training COURSE` writes that network's weights. No built-in bot takes part."""

import argparse
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from cardnight.bots.search import network
from cardnight.bots.search.compiling import Array
from cardnight.bots.search.dice import new_dice
from cardnight.bots.sgt_mayor.compiled import policy as mayor_policy
from cardnight.bots.sgt_mayor.compiled import rules as mayor_rules
from cardnight.bots.smocg.compiled import policy as smocg_policy
from cardnight.bots.smocg.compiled import rules as smocg_rules
from training import deals, learning, shuffling, stand_ins


class Course(NamedTuple):
    rules: Any
    policy: Any
    deal: Any
    shuffle: Any
    stand_in: Any
    #: What a nat of randomness is worth at first. It keeps every move being tried.
    heat: float
    steps: int
    games_a_step: int
    kept: tuple[str, ...] = ("actor",)
    file: str = "weights.npz"
    foresight: float = 1


_SMOCG = smocg_rules, smocg_policy, deals.smocg_deal
_MAYOR = mayor_rules, mayor_policy, deals.sgt_mayor_deal
COURSES = {
    "smocg": Course(
        *_SMOCG, shuffling.smocg, stand_ins.plain,
        heat=0.006, steps=12_000, games_a_step=192, kept=("actor", "critic"),
    ),
    # A short-sighted player, briefly taught. The next course needs it.
    "sgt-mayor-hasty": Course(
        *_MAYOR, shuffling.sgt_mayor, stand_ins.nobody,
        heat=0.05, steps=1500, games_a_step=768, foresight=0.85, file="hasty.npz",
    ),
    "sgt-mayor": Course(
        *_MAYOR, shuffling.sgt_mayor_with_hasty_seats, stand_ins.hasty,
        heat=0.05, steps=20_000, games_a_step=768,
    ),
}  # fmt: skip
_RATE = 0.002


def _fresh(policy: Any, dice: np.random.Generator) -> Array:
    weights = np.zeros((policy.LAYOUT.rows, policy.WIDTH), np.float32)
    weights[: policy.SITUATION_ROWS] = dice.normal(0, 0.05, (policy.SITUATION_ROWS, policy.WIDTH))
    weights[0] = np.resize([1, -1], policy.WIDTH) / policy.WIDTH
    return network.as_table(weights)


def train(course: Course, file: Path) -> None:
    dice, compiled_dice = np.random.default_rng(1), new_dice(1)
    starts = deals.many(course.deal, 4000, Random(1))
    tables = {name: _fresh(course.policy, dice) for name in ("actor", "critic")}
    weights = tuple(tables.values())
    slopes = tuple(network.as_table(0 * table["lanes"]) for table in weights)
    # A large second moment makes the first steps gentle.
    moments = [np.outer([0, 0.1], np.ones(t["lanes"].size)).astype("f4") for t in weights]
    log = np.zeros(1100, network.MENU), np.zeros(1100, learning.DECISION)
    play = learning.player_of(
        course.rules, course.policy, course.shuffle, course.stand_in(), course.foresight
    )
    for step in range(1, course.steps + 1):
        left = 1 - step / course.steps
        worlds = dice.choice(starts, course.games_a_step)
        made = play(worlds, weights, slopes, log, course.heat * (0.25 + 0.75 * left), compiled_dice)
        for table, slope, moment in zip(weights, slopes, moments, strict=True):
            learning.adam(table.view("f4"), slope.view("f4"), moment, _RATE * (0.03 + left))
        if step % max(1, course.steps // 20) == 0:
            print(f"Step {step}: {made / len(worlds):.0f} decisions a game", flush=True)
            kept: Any = {name: tables[name]["lanes"].astype("f2") for name in course.kept}
            np.savez_compressed(file, **kept)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("course", choices=COURSES)
    parser.add_argument("--steps", type=int, help="fewer, for a trial")
    parser.add_argument("--out", type=Path, help="by default, the file that the expert reads")
    given = parser.parse_args()
    course = COURSES[given.course]
    usual = Path(course.policy.__file__).with_name(course.file)
    train(course._replace(steps=given.steps or course.steps), given.out or usual)
