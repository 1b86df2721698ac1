"""`cardnight join`: take a seat from your own machine, which then stands by to host."""

import asyncio
import getpass
from contextlib import suppress
from typing import Annotated

import typer

from cardnight.cli import options as o
from cardnight.cli.running import data_folder, open_browser, run
from cardnight.invitations import Invitation
from cardnight.server import app
from cardnight.server.codes import new_token
from cardnight.server.offering import offer, read_standby_invitation
from cardnight.server.site import Config
from cardnight.server.station import Premises
from cardnight.standby.post import Post
from cardnight.table.refusal import Refusal
from cardnight.table.sitting import Pace


def join(
    url: Annotated[str, typer.Argument(help="The table's invitation link.")],
    name: Annotated[
        str | None, typer.Option(envvar="CARDNIGHT_NAME", help="By default, your login name.")
    ] = None,
    token: Annotated[
        str | None, typer.Option(envvar="CARDNIGHT_TOKEN", help="Resume the seat with this token.")
    ] = None,
    host: o.Host = o.EVERYWHERE,
    port: o.Port = o.USUAL_PORT,
    data: o.Data = None,
    no_browser: o.NoBrowser = False,
    bot_delay: o.BotDelay = o.USUAL_DELAY,
    no_rate_limits: o.NoRateLimits = False,
) -> None:
    """Join a table from this computer, and stand by to host it if its host drops out."""
    try:
        invitation = read_standby_invitation(url)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="URL") from None
    config = Config(host, port, data_folder(data), None, not no_rate_limits, Pace(bot_delay))
    invitation = invitation._replace(token=token or invitation.token)
    run(_stand_by(config, invitation, name, with_browser=not no_browser))


async def _stand_by(
    config: Config, invitation: Invitation, name: str | None, *, with_browser: bool
) -> None:
    async with app.serve(config, ready=False) as serving:
        hall = serving.site.hall
        token = await _take_part(hall.premises, invitation, name)
        async with hall.visit(invitation.code) as station:
            assert station.post
            station.post.follower.addresses.insert(0, invitation.address)
            serving.site.ready.set()
            # On coming back, this machine's own page finds the host, wherever that is by now.
            link = f"{invitation.address if token else station.post.address}/t/{invitation.code}"
            if token := token or invitation.token:
                link += f"#seat={token}"
            if with_browser:
                open_browser(link)
            if not invitation.token:
                typer.echo(f"Your seat (keep this link to yourself): {link}")
            typer.echo(f"This computer answers at {station.post.address}. Press Ctrl+C to stop.")
            await _report(station.post)


async def _take_part(premises: Premises, invitation: Invitation, name: str | None) -> str | None:
    """Offer this machine, and return the seat's token; or go back to its post, and return None."""
    claimed = await premises.log.claim(invitation.code)
    known_key = claimed and claimed.key
    is_own_link = invitation.address in premises.this.addresses
    if known_key and (is_own_link or not (name or invitation.token)):
        return None
    key = known_key or new_token()
    try:
        token = await offer(invitation, premises.this, key, [name] if name else _usual_names())
    except Refusal as refusal:
        # The same command as last time must work, though the table has moved or the seat is ours.
        if known_key and refusal.code in ("unreachable", "not_host", "stalled", "name_taken"):
            return None
        raise
    await premises.own_log.stand_by(invitation.code, key)
    return token


def _usual_names() -> list[str]:
    login = "Player"
    with suppress(OSError, KeyError):
        login = getpass.getuser().capitalize()[:20]
    return [login, *(f"{login} {number}" for number in range(2, 10))]


async def _report(post: Post) -> None:
    said = None
    while True:
        await asyncio.sleep(0.3)
        if (state := _state(post)) != said:
            typer.echo(said := state)


def _state(post: Post) -> str:
    if post.hosts:
        return f"This computer hosts the table now: {post.address}/t/{post.journal.code}"
    if post.follower.other_version:
        return "The host now runs another version of Cardnight, so this computer can't stand by."
    if not post.follower.link:
        return "Looking for the host..."
    if post.journal.machines:
        return "Standing by, with a copy of the table. The copy includes everybody's cards."
    return "Waiting for the table's owner to let this computer stand by."
