"""Screens and messages name commands, so a renamed command or flag has to fail here."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.table import Table
from tracker.core.events import Question
from tracker.core.registry import TITLES
from tracker.language import index
from tracker.rules.sheets import Character
from tracker.views.panels import Row
from tracker.views.row_actions import actions_for
from tracker.views.sheet import sheet
from tracker.views.view import View

SOURCE = Path(__file__).parents[2] / "tracker"
TREES = {path: ast.parse(path.read_text("utf-8")) for path in sorted(SOURCE.rglob("*.py"))}


def nodes(kind):
    for path, tree in TREES.items():
        parts = path.relative_to(SOURCE).parts
        game = parts[1] if parts[0] == "games" and parts[1] in TITLES else ""
        yield from ((game, path, node) for node in ast.walk(tree) if isinstance(node, kind))


def forms_of(name, game):
    """A game's views may call its own form of a command or the core's. The core's call any."""
    keys = index.modules().get(name, {})
    return [index.load(name, key) for key in keys if not game or key in ("", game)]


def fits(command, node):
    flags = {"--game", *(option.opts[0] for option in command.options)}
    given = {"--" + each.arg.rstrip("_").replace("_", "-") for each in node.keywords if each.arg}
    return given <= flags and len(node.args) - 1 <= len(command.arguments)


def test_every_call_fits_a_declared_command():
    calls = [each for each in nodes(ast.Call) if getattr(each[2].func, "id", "") == "call"]
    calls = [each for each in calls if "exchange" not in each[1].parts]
    assert len(calls) > 100
    for game, path, node in calls:
        name = ast.unparse(node.args[0]).strip("'")
        # A fight's keys are those of whichever games have fights.
        if name.isupper() or (name.startswith("fight") and name not in index.modules()):
            continue
        assert any(fits(command, node) for command in forms_of(name, game)), f"{path}:{node.lineno}"


@pytest.mark.parametrize("game", TITLES)
def test_every_question_has_a_prompt(game):
    asked = vars(import_module(f"tracker.games.{game}.rules.questions")).values()
    questions = {each.__name__ for each in asked if Question in getattr(each, "__bases__", ())}
    cases = TREES[SOURCE / "games" / game / "views" / "prompts.py"]
    assert questions == {n.cls.attr for n in ast.walk(cases) if isinstance(n, ast.MatchClass)}


def test_every_command_that_a_message_recommends_exists():
    for _, path, raised in nodes(ast.Raise):
        # An importer's messages quote column names.
        for node in () if path.name == "item_lists.py" else ast.walk(raised):
            text = node.value if isinstance(node, ast.Constant) else ""
            for first, second in re.findall(r"`(?:tracker )?([a-z-]+) ?([a-z-]*)[ `]", str(text)):
                known = {first, f"{first} {second}"} & index.modules().keys()
                assert known or first.startswith("-") or first in ("crew", "fight", "ssh"), (
                    path,
                    first,
                )


SKILLS = {"hunt": "might", "scum": "helm", "hakaba": "ha", "synthicide": "nerve", "mythic": "evade"}


@pytest.mark.parametrize("game", sorted(SKILLS.keys() & TITLES.keys()))
def test_r_rolls_the_skill_under_the_cursor_and_no_other_field(tmp_path, game):
    table = Table(tmp_path)
    table.runner.run(["demo", game])
    view = View(table.saved)
    panel = sheet(view, who := view.campaign.all(Character)[0])
    rows = [row for row in panel.rows if isinstance(row, Row) and row.field]
    keyed = (action for row in rows for action in actions_for(view.campaign, panel, row))
    skills = {action.call.words[1:2] for action in keyed if action.words[:2] == ["roll", who.name]}
    assert (SKILLS[game],) in skills
    for (skill,) in filter(None, skills):
        assert table.runner.odds(["roll", who.name, skill])
