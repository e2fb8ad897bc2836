"""Every link in the README and the docs, and every page that the code names, leads somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2].resolve()
README = ROOT / "README.md"
DOCS = [*sorted(ROOT.glob("docs/**/*.md")), ROOT / "CHANGELOG.md"]


def prose_of(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)$", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """The file and the anchor of each relative link."""
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]


@pytest.mark.parametrize("page", [README, *DOCS], ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    broken = [
        (file, anchor)
        for file, anchor in links_of(page)
        if not file.is_file() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {file for file, _ in links_of(README) if file.suffix == ".md"}
    assert linked == set(DOCS)


def test_the_pages_that_the_code_names_exist():
    folders = ("benchmarks", "examples", "scripts", "src", "tests")
    files = [ROOT / "pyproject.toml", *(f for name in folders for f in (ROOT / name).rglob("*.py"))]
    text = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r"docs/[\w/-]+\.md", text))
    assert named
    assert {path for path in named if not (ROOT / path).is_file()} == set()
