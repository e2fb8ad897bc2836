"""A code with no sentence would be a fault at the very moment that a player is told no."""

import re
from pathlib import Path
from typing import get_args

import pytest

import twohearts
from twohearts._store.moderation.roster import Exclusion
from twohearts._store.refusals import Denied
from twohearts._table import Refused


@pytest.mark.parametrize(
    ("kind", "by_variable"), [(Refused, ["stale"]), (Denied, get_args(Exclusion))]
)
def test_the_codes_that_are_raised_are_those_that_are_worded(kind, by_variable):
    source = "".join(p.read_text("utf-8") for p in Path(twohearts.__file__).parent.rglob("*.py"))
    calls = re.findall(rf"\b{kind.__name__}\((\".*)", source)
    raised = {code for call in calls for code in re.findall(r'"([a-z-]+)"', call)}
    assert raised.union(by_variable) == kind.sentences.keys()
