"""`cardnight` and `cardnight serve`."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from typing import Annotated
from urllib.parse import urlsplit

import typer

from cardnight.cli import options as o
from cardnight.cli.running import data_folder, open_browser, run
from cardnight.cli.welcome import own_url, welcome
from cardnight.server import app
from cardnight.server.site import Config
from cardnight.table.sitting import Pace


def _url(value: str | None) -> str | None:
    if value is None:
        return None
    with suppress(ValueError):
        if (parts := urlsplit(value)).scheme in ("http", "https") and parts.hostname:
            return value.rstrip("/")
    raise typer.BadParameter("give a whole address, like https://cards.example.org.")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"cardnight {version('cardnight')}")
        raise typer.Exit


def serve(
    context: typer.Context,
    host: o.Host = o.EVERYWHERE,
    port: o.Port = o.USUAL_PORT,
    data: o.Data = None,
    no_browser: o.NoBrowser = False,
    bot_delay: o.BotDelay = o.USUAL_DELAY,
    no_rate_limits: o.NoRateLimits = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="CARDNIGHT_PUBLIC_URL",
            metavar="URL",
            callback=_url,
            help="The address for invitations, behind a tunnel or proxy.",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            envvar="CARDNIGHT_KEEP_DAYS",
            min=1,
            max=36500,
            help="Forget finished games after this long.",
        ),
    ] = None,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Host a card table on your network, and open it in your browser."""
    if command := context.invoked_subcommand:
        if sys.argv[1] != command:
            # Dropping `--host 127.0.0.1` without a word would open the table to the network.
            context.fail(f"Put the options after the command: cardnight {command} --port 8000")
        return
    config = Config(host, port, data_folder(data), public_url, not no_rate_limits, Pace(bot_delay))
    config = replace(config, keep_days=keep_days)
    run(_host(config, with_browser=context.parent is None and not no_browser))


async def _host(config: Config, *, with_browser: bool) -> None:
    async with app.serve(config) as serving:
        welcome(serving)
        if with_browser:
            open_browser(own_url(serving))
        await asyncio.Event().wait()
