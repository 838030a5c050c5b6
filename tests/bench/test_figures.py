import json

from tests.bench.load import report
from tests.support import ROOT


def test_the_saved_figures_can_be_shown_and_a_miss_among_them_is_named(capsys):
    results = json.loads((ROOT / "docs/performance.json").read_text())
    assert report.show(results)
    results["mishaps_beyond"]["cut_short"] = 1
    assert not report.show(results)
    (missed,) = (line for line in capsys.readouterr().out.splitlines() if "MISSED" in line)
    assert "cut short" in missed
