"""Experts, hints and reviews at a live server."""

import asyncio
import json
import os
import signal
import sys
import threading
from functools import partial
from pathlib import Path

import pytest

import cardnight
from cardnight.server.thinking import Thinkers
from tests.support.cards import cards_named
from tests.support.client import Player, play_until
from tests.support.games import play
from tests.support.server import ServerProcess, eventually

pytestmark = pytest.mark.usefixtures("experts")


def notices(player):
    return [e["name"] for e in player.catch_up().events if e.get("what") == "hinted"]


def test_a_hint_goes_to_its_seat_alone_and_the_others_see_that_it_was_taken(deal):
    ann, ben = deal()
    hint = ann.do("hint", move_number=ann["move_number"]).expect("hint")
    assert hint["move"] in ann["legal"]
    assert cards_named(hint) <= cards_named(ann["view"])
    assert notices(ben) == ["Ann"]
    assert not [message for message in ben.messages if message["type"] == "hint"]


def test_no_hint_is_given_out_of_turn_unannounced_or_against_the_tables_wish(deal):
    ann, ben = deal()
    ben.do("chat", id="old", text="hello").do("hint", id="old", move_number=ben["move_number"])
    ann.do("hint", move_number=ann["move_number"]).expect("hint")
    assert not [message for message in ben.catch_up().messages if message["type"] == "hint"]
    assert ann.move("ready").attempt("hint", move_number=ann["move_number"])["code"] == "not_now"
    ann.do("adjust", hints=False)
    assert ben.attempt("hint", move_number=ben["move_number"])["code"] == "no_hint"


@pytest.mark.skipif(os.name != "posix", reason="Needs signals.")
def test_people_move_while_the_experts_are_frozen_and_experts_outlive_their_process(
    server, connect, monkeypatch
):
    monkeypatch.setattr("cardnight.server.runner._RETRY_SECONDS", 0.01)
    ann = connect(server.open_table(seats=2)).join("Ann").do("add_bot", seat=1, level="expert")
    thinkers = server.site.hall.premises.thinkers
    frozen = eventually(lambda: thinkers.process).pid
    os.kill(frozen, signal.SIGSTOP)
    ann.do("start")
    eventually(lambda: thinkers.load)
    assert ann.move("ready")["view"]["ready"] == [True, False]
    os.kill(frozen, signal.SIGKILL)
    play_until([ann], lambda ann: ann["view"]["moves"] > 6)


@pytest.mark.skipif(sys.platform != "linux", reason="Needs /proc.")
def test_the_experts_process_ends_when_its_server_is_killed(tmp_path):
    with ServerProcess(tmp_path) as server, Player(server, server.open_table(seats=2)) as ann:
        ann.join("Ann").do("add_bot", seat=1, level="expert")
        stat = eventually(lambda: children_of(server.process.pid))[0]
    eventually(lambda: state_and_parent(stat)[0] in "XZ")


def state_and_parent(stat):
    try:
        state, parent, *_ = stat.read_text().rpartition(")")[2].split()
    except OSError:
        return "X", 0
    return state, int(parent)


def children_of(pid):
    return [stat for stat in Path("/proc").glob("[0-9]*/stat") if state_and_parent(stat)[1] == pid]


def test_a_queue_shortens_the_thinking_and_a_review_waits_for_it(monkeypatch):
    monkeypatch.setattr("cardnight.server.thinking._SPARE_TIME_SECONDS", 600)

    async def crowd():
        thinkers = Thinkers()
        # `float` hands back the seconds that it is given.
        jobs = [thinkers.think("smocg", float, 1) for _ in range(9 * thinkers.threads)]
        jobs.insert(thinkers.threads, thinkers.in_spare_time("smocg", partial(str, "review")))
        given = [await job for job in asyncio.as_completed(list(map(asyncio.create_task, jobs)))]
        await thinkers.close()
        return given, thinkers.threads

    given, threads = asyncio.run(crowd())
    assert given.index("review") >= len(given) - threads
    assert min(seconds for seconds in given if seconds != "review") < 0.2


def test_an_answer_that_cannot_travel_is_an_error_and_the_next_job_is_done():
    async def ask():
        thinkers = Thinkers()
        with pytest.raises(RuntimeError, match="TypeError"):
            await thinkers.in_spare_time("smocg", threading.Lock)
        assert await thinkers.in_spare_time("smocg", int) == 0
        await thinkers.close()

    asyncio.run(ask())


def test_a_review_tells_its_progress(server):
    game = cardnight.new_game("sgt-mayor", seed=1)
    for _ in range(3):
        play(game, game.legal_moves(game.to_move[0])[0])
    lines = server.request("/api/review", game.record().encode()).body.splitlines()
    *progress, last = map(json.loads, lines)
    assert [line["done"] for line in progress] == [0, 1, 2, 3]
    assert sum(len(player["prospects"]) for player in last["review"]["players"]) == 3
    assert server.request("/api/review", b"nonsense").json["error"] == "bad_record"
