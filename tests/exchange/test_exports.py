import csv
import io
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.table import Table
from tracker.language.lines import Word

HOSTILE = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "[here](javascript:alert(1))",
    "![](pixel.png)",
    "\\<b>bold</b> &lt;i&gt;",
    "```dataviewjs",
    "# Not a heading",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def rows(table, words=""):
    return list(csv.DictReader(io.StringIO(table.do(f"export csv {words}"))))


@pytest.mark.parametrize("form", ["html", "markdown", "lonelog"])
@pytest.mark.parametrize("text", HOSTILE)
def test_what_users_write_stays_text(table, form, text):
    table.do(["session", "start", Word(text)], ["note", Word(f"Before\n{text}\nAfter")])
    table.do(["crew", "add", Word(text), f"look={text}"], ["scene", "start", Word(f"At {text}")])
    written = table.do(f"export {form}")
    page = Page(written if form == "html" else MarkdownIt().render(written))
    assert not page.tags & {"script", "img", "b", "i"}
    assert not page.attributes & {"onerror", "src"}
    assert form == "html" or "a" not in page.tags
    assert not re.search(r'href="[^#]', written)
    # The page renders prose as Markdown. Names and values are as typed in every form.
    assert form == "html" or f"Before\n{text}\nAfter" in page.text
    assert page.text.count(text) >= 4


def test_markdown_keeps_emphasis_and_tags_in_prose_but_not_in_names(table):
    table.do("note It was *very* dark. #omen", "npc add *Star*")
    written = table.do("export markdown")
    assert "It was *very* dark. #omen" in written
    assert "### \\*Star\\*" in written


def test_the_story_runs_under_its_sessions_scenes_and_dates(story):
    headings = re.findall(r"(?m)^(?:#+ .*|\*\*Week.*)", story("core").do("export markdown"))
    assert headings[:3] == [
        "# The Lantern Run",
        "## Session 1: A debt at Cinder Moor",
        "**Week 1, day 1**",
    ]
    assert headings.index("## Session 2: Across the salt") < headings.index("### Camp on the flats")


@pytest.mark.parametrize("form", ["html", "markdown", "lonelog"])
def test_what_was_undone_is_no_part_of_the_story(table, form):
    table.do("note Kept", "note Regretted", "undo")
    assert "Kept" in table.do(f"export {form}")
    assert "Regretted" not in table.do(f"export {form}")


def test_the_page_needs_no_other_file_and_draws_each_clock_segment(table):
    table.do("clock add Doom 6", "tick Doom 2")
    written = table.do("export html")
    assert not re.search(r'src=|<link|url\(|@import|href="[^#]', written)
    assert (written.count("<path"), written.count('<path class="on"')) == (6, 2)


@pytest.mark.parametrize("form", ["html", "markdown", "lonelog", "json"])
def test_players_do_not_learn_how_far_a_veiled_clock_has_got(table, form):
    table.do("clock add Doom 23 --veiled", "tick Doom 17")
    progress = re.compile(r'17/23|17 of 23|"filled":17')
    assert progress.search(table.do(f"export {form}"))
    assert not progress.search(table.do(f"export {form} --players"))


def test_players_do_not_get_the_last_roll_of_someone_hidden(table):
    table.do("npc add Spy aim=7000 --hidden", "roll Spy aim --dice 3,4")
    assert "7007" not in table.do("export json --players")


def test_lonelog_has_a_sign_for_each_sort_of_mechanics(table):
    table.do(
        "crew add Vex helm=2 stress=1/9", "clock add Doom 6", "session start", "scene start Dock"
    )
    table.do("roll Vex helm --dice 5,3", "note She made it.", "tick Doom 2")
    table.do("item add Torch --to Vex --count 3", "item use Torch", "roll 1d6 --dice 4")
    lines = table.do("export lonelog").split("\n")
    for expected in (
        "## Session 1",
        "### S2 *Dock*",
        "@ Vex rolls helm",
        "d: 2d6+2: 5 3 -> 10",
        "She made it.",
        "=> Doom 0 → 2 of 6 [Clock:Doom 2/6]",
        "@ Vex uses Torch; 2 left [Inv:Torch-1]",
        "[PC:Vex|Stress 1/9]",
    ):
        assert expected in lines


def test_csv_has_the_ledger_and_the_inventories_or_either(story):
    table = story("core")
    assert {row["kind"] for row in rows(table)} == {"favour", "grudge", "item", "money"}
    assert {row["kind"] for row in rows(table, "items")} == {"item", "money"}
    first = rows(table, "ledger")[0]
    assert list(first.values())[:5] == ["favour", "Tobiah", "Madam Quill", "minor", "open"]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1 x", "@SUM(A1)"])
def test_no_cell_is_a_formula(table, text):
    table.do("crew add Vex", ["item", "add", Word(text), "--to", "Vex", f"notes={text}"])
    (row,) = rows(table)
    assert row["name"] == row["notes"] == f"'{text}"


def test_a_file_gets_what_would_have_been_printed(table, tmp_path):
    (tmp_path / "out.md").write_text("older")
    assert table.do(f"export markdown -o {tmp_path}/out.md").startswith("Wrote")
    assert (tmp_path / "out.md").read_text("utf-8") == table.do("export markdown") + "\n"


@pytest.mark.parametrize(
    "path",
    ["trial/campaign.json", "other/campaign.json", "trial/backups/x.json", ".chosen", "../link"],
)
def test_an_export_never_overwrites_a_campaigns_own_files(table, path):
    table.do("new Other", "use Trial")
    (table.saves.parent / "link").symlink_to(table.runner.save.head)
    assert "own files" in table.refused(f"export json -o {table.saves}/{path}")


def test_a_path_that_cannot_be_written_is_refused_plainly(table, tmp_path):
    assert "No such file" in table.refused(f"export csv -o {tmp_path}/absent/out.csv")
    assert "Is a directory" in table.refused(f"export csv -o {tmp_path}")


def test_a_script_is_the_commands_that_a_gm_would_type(story):
    script = story("core").do("export script Ilse Varga Patrols").split("\n")
    assert script[1] == "# Left behind: The Tollmen's grudge against Ilse Varga"
    assert script[2].startswith('crew add "Ilse Varga" --game none ')
    assert "stress=3/9" in script[2]
    assert 'item add pistol --to "Ilse Varga" --size 5sp' in script
    assert not [line for line in script if line.startswith("load") and " asset " not in line]


def test_a_scene_brings_its_enemies_and_shares_a_place_that_is_there(story, tmp_path):
    script = story("core").do("export script Customs")
    other = Table(tmp_path / "other" / "saves")
    other.do("new Other", "place add Saltgate notes=Ours")
    other.do(other.script(script))
    assert other.get("Customs enemies", "Saltgate notes") == ["Toll guard 1, Toll guard 2", "Ours"]
    assert other.get('"Toll guard 1" hidden', '"Toll guard 1" faction') == ["yes", "The Tollmen"]


def test_a_carried_deadline_keeps_the_time_that_was_left(story, tmp_path):
    table = story("core")
    other = Table(tmp_path / "other" / "saves")
    other.do("new Other", "time pass 50w")
    other.do(other.script(table.do("export script Oil for")))
    assert other.get("Oil due", "Oil state") == table.get("Oil due", "Oil state")


def test_a_script_for_players_has_no_secrets(story):
    table = story("core")
    assert "Broke" in table.do("export script Tollmen")
    assert "Broke" not in table.do("export script Tollmen --players")
    assert "no thing called" in table.refused("export script informer --players")


def test_a_script_keeps_text_that_looks_like_its_own_notation(table):
    table.do("place add @home", "place add Inn within=@home", "npc add Bo place=Inn")
    notes = '@Bo\'s "own" --hidden \\n\nnext, line'
    table.do(["set", "Inn", "notes", Word(notes)])
    script = table.do("export script Bo")
    table.do("new Other", table.script(script))
    assert table.get("Inn notes", "Inn within") == [notes, "@home"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("load new place Inn '{'", "not JSON"),
        ("load new place Inn '[1]'", "values by key"),
        ("""load new place Inn '{"colour": 1}'""", "colour"),
        ("""load new place Inn '{"within": 999}'""", "missing"),
        ("""load new place Inn '{"within": "@Atlantis"}'""", "Atlantis"),
        ("load new calendar Two '{}'", "cannot be loaded"),
        ("""load onto settings '{"default_game": "chess"}'""", "only with `set`"),
    ],
)
def test_a_state_that_makes_no_sense_is_not_loaded(table, line, cause):
    message = table.refused(line)
    assert cause in message
    assert "restore" not in message


def test_lonelog_tells_the_oracles_question_from_its_answer(table):
    table.do("oracle No guards here? --dice 30", "table add Sky 1:rain", "table roll Sky")
    written = table.do("export lonelog")
    assert "\n? No guards here?\n-> Yes" in written
    assert re.search(r"\ntbl: Sky.* -> .*rain", written)


def test_a_mention_links_to_its_sheet(table):
    table.do("crew add Ilse Varga", "note Ask @Ilse(twice), not @Nobody.")
    assert "Ask [[#Ilse Varga|@Ilse]]\\(twice), not @Nobody." in table.do("export markdown")
    page = table.do("export html")
    anchor = re.search(r'<a href="#([\w-]+)">Ilse</a>', page)[1]
    assert f'id="{anchor}"><h3>Ilse Varga' in page


@pytest.mark.parametrize("form", ["html", "markdown", "lonelog", "json"])
def test_players_get_the_story_as_corrected_starred_and_hidden(table, form):
    table.do("note A slip of the pen", "note Not for them")
    table.do("entry correct 1 What was meant", "entry star 1", "entry hide 2")
    written = table.do(f"export {form} --players")
    assert "What was meant" in written
    assert re.search(r'★ What|prose starred|"starred":true', written)
    assert "A slip" not in written
    assert "Not for them" not in written


@pytest.mark.parametrize("form", ["markdown", "json"])
def test_a_journal_with_a_volume_missing_is_not_exported_as_if_whole(table, form):
    table.do(table.script(f"note {'Sand. ' * 200}\n" * 150))
    next(table.runner.save.folder.glob("journal/*")).unlink()
    assert re.search("cannot be read|damaged", table.refused(f"export {form}"))


def test_markdown_can_be_the_prose_alone(table):
    table.do("crew add Vex", "session start", "scene start Docks", "note @Vex runs.", "roll 2d6")
    assert table.do("export markdown --prose").split("\n\n") == [
        "# Trial",
        "## Session 1",
        "### Docks",
        "Vex runs.",
    ]
