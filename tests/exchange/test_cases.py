"""Files shaped like those that people really keep, and what each must come to."""

import re
from collections import Counter

import pytest
from markdown_it import MarkdownIt

from tracker.rules.inventory import Item
from tracker.rules.oracles import tables
from tracker.rules.oracles.packs import Pack
from tracker.rules.sheets import Character, Npc
from tracker.views import story
from tracker.views.view import View

pytestmark = pytest.mark.usefixtures("cases")

FOR_PLAYERS = [f"export {form} --players" for form in ("markdown", "html", "lonelog", "json")]
FOR_PLAYERS += ["log --players", "recap"]


def imported(table):
    campaign = table.saved.campaign
    return {each.name: each for pack in campaign.all(Pack) for each in pack.tables(campaign)}


def entries(table):
    found = story.latest(View(table.saved), None)
    return [(each.entry.at[:16], each.entry.starred) for each in found if each.entry.prose]


def gear(table):
    campaign = table.saved.campaign
    return {item.title(campaign): item.count for item in campaign.all(Item)}


def seen_by_players(table):
    return "\n".join(table.do(command) for command in FOR_PLAYERS)


@pytest.mark.parametrize(
    ("file", "name", "dice", "result"),
    [
        ("d666.md", "Flotsam", "6,6,6", "A pod, still warm"),
        ("row-zero.md", "Lanterns", "1", "None"),
        ("foundry-tables.json", "Locker", "4", "A ration bar; A flare pistol"),
        ("foundry-tables.json", "Locker", "3", "A ration bar"),
        ("foundry-tables.json", "Static", "3", "Hiss"),
        ("foundry-tables.json", "Static", "4", "A voice"),
        ("foundry-tables.json", "Purse", "1,5", "5 pennies"),
        ("foundry-tables.json", "Purse", "2,3,4", "70 shells"),
        ("foundry-tables.json", "Purse", "3,2", "2 teeth"),
        ("foundry-tables.json", "Purse", "3,6,2", "8 teeth"),
        ("foundry-tables.json", "Wreck", "1,2", "A ration bar"),
        ("foundry-tables.json", "Wreck", "2,2", "A ration bar"),
        ("foundry-pack.db", "Dune sign", "1", "Fresh tracks"),
        ("datasworn.json", "Two birds", "1,1,1,2", "Two birds: Goose, Plover"),
        ("datasworn.json", "Brawl", "3,1,1", "Both barrels: A split lip, A split lip"),
        ("datasworn.json", "Inn sign", "1,2,1", "The Sooty Goose"),
        ("datasworn.json", "Rough night", "1", "Rain gets in"),
        ("oracle.yaml", "Moons up", "2", "All three"),
        ("roller-calls.md", "Marsh", "1,2", "a bittern"),
        ("roller-calls.md", "Marsh", "2,2", "a bittern"),
        ("roller-calls.md", "Marsh", "3,1,2", "a heron, a bittern"),
        ("roller-calls.md", "Marsh", "4,2", "dry socks"),
        ("roller-calls.md", "Marsh", "5,2", "a bittern"),
        ("roller-calls.md", "Marsh", "6,2", "a far bell"),
        ("roller-calls.md", "pedlar", "2", "Brother Osk, dry socks"),
        ("roller-one-column.md", "Title", "3", "-"),
        ("numbered.txt", "airlock", "3", "Ice."),
        ("bullets.md --as tables", "Smells", "3", "Ozone"),
        ("vault", "Catch of the day", "2,2", "A lamp eel"),
    ],
)
def test_a_table_gives_what_its_own_tool_would(table, file, name, dice, result):
    said = table.do(f"import {file}")
    table.do(f'table roll "{name}" --dice {dice}')
    assert table.get("roll result") == result
    assert "which no table" not in said
    assert "gap" not in said


@pytest.mark.parametrize(
    ("file", "sizes"),
    [
        ("roller-one-column.md", {"Title": "d5, 5 rows"}),
        ("odd-cell.md", {"Ferry cargo": "d6, 3 rows", "Ferry toll": "d6, 2 rows"}),
        ("foundry-pack.db", {"Dune sign": "1d2, 2 rows", "Dune wind": "1d2, 2 rows"}),
        ("numbered.txt", {"What blocks the airlock?": "d6, 4 rows"}),
    ],
)
def test_a_file_gives_just_its_own_tables(table, file, sizes):
    table.do(f"import {file}")
    assert {name: each.size for name, each in imported(table).items()} == sizes


def test_fate_dice_are_four_dice_and_not_a_flat_roll(table):
    table.do("import fate-dice.md")
    assert imported(table)["Reception"].size == "4dF, 9 rows"


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("roll d10 --dice 0", "10"),
        ("roll d100 --dice 00", "100"),
        ("oracle Is it? --dice 00", "100"),
    ],
)
def test_a_real_die_shows_its_highest_face_as_zero(table, line, result):
    assert result in table.do(line)


@pytest.mark.parametrize(("times", "dice"), [("2", "1,2"), ("2d", "1,2"), ("1d4+1", "1,1,2")])
def test_dice_roller_says_how_often_to_roll_in_several_ways(table, bring, times, dice):
    birds = "| d2 | Bird |\n|-|-|\n| 1 | heron |\n| 2 | coot |\n^bird"
    bring("a.md", f"| d2 | Flock |\n|-|-|\n| 1-2 | `dice: {times}[[a#^bird]]` |\n\n{birds}")
    table.do(f"table roll Flock --dice 1,{dice}")
    assert table.get("roll result") == "heron, coot"


def test_a_wikilink_to_a_note_in_a_row_is_no_missing_table(table, bring):
    said = bring("a.md", "| d2 | Who |\n|-|-|\n| 1 | [[Odile Marsk]] waves |\n| 2 | Nobody |")
    table.do("table roll Who --dice 1")
    assert ("no table" in said, table.get("roll result")) == (False, "Odile Marsk waves")


def test_foundry_results_may_be_plain_strings(table, bring):
    bring("a.json", {"name": "Sky", "formula": "1d2", "results": ["Rain", "Sun"]})
    assert [row.text for row in imported(table)["Sky"].rows] == ["Rain", "Sun"]


@pytest.mark.parametrize(
    "copied",
    [lambda text: text.replace(" ", "\xa0"), lambda text: f"\x1b[1;32m{text}\x1b[0m"],
    ids=["from a web page", "from a terminal"],
)
def test_copied_text_is_still_a_table_or_a_dated_journal(table, cases, bring, copied):
    for name in ("numbered.txt", "jrnl-old.txt"):
        bring(name, copied((cases / name).read_text("utf-8-sig")))
    assert [each.size for each in imported(table).values()] == ["d6, 4 rows"]
    assert [at for at, _ in entries(table)] == ["2031-03-09T15:39", "2031-03-10T09:00"]


def test_two_numbers_with_a_space_between_are_not_one(table, bring):
    assert "line 2" in bring("a.csv", "d6,Sky\n1 4,Rain\n5,Sun\n6,Fog\n")
    assert [row.low for row in imported(table)["a"].rows] == [5, 6]


def test_a_cell_that_is_no_range_is_reported_with_its_line(table):
    assert "line 11" in table.do("import odd-cell.md")


def test_rolls_that_may_repeat_do_repeat_and_others_never_do(table):
    table.do("import datasworn.json")
    campaign = table.saved.campaign
    campaign.dice.chance.seed(1)
    brawls = Counter(tables.roll(campaign, "Brawl").text for _ in range(200))
    assert brawls["Both barrels: A lost purse, A lost purse"]
    birds = {tables.roll(campaign, "Two birds").text for _ in range(50)}
    assert birds == {"Two birds: Goose, Plover", "Two birds: Plover, Goose"}


@pytest.mark.parametrize(
    ("file", "secrets", "public"),
    [
        ("comments.md", ["Eel Court", "pressure plate", "footprints", "wight"], "We knocked."),
        ("secret-callout.md", ["drowned"], "Leave your bells"),
        ("npcs.csv", ["grain barge", "Eel Court"], "Harbour pilot"),
        ("foundry-journal.json", ["crew left"], "dock lights"),
        ("vault --public", ["grain barge"], "sandbank"),
    ],
)
def test_the_players_get_the_text_around_a_secret_and_the_gm_all(table, file, secrets, public):
    table.do(f"import {file}")
    seen, whole = seen_by_players(table), table.do("export json")
    assert public in seen
    assert [secret for secret in secrets if secret in seen or secret not in whole] == []


@pytest.mark.parametrize(
    ("file", "roll", "public", "secret"),
    [
        ("foundry-tables.json", "Purse --dice 4", "A ring.", "It is cursed."),
        ("npcs.csv --as tables", "npcs --dice 1", "Gull Quay", "grain barge"),
    ],
)
def test_the_secret_in_a_row_is_rolled_for_the_gm_alone(table, file, roll, public, secret):
    assert secret in table.do(f"import {file}", f"table roll {roll}")
    assert table.do("log --players").endswith(public)
    assert secret not in seen_by_players(table)


def test_a_list_of_people_becomes_npcs_at_their_places(table):
    assert "--as tables" in table.do("import npcs.csv")
    assert table.get("Odile role", "Odile place", "Odile gm-note") == [
        "Harbour pilot",
        "Gull Quay",
        "Wrecked the grain barge on purpose",
    ]
    assert not imported(table)


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_party_list_becomes_characters_with_any_separator(table, bring, separator):
    rows = "Player,Character,Class,HP,GM notes\nSam,Ilse,Thief,7,cursed\n"
    bring("us.csv", rows.replace(",", separator))
    assert [each.name for each in table.saved.campaign.all(Character)] == ["Ilse"]
    assert table.get("Ilse hp", "Ilse gm-note") == ["7", "cursed"]
    assert "cursed" not in seen_by_players(table)


def test_weight_and_cost_make_a_list_one_of_items(table):
    table.do("crew add Wrenna", "import gear.csv --to Wrenna")
    assert list(gear(table)) == ["Wrenna's Grapnel", "Wrenna's Storm lantern", "Wrenna's Tent"]
    table.do("undo", "caravan add Mules", "carrier add Bess", "import gear.csv")
    assert (len(gear(table)), imported(table)) == (3, {})


def test_an_inventory_may_be_a_markdown_table(table):
    table.do("crew add Wrenna", "import inventory.md")
    assert gear(table) == {"Wrenna's Candle": 6, "Wrenna's Iron spike": 12}


def test_a_note_that_is_tagged_as_an_npc_is_one_and_its_table_is_layout(table):
    table.do("import infobox.md")
    (npc,) = table.saved.campaign.all(Npc)
    assert (npc.name, imported(table)) == ("Tobren Ashlock", {})
    assert "The Chandler" in npc.also_called


def test_bullets_stay_prose_and_the_reply_names_the_flag(table):
    assert "--as tables" in table.do("import bullets.md")
    assert (len(entries(table)), imported(table)) == (1, {})


def test_a_foundry_actor_is_a_sheet_and_a_journal_a_page(table):
    table.do("import foundry-actor.json", "import foundry-journal.json")
    assert [npc.name for npc in table.saved.campaign.all(Npc)] == ["Quill Darrow"]
    assert table.get("Quill notes") == "Sells used air."
    assert table.get("Relay notes").startswith("The dock lights are on.")


@pytest.mark.parametrize(("file", "starred"), [("jrnl.json", True), ("jrnl-old.txt", False)])
def test_jrnl_entries_keep_their_dates_in_each_form(table, file, starred):
    table.do(f"import {file}")
    assert entries(table) == [("2031-03-09T15:39", starred), ("2031-03-10T09:00", False)]


EVERY_FILE = ["comments.md", "bullets.md", "jrnl.json", "jrnl-old.txt", "inventory.md", "npcs.csv"]
EVERY_FILE += ["infobox.md", "foundry-actor.json", "foundry-journal.json", "odd-cell.md", "vault"]


@pytest.mark.parametrize("file", EVERY_FILE)
def test_importing_twice_doubles_nothing(table, file):
    def held():
        return list(table.state), entries(table), gear(table), imported(table)

    table.do("crew add Wrenna", f"import {file}")
    once = held()
    table.do(f"import {file}")
    assert held() == once


@pytest.mark.parametrize("file", EVERY_FILE)
def test_a_preview_says_what_an_import_would_and_writes_nothing(table, file):
    table.do("crew add Wrenna")
    before = {path: path.read_bytes() for path in table.saves.rglob("*.json")}
    _, first, *_ = table.do(f"import {file} --preview").split("\n")
    assert {path: path.read_bytes() for path in table.saves.rglob("*.json")} == before
    assert first in table.do(f"import {file}")


def test_a_vault_is_one_undo_and_leaves_its_templates_out(table):
    before = table.state
    table.do("import vault")
    assert [npc.name for npc in table.saved.campaign.all(Npc)] == ["Odile Marsk"]
    assert table.get("Odile place") == "Gull Quay"
    table.do("undo")
    assert table.state == before


def test_wikilinks_read_as_their_words_and_lead_to_their_things(table):
    table.do("npc add Odile Marsk", "import wikilinks.md")
    assert table.saved.campaign.all(Npc)[0].id in table.saved.journal[2].prose.about
    log = table.do("log")
    assert "Odile Marsk met us at the quay" in log
    assert [mark for mark in ("[[", "]]", "^bargain") if mark in log] == []


@pytest.mark.parametrize(
    ("made", "line", "hurt"),
    [
        ("npc add Thug --count 2 hp=8", 'set "Thug 1" "Thug 2" hp -3', 5),
        ("npc add Orla Venn hp=6", "set Orla Venn hp -3", 3),
    ],
)
def test_a_second_name_never_becomes_a_field(table, made, line, hurt):
    table.do(made, line)
    assert all((n.ratings, n.details) == ({"hp": hurt}, {}) for n in table.saved.campaign.all(Npc))


@pytest.mark.parametrize("indent", ["  ", "\t"])
@pytest.mark.parametrize("form", ["markdown", "lonelog"])
def test_a_nested_list_is_exported_with_its_levels(table, cases, form, indent):
    path = cases / "nested-list.md"
    path.write_bytes(path.read_bytes().replace(b"  ", indent.encode()))
    tokens = MarkdownIt().parse(table.do("import nested-list.md", f"export {form}"))
    assert [each.level for each in tokens if each.type == "list_item_open"][:5] == [1, 3, 5, 3, 1]


def test_lonelog_has_dates_clocks_threads_and_tables_as_its_plugin_reads_them(table):
    path = "lonelog.tracker"
    log = table.do(f"run {path}", "export lonelog")
    assert set(re.findall(r"\*Date: (.*)\*", log)) == {"2031-05-14"}
    assert re.findall(r"\[Clock:(.*?)\]", log) == [
        *("Flood 0/6", "Betrayal 0/4", "Thaw 0/4", "Flood 2/6"),
        *("Flood 2/6", "Betrayal 0/4", "Thaw 0/4"),
    ]
    states = re.findall(r"\[Thread:Who opened the sluice\|(.*?)\]", log)
    assert states == ["Open", "Closed", "Closed"]
    assert "\ntbl: Birds d2=2 -> bittern\n" in log


def test_lonelog_has_no_tag_for_players_where_a_clock_is_veiled(table):
    table.do("clock add Doom 23 --veiled", "tick Doom 23")
    assert "[Clock" not in table.do("export lonelog --players")
