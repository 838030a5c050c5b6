"""What an earlier release's bot left behind when it was stopped for an upgrade."""

import gzip
import json

import pytest

from bot.records.audit import audit
from bot.rules.record import verdict
from bot.tables.clock import Time
from bot.tables.store import Store
from data.db.database import Database
from tests.support.keep_release import ROOT, VERSION

RELEASES = sorted(path.parent for path in (ROOT / "tests/fixtures/played").glob("*/database.gz"))


def test_this_release_is_kept():
    assert VERSION in [release.name for release in RELEASES], (
        "Run python -m tests.support.keep_release"
    )


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_its_books_agree_and_its_tables_come_back(release, tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress((release / "database.gz").read_bytes()))
    database = await Database.open(str(tmp_path / "old.db"))
    try:
        report = await audit(database)
        tables = [state for state, _ in await Store(database, Time()).load_all()]
    finally:
        await database.close()
    assert (report.problems, report.games, report.live_games) == ([], 1, 2)
    found = [(t.stage, len(t.people), t.game and len(t.game.actions)) for t in tables]
    assert found == [("lobby", 1, None), ("ready", 3, None), ("playing", 3, 1), ("playing", 3, 7)]
    judged = verdict(json.loads((release / "record.json").read_text()))
    assert (judged["status"], judged["fair"]) == ("finished", True)
