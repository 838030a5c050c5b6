"""The operations page and the deployment files say what the code does."""

import configparser
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cluster.context import Context
from bot.cluster.status import Readings
from bot.errors import CannotRun
from bot.runtime.metrics import Metrics
from bot.runtime.standby_client import StandbyClient
from bot.runtime.table_log import TableLog
from bot.settings import Settings, variable
from data.db.database import Database
from data.db.target import Target
from tests.support import ROOT

PAGE = (ROOT / "docs/operations.md").read_text("utf-8")
UNIT = (ROOT / "deploy/doudizhu-bot.service").read_text()
VARIABLES = {variable(name): field for name, field in Settings.model_fields.items()}


def test_every_setting_is_listed_with_its_default():
    listed = dict(re.findall(r"^\| `((?:DDZ|DISCORD|HTTPS)_\w+)` \| (.+?) \|", PAGE, re.MULTILINE))
    assert listed.keys() == VARIABLES.keys()
    for name, field in VARIABLES.items():
        if field.default_factory is None:
            assert listed[name] == ("none" if field.default is None else f"`{field.default}`")


@pytest.mark.parametrize(
    "name", [".env.example", "Dockerfile", "compose.yaml", "compose.cluster.yaml"]
)
def test_only_real_settings_are_named(name):
    assert set() < set(re.findall(r"DDZ_\w+", (ROOT / name).read_text())) <= VARIABLES.keys()


async def test_every_metric_is_listed(home):
    database, metrics = await Database.open(str(home / "ddz.db")), Metrics()
    await database.close()
    metrics.follow(Settings(), lambda: [StandbyClient(Settings(), database, print)], TableLog())
    names = {m.name + "_total" * (m.type == "counter") for m in metrics.registry.collect()}
    listed = re.findall(r"^\| `(ddz_\w+)`", PAGE, re.MULTILINE)
    assert set(listed) == {name for name in names if not name.startswith("process_")}


async def test_every_metric_of_a_worker_is_listed(home):
    worker = Context(Settings(nats_url="nats://127.0.0.1"), Target.parse("postgresql:///x"), print)
    names = [m.name + "_total" * (m.type == "counter") for m in Readings(worker).collect()]
    page = (ROOT / "docs/cluster.md").read_text("utf-8")
    assert sorted(re.findall(r"^\| `(ddz_\w+)`", page, re.MULTILINE)) == sorted(names)


def test_systemd_gives_up_only_where_the_owner_has_to_act():
    unit = configparser.ConfigParser()
    unit.read_string(UNIT)
    assert unit["Service"]["RestartPreventExitStatus"] == str(CannotRun.status)
    assert unit["Unit"]["StartLimitIntervalSec"] == "0"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit(tmp_path):
    path = tmp_path / "doudizhu-bot.service"
    path.write_text(UNIT.replace("/opt/doudizhu-bot/bin", str(Path(sys.executable).parent)))
    done = subprocess.run(["systemd-analyze", "verify", path], capture_output=True, text=True)
    assert (done.returncode, path.name in done.stderr) == (0, False), done.stderr
