"""An unsound state is never written, and `check` finds one that was put there from outside."""

import json

import pytest

from tracker.core.errors import Refusal, Unsound
from tracker.core.events import Event
from tracker.language.runner import Runner
from tracker.rules import clocks
from tracker.rules.sheets import Npc
from tracker.store.saves_folder import SavesFolder


def files(table):
    folder = table.runner.save.folder
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def edit(table, change):
    head = table.runner.save.head
    data = json.loads(head.read_text("utf-8"))
    change(data)
    head.write_text(json.dumps(data), "utf-8")


def called(data, name):
    return next(each for each in data["things"].values() if each["name"] == name)


@pytest.fixture
def doom(table):
    table.do("clock add Doom 8", "npc add Quill", "crew add Vex stress=0/9")
    table.do("item add rope --to Vex", "favour add Vex owes Quill minor")
    return table


FAULTY_RULES = {
    "a value of the wrong type": lambda campaign, clock: setattr(clock, "filled", "lots"),
    "a value that its model forbids": lambda campaign, clock: setattr(clock, "size", 1),
    "a number out of its firm range": lambda campaign, clock: setattr(clock, "filled", 99),
    "a link to nothing": lambda campaign, clock: setattr(clock, "owner", 404),
    "a name that is taken": lambda campaign, clock: setattr(clock, "name", "quill"),
    "no name": lambda campaign, clock: setattr(clock, "name", ""),
    "the loss of what others need": lambda campaign, _: campaign.discard(
        campaign.find("Quill", Npc)
    ),
    "the loss of a single": lambda campaign, _: campaign.discard(
        campaign[campaign.ids_of("roll")[0]]
    ),
}


@pytest.mark.parametrize("fault", FAULTY_RULES)
@pytest.mark.parametrize("in_a_script", [False, True])
def test_a_faulty_rule_is_refused_and_nothing_changes(doom, monkeypatch, fault, in_a_script):
    def tick(campaign, clock, ticks):
        FAULTY_RULES[fault](campaign, clock)
        yield Event("It goes wrong")

    monkeypatch.setattr(clocks, "tick", tick)
    before = files(doom)
    assert doom.runner.save.last_good in before
    commands = [["note", "Before."], ["tick", "Doom"]] if in_a_script else [["tick", "Doom"]]
    with pytest.raises(Unsound):
        doom.runner.run(*commands)
    assert files(doom) == before
    assert "is sound" in doom.do("check")


EDITS = {
    "filled 99, above 8": lambda data: called(data, "Doom").update(filled=99),
    "filled -1, below 0": lambda data: called(data, "Doom").update(filled=-1),
    "count -2, below 0": lambda data: called(data, "rope").update(count=-2),
    "unknown status 'sleepy'": lambda data: called(data, "Vex").update(status="sleepy"),
    "unknown stage 'cross'": lambda data: called(data, "Ire").update(stage="cross"),
    "two things are called": lambda data: called(data, "Vex").update(name="Quill"),
    "undo cursor": lambda data: data["campaign"]["1"]["cursor"].update(undo=999),
    "past the end": lambda data: data["campaign"]["1"]["cursor"].update(redo=999),
    "not before it": lambda data: data["journal"]["2"].update(cursor={"undo": 5}),
}


@pytest.mark.parametrize("fault", EDITS)
def test_check_names_an_unsound_value_and_restore_mends_it(doom, fault):
    before = doom.state
    edit(doom, EDITS[fault])
    assert fault in doom.refused("check")
    doom.runner.run(["restore"])
    assert doom.state == before


def test_a_fault_that_was_there_does_not_stop_play_and_can_be_set_right(doom):
    edit(doom, EDITS["filled 99, above 8"])
    doom.do("set Doom notes Soon.", "set Doom filled 3")
    assert "is sound" in doom.do("check")


def test_a_ruling_may_leave_the_usual_range(doom):
    doom.do("set Vex stress 12 --force", "set Vex stress +1 --force")
    assert doom.get("Vex stress") == "13"
    assert "is sound" in doom.do("check")


def test_taking_back_one_entry_cannot_leave_a_clock_overfull(doom):
    doom.do("set Doom size 12")
    number = doom.reply.entries[0].number
    doom.do("tick Doom 10")
    assert "filled 10, above 8" in doom.refused(f"undo --entry {number}")


def test_the_players_view_is_not_authorised_to_change_anything(doom):
    before, watcher = files(doom), Runner(SavesFolder(doom.saves), watching=True)
    for words in (["tick", "Doom"], ["note", "Mine."], ["undo"]):
        with pytest.raises(Refusal, match="Ask the GM"):
            watcher.run(words)
    assert files(doom) == before
