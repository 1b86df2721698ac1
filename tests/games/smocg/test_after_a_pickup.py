"""SMOCG rule 18."""

from tests.support.games import play
from tests.support.smocg import table


def test_rule_18_the_player_who_forced_the_pick_up_goes_again_on_an_empty_pile():
    game = play(table("AC 3C", "4D", "5H"), "play AC", "pickup")
    assert game.to_move == [0]
    assert game.legal_moves(0) == ["play 3C"]


def test_rule_18_play_then_goes_on_clockwise():
    game = play(table("AC 3C KC", "4D", "5H"), "play AC", "pickup", "play 3C")
    assert game.to_move == [1]


def test_rule_18_if_that_player_went_out_the_go_passes_anticlockwise():
    game = play(table("AC", "4D", "5H", "6S", ""), "play AC", "pickup")
    assert game.to_move == [3]


def test_rule_18_ruling_the_same_follows_a_chosen_pick_up():
    game = play(table("3C", "AD", "5H", pile="4S", turn=1), "pickup")
    assert game.to_move == [0]


def test_rule_18_ruling_the_same_follows_a_failed_blind_card():
    game = play(table("/ / 3C", "AD", "5H", pile="KS"), "blind 0")
    assert game.to_move == [2]
