"""`ddz doctor`."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.printing import refuse
from bot.cli.run import say

if TYPE_CHECKING:
    from bot.settings import Settings

_MARKS = {True: "ok", False: "FAIL", None: "skip"}
_CHANNEL = re.compile(r"(?:https://\S+/channels/\d+/|<#)?([0-9]{1,20})(?:>|/\d*)?")
_LIVE_HELP = "Instead, try the bot on Discord in this channel (its id or link), with your taps."


def doctor(
    live: Annotated[str | None, typer.Option(metavar="CHANNEL_ID", help=_LIVE_HELP)] = None,
) -> None:
    """Check the settings, token, database, font and weights, and say how to fix each.

    Changes no data, and may run beside the bot. Exits 0 where all is well, and 1 where not.
    """
    if live is not None:
        channel = _CHANNEL.fullmatch(live.strip()) or refuse(
            "--live takes a channel's id or link. In Discord, hold or right-click the channel "
            "and choose Copy Link."
        )
        _live(int(channel[1]))
        return

    import asyncio

    from bot.runtime.doctor import examine
    from rendering import check_font

    async def report() -> int:
        failures = 0
        async for subject, well, text in examine(check_font, {"nats": _nats, "workers": _workers}):
            heading = f"{_MARKS[well]:<5}{subject:<10}"
            say(heading + text.replace("\n", "\n" + " " * len(heading)))
            failures += well is False
        return failures

    if failures := asyncio.run(report()):
        say(f"To fix: {failures}.")
        raise typer.Exit(1)
    say("All is well.")


async def _nats(settings: "Settings") -> str:
    from bot.cluster.doctor import check_nats

    return await check_nats(settings)


async def _workers(settings: "Settings") -> str:
    from bot.cluster.doctor import check_workers

    return await check_workers(settings)


def _live(channel_id: int) -> None:
    """The report goes to standard output, and the requests for taps to standard error."""
    import asyncio
    import platform

    import discord

    from bot.errors import CannotRun
    from bot.settings import load_settings
    from cogs.live_check.report import Report, Verdict
    from cogs.live_check.run import check_live, scrubber

    try:
        settings = load_settings()
        scrub = scrubber(settings)
    except CannotRun as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    report = Report(lambda row: say(scrub(str(row))))
    system = f"Python {platform.python_version()} on {platform.system()}"
    say(f"Live check, with discord.py {discord.__version__} and {system}.")
    asyncio.run(
        check_live(settings, channel_id, report, lambda t: typer.echo(f">>> {t}", err=True))
    )
    verdicts = [row.verdict for row in report.rows.values()]
    say(", ".join(f"{verdicts.count(one)} {one.lower()}" for one in Verdict) + ".")
    if Verdict.FAILED in verdicts:
        raise typer.Exit(1)
