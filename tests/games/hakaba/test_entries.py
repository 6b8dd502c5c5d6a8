"""Every entry of the game's data has an effect that is seen here, or a reminder at its moment."""

import pytest

from tests.games.hakaba.conftest import QUIET
from tracker.core.data_files import read_toml
from tracker.games.hakaba import data
from tracker.rules import bulk
from tracker.rules.caravan import carrier_kinds

FILES = {file: read_toml(data, file) for file in ("gear", "heroes", "road", "trade")}
TABLES = {name: table for file in FILES.values() for name, table in file.items()}
# Numbers looked up by a roll or a level. They name no ability, and other tests cover their use.
NUMBERS = {"xp", "morale", "corruption", "discoveries", "distance", "encounter", "butchery"}
NUMBERS |= {"haggle", "treasure", "quests", "plans", "skills"}


def entries(name):
    table = TABLES[name]
    if name == "season":
        return {"travel season": table}
    return {row["to"]: row for row in table} if isinstance(table, list) else table


ENTRIES = {
    (name, key): entry
    for name in TABLES
    if name not in NUMBERS
    for key, entry in entries(name).items()
}
REMINDERS = [key for key, entry in ENTRIES.items() if isinstance(entry, dict) and "when" in entry]

# For each moment, the commands whose last one reaches it. {} is the entry's name or roll.
MOMENTS = {
    ("gear", "rest"): "item add '{}'; harm Tam 1; rest Tam",
    ("gear", "setting out"): "item add '{}'; caravan head Brook",
    ("gear", "hard task"): "item add '{}'; roll Tam riding --hard time",
    ("tags", "burst"): "item add SMG --to Tam; attack Tam --burst",
    ("tags", "kill"): "item add slagger --to Tam; npc add Vome; attack Tam Vome --dice 4",
    ("ranks", "no roll"): "set Tam rank.riding {}; roll Tam riding --hard time",
    ("implant_tags", "fitting"): "implant Tam eye --new --tags {}",
    ("misfortune", "misfortune"): "caravan travel --dice {}",
    ("breakdown", "breakdown"): f"set Ox sacks 2; caravan travel --dice {QUIET},1,{{}}",
    ("forage", "forage"): "set settings foraging chart; forage Tam --dice 5 --modifier {past5}",
    ("guards", "encounter"): "guard Tam {}; caravan stop --dice 12",
    ("carriers", "setting out"): "carrier add Big '{}'; caravan head Brook",
    ("season", "setting out"): "set settings starting-month Violetmonth; caravan head Brook",
    ("market", "deal"): "trade buy lubricants 1 --market {}",
}

OWN = "implant Tam eye --new --tags"
SPEAR = "item add stick --to Tam sort=ranged tags"
# Commands, then a field and the value that they leave it at. It starts at another.
EFFECTS = {
    ("tags", "cool"): ("item add chitin --to Tam; fatigue Tam cold", "Tam physical", "fatigue"),
    ("tags", "hot"): ("item add chain --to Tam; fatigue Tam exertion", "Tam physical", "fatigue"),
    ("tags", "powered"): (
        "item add spectral --to Tam; boost Tam; harm Tam 2 --armour",
        "Tam injuries",
        "1",
    ),
    ("tags", "blinding"): (
        f"{SPEAR}=blinding; attack Tam Vome --dice 6,1",
        "Vome conditions",
        "blinded",
    ),
    ("tags", "mounted"): (
        f"{SPEAR}=mounted; attack Tam Vome --charge --dice 4",
        "Vome injuries",
        "2",
    ),
    ("ranks", "skilled"): ("roll Tam riding --hard both", "roll outcome", "pass"),
    ("ranks", "expert"): (
        "learn Tam skill riding; roll Tam riding --hard neither",
        "roll outcome",
        "pass",
    ),
    ("implant_tags", "biomantic"): (f"{OWN} biomantic --dice 1", "Tam ha.max", "1"),
    ("implant_tags", "vampiric"): (f"{OWN} vampiric; time pass 1w --dice 1", "Tam injuries", "1"),
    ("implant_tags", "vomish"): (f"{OWN} vomish; time pass 1w", "caravan cash", "995"),
    ("implant_tags", "frugal"): (f"{OWN} frugal; time pass 1w", "caravan supplies", "9.5"),
    ("implant_tags", "fast"): (f"{OWN} fast; caravan travel --dice 5,3", "caravan tally", "2"),
    ("implant_tags", "weapon"): (f"{OWN} weapon; attack Tam Vome --dice 4", "Vome injuries", "1"),
    ("implants", "slagger implant"): (
        "implant Tam slagger; attack Tam --dice 1; attack Tam Vome --with slagger --dice 4",
        "Vome injuries",
        "1",
    ),
    ("misfortune", 1): (f"caravan travel --dice 1,1,1,1,1,{QUIET}", "time day", "14"),
    ("misfortune", 3): ("caravan travel --dice 3", "caravan supplies", "8"),
    ("misfortune", 5): ("caravan travel --dice 5,4", "caravan tally", "4"),
    ("misfortune", 8): ("caravan travel --dice 8", "caravan supplies", "8"),
    ("misfortune", 9): ("caravan travel --dice 9", "caravan tally", "1"),
    ("misfortune", 20): (
        "; ".join(["caravan travel --dice 20"] * 4),
        "Tam skills",
        "riding, haggling, wilderness",
    ),
}
# The command that each of these misfortunes offers. The harmless rows offer none.
OFFERS = {7: ["item use"], 11: ["item break"], 13: ["forage"], 12: [], 19: []}


def play(table, commands):
    return table.do(*commands.split("; "))


def check_gear(road, name, entry):
    road.do(f"caravan buy '{name}' --to Tam --force")
    assert road.get("caravan cash") == str(1000 - entry["price"])
    if entry.get("sort") == "armour":
        road.do("harm Tam 5 --armour")
        assert road.get("Tam injuries") == str(5 - max(1, bulk.parse(entry["size"]) // bulk.STONE))
    elif "sort" in entry:
        assert f"with {name}" in road.do("attack Tam --dice 1")
        assert road.get("Tam injuries") == ("1" if entry["sort"] == "melee" else "0")
    else:
        need = name.split()[-1]
        assert road.get(f"caravan {need}") == {"supplies": "11", "fuel": "1"}[need]
    assert set(entry.get("tags", ())) <= TABLES["tags"].keys()


def check_bundle(road, name, parts):
    road.do(f"caravan buy '{name}' --force")
    kinds = [each.get("type") for each in road.state.values()]
    assert all(kinds.count(part) >= n for part, n in parts.items() if part in carrier_kinds())
    assert int(road.get("caravan cash")) < 1000


def check_implant(road, name, entry):
    road.do(f"implant Tam {name}")
    assert entry["saves"]
    for stat in entry["saves"]:
        assert "with advantage" in road.do("time pass 1d", f"roll Tam {stat} --implant")
    assert set(entry["tags"]) <= TABLES["implant_tags"].keys()


def check_conversion(road, name, stat):
    before = int(road.get(f"Tam {stat}"))
    road.do(f"harm Tam 1d6 {name}")
    assert road.get(f"Tam {stat}") == str(before - 1)


def check_good(road, name, entry):
    road.do(f"trade buy '{name}' 1 --market 10 --force")
    assert road.get("caravan cash") == str(1000 - entry["price"])


def check_market(road, roll, row):
    road.do(f"trade buy lubricants 1 --market {roll}")
    assert road.get("caravan cash") == str(1000 - row["factor"])


def check_forage(road, roll, row):
    road.do("set settings foraging chart", f"forage Tam --dice 5 --modifier {roll - 5}")
    expected = [str(10 + row["sacks"]), "1" if "injury" in row else "0"]
    assert road.get("caravan supplies", "Tam injuries") == expected


def check_misfortune(road, roll, row):
    road.do(f"caravan travel --dice {roll}")
    assert [each.words[0] for each in road.reply.prompts] == OFFERS[roll]


CHECKS = {"gear": check_gear, "bundles": check_bundle, "implants": check_implant}
CHECKS |= {"conversions": check_conversion, "goods": check_good, "market": check_market}
CHECKS |= {"forage": check_forage, "misfortune": check_misfortune}


@pytest.mark.parametrize(("group", "key"), [key for key in ENTRIES if key not in REMINDERS])
def test_an_entry_with_no_reminder_has_an_effect(road, group, key):
    if (group, key) not in EFFECTS:
        CHECKS[group](road, key, ENTRIES[group, key])
        return
    commands, field, value = EFFECTS[group, key]
    road.do("npc add Vome level=3", "roll Tam --dice 1")
    assert road.get(field) != value
    play(road, commands)
    assert road.get(field) == value


@pytest.mark.parametrize(("group", "key"), REMINDERS)
def test_a_reminder_is_shown_at_its_moment(road, group, key):
    entry = ENTRIES[group, key]
    commands = MOMENTS[group, entry["when"]].format(key, past5=entry.get("to", 0) - 5)
    (told,) = [line for line in play(road, commands).splitlines() if "Reminder for " in line]
    assert told.endswith(f", {entry['reminder']}")


def test_no_reminder_is_shown_outside_its_moment(road):
    road.do("item add medikit", "item add smoky fuel", "item add slagger --to Tam")
    road.do("npc add Vome level=3", "attack Tam Vome --dice 4", "caravan travel --dice 12")
    road.do("roll Tam riding", "roll Tam riding --hard gear", "roll Tam riding --hard both")
    road.do("harm Tam 1", "rest Tam", "item use smoky fuel", "caravan head Brook")
    assert "Reminder" not in road.do("log -n 100")


def test_a_hidden_items_reminder_is_kept_from_the_players(road):
    assert "medikit" in road.do("item add medikit --hidden", "roll Tam riding --hard time")
    assert "medikit" not in road.do("log --players")


@pytest.mark.parametrize(("name", "kind"), carrier_kinds().items(), ids=carrier_kinds())
def test_a_carrier_carries_costs_and_uses_what_its_kind_says(road, name, kind):
    road.do("set Ox sort vehicle", "item add fuel --count 2", f"caravan buy '{name}' --force")
    road.do("set caravan terrain desert", "time pass 1w")
    eats, burns = (bulk.parse(kind.get(need, "0")) / bulk.SACK for need in ("eats", "fuel"))
    cost = kind.get("price", 0) + kind.get("wages", 0)
    left = road.get("caravan capacity", "caravan cash", "caravan supplies", "caravan fuel")
    assert list(map(float, left)) == [200 + 10 * kind["sacks"], 1000 - cost, 8 - eats, 2 - burns]
