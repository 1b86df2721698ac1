import pytest

from cardnight.bots import warm_up
from cardnight.games import GAMES

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def rig(monkeypatch):
    """`rig(deal)` makes every table in this process take its decks from `deal(pack)`."""

    def rig(deal):
        monkeypatch.setattr("cardnight.table.dealing.shuffle", lambda pack, _: tuple(deal(pack)))

    return rig


@pytest.fixture(scope="session")
def experts():
    for game in GAMES:
        warm_up(game, 0)
    assert all(warm_up(game) for game in GAMES)


@pytest.fixture(scope="session")
def postgres():
    from tests.support.services import Postgres  # Only now that its asserts are rewritten.

    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def database(postgres):
    """The URL of an empty database."""
    return postgres.new_database()
