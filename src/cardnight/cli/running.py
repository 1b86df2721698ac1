"""Running a server until it is told to stop."""

import asyncio
import logging
import signal
import threading
import webbrowser
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs
import typer

from cardnight.server.app import CannotListen
from cardnight.storage import StorageError
from cardnight.table.refusal import Refusal


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else platformdirs.user_data_path("cardnight", False)


def run(serving: Coroutine[Any, Any, None]) -> None:
    """Until Ctrl+C or SIGTERM. A failure that the user can mend is told in a sentence."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        stops = suppress(KeyboardInterrupt, asyncio.CancelledError)
        with stops, asyncio.Runner(loop_factory=_event_loop) as runner:
            runner.run(_until_terminated(serving))
    except (CannotListen, StorageError, Refusal) as error:
        # A refusal's words come from another machine, and must not drive this terminal.
        typer.secho("".join(filter(str.isprintable, str(error))), err=True, fg="red")
        raise typer.Exit(1) from None
    typer.echo("Cardnight has stopped. Start it again, and every game goes on where it was.")


def open_browser(url: str) -> None:
    # Some launchers return only when the browser quits.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _event_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def _until_terminated(serving: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(serving)
    with suppress(NotImplementedError):  # Windows has only Ctrl+C.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    await task
