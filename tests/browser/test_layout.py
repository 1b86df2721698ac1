"""Crowded tables on small screens."""

import pytest

from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, TABLET
from tests.support.cards import PACK
from tests.support.sgt_mayor import DEAL, exchanging
from tests.support.smocg import table

_SPARE = iter(PACK * 2)


def _some(count):
    return " ".join(next(_SPARE) for _ in range(count))


GAMES = {
    "eight seats and 35 cards": table(
        *(f"{_some(held)} / {_some(3)} / {_some(3)}" for held in [35] + [1] * 7), pile=_some(4)
    ),
    "an exchange with 17 cards": exchanging(*DEAL, balance=[3, -1, -2]),
}

AFTER_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# The cards and buttons whose top left corner, 24 px square, is covered or off the screen.
OUT_OF_REACH = """[...document.querySelectorAll(".board :is(.pick, .button)")].filter((target) => {
  const { left, top } = (target.querySelector(".card") ?? target).getBoundingClientRect();
  return [[5, 5], [23, 5], [5, 23], [23, 23]].some(
    ([x, y]) => !target.contains(document.elementFromPoint(left + x, top + y)));
}).map((target) => target.ariaLabel ?? target.textContent)"""


@pytest.mark.parametrize("game", GAMES)
def test_every_card_can_be_read_and_tapped_without_scrolling(sit, game):
    ann, *_ = sit(GAMES[game], PHONE)
    while ann.button("Got it").count():
        ann.button("Got it").click()
    assert len(ann.hand) in (35, 17)
    for width, height in (PHONE, SIDEWAYS, (667, 375), TABLET, DESKTOP):
        ann.page.set_viewport_size({"width": width, "height": height})
        ann.page.evaluate(AFTER_TWO_FRAMES)
        assert ann.page.evaluate(OUT_OF_REACH) == [], (width, height)
        page = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert ann.page.evaluate(page) == [width, height]
        hint = ann(".hint").bounding_box()
        assert hint["y"] + hint["height"] <= height + 0.5, (width, height)
