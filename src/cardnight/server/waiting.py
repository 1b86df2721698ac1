"""What viewers are told while their table has no runner here: wait, vote, or go elsewhere."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from cardnight.games.protocol import Json
from cardnight.server.viewer import Viewer
from cardnight.standby.ballot import Ballot, Witness
from cardnight.standby.post import Post
from cardnight.table.arrivals import holder_of
from cardnight.table.commands import Continue, Join, Vote
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Pace, Sitting
from cardnight.table.updates import describe, updates_for

#: A program that cannot be let in by then is sent on to try the next address.
PATIENCE_SECONDS = 2


@dataclass(slots=True)
class _Visit:
    ballot: Ballot
    witness: Witness | None = None
    token: str = ""
    has_vote: bool = False
    asked: bool = False


def not_host(post: Post) -> Refusal:
    if post.hosts or post.ballot:
        return Refusal("stalled", "This table is waiting for its host or its standby to return.")
    address = post.host_address
    return Refusal("not_host", f"This table is hosted at {address}.", address=address)


class WaitingRoom:
    busy = Refusal("stalled", "The table is waiting for its host or standby, and can't keep up.")

    def __init__(self, code: str, viewers: Iterable[Viewer]) -> None:
        self._code = code
        self._viewers = viewers
        self._visits: dict[Viewer, _Visit] = {}
        self._sent_on: set[Viewer] = set()

    def clear(self) -> None:
        self._visits.clear()

    def forget(self, viewer: Viewer) -> None:
        self._visits.pop(viewer, None)
        self._sent_on.discard(viewer)

    def attend(self, post: Post) -> None:
        ballot = post.ballot
        viewers = [v for v in self._viewers if (v.hello or v.inbox) and v not in self._sent_on]
        if ballot is None:
            for viewer in () if post.hosts else viewers:
                self._send_on(post, viewer)
            return
        for viewer in viewers:
            if viewer not in self._visits or self._visits[viewer].ballot is not ballot:
                self._visits[viewer] = self._receive(post, ballot, viewer)
        for viewer in viewers if ballot.could_win else ():
            if (visit := self._visits[viewer]).has_vote and not visit.asked:
                self._ask_for_backing(post, viewer, visit)

    def heed(self, post: Post | None, viewer: Viewer, message: Vote) -> None:
        visit = self._visits.get(viewer)
        if post and visit and visit.witness and visit.ballot is post.ballot:
            if isinstance(message, Continue):
                visit.ballot.force()
            elif visit.asked and message.ballot == visit.ballot.id:
                visit.ballot.back(visit.witness)
            post.news.nudge()
        elif isinstance(message, Continue):
            viewer.refuse(Refusal("not_now", "This table is not waiting for that."))

    def _receive(self, post: Post, ballot: Ballot, viewer: Viewer) -> _Visit:
        visit, hello, table = _Visit(ballot), viewer.hello or viewer.inbox[0], post.journal.table
        viewer.device = viewer.device or getattr(hello, "device", "")
        viewer.seen = viewer.seen or getattr(hello, "seq", None) or 0
        if isinstance(hello, Join) and hello.token and table:
            try:
                visit.witness, visit.token = (
                    (holder_of(table, hello.token), viewer.device),
                    hello.token,
                )
            except Refusal:
                # This copy may be older than their seat, so it must not call their token wrong.
                pass
            else:
                visit.has_vote = ballot.turn_up(visit.witness)
                if viewer.seen > len(post.journal):
                    ballot.fall_behind()
        viewer.send(self._stalled(visit))
        if not viewer.device and viewer.table_seen is None:
            loop = asyncio.get_running_loop()
            loop.call_later(PATIENCE_SECONDS, self._give_up, post, viewer, visit)
        return visit

    def _stalled(self, visit: _Visit) -> Json:
        lost = "standby" if visit.ballot.incumbent else "host"
        return {"type": "stalled", "lost": lost, "may_continue": visit.witness is not None}

    def _ask_for_backing(self, post: Post, viewer: Viewer, visit: _Visit) -> None:
        journal, ballot = post.journal, visit.ballot
        visit.asked = True
        if viewer.device:
            asking = {"id": ballot.id, "reign": journal.hosting.reign, "seq": len(journal)}
            viewer.send(self._stalled(visit) | {"ballot": asking})
        elif visit.witness:
            # A program knows only to try the addresses in its latest update. Once it has one that
            # names this machine alone it can back no other, and its pong shows that it has.
            seq = max(viewer.seen, journal.committed)
            if self._recap(post, viewer, visit.witness[0], seq, post.address, visit.token):
                viewer.sender.ping(str(ballot.id).encode())

    def _recap(
        self, post: Post, viewer: Viewer, person: int, seq: int, address: str, token: str = ""
    ) -> bool:
        """Send the table as it stood at `seq`, to give a program a new list of addresses."""
        table = post.journal.table_at(seq)
        if person not in table.people:
            return False
        sitting = Sitting(table, Pace(), 0)
        standbys = [] if address == post.address else [post.address]
        where = {"code": self._code, "address": address, "standbys": standbys}
        described = describe(sitting, 0) | where
        if token:
            viewer.give_token(table.seat_of(person), token)
        (update,) = updates_for(sitting, [person], viewer.seen, 0)
        update.table = described
        viewer.send(update)
        viewer.seen, viewer.table_seen = seq, described
        return True

    def _give_up(self, post: Post, viewer: Viewer, visit: _Visit) -> None:
        if self._visits.get(viewer) is visit and viewer.table_seen is None:
            self._send_on(post, viewer)

    def _send_on(self, post: Post, viewer: Viewer) -> None:
        self._sent_on.add(viewer)
        visit = self._visits.pop(viewer, None)
        person = visit.witness[0] if visit and visit.witness else viewer.person
        if person and not viewer.device and viewer.table_seen and viewer.seen <= len(post.journal):
            self._recap(post, viewer, person, viewer.seen, post.host_address)
        viewer.refuse(not_host(post))
        viewer.hello = None
        viewer.inbox.clear()
        viewer.sender.close()
