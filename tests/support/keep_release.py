"""Keeps this release's databases and records, for every later release to open.

Run `python -m tests.support.keep_release` just before a release. In tests/fixtures it writes
played/VERSION, from the real bot with tables left open, the first of them between games, and
filled/VERSION, with a row in every table.
"""

import ast
import asyncio
import gzip
import json
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from data.db.database import Database
from tests.data.db.test_transfer import fill
from tests.support import ROOT
from tests.support.processes import open_group
from tests.support.records import real_games

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
PUBLIC = (
    "bot/rules/**/*.py",
    "bot/ai/**/*.py",
    "bot/client.py",
    "bot/settings.py",
    "rendering/__init__.py",
    "rendering/[!_]*.py",
)
LEFT_AT = ("lobby", "ready", "rob", "play")


def public_modules(root):
    for path in sorted(path for pattern in PUBLIC for path in root.glob(pattern)):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if "._" not in module:
            yield module, ast.parse(path.read_text("utf-8")).body


def public_names():
    """A line for each public module: its name, then the names that it defines."""
    for module, body in public_modules(ROOT):
        names = []
        for node in body:
            targets = getattr(node, "targets", None) or [getattr(node, "target", ast.Pass())]
            names += [node.name] if hasattr(node, "name") else []
            names += [n.id for each in targets for n in ast.walk(each) if isinstance(n, ast.Name)]
        yield " ".join([module, *(n for n in names if n != "log" and not n.startswith("_"))])


def _signatures(prefix, body):
    for node in body:
        if getattr(node, "name", "_").startswith("_"):
            continue
        if isinstance(node, ast.ClassDef):
            yield from _signatures(f"{prefix}{node.name}.", node.body)
        else:
            listed = [*node.args.args, node.args.vararg, *node.args.kwonlyargs]
            names = (each.arg for each in listed if each)
            yield " ".join([prefix + node.name, *(n for n in names if n not in ("self", "cls"))])


def public_calls(root=ROOT):
    """A line for each public function and method: where it is, then its parameters."""
    for module, body in public_modules(root):
        yield from _signatures(f"{module}:", body)


async def played(path):
    async with open_group(path) as group:
        finished = await (await group.party()).reach("ready")
        record = await finished.finish()
        for moment in LEFT_AT:
            party = await (await group.party()).reach(moment)
        await party.move()
        await party.up_to_date()
        assert await group.bot.terminate(60) == 0
    messages = [m for channel in group.server.channels.values() for m in channel.messages]
    return {
        "record.json": json.dumps(record),
        "controls.json": json.dumps({m.id: m.components for m in messages}),
        "public-names.txt": "\n".join(public_names()),
        "public-calls.txt": "\n".join(public_calls()),
    }


async def filled(path):
    database = await Database.open(str(path))
    await fill(database)
    await database.close()
    return {"record.json": json.dumps(next(real_games())[0])}


def keep(make, folder):
    with tempfile.TemporaryDirectory() as scratch:
        path, packed = Path(scratch, "made.db"), Path(scratch, "packed.db")
        texts = asyncio.run(make(path))
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("VACUUM INTO ?", [str(packed)])
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "database.gz").write_bytes(gzip.compress(packed.read_bytes(), mtime=0))
    for name, text in texts.items():
        (folder / name).write_text(text + "\n")
    print(f"Wrote {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    keep(played, ROOT / "tests/fixtures/played" / VERSION)
    keep(filled, ROOT / "tests/fixtures/filled" / VERSION)
