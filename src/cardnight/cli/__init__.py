"""Internal. The `cardnight` command."""

import typer

from cardnight.cli.arena import arena
from cardnight.cli.join import join
from cardnight.cli.records import replay, verify
from cardnight.cli.review import review
from cardnight.cli.serve import serve

_app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
_app.callback(invoke_without_command=True)(serve)
_app.command(help="The same, without opening a browser.")(serve)
_app.command()(join)
_app.command()(replay)
_app.command()(verify)
_app.command()(review)
_app.command()(arena)


def main() -> None:
    _app(prog_name="cardnight")
