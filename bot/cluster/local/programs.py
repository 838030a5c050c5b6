"""Where Debian and conda-forge put the servers."""

import shutil
from pathlib import Path


def find_postgres() -> Path | None:
    """The folder of its programs."""
    debians = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = shutil.which("initdb") or max(debians, default=None)
    return Path(initdb).resolve().parent if initdb else None


def find_nats() -> str | None:
    return shutil.which("nats-server") or shutil.which("nats-server", path="/usr/sbin")
