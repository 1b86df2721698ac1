"""One game after another: who deals, the tally, and move numbers."""

import pytest

from tests.table.evening import ANN, BEN, CAT, Evening


@pytest.mark.parametrize("seed", range(4))
def test_the_loser_deals_the_rematch_wherever_they_now_sit(seed):
    evening = Evening(seats=4, people=2, seed=seed).play_a_game()
    loser = evening.table.name_at(evening.seen_by(ANN)["ranking"][-1])
    evening.do(ANN, "swap_seats", seats=[0, 3]).do(ANN, "start")
    assert evening.table.name_at(evening.position["dealer"]) == loser


def test_the_loser_keeps_their_seat_to_deal_when_somebody_rotates_in():
    evening = Evening(people=4).play_a_game()
    winner, _, loser = evening.table.result
    evening.do(ANN, "start")
    assert evening.table.name_at(evening.position["dealer"]) == loser
    assert [evening.table.people[person].name for person in evening.table.queue] == [winner]


def test_the_first_dealer_is_drawn_by_lot():
    evenings = [Evening(people=1, seed=seed).do(ANN, "start") for seed in range(20)]
    assert {evening.position["dealer"] for evening in evenings} == {0, 1, 2}


def test_the_tally_runs_on_through_a_change_of_game():
    evening = Evening(people=2)
    results = [evening.play_a_game().described["result"] for _ in range(2)]
    evening.do(ANN, "set_up", game="sgt-mayor", rules={"target": 1})
    results.append(evening.play_a_game().described["result"])
    firsts, lasts = [result[0] for result in results], [result[-1] for result in results]
    assert evening.described["tally"] == [
        {"name": name, "played": 3, "first": firsts.count(name), "last": lasts.count(name)}
        for name in results[0]
    ]


def test_each_seat_counts_its_own_moves_from_zero():
    evening = Evening(people=3).do(ANN, "swap_seats", seats=[0, 1]).do(ANN, "start")
    evening.move(BEN, evening.seen_by(BEN)["legal"][0]).move(BEN, "ready").move(CAT, "ready")
    assert [evening.number(person) for person in (ANN, BEN, CAT)] == [0, 2, 1]


@pytest.mark.parametrize("number", [-1, 0, 2])
def test_a_legal_move_with_the_wrong_number_is_refused(number):
    evening = Evening(people=3).do(ANN, "start")
    evening.move(ANN, evening.seen_by(ANN)["legal"][0])
    assert evening.refusal(ANN, "move", move_number=number, move="ready") == "stale_move"


def test_a_rematch_jumps_past_every_number_used():
    evening = Evening(people=2).play_a_game()
    highest = max(evening.table.move_numbers)
    assert min(evening.do(ANN, "start").table.move_numbers) > highest


def test_a_click_from_an_abandoned_game_does_not_count_in_the_next():
    evening = Evening(people=1).do(ANN, "start").do(ANN, "abandon").do(ANN, "start")
    assert evening.refusal(ANN, "move", move_number=0, move="ready") == "stale_move"


def test_a_seat_that_changes_hands_jumps_past_every_number_and_the_others_stay():
    evening = Evening(people=3).do(ANN, "start").play_until(lambda e: e.position["moves"] == 9)
    before = list(evening.table.move_numbers)
    after = evening.do(CAT, "leave").table.move_numbers
    assert after[:2] == before[:2]
    assert after[2] > max(before)
