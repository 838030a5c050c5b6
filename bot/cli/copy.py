"""`ddz copy`."""

from typing import Annotated

import typer

from bot.cli.audit import check, progress_bar, run


def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A file or postgresql:// URL.")],
    destination: Annotated[str, typer.Argument(metavar="TO", help="Another, new or empty.")],
) -> None:
    """Copy everything into an empty database of either kind, and audit the copy.

    Stop the bot first: whatever it writes after the copy has begun stays behind.
    """
    from data.db import transfer

    with progress_bar("Copying", "row", always=True) as progress:
        rows = run(transfer.copy(source, destination, progress))
    typer.echo(f"Rows copied: {rows:,}.")
    check(destination)
