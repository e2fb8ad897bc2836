"""Imports run one way, down the table in docs/architecture.md."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/twohearts"


def test_no_package_imports_one_above_or_beside_it():
    rows = re.findall(r"(?m)^\| (`.*?) \|", (ROOT / "docs/architecture.md").read_text("utf-8"))
    depth = {name: at for at, row in enumerate(rows) for name in re.findall(r"`(\w+)`", row)}
    imports = {
        (path.relative_to(PACKAGE).parts[0], imported)
        for path in PACKAGE.glob("*/**/*.py")
        for imported in re.findall(r"twohearts(?:\.| import )(\w+)", _imports_of(path))
        if imported in depth
    }
    assert {importer for importer, _ in imports} == set(depth)
    assert {(a, b) for a, b in imports if a != b and depth[a] >= depth[b]} == set()


def _imports_of(path):
    return "\n".join(re.findall(r"(?m)^ *(?:from|import) twohearts.*", path.read_text("utf-8")))
