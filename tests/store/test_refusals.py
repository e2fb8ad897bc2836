"""A code with no sentence would be a fault at the very moment that a player is told no."""

import importlib
import re
from pathlib import Path
from typing import get_args

import twohearts
from twohearts._store.identity.roster import Exclusion
from twohearts._store.refusals import SENTENCES
from twohearts._table import refusals as table_refusals

PACKAGE = Path(twohearts.__file__).parent


def raised(call, folder=PACKAGE):
    source = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    calls = re.findall(rf"\b{call}\((\".*)", source)
    return {code for call in calls for code in re.findall(r'"([a-z-]+)"', call)}


def test_the_codes_that_a_table_raises_are_those_that_it_words():
    assert raised("Refused") | {"stale"} == table_refusals.SENTENCES.keys()


def test_the_codes_that_the_store_and_the_features_raise_are_those_that_they_word():
    worded = set(SENTENCES)
    for path in PACKAGE.glob("_features/*/refusals.py"):
        module = importlib.import_module(f"twohearts._features.{path.parent.name}.refusals")
        assert raised("refused", path.parent) <= module.refused.keywords["sentences"].keys()
        worded |= module.refused.keywords["sentences"].keys()
    assert raised("refused").union(get_args(Exclusion)) == worded
