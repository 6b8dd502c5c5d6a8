"""Whatever a reader is fed, it gives a right result or a clean refusal."""

import copy
import json
import os
from contextlib import suppress

import click
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.table import Table
from tracker.core import notation
from tracker.core.dice import Dice
from tracker.core.errors import Refusal
from tracker.language import index, lines
from tracker.language.completion import complete

# The deadline is there to catch a hang, not to measure speed.
fuzz = settings(
    max_examples=5000 if os.environ.get("SOAK") else 120,
    derandomize=True,
    deadline=30_000,
    suppress_health_check=list(HealthCheck),
)
CHANGES = sorted({command.name for _, command in index.every_command() if command.mode == "change"})
WORDS = ["Ilse", "crew", "Blockade", "caravan", "stress", "minor", "owes", "1w", "2d6", "--", "#9"]
WORDS += [
    "--force",
    "--dice",
    "--to",
    "--count",
    "--game",
    "hp=1/2",
    "=",
    "-1",
    "0",
    "9" * 30,
    '""',
]
word = st.sampled_from(WORDS) | st.text(max_size=8) | st.integers().map(str)
value = st.none() | st.booleans() | st.integers(-5, 99) | st.text(max_size=3)
value |= st.just([]) | st.just({}) | st.just([1]) | st.just({"1": 1})


@pytest.fixture(scope="module")
def core(tmp_path_factory):
    return Table(tmp_path_factory.mktemp("fuzz")).play_story("core")


@fuzz
@given(st.sampled_from([*CHANGES, "get", "show", "Ilse"]), st.lists(word, max_size=6))
def test_any_command_line_is_done_or_refused(core, name, words):
    before = core.runner.save.fingerprint()
    typed = lines.split(" ".join([name, *words]))
    complete(core.saved.campaign, typed[:-1], typed[-1])
    with suppress(Refusal, click.UsageError):
        core.runner.rehearse(typed)
    assert core.runner.save.fingerprint() == before


@fuzz
@given(st.text())
def test_any_word_can_be_quoted_and_read_back(text):
    assert lines.split(lines.join([lines.Word(text), "end"])) == [text, "end"]


DICE_PIECES = [
    *"0123456789dkhlF!%+-x*/()[]<>=@ ",
    "d6",
    "2d4",
    "d66",
    "d666",
    "4dF",
    "ro",
    "rr",
    "dl",
]
DICE_PIECES += ["adv", "dis", " vs ", "under", "[fire]", ">=", "9" * 14, "İ", "−", "\n"]


@fuzz
@given(st.lists(st.sampled_from(DICE_PIECES), max_size=8).map("".join) | st.text(max_size=8))
def test_any_dice_notation_is_rolled_within_its_span_or_refused(text):
    for typed in (text, f"3d6{text}", f"(d20{text})*2"):
        try:
            formula = notation.parse(typed)
        except Refusal:
            continue
        assert notation.parse(formula.text) == formula
        low, high = formula.span()
        with suppress(Refusal):
            assert low <= formula.roll(Dice()).total <= high


@fuzz
@given(st.data())
def test_any_edit_to_a_save_opens_or_is_refused(core, tmp_path_factory, data):
    head = node = copy.deepcopy(json.loads(core.runner.save.head.read_text("utf-8")))
    while True:
        key = data.draw(st.sampled_from(list(node) if type(node) is dict else range(len(node))))
        if not (node[key] and type(node[key]) in (dict, list) and data.draw(st.integers(0, 5))):
            break
        node = node[key]
    if data.draw(st.booleans()):
        node[key] = data.draw(value)
    else:
        del node[key]
    edited = Table(tmp_path_factory.getbasetemp() / "edited")
    (edited.saves / "edited").mkdir(parents=True, exist_ok=True)
    (edited.saves / "edited" / "campaign.json").write_text(json.dumps(head))
    for line in ("check", "show", "show ire", "show caravan", "log", "time pass 1w", "undo 2"):
        with suppress(Refusal):
            assert edited.runner.rehearse(lines.split(line)).campaign is not None


TABLE_PIECES = [
    "|",
    "---",
    "\n",
    "1",
    "2-3",
    "96-00",
    "–",
    "d6",
    "dice: 1d4",
    "# Title",
    ",",
    ";",
    '"',
]
TABLE_PIECES += ["rain", " ", "[[1d4]]", "\t", "-1", "9" * 25, "`"]
KEYS = ["name", "formula", "results", "range", "weight", "text", "oracles", "contents", "rows"]
KEYS += ["collections", "dice", "min", "max", "roll", "datasworn_version", "oracle_rolls"]
tree = st.recursive(
    value | st.sampled_from(["1d6", "0.1.0"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
)
table_file = st.tuples(
    st.sampled_from(["md", "csv"]),
    st.lists(st.sampled_from(TABLE_PIECES), max_size=40).map("".join),
) | st.tuples(st.just("json"), tree.map(json.dumps))


@fuzz
@given(table_file)
def test_any_file_of_tables_is_imported_or_refused(core, file):
    path = core.saves / f"fuzzed.{file[0]}"
    path.write_text(file[1], "utf-8")
    before = core.state
    with suppress(Refusal):
        core.do(["import", str(path), "--as", "tables"], "undo")
    assert core.state == before
