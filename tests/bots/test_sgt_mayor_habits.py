"""How the casual Sgt. Mayor bot plays. How well it plays is for `cardnight arena`.

Spades are trumps. The tricks already taken are seat 0's, so that a bot there has seen them.
"""

import pytest

from cardnight.bots import create
from tests.support.cards import cards
from tests.support.games import play
from tests.support.sgt_mayor import ending, exchanging, naming_trumps


def choice(game, remembering=True):
    (seat,) = game.to_move
    history = game.history(seat) if remembering else []
    return create("sgt-mayor", "casual", seed=0).choose(game.view(seat), history)


def last_tricks(*hands, **changes):
    return ending(*hands, taken=(17 - len(cards(hands[0])), 0, 0), **changes)


def test_it_wins_as_cheaply_as_it_can():
    game = last_tricks("3H JH AH", "4C 5C", "6C 7C", trick="9H TH")
    assert choice(game) == "play JH"


def test_it_trumps_as_cheaply_as_it_can():
    game = last_tricks("3S 9S AS 2D", "4C 5C 8C", "6C 7C 9C", trick="AH 5S")
    assert choice(game) == "play 9S"


def test_it_plays_low_when_it_cannot_win():
    assert choice(last_tricks("3H QH 3S", "4C 5C", "6C 7C", trick="AH 4H")) == "play 3H"


def test_it_throws_a_loser_rather_than_a_trump_or_a_winner():
    game = last_tricks("3S AD 4C", "5C 3D", "6C 4D", trick="AH KS")
    assert choice(game) == "play 4C"


def test_it_draws_trumps_when_long():
    assert choice(last_tricks("AKQ3S AH", "45S 345H", "67S 678H")) == "play AS"


def test_it_cashes_a_side_winner_when_short_of_trumps():
    assert choice(last_tricks("AS AH 345C", "345S 34H", "678S 67H")) == "play AH"


def test_it_remembers_that_the_ace_has_gone():
    game = last_tricks("K43H 3D", "A56H 4D", "789H 5D", turn=1)
    play(game, "play AH", "play 7H", "play 3H", "play 4D", "play 5D", "play 3D", "play 8H")
    assert choice(game) == "play KH"
    assert choice(game, remembering=False) == "play 4H"


def test_it_remembers_a_void_and_does_not_lead_a_winner_into_it():
    game = last_tricks("AKH AD 2C", "3C 45D 3S", "3456H")
    play(game, "play AH", "play 3C", "play 3H")
    assert choice(game) == "play AD"
    assert choice(game, remembering=False) == "play KH"


@pytest.mark.parametrize(
    ("hand", "suit"),
    [
        pytest.param("AKQC AKQD 9876543H AKQJS", "H", id="length before height"),
        pytest.param("65432C AKQJTD 5432H 543S", "D", id="height between equal lengths"),
    ],
)
def test_it_names_its_best_suit_as_trumps(hand, suit):
    assert choice(naming_trumps(..., ..., hand)) == f"trump {suit}"


def test_it_trades_a_low_card_from_a_short_suit():
    game = exchanging("3C 976432D 98652H 97653S", ..., ..., balance=[1, -1, 0])
    assert choice(game) == "give 3C 1"


def test_it_stops_trading_when_no_return_could_be_better():
    assert choice(exchanging("AKQJTC AKQJD AKQJH AKQJS", ..., ..., balance=[1, -1, 0])) == "pass"


def test_it_empties_a_short_suit_when_it_may_choose_the_return():
    game = exchanging(..., "6D 98765432H T9876543S", ..., balance=[1, -1, 0])
    assert choice(play(game, "give 2C 1")) == "return 6D"
