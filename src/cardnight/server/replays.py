"""The routes for records and replays."""

import asyncio
import time

from aiohttp import web

from cardnight.games.protocol import Json
from cardnight.records.frames import deals_as_json, replay_of
from cardnight.records.reading import LARGEST_RECORD, read_record
from cardnight.records.writing import write_record
from cardnight.server.api import answer
from cardnight.server.limits import REPLAYS
from cardnight.server.runner import not_stored
from cardnight.server.site import SITE
from cardnight.storage import StorageError
from cardnight.table.entries import decode_line
from cardnight.table.recording import record_in
from cardnight.table.refusal import Refusal

_UNKNOWN = "There is no finished game at that link. It may still be in play, or have expired."


async def show_record(request: web.Request) -> web.Response:
    site, record_id = request.app[SITE], request.match_info["id"]
    site.limiter.spend(REPLAYS, request.remote)
    await site.ready.wait()
    log, since = site.hall.premises.log, time.time() - site.config.keep_seconds
    try:
        if code := await log.find(record_id):
            async with site.hall.visit(code) as station:
                # By the table that players see: a line on disk may not have been committed.
                finished = (await station.hosted()).sitting.table.finished
            if any(game.record == record_id and game.at > since for game in finished):
                return answer(await asyncio.to_thread(_shown, await log.read(code), record_id))
    except StorageError as error:
        raise not_stored(error) from None
    raise Refusal("unknown_record", _UNKNOWN)


def _shown(lines: list[bytes], record_id: str) -> Json:
    if (record := record_in(list(map(decode_line, lines)), record_id)) is None:
        raise Refusal("unknown_record", _UNKNOWN)
    return {"text": write_record(record), "deals": deals_as_json(record)}


async def replay(request: web.Request) -> web.Response:
    """The body is a record, in any encoding. It is not kept."""
    request.app[SITE].limiter.spend(REPLAYS, request.remote)
    query = request.query
    try:
        source = await request.clone(client_max_size=LARGEST_RECORD).read()
    except web.HTTPRequestEntityTooLarge:
        raise Refusal("too_large", "That is too large for a record: the limit is 1 MiB.") from None

    def frames() -> Json:
        deal, seat = (int(query.get(name, "0")) for name in ("deal", "seat"))
        return replay_of(read_record(source), deal, seat, all_open="open" in query)

    try:
        response = answer(await asyncio.to_thread(frames))
    except ValueError as error:
        raise Refusal("bad_record", str(error)) from None
    response.enable_compression()
    return response
