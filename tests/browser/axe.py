"""Checks a page's accessibility with axe-core."""

from tools.client import WEB

_SOURCE = WEB / "node_modules" / "axe-core" / "axe.min.js"


def violations(page):
    """A line for each element that breaks a rule."""
    page.evaluate(_SOURCE.read_text(encoding="utf-8"))
    found = page.evaluate("async () => (await axe.run({ preload: false })).violations")
    return [
        f"{rule['id']}: {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]
