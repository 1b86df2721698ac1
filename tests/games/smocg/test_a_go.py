"""SMOCG rules 5 to 8."""

import pytest

from tests.support.games import hand, play, refusal
from tests.support.smocg import table


def test_rule_5_cards_of_one_rank_reach_the_pile_in_the_order_written():
    game = play(table("5C 5H 5S KD", "AC", pile="4D"), "play 5S 5C 5H")
    assert game.view(None)["pile"] == ["4D", "5S", "5C", "5H"]
    assert hand(game, 0) == {"KD"}


def test_rule_5_a_player_may_keep_some_of_the_rank():
    assert hand(play(table("5C 5H 5S", "AC"), "play 5H"), 0) == {"5C", "5S"}


def test_rule_5_suits_never_matter_so_one_play_is_listed_for_each_rank_and_count():
    game = table("5C 5H KD", "AC", pile="4S")
    assert game.legal_moves(0) == ["play 5C", "play 5C 5H", "play KD", "pickup"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("play 5C KD", "Cards played together must all be of one rank."),
        ("play AC", "You don't hold the ace of clubs."),
        ("play 5C 5C", "You don't hold the five of clubs that many times."),
    ],
)
def test_rule_5_the_cards_must_be_held_and_of_one_rank(move, why):
    assert refusal(table("5C 5H KD", "AC"), move) == why


def test_rule_5_with_two_packs_twin_cards_go_together():
    game = play(table("5C 5C KD", "AC", "AD", "AH", "AS", "KS"), "play 5C 5C")
    assert game.view(None)["pile"] == ["5C", "5C"]


def test_rule_6_the_rank_must_be_equal_or_higher_and_aces_are_high():
    game = table("3C 9C JC QC AC", "4D", pile="KS JD")
    assert game.legal_moves(0) == ["play JC", "play QC", "play AC", "pickup"]


@pytest.mark.parametrize(
    ("pile", "why"),
    [
        ("JD", "A nine can't go on a jack: play a jack or higher, or a trick card."),
        ("AD", "A nine can't go on an ace: play an ace, or a trick card."),
    ],
)
def test_rule_6_a_lower_rank_is_refused(pile, why):
    assert refusal(table("9C", "4D", pile=pile), "play 9C") == why


def test_rule_6_anything_goes_on_an_empty_pile():
    assert len(table("23456789TJQKAC", "4D").legal_moves(0)) == 13


@pytest.mark.parametrize(
    ("held", "deck", "after", "left"),
    [
        pytest.param("5C 5H KD", "3S 4S 6S", {"KD", "3S", "4S"}, 1, id="up to three"),
        pytest.param("5C 5H KD", "3S", {"KD", "3S"}, 0, id="until the deck is empty"),
        pytest.param("5C 5H JQKD", "3S", {"JD", "QD", "KD"}, 1, id="not with three left"),
    ],
)
def test_rule_7_the_player_draws_after_playing(held, deck, after, left):
    game = play(table(held, "AC", deck=deck), "play 5C 5H")
    assert hand(game, 0) == after
    assert game.view(None)["deck"] == left


def test_rule_7_the_draw_comes_before_an_extra_go():
    game = play(table("TC 5H KD", "AC", deck="3S 4S"), "play TC")
    assert game.legal_moves(0) == ["play 3S", "play 5H", "play KD"]


def test_rule_8_a_player_who_cannot_play_picks_up_the_whole_pile():
    game = table("3C 4C 5C", "AC", pile="6D 9D KD", deck="2S")
    assert game.legal_moves(0) == ["pickup"]
    play(game, "pickup")
    assert hand(game, 0) == {"3C", "4C", "5C", "6D", "9D", "KD"}
    assert game.view(None)["pile"] == []


@pytest.mark.parametrize("seat", ["KC", "/ KC", "/ / KC"], ids=["hand", "face up", "face down"])
def test_rule_8_a_player_who_could_play_may_pick_up_at_any_stage(seat):
    assert "3D" in hand(play(table(seat, "AC", pile="3D"), "pickup"), 0)


def test_rule_8_an_empty_pile_cannot_be_picked_up():
    why = refusal(table("3C", "AC"), "pickup")
    assert why == "The pile is empty, so there is nothing to pick up: play any card."
