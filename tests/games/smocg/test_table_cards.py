"""SMOCG rules 15 to 17."""

import pytest

from tests.support.games import events, hand, play, refusal
from tests.support.smocg import table


def test_rule_15_with_no_hand_a_player_plays_face_up_cards_several_at_once():
    game = table("/ 9C 4D 9H / 3C 3D 3H", "AC", pile="6S")
    assert game.legal_moves(0) == ["play 9C", "play 9C 9H", "pickup"]
    assert play(game, "play 9C 9H").view(None)["face_up"][0] == [None, "4D", None]


@pytest.mark.parametrize("move", ["play 9H", "play 9C 9H"])
def test_rule_15_face_up_cards_never_go_before_or_with_hand_cards(move):
    why = refusal(table("9C / 9H", "AC"), move)
    assert why == "Your face-up cards must wait until your hand is empty."


def test_rule_15_the_deck_is_used_up_first():
    game = play(table("TC / 9H", "AC", deck="3S"), "play TC")
    assert game.legal_moves(0) == ["play 3S"]


@pytest.mark.parametrize("seat", ["4C / / 3C", "/ - 4C / 3C 3D"])
def test_rule_16_face_down_cards_come_last(seat):
    why = refusal(table(seat, "AC"), "blind 0")
    assert why == "Face-down cards come last, after your hand and your face-up cards."


def test_rule_16_a_blind_card_is_chosen_by_position():
    game = table("/ / 3C - KC", "AC", pile="9D")
    assert game.legal_moves(0) == ["blind 0", "blind 2", "pickup"]
    assert refusal(game, "blind 1") == "You have turned that card already: choose another."
    assert refusal(game, "play KC") == "You have only face-down cards left: turn one blind."


def test_rule_16_a_blind_card_that_fits_counts_as_played():
    game = play(table("/ / 3C KD KC", "AC", pile="9D"), "blind 2")
    assert game.view(None)["pile"] == ["9D", "KC"]
    assert game.view(None)["face_down"][0] == [True, True, False]
    assert game.to_move == [1]


def test_rule_16_a_blind_ten_burns_like_any_other():
    game = play(table("/ / TC 3C", "AC", pile="KD"), "blind 0")
    assert game.legal_moves(0) == ["blind 1"]


def test_rule_16_a_blind_card_that_does_not_fit_is_picked_up_with_the_pile():
    game = play(table("/ / 3C", "AC", pile="5D 9D"), "blind 0")
    assert hand(game, 0) == {"3C", "5D", "9D"}
    assert game.view(None)["pile"] == []
    assert game.ranking is None


@pytest.mark.parametrize(("card", "fits"), [("KC", True), ("3C", False)])
def test_rule_16_the_card_is_shown_to_all(card, fits):
    game = play(table(f"/ / {card} 4C", "AC", pile="9D"), "blind 0")
    shown = {"type": "blind", "seat": 0, "slot": 0, "card": card, "fits": fits}
    assert [events(game, "blind", viewer) for viewer in (0, 1, None)] == [[shown]] * 3


def test_rule_17_after_a_pick_up_the_hand_must_be_cleared_first():
    game = play(table("/ 5C 6C", "3D 4D AD", pile="KD"), "pickup", "play 3D")
    assert game.legal_moves(0) == ["play KD", "pickup"]
    play(game, "play KD", "pickup")
    assert game.legal_moves(0) == ["play 5C", "play 6C"]


def test_rule_17_ruling_a_pick_up_leaves_the_face_up_cards_where_they_are():
    game = play(table("/ 3C 4C 5C", "AC", pile="KD"), "pickup")
    assert game.view(None)["face_up"][0] == ["3C", "4C", "5C"]
    assert hand(game, 0) == {"KD"}
