"""Experts, hints and reviews at a live server."""

import asyncio
import json
import threading

import pytest

import cardnight
from cardnight.server.thinking import Thinkers
from tests.support.cards import cards_named
from tests.support.client import play_until
from tests.support.games import play
from tests.support.server import eventually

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


def test_people_move_while_every_thinking_thread_is_taken(server, connect):
    ann = connect(server.open_table(seats=2)).join("Ann").do("add_bot", seat=1, level="expert")
    thinkers, release = server.site.hall.premises.thinkers, threading.Event()
    for _ in range(thinkers._threads):
        thinkers._pool.submit(release.wait, 60)
    ann.do("start")
    eventually(lambda: thinkers.load)
    assert ann.move("ready")["view"]["ready"] == [True, False]
    release.set()
    play_until([ann], lambda ann: ann["view"]["moves"] > 6)


def test_a_queue_shortens_the_thinking_and_a_review_waits_for_it():
    async def crowd():
        thinkers, release, given = Thinkers(), threading.Event(), []

        def work(seconds):
            release.wait(60)
            given.append(seconds)

        jobs = [asyncio.create_task(thinkers.think(work, 1)) for _ in range(8 * thinkers._threads)]
        jobs.append(asyncio.create_task(thinkers.in_spare_time(lambda: given.append("review"))))
        await asyncio.sleep(0)
        jobs += [asyncio.create_task(thinkers.think(work, 1)) for _ in range(thinkers._threads)]
        await asyncio.sleep(0)
        release.set()
        await asyncio.gather(*jobs)
        thinkers.close()
        return given, thinkers._threads

    given, threads = asyncio.run(crowd())
    assert given.index("review") >= len(given) - threads
    assert min(seconds for seconds in given if seconds != "review") < 0.2


def test_a_review_tells_its_progress(server):
    game = cardnight.new_game("sgt-mayor", seed=1)
    for _ in range(3):
        play(game, game.legal_moves(game.to_move[0])[0])
    lines = server.request("/api/review", game.record().encode()).body.splitlines()
    *progress, last = map(json.loads, lines)
    assert [line["done"] for line in progress] == [0, 1, 2, 3]
    assert sum(len(player["prospects"]) for player in last["review"]["players"]) == 3
    assert server.request("/api/review", b"nonsense").json["error"] == "bad_record"
