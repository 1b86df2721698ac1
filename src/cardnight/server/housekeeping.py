"""A server's rounds: beats and pings on its sockets, and freeing what is no longer used."""

import asyncio
import gc
from itertools import count

from cardnight.server.outbox import Outbox
from cardnight.server.site import Site
from cardnight.server.viewer import Viewer

#: A silent socket is pinged, and then dropped, after this many rounds. aiohttp's own heartbeat
#: would reset a timer for every frame.
_PING_AFTER, _DROP_AFTER = 8, 12


async def keep_house(site: Site) -> None:
    # Apart, since putting a table away may have to wait for the database.
    await asyncio.gather(_watch_sockets(site), _free_memory(site))


async def _watch_sockets(site: Site) -> None:
    for number in count():
        sockets, seconds = list(site.viewers.items()), site.config.heartbeat / _PING_AFTER
        # A few at a time, since thousands at once would hold moves up.
        shares = min(1 + len(sockets) // 16, 200)
        for share in range(shares):
            await asyncio.sleep(seconds / shares)
            for viewer, outbox in sockets[share::shares]:
                _look_in_on(viewer, outbox, number)


async def _free_memory(site: Site) -> None:
    meters, collected_at = site.hall.premises.meters, 0
    while True:
        await asyncio.sleep(site.config.heartbeat / _PING_AFTER)
        site.limiter.forget_the_clear()
        await site.hall.put_away(site.config.keep_unused)
        # aiohttp leaves a cycle of some 9 KB for each socket, too old for any partial collection.
        if meters.sockets_closed - collected_at > 300 + len(site.viewers) // 10:
            collected_at = meters.sockets_closed
            gc.collect()


def _look_in_on(viewer: Viewer, outbox: Outbox, number: int) -> None:
    # While their command waits, so do their pongs.
    viewer.silent_rounds = 0 if viewer.is_being_served else viewer.silent_rounds + 1
    if viewer.silent_rounds == _PING_AFTER:
        outbox.ping(b"")
    elif viewer.silent_rounds >= _DROP_AFTER:
        outbox.cut_off()
    # Where a standby could take over, pages must notice a lost host sooner.
    if number % 2 or viewer.table_seen is None or viewer.table_seen["machines"]:
        viewer.beat_if_quiet()
