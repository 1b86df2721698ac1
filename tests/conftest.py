import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def rig(monkeypatch):
    """`rig(deal)` makes every table in this process take its decks from `deal(pack)`."""

    def rig(deal):
        monkeypatch.setattr("cardnight.table.dealing.shuffle", lambda pack, _: tuple(deal(pack)))

    return rig
