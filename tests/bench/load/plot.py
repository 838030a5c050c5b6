"""Draws docs/performance.png from the figures in docs/performance.json."""

import json
from pathlib import Path

from matplotlib.figure import Figure

from tests.bench.load.report import LAG_S

DOCS = Path(__file__).resolve().parents[3] / "docs"
_NAMES = {"webp": "WebP", "jpeg": "JPEG"}


def main():
    results = json.loads((DOCS / "performance.json").read_text())
    figure = Figure(figsize=(11, 3.4), layout="constrained")
    lag, answer, cpu = figure.subplots(1, 3, sharex=True)
    for axes, title, key, limit, label in (
        (lag, "Click to all four messages, p99 (s)", "lag_p99_s", LAG_S, "target"),
        (answer, "Slowest first answer (s)", "answer_max_s", 3, "Discord's limit"),
        (cpu, "CPU a move (ms)", "cpu_ms", results["baseline"]["cpu_ms"] / 5, "baseline / 5"),
    ):
        for kind, found in results["formats"].items():
            points = [(step["tables"], step[key]) for step in found["steps"]]
            axes.plot(*zip(*points, strict=True), marker="o", linestyle="none", label=_NAMES[kind])
        axes.axhline(limit, color="grey", linestyle="--", label=label)
        axes.set(title=title, xlabel="Tables, one move in 5 s each")
        axes.set_xlim(left=0)
        axes.grid(alpha=0.3)
        axes.legend()
    for axes in (lag, answer, cpu):
        axes.set_ylim(bottom=0)
    figure.savefig(DOCS / "performance.png", dpi=100)


if __name__ == "__main__":
    main()
