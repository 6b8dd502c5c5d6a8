"""Every entry of the game's data changes something, or is shown when it matters."""

import pytest

from tests.games.scum.replies import reminded, size
from tracker.games.scum.rules.tables import SYSTEMS, choices
from tracker.games.scum.rules.tables import table as data
from tracker.language.forms import CommandForm

PERKS = data("perks")
STARTING = {book["ability"]: name for name, book in data("playbooks").items()}
MODULES = [name for group in data("modules")["groups"].values() for name in group]
UPGRADES = [name for ship in data("ships").values() for name in ship["upgrades"]]
ROWS = data("aftermath")["entanglements"]

# For each number that an entry can change: what to play, what to read, and its value without.
NUMBERS = {
    "gambits": (["job start Run"], "Wren gambits", 2),
    "stress": (["set Vex stress 8", "set Vex stress +1"], "Vex trauma", 1),
    "trauma": (["set Vex trauma 4"], "Vex status", "retired"),
    "load": (["set Vex loadout light"], "of 3", True),
    "resistance": (["resist Vex prowess"], size, [1]),
    "recover": (
        ["harm Vex 2 cut", "downtime start", "downtime Vex recover --healer Vex"],
        size,
        [1],
    ),
    "craft": (["downtime start", "downtime Vex craft --dice 4"], "Vex crafted", "a device:0"),
    "cred": (["set Wren cred 8", "show now"], "too many", True),
    "heat": (["job start Run", "job end --heat 4 --in Rin"], "Rin heat", 4),
    "bounty-heat": (
        ["job start Run", "set Run trade bounty", "job end --heat 4 --in Rin"],
        "Rin heat",
        4,
    ),
    "delivery-pay": (
        ["job start Run", "set Run trade delivery", "job end --pay 2"],
        "Wren cred",
        4,
    ),
    "gambit-for-stress": (["roll Vex helm --push --way --force"], "Ruling", True),
    **{
        f"{skill}-ticks": ([f"roll Vex {skill} --clock Door --dice 4"], "Door filled", 2)
        for skill in ("rig", "hack")
    },
    **{
        f"train-{track}": (["downtime start", f"downtime Vex train {track}"], f"Vex {track}-xp", 1)
        for track in ("insight", "prowess", "resolve", "playbook")
    },
    **{
        f"extra-{activity.split()[0]}": (
            ["ship damage Wren hull", "downtime start", f"downtime Vex {activity}"],
            "Vex activities",
            1,
        )
        for activity in ("acquire", "lay-low", "repair", "project Door")
    },
}
# For each moment of a reminder: what to play to reach it.
MOMENTS = {
    "push": ["roll Vex scrap --push"],
    "helm": ["roll Vex helm"],
    "gather": ["gather Vex study"],
    "load": ["set Vex loadout light"],
    "damage": ["ship damage Wren hull"],
    "fatal": ["harm Vex 4 shot"],
    "downtime": ["downtime start"],
    "acquire": ["downtime start", "downtime Vex acquire"],
    "lay-low": ["downtime start", "downtime Vex lay-low"],
    "entanglement": ["job start Run", "job end --in Rin", "job entangle"],
    **{system: [f"roll Wren {system}"] for system in SYSTEMS},
    **{plan: ["job start Run", f"job plan {plan}"] for plan in choices("plans")},
}


def set_up(table, name=""):
    """A bare ship and one character, who between them hold nothing but that entry."""
    playbook = f"playbook={STARTING[name]}" if name in STARTING else ""
    table.do("set settings game scum", "ship add Wren", "place add Rin", "clock add Door 8")
    table.do(f"crew add Vex {playbook} helm=1 scrap=0 scramble=0 rig=1 hack=1 tend=1")
    if name and not playbook:
        field = "modules" if name in MODULES + UPGRADES else "abilities"
        table.do(["set", "Wren", field, name, "--force"])


def figure(table, number):
    lines, read, _ = NUMBERS[number]
    said = table.do(*lines)
    if callable(read):
        return str(read(table))
    return (
        table.get(read) if read.split()[0] in ("Vex", "Wren", "Rin", "Door") else str(read in said)
    )


@pytest.mark.parametrize("name", sorted({*PERKS, *STARTING, *MODULES, *UPGRADES}))
def test_every_ability_module_and_upgrade_has_an_effect_or_a_reminder(table, name):
    entry = PERKS.get(name, {})
    set_up(table, name)
    if name in data("modules")["armor"]:
        table.do("ship damage Wren hull", ["resist", "Wren", name, "--avoid"])
        assert table.get("Wren hull.damage") == "0"
    elif "reminder" in entry:
        table.do("roll Vex sway")
        assert not reminded(table)
        table.do(*MOMENTS[entry["when"]])
        holder = "Vex" if name in STARTING else "Wren"
        assert f"{holder}: {name}, {entry['reminder']}" in reminded(table)
    else:
        assert entry
        start = table.saved.journal.length
        for number in entry:
            assert figure(table, number) != str(NUMBERS[number][2])
            table.runner.run(["undo", "--to", str(start)])


@pytest.mark.parametrize("number", NUMBERS)
def test_each_number_has_its_usual_value_without_an_entry(table, number):
    set_up(table)
    assert figure(table, number) == str(NUMBERS[number][2])


@pytest.mark.parametrize("name", sorted({"Warship", *(name for row in ROWS for name in row)}))
def test_every_entanglement_has_a_reminder(ended, name):
    wanted = next((level for level, row in enumerate(ROWS) if name in row), 4)
    dice = f"--dice {ROWS[wanted].index(name) + 1}" if wanted < 4 else ""
    ended.do(f"set Rin wanted {wanted}", f"job entangle {dice}")
    assert reminded(ended) == [f"Wren: {name}, {data('aftermath')['reminders'][name]['reminder']}"]


@pytest.mark.parametrize(
    ("scale", "line", "read"),
    [
        ("payoffs", "job payoff {}", "Wren cred"),
        ("heat", "job heat {}", "Rin heat"),
        ("extra-heat", "job heat 0 --extra {}", "Rin heat"),
    ],
)
def test_every_word_of_a_scale_is_worth_its_number(ended, scale, line, read):
    ended.do("set Wren cred 0")
    for word, number in data("aftermath")[scale].items():
        ended.do(line.format(word))
        assert ended.get(read) == str(number)
        ended.do("undo")


@pytest.mark.parametrize(
    ("among", "who", "field", "question"),
    [
        ("heritages", "Vex", "heritage", "beliefs"),
        ("backgrounds", "Vex", "background", "beliefs"),
        ("vices", "Vex", "vices", "trouble"),
        ("traumas", "Vex", "traumas", "trouble"),
        ("reputations", "Wren", "reputation", "reputation"),
    ],
)
def test_what_earns_xp_is_recalled_in_the_question_about_it(crew, among, who, field, question):
    command = "debrief" if who == "Vex" else "ship debrief"
    for word in choices(among):
        crew.do(f"set {who} {field} {word}")
        form = CommandForm(crew.saved.campaign, [command, who])
        asked = next(each for each in form.fields if each.key == question)
        assert word in asked.choices({"who" if who == "Vex" else "ship": who})["1"]


def test_the_other_lists_are_only_labels():
    """The rules give these no effect of their own, so a new list has to be placed here or above."""
    labels = {"sizes", "plans", "star-systems", "categories", "threats", "callings"}
    recalled = {"heritages", "backgrounds", "vices", "traumas", "reputations"}
    assert set(data("lists")) == labels | recalled


def test_a_disabled_module_is_no_reminder(crew):
    crew.do("set Wren disabled jump", "roll Wren engines")
    assert not reminded(crew)
