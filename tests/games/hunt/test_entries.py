"""Every entry of the game's data changes something, or is shown as a reminder when it matters."""

from typing import NamedTuple

import pytest

from tracker.games.hunt.rules import descriptors, gear
from tracker.games.hunt.rules.tables import table

TABLES = ("species", "maneuvers", "faction-maneuvers", "techniques")
ENTRIES = {(kind, name): row for kind in TABLES for name, row in table(kind).items()}
ENTRIES |= {("descriptors", sort): row for sort, row in descriptors.rows().items()}
REMINDERS = [key for key, row in ENTRIES.items() if "reminder" in row]


class Effect(NamedTuple):
    """Lines to play, and a field's value after them: with the entry, and without it.

    USE in a line stands for words that are typed only with the entry.
    """

    lines: tuple[str, ...]
    field: str
    with_it: str
    without: str
    use: str = ""


def on_roll(maneuver, who="Bel", *, with_it):
    """A maneuver's effect on a roll that would be of three dice."""
    line = f"roll {who} might --md 1 --ad 1 USE"
    return Effect((line,), "rolled", with_it, "3", f"--maneuver {maneuver}")


def with_gear(line, field, with_it, without, *before):
    return Effect((*before, f"roll Bel {line}"), field, with_it, without)


def on_foe(figures, how, field, with_it, without):
    before = ("scene start Dock", f"npc add Kon difficulty=5 {figures} --enemy")
    return with_gear(f"{how} --gear tool --against Kon --dice 6", field, with_it, without, *before)


EFFECTS = {
    **{
        ("species", name): Effect((f"roll Bel {row['skills'][0]}",), "rolled", "2", "1")
        for name, row in table("species").items()
    },
    # An automatic Motivation Die is not rolled.
    **{
        ("maneuvers", name): on_roll(name, with_it="2")
        for name in ("camaraderie", "acceptance", "respect", "honor", "resolve")
    },
    **{
        ("faction-maneuvers", name): on_roll(name, "Lodge", with_it="2")
        for name in ("esteem", "power", "wealth")
    },
    **{("maneuvers", name): on_roll(name, with_it="4") for name in ("retribution", "order")},
    ("maneuvers", "socialization"): Effect(("roll Bel might --assist Oru",), "rolled", "3", "2"),
    ("maneuvers", "independence"): Effect(
        ("roll Bel might --md 1 --dice 1,6 USE",), "Bel md", "5", "4", "--maneuver independence"
    ),
    ("faction-maneuvers", "competence"): Effect(
        ("roll Lodge might --dice 1", "USE"),
        "roll outcome",
        "success",
        "failure",
        "maneuver Lodge competence --dice 6",
    ),
    ("techniques", "lower-injury"): Effect(
        ("harm Bel 2", "USE"), "Bel injury", "1", "2", "technique Bel"
    ),
    ("techniques", "gain-favour"): Effect(("USE",), "favours owed", "1", "0", "technique Bel Dex"),
    **{
        ("descriptors", sort): effect
        for sort, effect in {
            "skill": with_gear("might --gear tool", "rolled", "2", "1"),
            "effective": with_gear("might --gear tool", "rolled", "3", "1"),
            "against": with_gear(
                "might --gear tool --against Kon", "rolled", "2", "1", "npc add Kon"
            ),
            "ideal": with_gear("might --gear tool --range near", "rolled", "2", "1"),
            "ignore armor": on_foe("armor=1", "might", "Kon difficulty", "4", "5"),
            "ignore shields": on_foe("shields=1", "coordination", "Kon difficulty", "4", "5"),
            "explosive": on_foe("shields=1", "coordination", "Kon difficulty", "4", "5"),
            "stun": on_foe("", "might", "scene acted", "Kon", ""),
            "emp": on_foe("shields=1", "might", "Kon shields", "0", "1"),
            "resist": with_gear("might --defend 3 --attack melee --dice 6", "Bel injury", "1", "2"),
            "concealable": with_gear("stealth --gear tool --dice 1", "roll total", "1", "0"),
            "quick draw": with_gear(
                "might --gear tool --reaction --dice 1", "roll total", "1", "0"
            ),
            "uses": with_gear("might --gear tool", "spent", "1", "0"),
            "dangerous": with_gear("might --gear tool --dice 1", "Bel injury", "1", "0"),
            "collateral": with_gear("might --gear tool --dice 1", "offers", "collateral", ""),
            "awkward": with_gear("might --gear tool --dice 6", "roll successes", "0", "1"),
        }.items()
    },
}


def give(crew, kind, name):
    """Give an entry to Bel, or to the players' faction. Returns who has it, and its name."""
    if kind == "descriptors":
        name = ENTRIES[kind, name].get("example", name)
        crew.do(f'set tool descriptors="{name}"')
    elif kind == "faction-maneuvers":
        crew.do(f"set Lodge maneuvers {name}")
        return "Lodge", name
    else:
        crew.do(f"set Bel {'technique' if kind == 'techniques' else kind} {name}")
    return "Bel", name


@pytest.fixture
def party(crew):
    crew.do("Oru species earthling", "faction add Lodge player=yes md=5", "item add tool --to Bel")
    return crew


def read(party, field):
    if field == "rolled":
        return str(len(party.get("roll dice").split(",")))
    if field == "offers":
        return " ".join(each.words[0] for each in party.reply.prompts)
    if field == "spent":
        return str(party.saved.campaign.find("tool", gear.Gear).spent)
    return party.get(field)


def test_every_entry_has_an_effect_or_a_reminder():
    assert {*EFFECTS, *REMINDERS} == ENTRIES.keys()


@pytest.mark.parametrize("given", [True, False], ids=["with", "without"])
@pytest.mark.parametrize("key", EFFECTS, ids=" ".join)
def test_an_effect_changes_something(party, key, given):
    effect = EFFECTS[key]
    assert effect.with_it != effect.without
    if given:
        give(party, *key)
    lines = (line.replace("USE", effect.use if given else "") for line in effect.lines)
    party.do(*filter(None, lines))
    assert read(party, effect.field) == (effect.with_it if given else effect.without)


def moment(kind, name, who):
    """The lines that lead to an entry's moment."""
    use = {"descriptors": "roll Bel might --gear tool --reaction", "techniques": "technique Bel"}
    return {
        "use": [use.get(kind, f"maneuver {who} {name}")],
        "attack": ["roll Bel might --gear tool"],
        "first attack": ["roll Bel might --gear tool"],
        "chase": ["chase start"],
        "resistance task": ["technique Bel", "roll Bel resistance --difficulty 1"],
    }[ENTRIES[kind, name]["when"]]


@pytest.mark.parametrize("key", REMINDERS, ids=" ".join)
def test_a_reminder_is_shown_at_its_moment_and_not_on_a_plain_roll(party, key):
    who, called = give(party, *key)
    assert "Reminder" not in party.do("scene start Dock", f"roll {who} resistance --difficulty 1")
    said = party.do(*moment(*key, who))
    assert f"Reminder for {who}: {called}, {ENTRIES[key]['reminder']}" in said.split("\n")


def test_a_weapons_standing_reminders_come_once_a_scene_and_never_on_a_defence(crew):
    crew.do("Oru gear sniper rifle", "scene start Dock")
    attack = "roll Oru might --gear sniper"
    said = [crew.do(line) for line in (f"{attack} --defend 1", attack, attack)]
    said.append(crew.do("scene start Roof", attack))
    assert ["ignore cover" in each for each in said] == [False, True, False, True]
    assert ["slow reload" in each for each in said] == [False, True, True, True]


def test_a_grenades_reminders_outlast_the_grenade(crew):
    said = crew.do("Oru gear grenade", "scene start Dock", "roll Oru might --gear grenade --dice 6")
    assert (said.count("Reminder for Oru"), crew.get("Oru gear")) == (2, "")


def test_ignoring_fear_ends_with_the_scene(crew):
    crew.do("Bel technique ignore-fear", "scene start Dock", "technique Bel")
    assert "Reminder" not in crew.do("roll Bel might --difficulty 1")
    assert "Reminder" not in crew.do("roll Bel resistance")
    assert "Reminder" not in crew.do("scene end", "roll Bel resistance --difficulty 1")


@pytest.mark.parametrize(("name", "row"), gear.common_gear().items())
def test_common_gear_is_made_of_descriptors_that_are_run_or_reminded(crew, name, row):
    crew.do(f'set Bel gear "{name}"')
    assert crew.get(f'"{name}" descriptors') == row["is"]
    sorts = {("descriptors", descriptors.read(each).sort) for each in row["is"].split(", ")}
    assert sorts <= {*EFFECTS, *REMINDERS}


@pytest.mark.parametrize(("name", "row"), table("enemies").items())
def test_a_stock_enemy_has_its_figures(crew, name, row):
    crew.do(f"enemy add {name} --name Kon")
    assert crew.get(*(f"Kon {key}" for key in row)) == [str(value) for value in row.values()]


@pytest.mark.parametrize(("name", "dice"), table("awards").items())
def test_an_award_gives_its_dice(crew, name, dice):
    crew.do(f"award Bel {name}")
    assert crew.get("Bel md") == str(5 + dice)


@pytest.mark.parametrize("name", table("spreads"))
def test_a_spread_is_checked_against_the_ranks(crew, name):
    assert f"not the {name} spread" in crew.do(f"crew add Cass spread={name} gifted=might")
