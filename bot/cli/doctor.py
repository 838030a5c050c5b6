"""`ddz doctor`."""

import typer

from bot.cli.run import say

_MARKS = {True: "ok", False: "FAIL", None: "skip"}


def doctor() -> None:
    """Check the settings, token, database, font and weights, and say how to fix each.

    Changes nothing, and may run beside the bot. Exits 0 where all is well, and 1 where not.
    """
    import asyncio

    from bot.runtime.doctor import examine
    from rendering import check_font

    async def report() -> int:
        failures = 0
        async for subject, well, text in examine(check_font):
            heading = f"{_MARKS[well]:<5}{subject:<10}"
            say(heading + text.replace("\n", "\n" + " " * len(heading)))
            failures += well is False
        return failures

    if failures := asyncio.run(report()):
        say(f"To fix: {failures}.")
        raise typer.Exit(1)
    say("All is well.")
