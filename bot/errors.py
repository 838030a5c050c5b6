"""Why the bot cannot run, and the exit status that tells a service manager what to do."""

TRY_AGAIN = 75  # EX_TEMPFAIL


class CannotRun(Exception):
    """The message tells the owner what is wrong and what to do."""

    status = 2


class CannotRunNow(CannotRun):
    """The same command may work later, with nothing changed."""

    status = TRY_AGAIN
