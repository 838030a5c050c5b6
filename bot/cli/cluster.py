"""`ddz cluster`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.printing import refuse
from bot.cli.run import say

_FOLDER_HELP = "Where the database is kept. By default, `cluster` in the data folder."


def cluster(
    workers: Annotated[int, typer.Option(min=1, max=64, help="How many to start.")] = 3,
    folder: Annotated[Path | None, typer.Option(help=_FOLDER_HELP)] = None,
) -> None:
    """Run PostgreSQL, NATS and several workers on this machine, on a database of their own."""
    if sys.platform == "win32":
        refuse("`ddz cluster` needs Linux or macOS. Use compose.cluster.yaml instead.")
    import asyncio

    from bot.cluster.local.run import default_folder, run_cluster
    from bot.errors import CannotRun
    from bot.settings import load_settings, token_of

    try:
        token_of(load_settings())
        import bot.cluster.nats_link  # noqa: F401  # which says so if the extra is missing

        status = asyncio.run(run_cluster((folder or default_folder()).absolute(), workers, say))
    except CannotRun as error:
        refuse(str(error))
    raise typer.Exit(status)
