"""Sgt. Mayor rules 1 to 5."""

import pytest

import cardnight
from tests.support.cards import PACK
from tests.support.games import play, refusal
from tests.support.sgt_mayor import DEAL, cards_in, ending, naming_trumps


def test_rule_1_each_player_gets_17_cards_from_a_pack_without_the_two_of_spades():
    position = cardnight.new_game("sgt-mayor", seed=1).position()
    assert [len(hand) for hand in position["hands"]] == [17, 17, 17]
    assert set(PACK) - set(cards_in(position)) == {"2S"}


def test_rule_2_quotas_run_6_3_8_from_a_seat_drawn_at_random():
    views = [cardnight.new_game("sgt-mayor", seed=seed).view(None) for seed in range(30)]
    assert {tuple(view["quotas"]) for view in views} == {(6, 3, 8), (8, 6, 3), (3, 8, 6)}


def test_rule_2_play_goes_in_rising_seat_order():
    game = ending("3C 4C", "5C 6C", "7C 8C", turn=1)
    assert refusal(game, "play 3C", seat=0) == "It isn't your go."
    assert play(game, "play 5C").to_move == [2]
    assert play(game, "play 7C").to_move == [0]


@pytest.mark.parametrize("seed", range(3))
def test_rule_3_the_first_deal_opens_with_the_8_player_naming_trumps(seed):
    view = cardnight.new_game("sgt-mayor", seed=seed).view(None)
    assert view["phase"] == "trump"
    assert view["to_move"] == [view["quotas"].index(8)]


def test_rule_3_trumps_must_be_a_suit_that_the_8_player_holds():
    game = naming_trumps(*DEAL)
    assert game.legal_moves(2) == ["trump C", "trump H", "trump S"]
    assert refusal(game, "trump D") == "You hold no diamonds: trumps must be a suit that you hold."
    assert play(game, "trump H").view(None)["trump"] == "H"


def test_rule_3_trumps_are_named_before_play_and_only_once():
    game = naming_trumps(*DEAL)
    assert refusal(game, "play AC") == "Name trumps first: point at a card of the suit you want."
    play(game, "trump C")
    assert refusal(game, "trump H") == "Trumps are named and play has begun: play a card."


def test_rule_4_ruling_the_6_player_leads_first_with_any_card():
    game = play(naming_trumps(*DEAL), "trump C")
    assert game.to_move == [0]
    assert len(game.legal_moves(0)) == 17


def test_rule_4_a_player_follows_suit_if_they_can_but_need_not_win():
    game = play(ending("9H 3C 4C", "3H KH AS", "5C 6C 7C"), "play 9H")
    assert game.legal_moves(1) == ["play 3H", "play KH"]
    why = refusal(game, "play AS")
    assert why == "You must follow suit: hearts were led, and you still have one."


def test_rule_4_a_player_who_cannot_follow_plays_anything_trump_or_not():
    game = play(ending("9H 3C", "3D AS", "5C 6C", trump="S"), "play 9H")
    assert game.legal_moves(1) == ["play 3D", "play AS"]


def test_rule_4_the_card_must_be_held():
    assert refusal(ending("9H", "3D", "5C"), "play 3D") == "You don't hold the three of diamonds."


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        pytest.param("9H AH KH", 1, id="the highest of the suit led"),
        pytest.param("9H TH JH", 2, id="a jack beats a ten"),
        pytest.param("2H AD KD", 0, id="another suit never wins"),
        pytest.param("AH 3S KH", 1, id="any trump beats the suit led"),
        pytest.param("AH 3S 4S", 2, id="a higher trump beats a trump"),
        pytest.param("AH 4S 3S", 1, id="a lower trump does not"),
        pytest.param("5S AH 4S", 0, id="trumps led"),
    ],
)
def test_rule_5_who_takes_the_trick_and_leads_next_when_spades_are_trumps(trick, winner):
    first, second, third = trick.split()
    game = ending(f"{first} 3C", f"{second} 4C", f"{third} 5C", trump="S", taken=(5, 5, 5))
    play(game, f"play {first}", f"play {second}", f"play {third}")
    assert game.view(None)["tricks"][winner] == 6
    assert game.to_move == [winner]


def test_rule_5_the_suit_led_is_the_leaders_wherever_they_sit():
    game = play(ending("AD 3C", "KH 4C", "2H 5C", turn=2), "play 2H", "play AD", "play KH")
    assert game.to_move == [1]
