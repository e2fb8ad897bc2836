"""The limits page states every limit, with the default that the code has."""

import dataclasses
import re
from pathlib import Path

from twohearts._web.limits import Limits

PAGE = Path(__file__).parents[2] / "docs/hosts/limits.md"


def test_every_limit_is_stated():
    stated = re.findall(r"(?m)^\| `(\w+)` \| (\d+) \|", PAGE.read_text("utf-8"))
    assert {name: int(default) for name, default in stated} == dataclasses.asdict(Limits())
