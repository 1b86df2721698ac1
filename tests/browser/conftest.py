from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Visitor, launch, stage
from tests.support.client import Player
from tests.support.server import Server

NAMES = ("Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Bartholomew the Eighth")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(request, tmp_path):
    """A test may change its Config by parametrising `server` indirectly."""
    with Server(tmp_path, **getattr(request, "param", {})) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens browsers, and fails the test if any console complained."""
    visitors = []

    def visit(*args, **options):
        visitors.append(Visitor(browser, server, *args, **options))
        return visitors[-1]

    yield visit
    problems = [problem for visitor in visitors for problem in visitor.problems]
    for visitor in visitors:
        visitor.context.close()
    assert problems == []


@pytest.fixture
def program(server):
    """Seats a player who has no browser."""
    with ExitStack() as players:
        yield lambda code, name, **how: players.enter_context(Player(server, code)).join(
            name, **how
        )


@pytest.fixture
def sit(server, visit, program):
    """Seats Ann, in a browser, at seat 0 of a library game. Programs hold the other seats."""

    def sit(game, *args, **options):
        position = game.position()
        code = server.open_table(position["game"], len(position["hands"]))
        players = [program(code, name) for name in ("Ann", *NAMES)[: len(position["hands"])]]
        players[0].do("start")
        stage(server, code, position)
        others = [other.reconnect() for other in players[1:]]
        ann = visit(*args, **options)
        # A staged game is not in the log, so it has no record.
        ann.context.route("**/api/records/*", lambda route: None)
        ann.open(f"t/{code}#seat={players[0].token}")(".play").wait_for()
        return ann, *others

    return sit
