"""Sgt. Mayor rules 9 to 14."""

import pytest

from tests.support.games import events, hand, play, refusal
from tests.support.sgt_mayor import DEAL, after_a_deal, exchanging

NOT_OWED = "You can give only to a player who fell short and still owes a card."


def trade_once(game):
    """The giver trades any card."""
    play(game, game.legal_moves(game.to_move[0])[0])
    if game.position()["gift"]:
        play(game, game.legal_moves(game.to_move[0])[0])


def test_rule_9_the_exchange_follows_the_new_deal_and_settles_the_one_just_played():
    view = after_a_deal((9, 2, 6), scores=[-8, 4, 4]).view(None)
    assert (view["phase"], view["hand_sizes"], view["trump"]) == ("exchange", [17] * 3, None)
    assert view["balance"] == [3, -1, -2]
    assert view["to_move"] == [0]


def test_rule_9_there_is_none_when_everybody_made_their_quota_exactly():
    assert after_a_deal((6, 3, 8)).view(None)["phase"] == "trump"


def test_rule_9_one_card_goes_for_each_overtrick_and_then_trumps_are_named():
    game = play(exchanging(*DEAL, balance=[2, -2, 0]), "give 2D 1")
    assert game.view(None)["balance"] == [1, -1, 0]
    why = refusal(game, "trump C")
    assert why == "The exchange is still on: give a card away, or stop trading."
    view = play(game, "give 5D 1").view(None)
    assert (view["phase"], view["to_move"], view["hand_sizes"]) == ("trump", [2], [17] * 3)


@pytest.mark.parametrize("receiver", [0, 2])
def test_rule_9_a_gift_goes_only_to_a_player_who_was_under(receiver):
    assert refusal(exchanging(*DEAL, balance=[2, -2, 0]), f"give 2H {receiver}") == NOT_OWED


def test_rule_9_nobody_receives_more_cards_than_they_were_short():
    game = play(exchanging(*DEAL, balance=[3, -1, -2]), "give 2D 1")
    assert refusal(game, "give 5D 1") == NOT_OWED


def test_rule_9_the_gift_must_be_held():
    why = refusal(exchanging(*DEAL, balance=[1, -1, 0]), "give AC 1")
    assert why == "You don't hold the ace of clubs."


def test_rule_10_ruling_the_giver_sees_each_return_before_choosing_again():
    game = play(exchanging(*DEAL, balance=[2, -2, 0]), "give 2D 1")
    assert "give KD 1" in game.legal_moves(0)


@pytest.mark.parametrize(("receiver", "balance"), [(1, [2, 0, -2]), (2, [2, -1, -1])])
def test_rule_10_ruling_with_two_under_the_giver_chooses_the_receiver(receiver, balance):
    game = play(exchanging(*DEAL, balance=[3, -1, -2]), f"give 2H {receiver}")
    assert game.view(None)["balance"] == balance


def test_rule_10_ruling_the_giver_may_stop_early():
    view = play(exchanging(*DEAL, balance=[3, -1, -2]), "give 2D 1", "pass").view(None)
    assert (view["phase"], view["balance"]) == ("trump", [0, 0, 0])


def test_rule_11_the_receiver_hands_back_their_highest_card_of_the_suit():
    game = exchanging(*DEAL, balance=[1, -1, 0])
    giver, receiver = hand(game, 0), hand(game, 1)
    play(game, "give 2H 1")
    assert hand(game, 0) == giver - {"2H"} | {"AH"}
    assert hand(game, 1) == receiver - {"AH"} | {"2H"}


def test_rule_11_ruling_the_gift_never_comes_straight_back_so_the_return_may_be_lower():
    game = play(exchanging(*DEAL, balance=[1, -1, 0]), "give AD 1")
    assert "KD" in hand(game, 0)
    assert "AD" in hand(game, 1)


def test_rule_11_an_earlier_gift_can_come_back():
    game = play(exchanging(*DEAL, balance=[2, -2, 0]), "give AD 1", "give 2D 1")
    assert "AD" in hand(game, 0)


def test_rule_12_a_receiver_with_none_of_the_suit_returns_any_card():
    game = exchanging(*DEAL, balance=[2, -2, 0])
    held = hand(game, 1)
    play(game, "give 3C 1")
    assert game.to_move == [1]
    assert set(game.legal_moves(1)) == {f"return {card}" for card in held}
    play(game, "return 3D")
    assert "3D" in hand(game, 0)
    assert game.to_move == [0]


def test_rule_12_ruling_they_see_the_gift_and_keep_it():
    game = play(exchanging(*DEAL, balance=[1, -1, 0]), "give 3C 1")
    assert game.view(1)["gift"]["card"] == "3C"
    assert refusal(game, "return 3C") == "You keep the gift: choose another card to hand back."
    assert "3C" in hand(play(game, "return 3D"), 1)


def test_rule_12_the_trade_waits_for_the_return():
    game = play(exchanging(*DEAL, balance=[2, -2, 0]), "give 3C 1")
    assert game.position()["balance"] == [2, -2, 0]
    assert refusal(game, "give 6C 1", seat=0) == "It isn't your go."
    assert refusal(game, "return AC") == "You don't hold the ace of clubs."
    why = refusal(game, "pass")
    assert why == "You have none of the suit you were given: hand back any other card."


@pytest.mark.parametrize(
    ("tricks", "first"), [((7, 6, 4), 0), ((7, 1, 9), 0), ((2, 4, 11), 1)], ids=str
)
def test_rule_13_of_two_givers_the_higher_new_quota_trades_first(tricks, first):
    game = after_a_deal(tricks)
    assert game.view(None)["quotas"] == [8, 6, 3]
    assert game.to_move == [first]


def test_rule_13_it_is_the_quota_that_counts_and_not_the_seat():
    game = after_a_deal((4, 6, 7), quotas=[3, 8, 6])
    assert game.view(None)["quotas"] == [6, 3, 8]
    assert game.to_move == [2]


def test_rule_13_the_first_giver_finishes_before_the_other_starts():
    game, givers = after_a_deal((8, 5, 4)), []
    while game.view(None)["phase"] == "exchange":
        givers += game.to_move
        trade_once(game)
    assert givers == [0, 0, 1, 1]


def test_rule_13_the_first_givers_stopping_leaves_the_other_only_their_own_overtricks():
    game = play(after_a_deal((8, 4, 5)), "pass")
    assert game.to_move == [1]
    assert game.view(None)["balance"] == [0, 1, -3]
    trade_once(game)
    assert game.view(None)["phase"] == "trump"


def test_rule_14_ruling_the_traders_see_the_cards_and_the_others_see_who_traded():
    game = play(exchanging(*DEAL, balance=[1, -1, 0]), "give 2H 1")
    who = {"type": "trade", "seat": 0, "receiver": 1}
    for trader in (0, 1):
        assert events(game, "trade", trader) == [who | {"card": "2H", "returned": "AH"}]
    for other in (2, None):
        assert game.history(other) == [who]
        assert game.view(other)["trades"] == [{"giver": 0, "receiver": 1}]
