"""`ddz run`."""

import sys

import typer

from bot.runtime.background import leaving_safely
from bot.runtime.early_stop import hand_over


@leaving_safely()
def run() -> None:
    """Run the bot.

    Exits 0 when told to stop, 2 where the owner has to change something, and 75 where a later
    start may work.
    """
    import gc
    import logging
    from contextlib import suppress

    from bot.errors import CannotRun
    from bot.settings import load_settings, misspelt_variables

    if sys.platform == "win32":  # which has no uvloop
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    formatter = None
    try:
        settings = load_settings()
        from bot.runtime.logs import start_logging
        from bot.runtime.process import serve, shared_target
        from cogs.wiring import Parts

        formatter = start_logging(settings)
        for problem in misspelt_variables():
            logging.getLogger(__name__).warning("%s", problem)
        kind = None
        if settings.nats_url:
            shared_target(settings)  # before the advice to install what would not help
            from bot.cluster.run import WorkerRun

            kind = WorkerRun
        parts = Parts(settings)
        with suppress(KeyboardInterrupt):
            hand_over()
            run_loop(serve(settings, parts, say, kind))
        gc.freeze()  # or Python would take its time over every object on the way out
    except CannotRun as error:
        typer.echo(formatter.scrub(str(error)) if formatter else error, err=True)
        raise typer.Exit(error.status) from None
    except Exception:
        logging.getLogger(__name__).exception("The bot met a fault of its own, and has stopped")
        raise typer.Exit(1) from None


def say(text: str) -> None:
    """Also where the output's encoding lacks a letter of the bot's name."""
    try:
        typer.echo(text)
    except UnicodeEncodeError:
        typer.echo(text.encode("ascii", "backslashreplace").decode())
