"""The manual says what the product does."""

import re
from pathlib import Path

import pytest

from tests.table import Table
from tracker.language.reference import manual

HOME = Path(__file__).parents[1]
PAGES = [HOME / "README.md", *sorted(HOME.glob("docs/**/*.md"))]


def block_with(page, words):
    blocks = (HOME / page).read_text("utf-8").split("```")[1::2]
    return next(block for block in blocks if words in block).strip().split("\n")


def test_the_pages_of_commands_are_current():
    """`make docs` writes them."""
    pages = [HOME / "docs" / "commands.md", *HOME.glob("docs/commands/*")]
    assert {str(p.relative_to(HOME / "docs")): p.read_text("utf-8") for p in pages} == manual()


def test_the_readmes_pictures_are_current():
    """`make docs` copies them."""
    copies = dict(re.findall(r"cp '(.*)' (.*)", (HOME / "Makefile").read_text("utf-8")))
    assert set(re.findall(r"docs/\S+svg", (HOME / "README.md").read_text("utf-8"))) == {
        *copies.values()
    }
    for snapshot, copy in copies.items():
        assert (HOME / copy).read_bytes() == (HOME / snapshot).read_bytes()


def test_the_readmes_commands_run(tmp_path):
    table = Table(tmp_path)
    said = [
        table.do(line.removeprefix("tracker ")) for line in block_with("README.md", "clock add")
    ]
    assert said[-2] == "2"


def test_the_free_form_example_runs(table):
    table.do(*block_with("docs/playing.md", "crew add"))
    assert table.get("wen hp", "wen conditions") == ["5", "cut arm"]


def test_the_dice_examples_run(table):
    table.do(*block_with("docs/dice.md", "crew add"))
    assert table.get("roll total") == "9"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
