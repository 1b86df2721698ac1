"""`cardnight` and `cardnight serve`."""

import asyncio
import logging
import math
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import platformdirs
import typer

from cardnight.cli.welcome import own_url, welcome
from cardnight.server import app
from cardnight.server.site import Config
from cardnight.storage import StorageError
from cardnight.table.sitting import Pace

USUAL_PORT = 8638


def _seconds(value: float) -> float:
    if not math.isfinite(value):
        raise typer.BadParameter("give a number of seconds.")
    return value


def _url(value: str | None) -> str | None:
    with suppress(ValueError):
        if value is None:
            return None
        if (parts := urlsplit(value)).scheme in ("http", "https") and parts.hostname:
            return value.rstrip("/")
    raise typer.BadParameter("give a whole address, like https://cards.example.org.")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"cardnight {version('cardnight')}")
        raise typer.Exit


def serve(
    context: typer.Context,
    host: Annotated[
        str,
        typer.Option(envvar="CARDNIGHT_HOST", help="Listen here; 127.0.0.1 keeps others out."),
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="CARDNIGHT_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = USUAL_PORT,
    data: Annotated[
        Path | None,
        typer.Option(envvar="CARDNIGHT_DATA", metavar="DIR", help="Keep games in this folder."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="CARDNIGHT_NO_BROWSER", help="Open no browser.")
    ] = False,
    bot_delay: Annotated[
        float,
        typer.Option(
            envvar="CARDNIGHT_BOT_DELAY",
            min=0,
            metavar="SECONDS",
            callback=_seconds,
            help="A bot's pause before it moves; 0 also removes the table's pauses.",
        ),
    ] = Pace().beat,
    no_rate_limits: Annotated[
        bool,
        typer.Option("--no-rate-limits", envvar="CARDNIGHT_NO_RATE_LIMITS", help="For benchmarks."),
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="CARDNIGHT_PUBLIC_URL",
            metavar="URL",
            callback=_url,
            help="The address for invitations, behind a tunnel or proxy.",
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
    config = Config(
        host=host,
        port=port,
        data=data.expanduser() if data else platformdirs.user_data_path("cardnight", False),
        public_url=public_url,
        rate_limits=not no_rate_limits,
        pace=Pace(beat=bot_delay),
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_event_loop) as runner:
            runner.run(_host(config, open_browser=context.parent is None and not no_browser))
    except (app.CannotListen, StorageError) as error:
        typer.secho(str(error), err=True, fg="red")
        raise typer.Exit(1) from None
    typer.echo("Cardnight has stopped. Start it again, and every game goes on where it was.")


def _event_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def _host(config: Config, *, open_browser: bool) -> None:
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl+C.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    async with app.serve(config) as serving:
        welcome(serving)
        if open_browser:
            # Some launchers return only when the browser quits.
            threading.Thread(target=webbrowser.open, args=[own_url(serving)], daemon=True).start()
        await stopped.wait()
