"""Deleting the tables that nobody will come back to."""

import asyncio
import logging
import time
from contextlib import suppress

from cardnight.server.limits import UNSTARTED_DAYS
from cardnight.server.site import DAY, Site
from cardnight.storage import StorageError
from cardnight.table.entries import decode_line
from cardnight.table.replay import replay

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3600


async def expire_tables(site: Site) -> None:
    while True:
        try:
            await _expire(site, UNSTARTED_DAYS, started=False)
            if site.config.keep_days:
                await _expire(site, site.config.keep_days, started=True)
        except StorageError as error:
            logger.error("%s", error)
        await asyncio.sleep(_EVERY_SECONDS)


async def _expire(site: Site, days: int, *, started: bool) -> None:
    log = site.hall.premises.log
    for code in await log.idle_since(time.time() - days * DAY, started=started):
        lines = await log.read(code)
        if code not in site.hall and _is_between_games(lines):
            await log.delete(code, len(lines))


def _is_between_games(lines: list[bytes]) -> bool:
    # A table that does not replay may be from a newer release, so it stays.
    with suppress(Exception):
        return not replay(map(decode_line, lines)).playing
    return False
