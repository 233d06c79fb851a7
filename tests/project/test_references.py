"""What the manual points to exists: links, paths, tests, rules and buttons."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from tools.update_translations import SOURCE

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


def test_the_requirements_have_the_manuals_rule_numbers():
    rules = prose(ROOT / "docs" / "madn.md").split("## Rules")[1].split("\n#")[0]
    rows = re.findall(
        r"^\| Rule (\d+) (.*)", prose(ROOT / "docs" / "requirements.md"), re.MULTILINE
    )
    assert {number for number, _row in rows} == set(re.findall(r"^(\d+)\. ", rules, re.MULTILINE))
    assert [row for number, row in rows if set(re.findall(r"_rule_(\d+)", row)) != {number}] == []


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\]\(docs/([\w-]+\.md)", prose(PAGES[0])))
    assert linked == {page.name for page in PAGES[1:]}


@pytest.mark.parametrize("name", ["getting-started.md", "window.md", "pictures.md"])
def test_what_is_bold_is_written_so_in_the_window(name):
    with SOURCE.open("rb") as file:
        written = {message.id for message in read_po(file)}
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(prose(ROOT / "docs" / name).split()))
    assert bold
    assert [words for words in bold if words not in written] == []
