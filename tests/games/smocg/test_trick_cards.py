"""SMOCG rules 9 to 14."""

import pytest

from tests.support.cards import RANKS
from tests.support.games import play, refusal
from tests.support.smocg import table


def ranks_that_go_on(pile):
    """The piles in this file hold no clubs, so one player can hold them all."""
    moves = table(f"{RANKS}C", "/ / 3S", pile=pile).legal_moves(0)
    return "".join(move[-2] for move in moves if move != "pickup")


@pytest.mark.parametrize("top", RANKS.replace("T", ""))
def test_rule_9_twos_sevens_eights_and_tens_go_on_anything(top):
    assert set("278T") <= set(ranks_that_go_on(f"{top}D"))


def test_rule_9_no_other_rank_does():
    assert ranks_that_go_on("AD") == "278TA"


def test_rule_10_anything_follows_a_two():
    assert ranks_that_go_on("AD 2D") == RANKS


def test_rule_11_a_seven_takes_lower_cards_and_trick_cards():
    assert ranks_that_go_on("7D") == "2345678T"


def test_rule_11_a_higher_card_is_refused():
    why = refusal(table("9C", "4D", pile="7D"), "play 9C")
    assert why == "A nine can't go on a seven: play lower, or a trick card."


def test_rule_11_a_seven_binds_only_the_next_card():
    assert ranks_that_go_on("7D 5D") == "256789TJQKA"


@pytest.mark.parametrize(
    ("pile", "ranks"),
    [("KD 8D", "278TKA"), ("4D 8D 8H 8S", "2456789TJQKA"), ("7D 8D", "2345678T"), ("2D 8D", RANKS)],
)
def test_rule_12_the_card_under_the_eights_counts_with_its_meaning(pile, ranks):
    assert ranks_that_go_on(pile) == ranks


def test_rule_12_anything_goes_on_nothing_but_eights():
    assert ranks_that_go_on("8D 8H") == RANKS


def test_rule_12_a_refusal_points_under_the_eight():
    assert refusal(table("9C", "4D", pile="KD 8D"), "play 9C") == (
        "A nine can't go on a king (eights are invisible): play a king or higher, or a trick card."
    )


def test_rule_13_a_ten_burns_the_pile_and_itself_and_the_player_goes_again():
    game = table("TC 3C", "4D", pile="KD AD")
    burned_before = set(game.position()["burned"])
    play(game, "play TC")
    assert set(game.position()["burned"]) - burned_before == {"KD", "AD", "TC"}
    assert game.view(None)["pile"] == []
    assert game.to_move == [0]


@pytest.mark.parametrize(
    ("pile", "played"),
    [
        pytest.param("3D", "5C 5D 5H 5S", id="all at once"),
        pytest.param("3D 5D 5H 5S", "5C", id="whoever played them"),
        pytest.param("2D 2H", "2C 2S", id="twos"),
        pytest.param("7D 7H 7S", "7C", id="sevens"),
        pytest.param("KD 8D 8H", "8C 8S", id="ruling: eights"),
    ],
)
def test_rule_14_four_of_a_rank_burn(pile, played):
    game = play(table(f"{played} AC", "4D", pile=pile), f"play {played}")
    assert game.view(None)["pile"] == []
    assert game.to_move == [0]


@pytest.mark.parametrize("pile", ["3D 5D 5H", "5D 5H 8D 5S", "5D 5H 5S 8D"])
def test_rule_14_ruling_only_the_literal_top_four_count_so_an_eight_breaks_a_run(pile):
    game = play(table("5C AC", "4D", pile=pile), "play 5C")
    assert game.view(None)["pile"] == [*pile.split(), "5C"]
    assert game.to_move == [1]


def test_rule_14_with_two_packs_five_of_a_rank_burn_too():
    game = table("5C 5C AC", "3C", "3D", "3H", "3S", "4C", pile="5D 5H 5S")
    assert play(game, "play 5C 5C").view(None)["pile"] == []
