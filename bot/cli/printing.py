"""Output for commands that are piped and redirected."""

import errno
import os
import sys
from typing import NoReturn

import typer


def refuse(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(2)


def emit(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # a reader that has left; EINVAL on Windows
            raise typer.Exit from None
        refuse(f"The output could not be written: {error.strerror}")
