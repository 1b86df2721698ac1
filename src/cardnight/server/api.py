"""The JSON routes."""

import asyncio
import time
from typing import Annotated, Any, TypeVar

import msgspec
from aiohttp import web

from cardnight.bots import LEVELS
from cardnight.games import GAMES
from cardnight.games.options import describe_options
from cardnight.server.limits import NEW_TABLES, QR_CODES
from cardnight.server.site import SITE, client_of, requested_table
from cardnight.table.arrivals import open_table
from cardnight.table.commands import check_nesting
from cardnight.table.entries import Arranged
from cardnight.table.refusal import Refusal
from cardnight.table.updates import invitation

Body = TypeVar("Body")


class _NewTable(msgspec.Struct):
    game: str
    seats: int | None = None
    rules: dict[str, Any] | None = None


class _Link(msgspec.Struct):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=400)]


def answer(body: object, status: int = 200) -> web.Response:
    encoded, headers = msgspec.json.encode(body), {"Cache-Control": "no-store"}
    return web.Response(
        body=encoded, status=status, headers=headers, content_type="application/json"
    )


async def _body(request: web.Request, shape: type[Body]) -> Body:
    try:
        return msgspec.json.decode(await request.read(), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_message", f"The request's body is malformed: {error}.") from None


async def health(request: web.Request) -> web.Response:
    await request.app[SITE].ready.wait()
    return answer({"status": "ok"})


async def readiness(request: web.Request) -> web.Response:
    is_ready = request.app[SITE].is_ready
    return answer({"status": "ok"}) if is_ready else answer({"status": "waiting"}, 503)


async def catalogue(request: web.Request) -> web.Response:
    games = [
        {
            "name": game.NAME,
            "title": game.TITLE,
            "summary": game.SUMMARY,
            "seats": list(game.SEATS),
            "usual_seats": game.USUAL_SEATS,
            "options": describe_options(game.Options),
            "presets": [{"name": name} | preset._asdict() for name, preset in game.PRESETS.items()],
        }
        for game in GAMES.values()
    ]
    return answer({"games": games, "levels": LEVELS})


async def _arrangement(request: web.Request) -> Arranged:
    wanted = await _body(request, _NewTable)
    check_nesting(wanted.rules)
    return open_table(wanted.game, wanted.seats, wanted.rules)


async def check_rules(request: web.Request) -> web.Response:
    return answer({"rules": (await _arrangement(request)).rules})


async def create_table(request: web.Request) -> web.Response:
    site, arranged = request.app[SITE], await _arrangement(request)
    site.limiter.spend(NEW_TABLES, client_of(request))
    return answer({"code": await site.hall.open(arranged)}, 201)


async def show_table(request: web.Request) -> web.Response:
    async with requested_table(request) as station:
        sitting, now = (await station.hosted()).sitting, asyncio.get_running_loop().time()
        version = request.app[SITE].hall.premises.this.version
        shown = invitation(sitting, now, time.time() - request.app[SITE].config.keep_seconds)
        return answer({"code": station.code, "version": version} | shown)


async def qr_code(request: web.Request) -> web.Response:
    """A POST, because the link that moves a seat holds its token and must stay out of URLs."""
    link = await _body(request, _Link)
    request.app[SITE].limiter.spend(QR_CODES, client_of(request))
    return answer({"rows": await asyncio.to_thread(_qr_rows, link.text)})


def _qr_rows(text: str) -> list[str]:
    import segno  # Slow to import, and not needed until a lobby is shown.

    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
