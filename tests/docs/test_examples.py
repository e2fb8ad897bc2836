"""Every Python example in the README and the docs runs, and prints what it says that it prints."""

import doctest
import json
import re
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import twohearts
from examples import policy
from twohearts import batch, openspiel, rl
from twohearts._cli.main import main

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^( *)```(?:python|pycon|py)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)


def examples_in(page):
    """Each block's first line number and its code."""
    text = page.read_text(encoding="utf-8")
    return [
        (text.count("\n", 0, block.start(2)), re.sub(f"(?m)^{block[1]}", "", block[2]))
        for block in BLOCK.finditer(text)
    ]


PAGES = [
    page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))] if examples_in(page)
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(ROOT)])


def margin_interval(*arguments):
    run = CliRunner().invoke(main, ["arena", *arguments, "--seed", "1", "--jobs", "1", "--json"])
    assert run.exit_code == 0, run.stderr
    return json.loads(run.stdout)["ci95"]


def test_the_pages_with_examples_are_found():
    assert {"guide.md", "library.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page):
    names = {"__name__": "example"}
    for line, code in examples_in(page):
        if code.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert not runner.run(session, clear_globs=False).failed
            names = session.globs
        else:
            exec(compile("\n" * line + code, str(page), "exec"), names)


def test_the_library_page_names_everything_public():
    text = (ROOT / "docs/bots/library.md").read_text(encoding="utf-8")
    classes = (twohearts.View, twohearts.Deal, twohearts.Card, twohearts.Rules, batch.Batch)
    members = [name for kind in classes for name in vars(kind) if not name.startswith("_")]
    settings = twohearts.Rules.__dataclass_fields__  # The rules page has these.
    public = {*twohearts.__all__, *batch.__all__, *rl.__all__, *openspiel.__all__, *members} - {
        *settings
    }
    public |= {*batch.layout(twohearts.Rules())}
    assert {name for name in public if not re.search(rf"[`.]{name}\b", text)} == set()


def test_the_guides_first_bot_beats_random_play():
    Path("mybot.py").write_text(examples_in(ROOT / "docs/bots/guide.md")[0][1], encoding="utf-8")
    assert margin_interval("mybot:Shedder", "random", "--deals", "300")[0] > 0


def test_the_guides_search_bot_beats_its_first():
    bots = [code for _, code in examples_in(ROOT / "docs/bots/guide.md") if "class S" in code]
    Path("bots.py").write_text("\n".join(bots), encoding="utf-8")
    assert margin_interval("bots:Searcher(deals=2)", "bots:Shedder", "--deals", "15")[0] > 0


def test_a_little_of_the_guides_training_beats_random_play():
    np.savez(policy.WEIGHTS_FILE, **policy.train(rounds=40, seed=0))
    assert margin_interval("examples.policy:make", "random", "--deals", "300")[0] > 0
