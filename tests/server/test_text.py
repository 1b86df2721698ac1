"""Awkward names and chat, from one socket to another."""

import pytest


def arrives_as(server, connect, text):
    code = server.open_table()
    ann = connect(code).join("Ann")
    connect(code).join(text).do("chat", text=text)
    said = ann.catch_up().events[-1]
    assert said["name"] == said["text"] == ann.table["seats"][1]["name"]
    return said["text"]


@pytest.mark.parametrize(
    "text", ["<img src=x>", "👩\u200d👩\u200d👧", "عبد الله", r"\ud800"], ids=ascii
)
def test_text_reaches_the_others_as_it_was_written(server, connect, text):
    assert arrives_as(server, connect, text) == text


def test_half_an_emoji_arrives_as_a_replacement_character(server, connect):
    assert arrives_as(server, connect, "\ude00 😀 \ud83d") == "\ufffd 😀 \ufffd"
    server.restart()


@pytest.mark.parametrize("text", ["", "\u200b", "a\u202eb", "a" + "\u0301" * 200], ids=len)
def test_harmful_text_is_refused_with_a_reason(server, connect, text):
    ann = connect(server.open_table())
    assert ann.attempt("join", name=text)["code"] == "bad_name"
    answer = ann.join("Ann").attempt("chat", id="x", text=text)
    assert (answer["id"], answer["code"]) == ("x", "bad_text")


@pytest.mark.parametrize("name", ["ANN", "A\u200bnn", "pip"], ids=ascii)
def test_a_name_cannot_be_another_players_or_a_bots(server, connect, name):
    code = server.open_table(seats=3)
    connect(code).join("Ann").do("add_bot", seat=1)
    assert connect(code).attempt("join", name=name)["code"] == "name_taken"


def test_chat_cannot_pass_for_the_game_or_for_another_player(deal):
    ann, ben = deal()
    ben.do("chat", text="ok\nAnn picks up the pile.", name="Ann", seat=0, person=1)
    said = {"type": "chat", "person": 2, "seat": 1, "name": "Ben"}
    assert ann.catch_up().events[-1] == said | {"text": "ok Ann picks up the pile."}
