"""An example for each option, and what the presets are made of."""

import pytest

import cardnight
from tests.support.games import events, hand, play, refusal
from tests.support.smocg import swapping, table

OTHERS = ("3H 4H AH", "3S 4S AS", "3D 4D AD")


def fitting(pile, **rules):
    """The ranks that may go on the pile."""
    game = table("AKQJT98765432C", "3H", pile=pile, rules=rules)
    return "".join(move[5] for move in game.legal_moves(0) if move.startswith("play"))


def test_any_rank_may_reset_and_the_two_is_then_plain():
    assert fitting("KH 5H", reset="5") == "23456789TJQKA"
    assert fitting("KH", reset="5") == "578TKA"


def test_any_rank_may_force_lower():
    assert fitting("5H", lower="5") == "23458T"


def test_any_rank_may_be_invisible():
    assert fitting("QH 3D", invisible="3") == "237TQKA"


def test_any_rank_may_burn():
    game = play(table("JC 4C", "3H", pile="AH", rules={"burn": "J"}), "play JC")
    assert (game.view(0)["pile"], game.to_move) == ([], [0])


def test_a_role_may_have_no_rank():
    assert fitting("9H", reset=None, lower=None, invisible=None, burn=None) == "9TJQKA"


@pytest.mark.parametrize(
    ("role", "rank"), [("reset", "2"), ("lower", "7"), ("invisible", "8"), ("burn", "T")]
)
def test_a_trick_card_may_have_to_be_played_in_order(role, rank):
    assert fitting("KH", **{f"{role}_anywhere": False}) == "278TKA".replace(rank, "")


@pytest.mark.parametrize("role", ["skip", "reverse"])
def test_skips_and_reversals_are_played_in_order_unless_they_go_on_anything(role):
    assert "5" not in fitting("KH", **{role: "5"})
    assert "5" in fitting("KH", **{role: "5", f"{role}_anywhere": True})


def test_lower_may_include_the_rank_itself():
    assert fitting("7H", lower_anywhere=False) == "234568T"
    assert fitting("7H", lower_anywhere=False, lower_or_equal=True) == "2345678T"


def test_a_refusal_names_only_the_cards_that_do_go_on_anything():
    game = table("9C", "3H", pile="7H", rules={"preset": "rovhult"})
    advice = "play a seven or lower, or a two or a ten."
    assert refusal(game, "play 9C") == f"A nine can't go on a seven: {advice}"


def test_four_of_a_kind_may_look_through_invisible_cards():
    game = table("5C 4C", "3H", pile="5D 5H 8C 5S", rules={"four_through_invisible": True})
    assert play(game, "play 5C").view(0)["pile"] == []


def test_a_skip_passes_over_one_player_however_many_are_played():
    game = play(table("9C 9D 4C", *OTHERS, rules={"skip": "9"}), "play 9C 9D")
    assert (game.to_move, events(game, "skip")) == ([2], [{"type": "skip", "seat": 1}])


def test_heads_up_a_skip_is_another_go():
    assert play(table("9C 4C", "3H", rules={"skip": "9"}), "play 9C").to_move == [0]


def test_a_reversal_turns_play_round_until_the_next():
    game = play(table("9C 4C", *OTHERS, rules={"reverse": "9"}), "play 9C")
    assert (game.to_move, game.position()["direction"]) == ([3], -1)
    assert play(game, "play AD").to_move == [2]


def test_a_burn_cancels_a_skip_or_a_reversal():
    game = play(table("9C 4C", *OTHERS, pile="9D 9H 9S", rules={"reverse": "9"}), "play 9C")
    assert (game.to_move, game.view(0)["direction"]) == ([0], 1)


def test_after_a_skip_the_previous_player_is_the_one_who_last_added_to_the_pile():
    assert play(table("9C 4C", *OTHERS, rules={"skip": "9"}), "play 9C", "pickup").to_move == [0]


def test_if_that_player_is_out_the_go_passes_further_back():
    assert play(table("9C", *OTHERS, rules={"skip": "9"}), "play 9C", "pickup").to_move == [3]


def test_nobody_leads_after_their_own_pick_up():
    assert play(table("9C 4C", "3H", rules={"skip": "9"}), "play 9C", "pickup").to_move == [1]


def test_the_next_player_may_lead_after_a_pick_up():
    game = table("4C", *OTHERS, pile="KC", rules={"after_pickup": "next"})
    assert play(game, "pickup").to_move == [1]


def test_choosing_to_pick_up_may_be_forbidden():
    rules = {"choose_pickup": False}
    assert "only when you can't play" in refusal(
        table("KC", "3H", pile="9C", rules=rules), "pickup"
    )
    assert table("4C", "3H", pile="9C", rules=rules).legal_moves(0) == ["pickup"]
    assert table("/ / 4C", "3H", pile="9C", rules=rules).legal_moves(0) == ["blind 0"]


def test_a_pick_up_may_take_a_face_up_card_along():
    game = table("/ 4C 5C", "3H", pile="KC", rules={"pickup_takes_face_up": True})
    assert game.legal_moves(0) == ["pickup 4C", "pickup 5C"]
    assert "choose which" in refusal(game, "pickup")
    play(game, "pickup 5C")
    assert (hand(game, 0), game.view(0)["face_up"][0]) == ({"KC", "5C"}, ["4C", None, None])


def test_the_lowest_ordinary_hand_card_may_start_with_ties_clockwise_from_the_dealer():
    game = swapping("4C", "2H 9H / 3H", "4D", "7S", dealer=1, rules={"starter": "lowest"})
    for seat in range(4):
        game.play(seat, "ready")
    assert game.to_move == [2]


def test_last_hand_cards_may_go_with_matching_face_up_cards():
    rules = {"hand_with_face_up": True}
    game = table("9C / 9D KC 9H", "3H", rules=rules)
    assert game.legal_moves(0) == ["play 9C", "play 9C 9D", "play 9C 9D 9H"]
    assert play(game, "play 9H 9C").view(0)["face_up"][0] == ["9D", "KC", None]
    for not_last in (
        table("9C 4C / 9D", "3H", rules=rules),
        table("9C / 9D", "3H", deck="5S", rules=rules),
    ):
        assert "very last" in refusal(not_last, "play 9C 9D")


def test_the_top_of_the_deck_may_be_chanced():
    lucky = play(table("3C 4C 5C", "3H", pile="9C", deck="KD 6D", rules={"chance": True}), "chance")
    assert (lucky.view(0)["pile"], hand(lucky, 0)) == (["9C", "KD"], {"3C", "4C", "5C"})
    unlucky = play(table("3C", "3H", pile="9C", deck="6D KD", rules={"chance": True}), "chance")
    assert hand(unlucky, 0) == {"3C", "6D", "9C"}
    assert "isn't allowed" in refusal(table("3C", "3H", deck="6D"), "chance")


def test_the_presets():
    assert fitting("KH", preset="shithead") == fitting("KH", preset="rovhult") == "2TKA"
    assert fitting("7H", preset="shithead") == "2789TJQKA"
    assert fitting("7H", preset="rovhult") == "234567T"
    assert play(
        table("8C 4C", *OTHERS, rules={"preset": "rovhult"}), "play 8C", "pickup"
    ).to_move == [3]
    assert cardnight.new_game("smocg", rules={"preset": "smocg"}).position()["rules"] == {}


@pytest.mark.parametrize("typed", ["J", "j", "Jack"])
def test_a_rank_may_be_written_as_people_write_it(typed):
    rules = cardnight.new_game("smocg", rules={"burn": typed, "skip": 10}).position()["rules"]
    assert rules == {"burn": "J", "skip": "T"}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"skip": "8"}, "The eight can't be both the invisible card and the skip card. .* 3, 4, 5"),
        ({"burn": "X"}, "The option burn can't be 'X'. It takes one of 2, 3, .* A, or null"),
        ({"chance": 1}, "The option chance can't be 1. It takes true or false"),
        ({"starter": None}, "It takes one of dealer, lowest"),
        ({"preset": "palace"}, "choose smocg, shithead, rovhult"),
    ],
)
def test_bad_rules_are_refused_with_the_valid_choices(rules, cause):
    with pytest.raises(ValueError, match=cause):
        cardnight.new_game("smocg", rules=rules)


@pytest.mark.parametrize(
    ("seat", "pile", "deck", "rules", "move"),
    [
        ("7C 8C 9C", "", "", {"preset": "shithead"}, "play 7C"),
        ("5C KC", "4H", "", {"burn": "5"}, "play KC"),
        ("/ 9C 4C", "KH", "", {"pickup_takes_face_up": True}, "pickup 4C"),
        ("3C 4C 5C", "9H KH", "6D", {"chance": True}, "chance"),
        ("9C / 9D", "", "", {"hand_with_face_up": True}, "play 9C 9D"),
    ],
)
def test_the_casual_bot_plays_by_the_rules_in_force(seat, pile, deck, rules, move):
    game = table(seat, "3H 3S", pile=pile, deck=deck, rules=rules)
    assert cardnight.bots.create("smocg").choose(game.view(0), []) == move
