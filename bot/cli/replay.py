"""`ddz replay`: judge game records again."""

import json
import sys
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from bot.cli.printing import emit, refuse
from bot.records.record_file import BrokenFile, read_records


def _judge(file: BinaryIO, as_json: bool) -> None:
    from bot.records.record_text import tell
    from bot.rules.record import BrokenRecord, verdict

    for number, (line, record) in enumerate(read_records(file), 1):
        try:
            text = json.dumps(verdict(record)) if as_json else tell(record)
        except BrokenRecord as error:
            raise BrokenFile(line, str(error)) from None
        if not as_json:
            text = f"== Game {number} (line {line}) ==\n{text}\n"
        emit(text)


def replay(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="One game record or many; - for standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one verdict a line.")] = False,
) -> None:
    """Judge recorded games again, and check that their deals were fair."""
    name = "standard input" if file == "-" else file
    if file == "-" and sys.stdin is None:
        refuse(f"{name}: it is closed")
    try:
        if file == "-":
            _judge(sys.stdin.buffer, as_json)
        elif Path(file).is_dir():
            refuse(f"{name}: it is a folder, not a file")
        else:
            with Path(file).open("rb") as opened:
                _judge(opened, as_json)
    except BrokenFile as error:
        refuse(f"{name}: {error}")
    except OSError as error:
        refuse(f"{name}: {error.strerror}")
