import json

import pytest

from tracker.core.errors import Refusal
from tracker.exchange import file_types, readers
from tracker.exchange.input_file import InputFile

SKY = [(1, 2, "Rain, heavy"), (3, 3, "Fog"), (4, 6, "Sun")]


def holds_tables(name, text):
    return file_types.identify(InputFile(name, text)).holds == "tables"


def read(name, text):
    file = InputFile(name, text)
    return readers.tables(file, file_types.identify(file))


def only(name, content):
    text = content if isinstance(content, str) else json.dumps(content)
    assert holds_tables(name, text)
    (table,) = read(name, text).tables
    return table


@pytest.mark.parametrize(
    "text",
    [
        'd6,Result\n1-2,"Rain, heavy"\n3,Fog\n4-6,Sun\n',
        "1-2,Rain, heavy\n3,Fog\n4-6,Sun",
        "\ufeffROLL;RESULT\r\n1–2;Rain, heavy\r\n;\r\n3;Fog\r\n\r\n4 - 6;Sun\r\n",
        "sep=;\n01-02;Rain, heavy;;\n03;Fog;;\n04-06;Sun;;\n",
        "Sky\t\n\nd6\tWeather\n1-2\tRain, heavy\n3\tFog\n4-6\tSun\n",
        "1,2|Rain, heavy\n3|Fog\n4,5,6|Sun\n",
        "Weather;d6\nRain, heavy;1-2\nFog;3\nSun;4-6\n",
        "min;max;text\n1;2;Rain, heavy\n3;;Fog\n4;6;Sun\n",
        "Weight;Result\n2;Rain, heavy\n1;Fog\n3.0;Sun\n",
    ],
)
def test_a_csv_as_people_save_it_reads_as_the_clean_one(text):
    table = only("Sky.CSV", text)
    assert (table.name, table.rows, table.size) == ("Sky", SKY, "d6, 3 rows")
    assert not any("cannot" in note for note in read("Sky.csv", text).notes)


def test_a_text_alone_makes_each_row_as_likely_as_the_others():
    assert only("a.csv", "Name\nAda\nBram, the elder\n").rows == [
        (1, 1, "Ada"),
        (2, 2, "Bram, the elder"),
    ]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2-6,a\n7-12,b", "2d6"),
        ("11-36,a\n41-66,b", "d66"),
        ("-2-0,a\n1-3,b", "1d6-3"),
        ("d10,Result\n1-8,a\n9-0,b", "d10"),
        ("d%,Result\n00-49,a\n50-99,b", "d%"),
        ("d66,Result\n1-10,a\n11-66,b", ""),
    ],
)
def test_dice_and_rows_fit_each_other(text, dice):
    table = only("a.csv", text)
    assert (table.dice, list(table.flaws())) == (dice, [])


@pytest.mark.parametrize(
    "text",
    [
        "| dice: 1d6 | Sky |\n|---|---|\n| 1-2 | Rain, heavy |\n| 3 | Fog |\n| 4-6 | Sun |\n^sky",
        "---\na: b | c\n---\n# Sky\n### Category: Moves\n\n`dice:1d6` | Result\n:-:|:--\n"
        "1–2 | Rain,<br>heavy\n\n3 | **Fog**\n4-6 | [Sun](https://example.org)",
        "> |**D6**|Sky|**D6**|Sky|\n> |-|-|-|-|\n> |1-2|Rain, heavy|4-6|Sun|\n> |3|Fog|||",
        "## Sky\n1-2. Rain, heavy\n3. Fog\n4-6. Sun\n",
    ],
)
def test_markdown_as_people_write_it_reads_as_the_clean_one(text):
    table = only("notes.md", text)
    assert (table.name, table.rows, table.sides) == ("Sky", SKY, 6)


def test_a_bar_in_braces_or_after_a_backslash_is_part_of_its_cell():
    table = only("a.md", "|d2|What|Where|\n|-|-|-|\n|1|{red|blue} door|hall|\n|2|a\\|b|yard|")
    assert [row.text for row in table.rows] == ["{red|blue} door, hall", "a|b, yard"]


def test_paired_dice_are_read_as_d66():
    table = only("a.md", "|dice: 1d6;1d6|Result|\n|-|-|\n|1;1-6|one|\n|2-6;1-6|more|")
    assert (table.dice, table.row_for(43).text, list(table.flaws())) == ("d66", "more", [])


def test_headings_become_folders_and_no_table_is_lost_to_anothers_name():
    grid = "|d1|Result|\n|-|-|\n|1|x|\n\n"
    imported = read("a.md", f"# Coast\nSome prose.\n## Sky\n{grid}{grid}## Sea\n{grid}")
    assert [table.path for table in imported.tables] == ["Coast/Sky", "Coast/Sky 2", "Coast/Sea"]
    assert "now Sky 2" in imported.notes[0]
    assert imported.notes[1] == "Left out line 2, in no table."


@pytest.mark.parametrize(
    "words",
    [
        {"type": 0, "text": "<p>Salt &amp; <b>rust</b></p>"},
        {"type": "text", "text": "Salt & @UUID[Item.abc]{rust}"},
        {"type": "text", "name": "", "description": "<p>Salt &amp;</p><p>rust</p>"},
        {"type": "document", "name": "Salt & rust", "description": ""},
    ],
)
def test_a_foundry_rows_words_are_found_in_every_version(words):
    data = {"name": "Cargo", "formula": "1d4", "results": [{"range": [1, 4], **words}]}
    assert only("a.json", data).rows == [(1, 4, "Salt & rust")]


def test_foundry_rolls_and_tables_become_calls_and_weights_ranges():
    results = [
        {"weight": 2, "range": [], "text": "[[/r 1d6]] rats"},
        {"text": "Cargo", "documentCollection": "RollTable"},
    ]
    rows = only("a.json", {"name": "Hold", "results": results}).rows
    assert rows == [(1, 2, "[[1d6]] rats"), (3, 3, "[[Cargo|Cargo]]")]


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("a.csv", "d6,Result\n02-Jan,a", "made a date of it"),
        ("a.csv", '1,a\n2,"b\n3,c\n', "Line 2: a quotation mark"),
        ("a.csv", "d6,Result\n", "no table with any rows"),
        ("a.csv", "x\n" * 200_001, "200,000 rows at most"),
        ("a.md", "# T\n|d6|Result|\n|-|-|\n|one|a|", "line 4: 'one'"),
        ("a.json", '{"results": [\n{"text": "a"},\n]}', "is not JSON"),
        ("a.json", '{"results": [{}, {"range": ["x", 2]}]}', "results 2 range 1"),
        ("a.json", '{"oracles":' + '{"a":{"contents":' * 30 + "{}" + "}}" * 30 + "}", "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_place_and_cause(name, text, why):
    with pytest.raises(Refusal, match=why):
        read(name, text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "# Day 1\nWe walked a long way and spoke of nothing.\n\n|a|b|\n|-|-|\n|c|d|"),
        ("a.md", "[2026-03-09 15:39] We left\n1. the keys\n"),
        ("a.csv", "Our gear\nName;Count\nrope;2"),
        ("a.json", '{"tracker": "campaign", "notes": "results"}'),
    ],
)
def test_journals_item_lists_and_campaigns_are_not_tables(name, text):
    assert not holds_tables(name, text)


@pytest.mark.parametrize(
    "text",
    [
        "Result,Weight\nRain,2\nFog,1\nTotal,3\n",
        "d3,Result\n1-2,Rain\n3,Fog\nTotal,2\n",
        "Details,Values\nResult,Weight\nRain,2\nFog,1\n",
        "Rain,1-2\nFog,3\n",
    ],
)
def test_totals_and_odd_columns_do_not_become_rows(text):
    assert only("a.csv", text).rows == [(1, 2, "Rain"), (3, 3, "Fog")]


@pytest.mark.parametrize(
    ("text", "line", "rows"),
    [
        ("1,a\n\n2-x,b\n3,c", 3, "ac"),
        ("6-1,a\n7,b\n8,c", 1, "bc"),
        ("Weight,Text\nx,a\n2,b", 2, "b"),
    ],
)
def test_a_line_that_cannot_be_read_is_left_out_and_named(text, line, rows):
    imported = read("a.csv", text)
    assert [row.text for row in imported.tables[0].rows] == list(rows)
    assert imported.notes[0].startswith(f"Left out line {line}:")


def test_a_row_that_adds_nothing_up_may_say_total():
    assert only("a.csv", "Result,Weight\nPartial,3\nTotal,1\n").rows[-1] == (4, 4, "Total")


@pytest.mark.parametrize("title", ["Sky\n\n", 'Sky\n""\n', "# Sky\n# From the attic\n"])
def test_a_title_above_a_bare_list_names_it(title):
    table = only("a.csv", f"{title}Rain\nFog\n")
    assert (table.name, table.rows) == ("Sky", [(1, 1, "Rain"), (2, 2, "Fog")])


def test_a_first_line_that_might_be_a_title_is_pointed_out():
    assert "Took 'Sky' for a row" in read("a.csv", "Sky\nRain\nFog\n").notes[0]


def test_a_heading_copied_from_a_web_page_still_names_its_table():
    table = only("page.md", "#\u00a0Open\u00a0sky\n\n1.\u00a0Rain\n2.\u00a0Sun\n")
    assert (table.name, [row.text for row in table.rows]) == ("Open sky", ["Rain", "Sun"])
