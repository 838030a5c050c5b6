"""import-linter keeps a table's state out of the cogs' imports; this, out of their reach."""

import ast

from tests.support import ROOT

PAST_THE_SERVICE = {"registry", "room", "state", "timer", "dependencies"}


def test_no_cog_reaches_past_the_service():
    found = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "cogs").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in PAST_THE_SERVICE
    ]
    assert found == []
