import json

import pytest

from tests.table import NAMES
from tracker.core.things import Thing
from tracker.store.past import campaign_at
from tracker.views.screens import SCREENS


@pytest.fixture
def played(table):
    table.do("session start", "crew add Vex stress=1/9", "clock add Storm 6 --every 3w")
    table.do("thread add Sabotage", "job add Salvage due=2w", "session start")
    table.do("vex stress +2", "vex stress +3", "tick Storm", "tick Storm -1", "npc add Dex")
    table.do("note Vex runs for it.", "ire add 2 a riot")
    return table


def test_a_recap_tells_where_things_began_and_ended(played):
    recap = played.do("recap")
    assert "Vex: stress 1 → 6" in recap
    assert "New NPC: Dex" in recap
    assert "Ire: level 0 → 2" in recap
    assert "Storm:" not in recap
    assert "Vex runs for it." in recap


def test_a_recap_tells_what_is_open_and_what_falls_due(played):
    recap = played.do("recap")
    assert "Thread: Sabotage" in recap
    assert "Salvage is due in 2 weeks" in recap
    assert "Storm ticks in 3 weeks" in recap
    assert "Sabotage" not in played.do("set Sabotage status closed", "recap").split("Still open")[1]


def test_a_recap_names_each_scene_as_it_starts(played):
    recap = played.do("scene start Docks", "scene start Roofs", "scene end", "recap")
    assert "· Scene: Docks\n · Scene: Roofs" in recap


def test_a_recap_passes_over_a_session_that_has_only_begun(played):
    assert "· session 2 ·" in played.do("session start", "recap")
    assert "New character: Vex" in played.do("recap 1")
    assert "no session 9" in played.refused("recap 9")


def test_hidden_prep_stays_out_of_a_recap(played):
    played.do("clock add Mole 4 --hidden", "tick Mole", "note Poison. --hidden", "hide Dex")
    played.do("set Vex gm-note Doomed", "scene add Ambush", "thread add Heir --hidden")
    recaps = played.do("recap") + played.do("recap 1")
    assert [w for w in ("Mole", "Poison", "Dex", "Doomed", "Ambush", "Heir") if w in recaps] == []


def test_a_long_sessions_recap_keeps_its_stars_and_its_ending(long):
    recap = long.do("entry star 5", "recap")
    assert "★ Day 5." in recap
    assert "Day 300." in recap
    assert "290 more notes" in recap


def test_an_empty_campaign_has_nothing_to_recap(table):
    assert "Nothing has happened yet." in table.do("recap")


def test_history_follows_a_thing_through_a_rename(played):
    played.do("note @ve hides.", 'rename Vex "Vesper Kane"', "note @kane's luck holds.")
    history = played.do("history Vesper")
    for told in ("New character: Vex", "Vex runs", "@ve hides", "luck holds"):
        assert told in history
    assert "Storm" not in history
    assert played.do("history Vex") == history


def test_history_outlives_the_thing(played):
    assert "New NPC: Dex" in played.do("remove Dex", "history dex")


def test_a_mention_is_read_on_until_it_can_mean_one_thing(table):
    table.do('place add "Red Ford"', 'npc add "Red Meg"', "note @red meg waits. Write to a@ford.")
    assert "waits" in table.do("history Meg")
    assert "waits" not in table.do("history Ford")


def test_players_get_no_history_of_a_hidden_thing(played):
    played.do("npc add Mole --hidden", "rename Mole Vole")
    for name in ("Mole", "Vole"):
        assert "There is no" in played.refused(f"history {name} --players")


def test_the_campaign_at_each_entry_is_what_that_entry_left(table):
    states = [table.state]
    for line in (
        "crew add Vex hp=5/5",
        "vex hp -2",
        "undo",
        "redo",
        "rename Vex Rin",
        "remove Rin",
    ):
        table.do(line)
        states.append(table.state)
    assert [campaign_at(table.saved, n).records for n in range(len(states))] == states


def test_show_at_an_entry_has_nothing_that_came_later(played):
    assert json.loads(played.do("show Vex --at 7 --json"))["fields"]["stress"] == 3
    assert "Dex" not in played.do("show --at 7")
    assert "no entry 99" in played.refused("show --at 99")


def test_players_looking_back_do_not_see_what_is_hidden_now(played):
    played.do("hide Storm")
    assert "Storm" in played.do("show clocks --at 5")
    assert "Storm" not in played.do("show clocks --at 5 --players")


@pytest.mark.parametrize("name", NAMES)
def test_every_story_can_be_recapped_and_looked_back_on(story, name):
    table = story(name)
    things = table.saved.campaign.all(Thing)
    halfway = table.saved.journal.length // 2
    seen = table.do("recap")
    for screen in SCREENS:
        seen += table.do(f"show {screen} --at {halfway} --players")
    secrets = [t.name for t in things if t.hidden and t.unique] + [t.gm_note for t in things]
    assert [secret for secret in secrets if secret and secret in seen] == []


def test_a_settled_favour_is_not_still_open(played):
    played.do("favour add Vex owes Dex minor", "favour repay Vex Dex")
    changed, still_open = played.do("recap").split("Still open")
    assert "Vex owes Dex (minor, repaid)" in changed
    assert "Favour" not in still_open


def test_a_recap_tells_how_a_job_went(played):
    recap = played.do("job start Salvage", "job end", "recap").split("What changed")[0]
    assert "The job is done: Salvage" in recap


def test_a_recap_tells_a_list_by_what_it_gained_and_lost(played):
    played.do("set Vex conditions tired, cold, lost", "session start", "tick Storm 6")
    recap = played.do("treat Vex cold", "harm Vex burned", "recap")
    assert "Vex: now burned, no longer cold\n" in recap
    assert "Storm: 0 → 6 of 6, now full" in recap


def test_a_clock_that_was_full_already_is_no_news(played):
    played.do("tick Storm 6", "session start", "set Storm group Weather")
    assert "Storm" not in played.do("recap")


def test_a_recap_reads_prose_as_it_would_be_spoken(played):
    played.do("note **@ve** meets [[Dex|a stranger]] under an #omen. %%A spy.%% #clue #later")
    assert "· Vex meets a stranger under an omen.\n" in played.do("recap")


def test_a_recap_tells_items_by_who_gained_and_lost_them(played):
    played.do("item add Flare --to Vex --count 3", "item add Rope --to Vex", "session start")
    played.do("item use Flare", "item move Rope Dex", "table add Sky 1:rain", "set Dex role Fence")
    changed = played.do("recap").split("What changed\n")[1].split("\n\n")[0]
    assert changed == " · Vex: loses Flare and Rope\n · Dex: role Fence, gains Rope"
