import orjson
import pytest

from tests.table import Table
from tracker.exchange import journal_files, jrnl, listings
from tracker.exchange.foundry import rich_text
from tracker.rules.inventory import Item
from tracker.views import story as reading
from tracker.views.view import View

JRNL = """\
[2031-03-09 15:39] Left the harbour. *
Fog all day. @Vex is sulking.
[not a date] is part of it.

[2031-03-10 09:05:10 PM] Landfall
"""
MARKDOWN = """\
---
date: 2031-03-08
---
A word before.

# The voyage
## 9 March 2031
Fog.

```
# not a heading
```

## Landfall
Sand.
"""
GEAR = "name,count,size,holder\nrope,2,1st,Vex\nchalk,5,0.1,Vex\n"
WEATHER = "| d6 | Weather |\n|---|---|\n| 1-3 | Drizzle |\n| 4-6 | Gale |\n"


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return f'import "{tmp_path / name}"'

    return write


def entries(table):
    visible_entries = reading.latest(View(table.saved), None)
    return [(p.entry.at[:19], p.entry.starred, p.lines[0].text) for p in visible_entries]


def gear(table):
    campaign = table.saved.campaign
    return [(item.title(campaign), item.count, item.size) for item in campaign.all(Item)]


@pytest.mark.parametrize("saved", [JRNL, "\ufeff\n" + JRNL.replace("\n", " \r\n")])
def test_jrnl_entries_keep_their_dates_and_stars(table, file, saved):
    assert "2 journal entries from log.txt, 1 starred" in table.do(file("log.txt", saved))
    body = "Left the harbour.\nFog all day. @Vex is sulking.\n[not a date] is part of it."
    assert entries(table) == [
        ("2031-03-09T15:39:00", True, body),
        ("2031-03-10T21:05:10", False, "Landfall"),
    ]


def test_a_title_that_ends_in_emphasis_is_not_starred():
    (page,) = jrnl.read_text("[2031-03-09 12:00 am] It was *dark*").pages
    assert (page.text, page.starred, page.at.hour) == ("It was *dark*", False, 0)


def test_a_date_that_could_be_read_two_ways_is_not_guessed(table, file):
    assert "Line 1: [03/09/2031 15:39] could be" in table.refused(
        file("j", "[03/09/2031 15:39] Hi")
    )


def test_an_impossible_date_stays_as_text_and_is_remarked_on(table, file):
    assert "Line 6 has no real date" in table.do(file("j.txt", JRNL + "[2031-02-30 10:00] Odd"))
    assert entries(table)[-1][2] == "Landfall\n[2031-02-30 10:00] Odd"


def test_markdown_makes_an_entry_of_each_section_under_the_latest_date(table, file):
    assert "Left out the front matter" in table.do(file("voyage.md", MARKDOWN))
    assert [(at[:10], text) for at, _, text in entries(table)] == [
        ("2031-03-08", "A word before."),
        ("2031-03-09", "The voyage\n9 March 2031\nFog.\n\n```\n# not a heading\n```"),
        ("2031-03-09", "Landfall\nSand."),
    ]


def test_a_daily_note_is_dated_by_its_name(table, file):
    table.do(file("2031-05-06.md", "One.\n\nTwo."))
    assert [at[:10] for at, _, _ in entries(table)] == ["2031-05-06"] * 2


def test_a_hidden_import_stays_from_the_players(table, file):
    table.do("crew add Vex", file("j.txt", JRNL) + " --hidden", file("g.csv", GEAR) + " --hidden")
    table.do(file("t.md", WEATHER) + " --hidden")
    assert "Drizzle" not in table.do("export json --players")
    assert table.do("log --players").split() == ["1", "·", "New", "character:", "Vex"]


@pytest.mark.parametrize(("name", "text"), [("j.txt", JRNL), ("g.csv", GEAR), ("t.md", WEATHER)])
def test_an_import_is_one_undo(table, file, name, text):
    table.do("crew add Vex")
    before = table.state, entries(table)
    table.do(file(name, text))
    assert (table.state, entries(table)) != before
    table.do("undo")
    assert (table.state, entries(table)) == before


@pytest.mark.parametrize(
    "saved",
    [
        GEAR,
        "\ufeff" + GEAR.replace("\n", "\r\n"),
        GEAR.replace(",", "\t"),
        GEAR.replace("1st", "n/a") + "Total,7,2.5,\n",
        GEAR.replace(",", ";").replace("0.1", "0,1"),
        "Our gear,,,\n\n" + GEAR.replace("\n", "\n,,,\n"),
        'Owner, QTY ,Item,Slots\nvex,2.0,"rope",1\nVEX,x5,chalk,1 soap\n',
    ],
)
def test_an_item_list_reads_the_same_however_it_was_saved(table, file, saved):
    table.do("crew add Vex", file("gear.csv", saved))
    assert gear(table) == [("Vex's rope", 2, 10), ("Vex's chalk", 5, 1)]


def test_other_columns_go_into_the_notes_and_nothing_is_dropped_unsaid(table, file):
    told = table.do(
        "crew add Vex", file("g.csv", "Gear\nitem,qty,price\nrope,1,5gp\nax,0,\n") + " --to Vex"
    )
    assert table.get("rope notes") == "price: 5gp"
    for remark in ("Left out line 1", "Left out ax on line 4", "Kept price"):
        assert remark in told


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("ax,many,1,Vex", "not a whole number"),
        ("ax,-1,1,Vex", "a count is"),
        ("ax,1,3kg,Vex", "not a size"),
        ("ax,1,1,Vax", "Did you mean Vex"),
        (",1,1,Vex", "no name"),
        ("ax, rusty,1,1,Vex", "more cells"),
        ('"ax,1,1,Vex\nsaw,1,1,Vex', "quotes"),
    ],
)
def test_a_bad_row_is_refused_with_its_line_and_cause(table, file, row, cause):
    table.do("crew add Vex")
    message = table.refused(file("gear.csv", GEAR + row))
    assert "gear.csv. Line 4:" in message
    assert cause in message


def test_our_own_csv_reads_back(story, file):
    table = story("core")
    table.do('item add "=sum" --to Ilse --hidden gm-note=Cursed')
    exported, had = table.do("export csv"), gear(table)
    table.do(*(f"remove #{item.id}" for item in table.saved.campaign.all(Item)))
    assert "rows of favours or money" in table.do(file("all.csv", exported))
    assert sorted(gear(table)) == sorted(had)
    assert table.get("=sum hidden", "=sum gm-note") == ["yes", "Cursed"]


def test_as_says_what_a_file_holds(table, file):
    table.do("crew add Vex", file("t.md", WEATHER) + " --as journal")
    table.do(file("names.csv", "item\nrope\n") + " --as items --to Vex")
    table.do(file("sky.txt", WEATHER) + " --as tables", "table roll Weather --dice 5")
    assert entries(table)[1][2] == WEATHER.strip()
    assert gear(table) == [("Vex's rope", 1, 10)]
    assert table.get("roll result") == "Gale"


def test_a_flag_that_would_be_ignored_is_refused(table, file):
    assert "--to does not apply" in table.refused(file("t.md", WEATHER) + " --to crew")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", " \n", "empty"),
        ("a.md", "café".encode("latin-1"), "UTF-8"),
        ("a.md", "note".encode("utf-16-le"), "UTF-8"),
        ("a.md", "x" * 100_001, "too long"),
        ("a.csv", "item,qty\n" + "rope,1\n" * (listings.MOST_ROWS + 1), "too many rows"),
        ("a.md", "x\n\n" * (journal_files.MOST_ENTRIES + 1), "too many entries"),
        ("a.txt", "gAAAAABm" + "x" * 100, "encrypted"),
        ("a.csv", "Name,Role,Secret\n", "nobody"),
        ("a.tracker", "npc add Odile\n", "`run`"),
        ("a.xlsx", b"PK\x03\x04\xff", "Save it as CSV"),
        ("a.HTML", "<p>We met.</p>", "Save it as Markdown"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_taken_is_refused_with_the_cause(table, file, name, content, cause):
    assert cause in table.refused(file(name, content))


def test_a_campaign_is_made_anew_and_chosen_and_replaces_none(table, file):
    exported = table.do("note First", "export json")
    table.do("note Second")
    assert "Made the campaign Trial 2" in table.do(file("c.json", exported))
    assert Table(table.saves).get("journal entries") == "1"
    assert "already" in table.refused(file("c.json", exported) + " --name trial")
    table.do("use Trial")
    assert table.get("journal entries") == "2"


def test_json_carries_sealed_volumes_and_tables_even_undone_ones(table, file):
    table.do(file("long.md", "A day of walking.\n\n" * 1500), file("t.md", WEATHER), "undo")
    assert table.saved.journal.volumes
    exported = table.do("export json")
    other = Table(table.saves.parent / "other")
    other.do(file("c.json", exported))
    assert other.do("export json") == exported
    other.do("redo", "table roll Weather --dice 1")
    assert other.get("roll result") == "Drizzle"
    assert "Drizzle" not in table.do("export json --players")


def thing(data, name):
    return next(each for each in data["things"].values() if each["name"] == name)


SPOILERS = {
    "newer than": lambda data: data.update(format=99),
    "--name": lambda data: data.update(name="../escape"),
    "next_id": lambda data: data.update(next_id=2),
    "one calendar": lambda data: data["things"].pop("1"),
    "is missing": lambda data: thing(data, "Vex").update(caravan=77),
    "money of Vex": lambda data: thing(data, "Vex").update(money="lots"),
    "two things": lambda data: thing(data, "Vex").update(name="Oru"),
    "unknown kind": lambda data: thing(data, "Vex").update(kind="pawn"),
    "bad date": lambda data: data["journal"][0].update(at="yesterday"),
    "not before it": lambda data: data["journal"][0].update(undoes=[-(10**12), 5]),
    "its cursor": lambda data: data.update(cursor={"undo": 99}),
    "nested too deeply": lambda data: data["journal"][0].update(
        x=orjson.loads("[" * 50 + "]" * 50)
    ),
    "are missing": lambda data: data.update(tables={}),
    "pattern": lambda data: data["tables"].update({"../../escape.json": []}),
}


@pytest.mark.parametrize("cause", SPOILERS)
def test_an_unsound_campaign_is_refused_before_anything_is_written(table, file, cause):
    table.do("crew add Vex", "crew add Oru", file("t.md", WEATHER))
    data = orjson.loads(table.do("export json"))
    SPOILERS[cause](data)
    line = file("c.json", orjson.dumps(data))
    before = sorted(table.saves.parent.rglob("*"))
    message = table.refused(line)
    assert cause in message
    assert "restore" not in message
    assert sorted(table.saves.parent.rglob("*")) == before


def test_a_campaign_cut_short_is_refused_with_the_line(table, file):
    assert "line 8 is not JSON" in table.refused(
        file("c.json", "\n".join(table.do("export json").split("\n")[:8]))
    )


def test_an_imported_campaign_cannot_bring_terminal_codes(table, file):
    exported = table.do("crew add Vex notes=Calm", "export json")
    table.do(file("c.json", exported.replace("Calm", "\\u001b[2JCalm")))
    assert b"u001b" not in table.runner.save.head.read_bytes()


@pytest.mark.parametrize("at_terminal", [True, False])
def test_long_work_shows_its_progress_only_at_a_terminal(
    table, file, capsys, monkeypatch, at_terminal
):
    monkeypatch.setattr("sys.stderr.isatty", lambda: at_terminal)
    table.runner.in_shell = True
    table.do(file("long.md", "A day of walking.\n\n" * 300))
    printed = capsys.readouterr()
    assert (printed.out, "100%" in printed.err) == ("", at_terminal)
    assert at_terminal or not printed.err


def test_an_overload_is_told_once_for_a_whole_list(table, file):
    table.do("crew add Vex")
    anvils = "name,size,holder\n" + "".join(f"anvil {n},2sk,Vex\n" for n in range(4))
    assert table.do(file("g.csv", anvils)).count("overloaded") == 1


def test_a_folder_of_jrnls_yaml_is_one_journal_and_comes_in_once(table, tmp_path):
    (folder := tmp_path / "out").mkdir()
    for day, title in (("09", "The ford"), ("10", "Rain")):
        (folder / f"2031-03-{day}_entry.md").write_text(
            f"---\ntitle: {title}\ndate: 2031-03-{day} 03:39:00 PM\nstarred: False\ntags: \n"
            "body: |\t\t\n\tMules.\n...\n"
        )
    assert "Imported 2 journal entries" in table.do(f'import "{folder}"')
    table.do(f'import "{folder}"')
    assert [each for each in entries(table) if "Mules" in each[2]] == [
        ("2031-03-09T15:39:00", False, "The ford\nMules."),
        ("2031-03-10T15:39:00", False, "Rain\nMules."),
    ]


def test_jrnls_screen_form_loses_its_bars_under_a_wrapped_title():
    (page,) = jrnl.read_text("2031-03-09 15:39 We reached \nthe ford.\n| Mules.\n| \n| Rain.").pages
    assert page.text == "We reached the ford.\nMules.\n\nRain."


def test_items_that_nobody_can_take_are_refused_with_the_flag(table, file):
    assert "--to" in table.refused(file("gear.csv", "name,count\nrope,2\n"))


@pytest.mark.parametrize("secret", ["", "<p> </p>", "<p><br></p>"])
def test_a_foundry_secret_with_nothing_in_it_leaves_no_marks(secret):
    html = f'<p>Open</p><section class="secret">{secret}</section><p>door</p>'
    assert rich_text.as_line(html) == "Open door"
    assert rich_text.as_markdown(html) == "Open\n\ndoor"
