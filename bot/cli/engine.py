"""`ddz engine`: the full computer player, on JSON lines."""

import json
import sys
import zlib
from collections.abc import Iterator
from typing import Annotated

import typer

from bot.ai.level import Level
from bot.cli.printing import emit, refuse


def _lines(longest: int) -> Iterator[bytes]:
    """Standard input's lines, of which only the start is kept if one is too long."""
    while line := sys.stdin.buffer.readline(longest + 1):
        rest = line
        while len(rest) > longest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(longest + 1)
        yield line


def engine(
    level: Level = Level.EXPERT,
    seed: Annotated[int, typer.Option(help="The same seed and line give the same play.")] = 0,
) -> None:
    """Answer each line like {"hand": "3345", "bottom": "34K", "plays": [...]} with a play."""
    from bot.ai import player, protocol

    if level is not Level.EASY:
        if problem := player.weights_problem():
            refuse(problem)
        player.warm_up()
    for line in _lines(protocol.LONGEST_LINE):
        try:
            view = protocol.read_position(line)
        except protocol.BadLine as error:
            emit(json.dumps({"error": str(error)}))
            continue
        luck = seed + zlib.crc32(protocol.write_position(view).encode())
        emit(json.dumps({"play": player.decide(view, level, luck).ranks}))
