"""Grace periods, stand-ins, and a game that waits."""

import pytest

from cardnight.table.entries import Bot
from tests.table.evening import ANN, BEN, CAT, DAN, HOUR, Evening, Lopsided, on_go


def bens_go():
    return Evening(people=3).do(ANN, "start").play_until(on_go(BEN))


def test_a_dropped_player_is_here_for_a_blink_then_away_then_gone():
    evening = bens_go().drop(BEN)
    assert [evening.wait(s).presence(BEN) for s in (2, 2, 25, 2)] == [
        "here",
        "away",
        "away",
        "gone",
    ]


def test_closing_one_of_two_tabs_changes_nothing():
    evening = bens_go().arrive(BEN).drop(BEN).wait(HOUR)
    assert (evening.presence(BEN), evening.to_move) == ("here", [BEN])


def test_a_bot_stands_in_only_after_the_grace_period():
    evening = bens_go().drop(BEN)
    number = evening.number(BEN)
    assert evening.wait(29).number(BEN) == number
    assert evening.wait(1).number(BEN) == number + 1


def test_the_table_is_told_of_a_stand_in_once():
    evening = bens_go().drop(BEN).play_until()
    assert evening.notices.count(("away", "Ben")) == 1
    assert "Ben" in evening.table.result


def test_the_stand_in_hands_the_seat_back():
    evening = bens_go().drop(BEN).wait(30).arrive(BEN).play_until(on_go(BEN))
    number = evening.wait(HOUR).number(BEN)
    assert evening.move(BEN).number(BEN) == number + 1


def test_a_table_that_has_chosen_to_wait_waits():
    evening = bens_go().do(ANN, "adjust", wait=True).drop(BEN)
    number = evening.number(BEN)
    assert evening.wait(HOUR).number(BEN) == number
    assert evening.do(ANN, "adjust", wait=False).number(BEN) == number + 1


def test_bots_wait_for_a_lone_player_whoever_else_is_looking_on():
    evening = Evening(people=1).do(ANN, "start").do(ANN, "adjust", turn_seconds=5).drop(ANN)
    evening.arrive(None).join("Ben", queue=True)
    seq = evening.table.seq
    assert evening.wait(HOUR).table.seq == seq
    assert evening.presence(ANN) == "away"
    assert evening.arrive(ANN).wait(2).table.seq > seq


def test_the_game_waits_when_every_seated_person_has_left_for_good():
    evening = Evening(people=2).do(ANN, "start").arrive(None).do(ANN, "leave").do(BEN, "leave")
    position = evening.position
    assert evening.wait(HOUR).position == position


def test_a_player_who_is_out_keeps_the_bots_going():
    evenings = (Evening(seats=5, people=1, seed=seed).do(ANN, "start") for seed in range(20))
    ann_out = (e.play_until(lambda e: 0 in e.position["finished"]) for e in evenings)
    evening = next(evening for evening in ann_out if evening.table.playing)
    assert evening.wait(HOUR).described["stage"] == "over"


@pytest.mark.parametrize("restart", [False, True])
def test_after_a_long_break_everybody_has_a_fresh_grace_period(restart):
    evening = bens_go().drop(ANN, BEN, CAT)
    if restart:
        evening.restart()
    number = evening.wait(HOUR).number(BEN)
    evening.arrive(CAT).wait(29)
    assert (evening.number(BEN), evening.table.owner) == (number, ANN)
    evening.wait(1)
    assert (evening.number(BEN), evening.table.owner) == (number + 1, CAT)


@pytest.fixture(autouse=True)
def lopsided_decks(rig):
    dice = Lopsided(1)
    rig(lambda pack: dice.sample(pack, len(pack)))


def reach(game, phase):
    """A game in that phase, and a person whom it awaits. Dan owns the table, from the queue."""
    evening = Evening(game, people=4).do(ANN, "hand_over", person=DAN)
    evening.do(DAN, "set_up", rules={"target": 100} if game == "sgt-mayor" else {}).do(DAN, "start")
    evening.play_until(lambda evening: evening.phase == phase.replace("return", "exchange"))
    if phase == "return":
        giver, hands = evening.to_move[0], evening.position["hands"]
        gifts = [move.split() for move in evening.seen_by(giver)["legal"] if move != "pass"]
        gift = next(g for g in gifts if all(card[1] != g[1][1] for card in hands[int(g[2])]))
        assert evening.move(giver, " ".join(gift)).position["gift"]
    return evening, (evening.to_move or [BEN])[0]


PHASES = [("smocg", "swap"), ("smocg", "play")]
PHASES += [("sgt-mayor", phase) for phase in ("trump", "play", "deal", "exchange", "return")]


@pytest.mark.parametrize("how", ["leaves", "is removed", "drops", "times out"])
@pytest.mark.parametrize(("game", "phase"), PHASES)
def test_a_bot_takes_over_in_every_phase_with_cards_and_scores_unchanged(game, phase, how):
    evening, person = reach(game, phase)
    seat, position = evening.table.seat_of(person), evening.position
    match how:
        case "leaves":
            evening.do(person, "leave")
        case "is removed":
            evening.do(DAN, "remove", person=person)
        case "drops":
            evening.drop(person)
        case "times out":
            evening.do(DAN, "adjust", turn_seconds=5)
    assert evening.position == position
    assert isinstance(evening.table.seats[seat], Bot) == (how in ("leaves", "is removed"))
    assert evening.wait(40).position != position


def test_an_absent_player_gives_way_to_the_queue_at_the_next_game():
    evening = Evening(people=4).drop(BEN).wait(30).do(ANN, "start")
    assert (evening.table.seats, evening.table.queue) == ([ANN, DAN, CAT], [BEN])
