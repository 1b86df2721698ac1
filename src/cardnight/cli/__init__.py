"""Internal. The `cardnight` command."""

import gc


def main() -> None:
    # Modules and tables live long and make few cycles, so the usual collections would only slow
    # the start and pause play.
    gc.set_threshold(50_000, 20, 100)
    from cardnight.cli.commands import app

    app(prog_name="cardnight")
