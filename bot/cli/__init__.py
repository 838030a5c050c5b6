"""The `ddz` command, which stands above every layer. What is heavy is imported only when used."""

import typer

from bot.cli.arena import arena
from bot.cli.cluster import cluster
from bot.cli.demo import demo, start
from bot.cli.doctor import doctor
from bot.cli.engine import engine
from bot.cli.moves import moves
from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.solve import solve
from bot.cli.storage import audit, backup, copy
from bot.cli.train import train

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Happy Dou Dizhu (欢乐斗地主) for Discord."""


_FOR_HOSTS = (run, demo, start, cluster, doctor, audit, backup, copy)
_FOR_STUDY = (moves, solve, replay, train, engine, arena)
for command in (*_FOR_HOSTS, *_FOR_STUDY):
    app.command()(command)
