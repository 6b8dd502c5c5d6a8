"""The story to reread, as a page and as a vault."""

import re

import pytest

from tests.exchange.test_exports import Page
from tests.table import Table
from tests.test_any_play import every_story
from tracker.core.things import Thing
from tracker.exchange.telling import Prose, Result, Rolls, told
from tracker.views.view import View


@pytest.fixture
def played(table):
    table.do("crew add Vex hp=9/9", "thread add Why?", "scene start Docks", "note @vex *runs*.")
    table.do("oracle Is it locked? --dice 80", "vex hp -2", "vex hp -3", "roll 2d6 --dice 3,4")
    table.do("scene end", "scene wrap --closed Why", "scene start Roofs", "vex hp +1")
    return table


@pytest.fixture
def vault(table, tmp_path):
    def vault(flags=""):
        table.do(f"export vault -o {tmp_path / 'out'} {flags}")
        return {path.stem: path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.md")}

    return vault


def scenes(table, *, players=False):
    (chapter,) = told(View(table.saved, players=players))
    return {scene.title: scene for scene in chapter.scenes}


def main(table, flags=""):
    return re.search(r"(?s)<main>.*</main>", table.do(f"export html {flags}"))[0]


def test_prose_and_results_are_told_and_bookkeeping_is_not(played):
    assert [tuple(each)[:2] for each in scenes(played)["Docks"].passages] == [
        ("@vex *runs*.", False),
        ("Is it locked?", "No"),
        ("2d6:", "7"),
        ("", "Thread closed: Why?"),
    ]


def test_each_scene_is_summed_up_by_its_net_change(played):
    found = scenes(played)
    assert found["Docks"].changes == ["Vex: HP 9 → 4", "Why? now closed"]
    assert found["Roofs"].changes == ["Vex: HP 4 → 5"]
    assert len(found["Docks"].records) == 6


def test_what_was_undone_is_not_summed_up(played):
    played.do("npc add Dex", "note Later.", "undo --keep-prose")
    assert scenes(played)["Roofs"].changes == ["Vex: HP 4 → 5"]


def test_a_long_run_of_rolls_is_folded_but_not_one_with_a_star(played):
    played.do(*["roll 1d6"] * 5, "roll 1d8", "entry star", "note Phew.")
    assert [type(each) for each in scenes(played)["Roofs"].passages] == [Rolls, Result, Prose]


def test_a_summary_tells_players_nothing_hidden(played):
    played.do("place add Lair --hidden", "npc add Dex", "clock add Doom 8 --veiled")
    played.do("scene start Cellar", "set Dex place Lair", "tick Doom 3", "npc add Spy", "hide Spy")
    assert scenes(played)["Cellar"].changes == [
        "Dex: place Lair",
        "Doom: 0 → 3 of 8",
        "New NPC: Spy (GM)",
    ]
    assert scenes(played, players=True)["Cellar"].changes == []


def test_on_the_page_all_bookkeeping_is_folded(played):
    unfolded = Page(re.sub(r"(?s)</summary>.*?</details>", "", main(played))).text
    assert "Vex: HP 9 → 4" in unfolded
    assert "9 → 7" not in unfolded
    assert "9 → 7" in Page(main(played)).text


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("It was *very* **dark**.", "<p>It was <em>very</em> <strong>dark</strong>.</p>"),
        ("- one\n- two", "<ul><li>one</li>\n<li>two</li>\n</ul>"),
        ("# Dawn", "<h4>Dawn</h4>"),
        ("Two\nlines", "Two<br>\nlines"),
        ("[[Nobody|a stranger]] waits", "<p>a stranger waits</p>"),
        ("[map](https://example.org/?a&b)", '<a href="https://example.org/?a&amp;b"'),
        ("[x](vbscript:a) [y](//example.org)", "<p>[x](vbscript:a) y</p>"),
        ("![[map.png]] ![](a/b.png)", "(picture: map.png)"),
        ("<b>bold</b>", "&lt;b&gt;bold&lt;/b&gt;"),
        ("| a |\n|-|\n| 1 |", "<td>1</td>"),
        ("> [!secret]\n> Poison", '<div class="secret"><p>Poison</p>'),
    ],
)
def test_the_page_renders_prose(table, written, drawn):
    table.do(["note", "--", written])
    assert drawn in main(table)


def test_every_form_of_link_leads_to_a_sheet_even_after_a_rename(table):
    table.do("npc add Ada", "clock add Doom 4", "rename Ada Bea")
    table.do("note [[Ada]], [[Bea|she]], [her](Bea.md), @bea and [[Doom]].", "jot Bea *[[Doom]]*")
    page = table.do("export html")
    links = re.findall(r'<a href="#(thing-\d+)">(\w+)</a>', page)
    assert [words for _, words in links] == ["Ada", "she", "her", "Bea", "Doom", "Doom"]
    assert all(f'id="{anchor}"' in page for anchor, _ in links)


def test_a_sessions_note_leads_with_prose_and_folds_the_rest(played, vault):
    note = vault()["The story"]
    assert "## Docks\n\n[[Vex]] *runs*.\n\n> Is it locked? No  \n> 2d6: 7" in note
    assert "> [!note]- Vex: HP 9 → 4 · Why? now closed\n> - Is it locked?" in note


def test_a_link_in_a_sessions_note_names_the_file(table, vault):
    table.do("npc add Ada", "note [[Ada]] asks. %%Unclosed", "rename Ada Who?", "note After.")
    assert "[[Who|Ada]] asks. %%Unclosed %%\n\nAfter." in vault()["The story"]


def test_a_vault_lists_items_and_favours(table, vault):
    table.do("crew add Vex", "npc add Dex", "item add Flare --to Vex --count 2 notes=Damp")
    table.do("favour add Vex owes Dex minor a lift", "favour add Dex owes Vex major")
    notes = (table.do("favour repay Dex Vex"), vault())[1]
    assert "## [[Vex]]\n\n- Flare ×2 (2st): Damp" in notes["Inventory"]
    owed, settled = notes["Favours and grudges"].split("## Settled")
    assert "- [[Vex]] owes [[Dex]] a minor favour: a lift" in owed
    assert "- [[Dex]] owes [[Vex]] a major favour (repaid)" in settled


def test_the_secrets_of_a_gms_story_and_lists_are_still_secret_when_read_back(
    table, vault, tmp_path
):
    table.do("crew add Vex", "npc add Dex", "npc add Spy --hidden", "item add Poison --to Spy")
    table.do("item add Ring --to Vex gm-note=Cursed", "item add Dagger --to Vex --hidden")
    table.do("favour add Vex owes Spy minor Blackmail", "note Ambush --hidden")
    table.do("scene start Docks", 'table add Sky "1:rain %%Acid%%"', "table roll Sky")
    secrets = ["Poison", "Cursed", "Dagger", "Blackmail", "Ambush", "Acid"]
    assert all(each in "".join(vault().values()) for each in secrets)
    other = Table(tmp_path / "other")
    other.do("new Other", f"import {tmp_path / 'out'} --public")
    public = other.do("export json --players") + "".join(vault("--players").values())
    assert [each for each in secrets if each in public] == []


@every_story
def test_any_storys_vault_keeps_its_secrets_from_players(story, name, tmp_path):
    table = story(name)
    table.do(f"export vault -o {tmp_path / 'out'} --players")
    public = "".join(path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.md"))
    hidden = [t.name for t in table.saved.campaign.all(Thing) if t.hidden and t.unique]
    assert "[!note]-" in public
    assert [each for each in hidden if each in public] == []
