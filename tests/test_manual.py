"""The manual says what the product does."""

import re
from itertools import chain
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


# A page, some words of one of its blocks, what that needs first, and a value that it leaves.
EXAMPLES = [
    ("playing", "crew add", [], "wen conditions", "cut arm"),
    ("dice", "crew add", [], "roll total", "9"),
    ("calendar", "calendar set", [], "time date", "12 Sowing 412"),
    ("solo", "scene wrap", [], "settings tension", "7"),
    ("solo", "clock roll", ["clock add Blockade 6"], "Blockade odds", "60%"),
    ("solo", "progress add", ["crew add Kira"], "heir ticks", "16"),
    ("solo", "table add", [], "Beast 2", "goats"),
]


@pytest.mark.parametrize(("page", "words", "first", "asked", "value"), EXAMPLES)
def test_an_example_runs(table, page, words, first, asked, value):
    table.do(*first, *block_with(f"docs/{page}.md", words))
    assert table.get(asked) == value


def test_the_chart_of_odds_is_what_is_printed(table):
    command, *chart = block_with("docs/solo.md", "odds 2d4")
    assert table.do(command.removeprefix("$ tracker ")).split("\n") == chart


def test_the_example_of_a_draft_runs(table, tmp_path):
    (tmp_path / "page.md").write_text("\n".join(block_with("docs/journal.md", ":tick")), "utf-8")
    table.do("crew add Wren", "clock add Fog 4", f'write "{tmp_path / "page.md"}"')
    assert table.get("Fog filled") == "1"


def test_the_example_of_a_game_file_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parts = (block_with("docs/own-games.md", words)[1:] for words in ("[roll.wade]", "[fight]"))
    Path("fen.toml").write_text("\n".join(chain(*parts)), "utf-8")
    table = Table(tmp_path / "saves")
    table.do(*(line.removeprefix("tracker ") for line in block_with("docs/own-games.md", "Marsh")))
    assert table.get("Tam vigour", "Tam chill", "time date") == ["6", "1", "29 Reed 412"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
