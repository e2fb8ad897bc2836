"""The docs state every limit, with the default that the code has."""

import dataclasses
import re
from pathlib import Path

from twohearts._web.limits import Limits

DOCS = Path(__file__).parents[2] / "docs"


def test_every_limit_is_stated():
    text = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    stated = set(re.findall(r"(?m)^\| `(\w+)` \| (\d+) \|", text))
    assert {(name, str(value)) for name, value in dataclasses.asdict(Limits()).items()} <= stated
