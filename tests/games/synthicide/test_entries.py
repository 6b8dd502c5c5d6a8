"""Every entry of the game's data has an effect, or is shown as a reminder, or both."""

import pytest

from tests.table import Table
from tracker.core.errors import Refusal
from tracker.games.synthicide.rules.tables import GEAR, KINDS, ORIGINS

DATA = {
    (table, name): entry
    for tables in (KINDS, ORIGINS, GEAR)
    for table, entries in tables.items()
    for name, entry in entries.items()
}
FOE = 'npc add Foe hp=40 armor-defense=0 nerve-defense=5 reflex=-20 attacks="club +20/+0"'
FIGHT = "fight start Foe --dice 5,5"
NUMBERS = "awareness combat toughness influence operation nerve speed hp"
REFUSED = "refused"


def on_sheet(pair, others="", script="", *, read, without, having, adds="crew"):
    """An entry that Kit has by `pair`, and what is read after a script with and without it."""
    return [
        (f"{adds} add Kit {others}; {script}", read, without),
        (f"{adds} add Kit {others} {pair}; {script}", read, having),
    ]


def ability(name, script, *, read, without, having):
    others = 'hp=30 attacks="knife +0/+0"'
    pair = f'abilities="{name}"'
    return on_sheet(pair, others, script, read=read, without=without, having=having, adds="npc")


def kit(fields):
    return ",".join(f"Kit {field}" for field in fields.split())


def power(name, script, *, read, having, others=""):
    script = script.replace("USE", f'power Kit "{name}"')
    others = f"operation=0 {others}"
    return on_sheet(f'powers="{name}"', others, script, read=read, without=REFUSED, having=having)


def at_its_diff(name, use, die, then="", *, read, failed, passed, others=""):
    """A Focus power that works on a die, and not on one less."""
    return [
        power(name, f"{use} --dice {face}; {then}", read=read, having=value, others=others)[1]
        for face, value in ((die - 1, failed), (die, passed))
    ]


def claimed(name, use, die, roll, passed):
    claim = f'roll Kit {roll} --using "{name}" --dice 1'
    return at_its_diff(name, use, die, claim, read="roll total", failed=REFUSED, passed=passed)


def listed(table, script, read, rows):
    """Entries that are tried alike, each with the values that it must give."""
    return {(table, name): [(script.format(name), read, values)] for name, values in rows.items()}


def weapon(pair, *, without, having, others=""):
    return on_sheet(pair, others, read="Kit att,Kit dmg", without=without, having=having)


# Each entry's trials: a script, the fields to read after it, and their values.
EFFECTS = {
    **{
        ("proficiency", name): weapon(
            f"proficiency={name}", others=f'weapon="{held}"', without=without, having=having
        )
        for name, held, without, having in [
            ("striking", "expert knife", "1 3", "2 5"),
            ("pistols", "retrofit pistol", "1 1", "2 1"),
            ("rifles", "beam rifle", "3 5", "4 6"),
            ("shotguns", "fossil shotgun", "2 0", "3 1"),
        ]
    },
    ("skill", "brawler"): weapon("skills=brawler", without="0 -4", having="0 -3"),
    ("skill", "deft grip"): weapon("skills=deft", others="weapon=rip", without="1 5", having="2 5"),
    ("skill", "swinging shot"): weapon(
        "skills=swinging", others='weapon="fossil shotgun"', without="2 0", having="2 1"
    ),
    ("skill", "duelist"): on_sheet(
        "skills=duelist",
        "weapon=knife",
        "attack Kit Foe --dice 1",
        read="Foe hp,Kit toughness-defense,Kit armor-defense",
        without="36 4 4",
        having="34 5 5",
    ),
    ("skill", "two-fisted fighting"): on_sheet(
        "skills=two",
        "weapons=knife,knife",
        "attack Kit Foe --twice --dice 5,6",
        read="Foe hp,roll total",
        without=REFUSED,
        having="23 5",
    ),
    **{
        ("focus", focus): [
            (f'crew add Kit; learn Kit "{first}"', "Kit tp", REFUSED),
            (
                f'crew add Kit focus={focus}; set Kit powers none; learn Kit "{first}"',
                "Kit tp",
                "0",
            ),
        ]
        for focus, first in {
            "computers": "cracking",
            "investigation": "tracker",
            "locks": "force entry",
            "medicine": "treat illness",
            "survival": "urban",
            "taxonomy": "xeno organisms",
            "navigation": "lay low",
            "protocol": "forgeries",
            "psychology": "negotiate",
        }.items()
    },
    ("power", "clue finder"): claimed("clue finder", "USE", 7, "awareness", "5"),
    ("power", "tracker"): claimed("tracker", "USE Foe", 7, "influence", "4"),
    ("power", "manipulate"): claimed("manipulate", "USE Foe", 9, "influence", "3"),
    ("power", "negotiate"): claimed("negotiate", "USE Foe", 9, "influence", "3"),
    ("power", "field surgery"): at_its_diff(
        "field surgery",
        "USE Kit",
        9,
        others="package=chop hp=5",
        read="Kit hp",
        failed="4",
        passed="25",
    ),
    ("power", "craft drugs"): at_its_diff(
        "craft drugs",
        "USE --amount 60 --infirmary",
        9,
        others="supplies=30",
        read="Kit supplies",
        failed="15",
        passed="0",
    ),
    ("power", "treat illness"): power(
        "treat illness",
        "USE --difficulty 5 --infirmary",
        others="supplies=21",
        read="Kit supplies",
        having="1",
    ),
    **{
        ("power", name): at_its_diff(name, "USE", diff + 1, read="Kit food", failed="0", passed="1")
        for name, diff in {
            "arboreal": 4,
            "desert": 6,
            "oceanic": 6,
            "urban": 7,
            "tundra": 8,
        }.items()
    },
    **{
        ("power", name): at_its_diff(
            name, "USE Foe", 7, "attack Kit Foe --dice 5", read="Foe hp", failed="39", passed="38"
        )
        for name in ("common creatures", "xeno organisms", "mutant organisms")
    },
    **{
        ("talent", f"{verb} {name}"): on_sheet(
            f'talent="{verb} {name}"',
            "nerve=5",
            f'roll Kit {attribute} --using "{name}" --dice 1',
            read="roll total",
            without=REFUSED,
            having="6",
        )
        for attribute, verb, names in [
            ("influence", "influence", "fear peace personnel thieves wanderers"),
            ("operation", "operate", "navigation survival vehicles cooking"),
        ]
        for name in names.split()
    },
    **{
        ("mutation", name): on_sheet(
            f'mutations="{name}"',
            "toughness=2 hp=20",
            script,
            read=read,
            without=without,
            having=having,
        )
        for name, script, read, without, having in [
            ("acid blood", "attack Foe Kit --dice 1", "Foe hp", "40", "38"),
            ("freakish deformity", "set Kit deformity speed", kit("influence speed"), "1 1", "0 2"),
            (
                "mega grip",
                f"{FIGHT}; advantage Kit Foe adjacent --difficulty 1 --dice 1",
                "roll total,Kit dmg",
                "1 -4",
                "3 -1",
            ),
            ("perfect sneak", "roll Kit speed --using sneak --dice 1", "roll total", REFUSED, "4"),
            ("pheromones", "roll Kit influence --using phero --dice 1", "roll total", REFUSED, "3"),
            ("super senses", "roll Kit awareness --dice 1,6", "roll total", REFUSED, "8"),
            ("runner", "action Kit move", "said:6 squares", "False", "True"),
            ("tough guy", "", "Kit armor-defense", "7", "8"),
            ("vampirism", "power Kit vampirism", "Kit hp", REFUSED, "24"),
        ]
    },
    ("psychic", "fade"): power(
        "fade", "USE Foe --overcharge --dice 4", read=kit("state hp fade"), having="unseen 28 1"
    ),
    ("psychic", "teleport"): power(
        "teleport", f"{FIGHT}; USE --overcharge", read=kit("ac-left hp teleport"), having="1 19 2"
    ),
    **{
        ("ability", name): ability(name, script, read=read, without=without, having=having)
        for name, script, read, without, having in [
            ("observant", "roll Kit awareness --dice 1", "roll total", "1", "4"),
            ("lucky strikes", "attack Kit Foe --dice 2,1", "Foe hp", REFUSED, "39"),
            (
                "brutal swipe",
                "attack Kit Foe --swipe 1 --dice 5",
                "roll total,Foe hp",
                REFUSED,
                "4 33",
            ),
            ("rapid assault", "attack Kit Foe --twice --dice 1,2", "Foe hp", REFUSED, "37"),
            (
                "frightening",
                "roll Foe nerve --against Kit --difficulty 1 --dice 5",
                "roll total",
                "5",
                "3",
            ),
            ("immunity", "harm Kit 9 --psychic", "Kit hp", "21", "26"),
            ("last command", "fight start Foe,Kit; harm Kit 30", "Foe rallied", "no", "yes"),
            ("toxic spit", "attack Kit Foe --with spit --dice 2", "Foe hp", REFUSED, "35"),
            ("opportunist", "attack Kit Foe --unaware --dice 2", "Foe hp", "38", "37"),
            ("socialite", "roll Kit influence --dice 2,9", "roll total", REFUSED, "9"),
        ]
    },
    **listed(
        "bioclass",
        "crew add Kit bioclass={} level=2",
        kit(NUMBERS),
        {
            "skinbag": "2 0 -1 1 0 1 1 40",
            "scraphead": "0 0 -1 -1 3 3 1 40",
            "hardshell": "2 0 0 1 0 1 1 48",
            "plugfiend": "1 1 0 -1 2 2 1 48",
        },
    ),
    ("legacy", "mutant dog"): on_sheet("legacy=mutant", read="Kit nerve", without="1", having="-1"),
    ("legacy", "dying breed"): on_sheet(
        "legacy=dying",
        "level=4",
        "learn Kit Grit --as general",
        read="Kit tp",
        without=REFUSED,
        having="0",
    ),
    **listed(
        "hardware",
        'crew add Kit bioclass=hardshell hardware="{}"',
        kit("awareness combat"),
        {"cyber eyes": "3 0", "servo limbs": "2 1"},
    ),
    **listed(
        "aspect",
        "crew add Kit aspect={}",
        kit(NUMBERS),
        {
            "brainiac": "2 0 -1 1 2 1 1 35",
            "scoundrel": "2 0 -1 2 0 1 2 35",
            "thug": "2 1 0 1 0 1 1 39",
        },
    ),
    **{
        ("aspect", name): on_sheet(
            f'aspect="{name}" points=nerve,nerve',
            "tp=3",
            "; ".join(f"learn Kit {each} --as {kind}" for each in ("One", "Two", "Three")),
            read=kit("nerve tp"),
            without=REFUSED,
            having="3 0",
        )
        for name, kind in {"bulb head": "psychic", "leader": "tactical"}.items()
    },
    **listed(
        "motivation",
        'crew add Kit resolve=0 motivation="{}"; conduct Kit --motivation',
        "Kit resolve",
        {
            "prove your strength": "1",
            "spread your wisdom": "2",
            "forgiveness is powerful": "2",
            "don't get mad get even": "1",
            "make friends and allies": "1",
            "know the universe": "2",
            "live life for now": "1",
        },
    ),
    **listed(
        "package",
        'crew add Kit package="{}"',
        kit("att dmg armor-defense food money"),
        {
            "alley carver": "1 5 6 0 0",
            "chop doc": "0 1 7 2 13",
            "dirty merc": "1 3 7 1 2",
            "gunslinger": "0 2 6 1 8",
            "hacker": "0 1 6 1 6",
            "sneak thief": "1 1 7 1 8",
            "street blaster": "2 0 7 1 2",
            "trick blade": "1 3 7 1 2",
        },
    ),
    **{
        ("gear", name): [(f'crew add Kit weapon="{name}"', f'Kit "{name}"', numbers)]
        for name, numbers in {
            "expert knife": "+1/+3 counter",
            "expert sword": "+1/+5 guard",
            "rip sword": "+1/+5 slow two-handed",
            "fossil pistol": "+0/+1 range 3 guard",
            "expert fossil pistol": "+0/+2 range 3 guard",
            "retrofit pistol": "+1/+1 range 4 guard",
            "modern s. pistol": "+2/+2 range 4 fast",
            "retrofit rifle": "+1/+3 range 6",
            "m. slug rifle": "+2/+4 range 6 slow",
            "beam rifle": "+3/+5 range 8 slow",
            "fossil shotgun": "+2/+0 range 2",
            "retrofit shotgun": "+3/+0 range 2 slow",
        }.items()
    },
    **listed(
        "gear",
        'crew add Kit speed=9 armor="{}"',
        kit("armor-defense speed.now"),
        {
            "reinforced clothing": "6 4",
            "combat vest": "7 3",
            "expert combat vest": "8 3",
            "battle armor": "8 2",
        },
    ),
    **{
        ("gear", name): [
            (f"crew add Kit {pairs}; {use}", read, REFUSED),
            (f'crew add Kit {pairs}; item add "{name}" --to Kit; {use}', read, value),
        ]
        for name, pairs, use, read, value in [
            (
                "trauma kit",
                "powers=surgery supplies=4 hp=1",
                "surgery Kit Kit --resolve",
                "Kit hp",
                "21",
            ),
            ("basic tool set", "", "salvage Kit", "Kit money", "100"),
            ("cookware", "talent=cooking food=1", "power Kit cooking", "Kit food", "2"),
        ]
    },
    # The book gives these no rule. Their entries are their sizes.
    **listed(
        "gear",
        'crew add Kit; item add "{}" --to Kit --count 10',
        "Kit load",
        {
            "mobile hack deck": "3",
            "crowbar": "5",
            "backpack": "1",
            "utility belt": "1",
            "phone": "1",
        },
    ),
    **{
        ("like", word): [
            (f'npc add Kit attacks="odd {word} +0/+0"', f'Kit "odd {word}"', f"+0/+0 {gives}")
        ]
        for gives, words in {
            "counter": "knife shiv claw",
            "guard": "sword club pipe",
            "range 4 guard": "pistol",
            "range 6": "rifle spit",
            "range 2": "shotgun",
            "range 4": "psychic",
        }.items()
        for word in words.split()
    },
    **{
        ("property", name): [
            (f"crew add Kit skills=duelist; {item}; {script}", read, value)
            for item, value in [
                ("item add rod --to Kit class=striking", without),
                (f"item add rod --to Kit class=striking properties={name}", having),
            ]
        ]
        for name, script, read, without, having in [
            ("guard", "attack Kit Foe --reaction guard --dice 1", "Foe hp", REFUSED, "37"),
            ("counter", "attack Kit Foe --reaction counter --dice 1", "Foe hp", REFUSED, "37"),
            ("two-handed", "", "Kit armor-defense", "5", "4"),
        ]
    },
    **listed(
        "stores",
        'crew add Kit money=100; buy Kit "{}"',
        kit("money food illuminix supplies"),
        {
            "day of rations": "95 1 0 0",
            "week of rations": "70 7 0 0",
            "stolen rations": "85 7 0 0",
            "basic meal": "95 1 0 0",
            "nice meal": "85 1 0 0",
            "extravagant meal": "45 1 0 0",
            "illuminix": "95 0 1 0",
            "week of illuminix": "75 0 7 0",
            "medical supplies": "99 0 0 1",
        },
    ),
    **listed(
        "ships",
        'ship add Kit type="{}"',
        kit("hp threshold velocity people crates fuel fuel-price price"),
        {
            "transport pod": "800 40 510 5 5 3 20 3000",
            "clipper": "1600 60 500 6 20 10 30 5000",
            "corvette": "2500 100 505 18 50 13 60 8500",
            "freighter": "5000 150 495 50 400 40 100 14000",
        },
    ),
}


def by_outcome(name, moment):
    """A Focus power's reminder, which comes with only one of its two outcomes."""
    sheet = f'crew add Kit operation=0 supplies=40 package=hacker powers="{name}"'
    use = f'power Kit "{name}" --difficulty 5 --amount 3 --infirmary --dice'
    return (
        (sheet, f"{use} 4", f"{use} 5") if moment == "success" else (sheet, f"{use} 5", f"{use} 4")
    )


def unclaimed(name, target, roll):
    sheet = f'crew add Kit powers="{name}"; power Kit "{name}" {target} --resolve'
    return sheet, f'roll Kit {roll} --using "{name}"', f"roll Kit {roll}"


# Each entry's set-up, a script at which its reminder must not come, and one at which it must.
REMINDERS = {
    ("skill", "brawler"): (
        f"crew add Kit skills=brawler ac=9; {FIGHT}",
        "advantage Kit Foe attack-bonus",
        "advantage Kit Foe overpower --force",
    ),
    ("focus", "computers"): by_outcome("cracking", "failure"),
    ("focus", "investigation"): by_outcome("clue finder", "failure"),
    **{
        ("focus", name): (f"crew add Kit focus={name}", "roll Kit nerve", "roll Kit operation")
        for name in ("cooking", "driving")
    },
    **{
        ("power", name): by_outcome(name, "success")
        for name in [
            *("cracking", "info search", "systems override", "deductive genius", "craft drugs"),
            *("treat illness", "lay low", "forgeries", "dodge fees"),
        ]
    },
    ("power", "disable alarms"): by_outcome("disable alarms", "failure"),
    **{
        ("power", name): (
            f'crew add Kit package=hacker powers="{name}"',
            "roll Kit operation",
            f'power Kit "{name}" --difficulty 5',
        )
        for name in ("force entry", "planetary specialization")
    },
    ("power", "clue finder"): unclaimed("clue finder", "", "awareness"),
    ("power", "tracker"): unclaimed("tracker", "Foe", "awareness --against Foe"),
    ("power", "manipulate"): unclaimed("manipulate", "Foe", "influence --against Foe"),
    ("power", "negotiate"): unclaimed("negotiate", "Foe", "influence --against Foe"),
    ("mutation", "acid blood"): (
        "crew add Kit mutations=acid",
        "attack Foe Kit --modifier -50",
        "attack Foe Kit",
    ),
    ("mutation", "anaerobic"): ("crew add Kit mutations=anaerobic", "attack Foe Kit", "harm Kit 3"),
    **{
        ("psychic", name): (
            f"crew add Kit powers={name}",
            f"power Kit {name} Foe",
            f"{FIGHT}; power Kit {name} Foe",
        )
        for name in ("fade", "teleport")
    },
    ("ability", "last command"): (
        "npc add Kit abilities=last; fight start Foe,Kit",
        "harm Kit 23",
        "harm Kit 1",
    ),
    ("ability", "opportunist"): (
        "npc add Kit abilities=opportunist; crew add Bo",
        "fight start Kit; fight end",
        "fight start Kit --ambush enemies --dice 1",
    ),
    ("ability", "socialite"): (
        "npc add Kit abilities=socialite",
        "roll Kit awareness --against Foe; roll Kit awareness --using socialite --dice 1,2",
        "roll Kit awareness --dice 1",
    ),
    ("aspect", "scoundrel"): (
        "crew add Kit aspect=scoundrel",
        "fight start Foe --ambush crew --dice 9; fight end",
        "fight start Foe --ambush crew --dice 1",
    ),
    ("property", "fast"): ("crew add Kit weapon=modern", "attack Kit Foe", FIGHT),
    ("property", "slow"): (
        'crew add Kit weapon=knife; item add "rip sword" --to Kit',
        FIGHT,
        "action Kit swap",
    ),
}


def played(table, script):
    """Run the lines between semicolons, and return all that they said."""
    return "\n".join(table.do(line) for line in script.split(";") if line.strip())


def arena(folder):
    table = Table(folder)
    table.do("new Trial --game synthicide", FOE)
    return table


def test_every_entry_has_an_effect_or_a_reminder():
    assert DATA.keys() == EFFECTS.keys() | REMINDERS.keys()
    assert REMINDERS.keys() == {key for key, entry in DATA.items() if "reminder" in entry}


@pytest.mark.parametrize("key", EFFECTS, ids=" ".join)
def test_an_entry_has_its_effect(tmp_path, key):
    for number, (script, read, expected) in enumerate(EFFECTS[key]):
        table = arena(tmp_path / str(number))
        try:
            said = played(table, script)
        except Refusal:
            if expected != REFUSED:
                raise
            continue
        if read.startswith("said:"):
            assert str(read.removeprefix("said:") in said) == expected
        else:
            assert " ".join(table.get(field) for field in read.split(",")) == expected, script


@pytest.mark.parametrize("key", REMINDERS, ids=" ".join)
def test_a_reminder_comes_at_its_moment_and_not_before(tmp_path, key):
    setup, quiet, moment = REMINDERS[key]
    reminder = f"Reminder for Kit: {key[1]}, {DATA[key]['reminder']}"
    table = arena(tmp_path)
    assert reminder not in played(table, f"{setup}; {quiet}")
    assert reminder in played(table, moment)
