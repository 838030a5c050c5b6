"""`ddz run`."""

import asyncio
import logging
from contextlib import suppress

import typer


def run() -> None:
    """Run the bot."""
    from pydantic import ValidationError

    from bot.process import CannotRun, serve
    from bot.settings import Settings

    try:
        settings = Settings()
        logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        for package in ("bot", "cogs", "data", "rendering"):
            logging.getLogger(package).setLevel(settings.log_level.upper())
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(settings, typer.echo))
    except ValidationError as error:
        for problem in error.errors():
            typer.echo(f"DDZ_{str(problem['loc'][0]).upper()}: {problem['msg']}.", err=True)
        raise typer.Exit(2) from None
    except CannotRun as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None
