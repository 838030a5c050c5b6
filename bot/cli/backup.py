"""`ddz backup`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.audit import own_database, progress_bar, run


def backup(
    destination: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder. By default, the working folder."),
    ] = None,
) -> None:
    """Save a consistent copy of the database as one SQLite file, even while games run."""
    from data.db import transfer

    path = (destination or Path()).expanduser().absolute()
    if path.is_dir():
        path /= f"doudizhu-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    with progress_bar("Saving", "row") as progress:
        run(transfer.backup(own_database(), path, progress))
    typer.echo(f"Saved {path}")
