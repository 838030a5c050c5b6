"""`ddz run`."""

from typing import TYPE_CHECKING

import typer

from bot.runtime.background import leaving_safely

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop
    from collections.abc import Callable


@leaving_safely()
def run() -> None:
    """Run the bot.

    Exits 0 when told to stop, 2 where the owner has to change something, and 75 where a later
    start may work.
    """
    import asyncio
    import gc
    import logging
    from contextlib import suppress

    from bot.errors import CannotRun
    from bot.settings import load_settings

    formatter = None
    try:
        settings = load_settings()
        from bot.runtime.logs import start_logging
        from bot.runtime.process import serve
        from cogs.wiring import Parts

        formatter = start_logging(settings)
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_fastest_loop()) as runner:
            runner.run(serve(settings, Parts(settings), say))
        gc.freeze()  # or Python would take its time over every object on the way out
    except CannotRun as error:
        typer.echo(formatter.scrub(str(error)) if formatter else error, err=True)
        raise typer.Exit(error.status) from None
    except Exception:
        logging.getLogger(__name__).exception("The bot met a fault of its own, and has stopped")
        raise typer.Exit(1) from None


def _fastest_loop() -> "Callable[[], AbstractEventLoop] | None":
    try:
        import uvloop
    except ImportError:  # there is none for Windows
        return None
    return uvloop.new_event_loop


def say(text: str) -> None:
    """Also where the output's encoding lacks a letter of the bot's name."""
    try:
        typer.echo(text)
    except UnicodeEncodeError:
        typer.echo(text.encode("ascii", "backslashreplace").decode())
