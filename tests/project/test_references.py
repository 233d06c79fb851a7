"""What the manual points to exists: links, paths and tests."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = (
    r"\.ci|benchmarks|core|docs|eventstore|migrations|packaging|spielkiste|tests|tools|ui_kivy"
    r"|ui_web"
)
# The game that the guide to adding one makes up.
IMAGINARY = "dots"

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    text = page.read_text(encoding="utf-8")
    return re.sub(r"^```.*?^```", "", text, flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _hash, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@every_page
def test_every_relative_link_resolves(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not resolves(page, link)] == []


@every_page
def test_every_project_path_exists(page):
    paths = re.findall(rf"`((?:{FOLDERS})/[\w./-]*)`", prose(page))
    assert [path for path in paths if IMAGINARY not in path and not (ROOT / path).exists()] == []


def test_every_test_named_for_a_requirement_exists():
    page = prose(ROOT / "docs" / "requirements.md")
    named = [
        (path, name)
        for path, names in re.findall(r"`(tests/\S+\.py)`: ([^<|]+)", page)
        for name in re.findall(r"`(test_\w+)`", names)
    ]
    assert len(named) == page.count("`test_") > 0
    sources = {path: (ROOT / path).read_text(encoding="utf-8") for path, _name in named}
    assert [(path, name) for path, name in named if f"\ndef {name}(" not in sources[path]] == []
