"""Every entry of the game's data either changes something, or comes up as a reminder."""

import pytest

from tests.games.mythic.probes import target_of
from tracker.games.mythic.rules.ships import VESSELS
from tracker.games.mythic.rules.tables import COMBAT, GEAR, ORIGINS, TALENTS, TRAITS

KINDS = {
    **TRAITS,
    **{kind: COMBAT[kind] for kind in ("effects", "their-effects")},
    **{kind: ORIGINS[kind] for kind in ("homeworlds", "technologies", "societies", "ranks")},
    **{"talents": TALENTS, "gear": GEAR, "systems": VESSELS["systems"]},
}
ENTRIES = {(kind, name): entry for kind, named in KINDS.items() for name, entry in named.items()}
REMINDERS = [key for key, entry in ENTRIES.items() if "reminder" in entry]
SPECIES_WITH = {
    **{"adhering": "rodian", "echolocation": "togruta", "frenzy": "wookiee", "swimmer": "mon"},
    **{"intimidate": "wookiee", "keen sight": "ithorian", "night sight": "aqualish"},
    "regrowth": "trandoshan",
}
FIELDS = {"homeworlds": "homeworld", "technologies": "technology", "societies": "society"}
HIT, SHOT = "attack Jo Foe --defence none", "attack Jo Foe --with pistol"


def give(kind, name):
    """The lines that give Jo an entry. `{}` in a probe is where a Special Effect is named."""
    if kind == "talents":
        on = "--on Foe --dice 5,90" if "resist" in TALENTS[name] else "--dice 5"
        return [f"force Jo {name} --intensity 3 {on} --force"]
    if kind == "abilities":
        return [f"set Jo species {SPECIES_WITH[name]}"]
    if kind == "gear":
        return [f'item add "{name}" --to Jo']
    return [f"set Jo {FIELDS.get(kind, kind).replace('ranks', 'rank')} {name}"]


def first_skill(origin):
    return next(s for key in ("native", "skills", "among") for s in origin.get(key, ()))


# For each entry: what is set up, what is then played, and last what is read. A roll is read as
# its target, and anything else with `get`.
PROBES = {
    "gifts": {
        **{
            name: f"|roll Jo {e['eases'][0]} --force"
            for name, e in TRAITS["gifts"].items()
            if "eases" in e
        },
        "agile": "|Jo initiative",
        "charming": "|roll Jo influence",
        "danger-sense": "|fight start Foe --surprised Jo --dice 5,1; scene turn",
        "deadshot": f"|{SHOT} --at chest --dice 30,3,20; Foe hp.chest",
        "enhanced-sight": "|roll Jo perception --sight",
        "null-force": "npc add Bo pow=16 mind=60|force Bo illusion --on Jo --dice 5; Bo active",
        "quick": "|Jo move",
        "regenerative": "|Jo healing-rate",
        "resilient": "|Jo max.chest",
        "species-perfection": "|Jo str; Jo con; Jo siz; Jo dex; Jo int; Jo pow; Jo cha",
    },
    "abilities": {
        "echolocation": "|contest Foe stealth Jo perception --dice 20,90; roll result",
        "frenzy": "|harm Jo 1 --at chest; prompts",
        "keen sight": "|roll Jo perception --sight",
        "regrowth": "harm Jo 12 --at left-arm; treat Jo; time pass 4d"
        "|treat Jo healing --by Foe --dice 5,1 --force; Jo max.left-arm",
    },
    "style-traits": {
        "daredevil": "|attack Foe Jo --defence evade --dice 30,50; Jo conditions",
        "unarmed prowess": "set Jo weapons none|attack Foe Jo --dice 30,10,6; prompts; Jo wounds",
    },
    "accessories": {
        "armour": "set Jo species droid|Jo armour",
        "shielding": "set Jo species droid|Jo ion-armour",
    },
    "effects": {
        "choose-location": f"|{HIT} {{}} --at head --dice 30,3; Foe wounds",
        "marksman": f"|{HIT} {{}} --at head --dice 30,3,12; Foe hp.head",
        "impale": f"|{HIT} {{}} --dice 30,1,4; Foe wounds",
        "bleed": f"|{HIT} {{}} --dice 3,1,12; Foe conditions",
        "stun-location": f"|{HIT} {{}} --dice 3,1,12; Foe reeling",
        "sunder": f"set Foe armour 1|{HIT} {{}} --dice 30,3,12; Foe worn.chest",
        "drop-foe": f"|{SHOT} {{}} --dice 3,1,12; Foe state",
        "trip": f"|{HIT} {{}} --dice 3,1,12; Foe conditions",
        "maximize-damage": f"|{HIT} {{}} --dice 3,1,12; Foe hp.chest",
        "bypass-armour": f"set Foe armour 5|{HIT} {{}} --dice 3,1,12; Foe hp.chest",
        "circumvent-parry": "|attack Jo Foe {} --dice 3,30,1; Foe wounds",
    },
    "their-effects": {
        "trip": "|attack Foe Jo {} --dice 80,3; Foe conditions",
        "arise": "harm Jo prone|attack Foe Jo {} --dice 80,3; Jo conditions",
        "enhance-parry": "set Jo weapons dagger|attack Foe Jo {} --dice 30,3,2; Jo wounds",
    },
    **{
        kind: {
            name: f"|Jo {first_skill(each)}?"
            for name, each in ORIGINS[kind].items()
            if name != "academic"
        }
        for kind in FIELDS
    },
    "ranks": {
        name: f"set Jo rank {'hunter' if name == 'none' else 'none'}; set Jo credits 400"
        "|train Jo perception --time 1d --points 1 --cost 400; Jo credits"
        for name in ORIGINS["ranks"]
    }
    | {"candidate": "|promote Jo --force; Jo rank"},
    "talents": {
        **{
            n: f"|roll Jo {n.removeprefix('augment-')}"
            for n, t in TALENTS.items()
            if t["discipline"] == "augment-skill"
        },
        **{
            n: f"|harm Jo 2 --at chest --energy {t['energy']}; Jo hp.chest"
            for n, t in TALENTS.items()
            if "energy" in t
        },
        "augment-action-points": "fight start Foe --dice 1,10"
        "|set Jo ap 0; attack Foe Jo --dice 90 --force; dice",
        "augment-damage-modifier": "|Jo damage-modifier",
        "augment-fatigue": "set Jo fatigue tired|roll Jo evade",
        "augment-healing-rate": "harm Jo 2 --at chest|time pass 1h; Jo hp.chest",
        "augment-hit-points": "|Jo hp.chest",
        "augment-initiative": "|Jo initiative",
        "augment-movement": "|Jo move",
        "force-combat-style": "|attack Foe Jo --with pistol --dice 90; dice",
        "heal": "harm Jo 2 --at chest|Jo hp.chest",
        "leech-life": "harm Jo 2 --at chest|Jo hp.chest",
        "transfer-life": "harm Jo 2 --at chest|Jo hp.chest",
        "resist-condition": "|harm Jo 2 --at chest --energy cold; Jo hp.chest",
        "cryokinesis": "|Foe hp.chest",
        "pyrokinesis": "|Foe wounds",
        "control-pain": "|harm Jo 8 --at left-arm; Jo state",
        "mental-pain": "|roll Foe evade",
        "push": "|Foe conditions",
    },
    "gear": {
        **{
            n: "set Jo weapons none|attack Jo Foe --defence none --dice 10; dice"
            for n, g in GEAR.items()
            if "damage" in g
        },
        **{n: "|Jo armour" for n, g in GEAR.items() if "armour" in g},
        "medpac": "harm Jo 2 --at chest|treat Jo medpac --force; rulings",
        "thermosuit": "|fight start Foe --dice 6,5; scene turn",
    },
    "systems": {
        "controls": "ship add Kite|Kite piloting",
        "drive": "ship add Kite|ship jump Kite 1; time hour",
        "engine": "ship add Kite max-structure=20|Kite structure",
    },
}
EFFECTS = [(kind, name) for kind, named in PROBES.items() for name in named]


def test_every_entry_has_an_effect_or_a_reminder():
    assert {*EFFECTS, *REMINDERS} == set(ENTRIES)


def read(table, step):
    words, campaign = step.split(), table.saved.campaign
    if step == "prompts":
        return table.reply.prompts
    if step == "dice":
        return list(table.reply.dice)
    if step == "rulings":
        return table.reply.entries[0].rulings
    if step.endswith("wounds"):
        return campaign.named_in(step)[0].wounds
    if step.endswith("?"):
        return campaign.named_in(step)[0].skills().get(words[1][:-1])
    if words[:2] in (["roll", "Jo"], ["roll", "Foe"]):
        return target_of(table, step)
    if words[0][0].isupper() or words[0] in ("scene", "roll") or step == "time hour":
        return table.get(step)
    table.do(step)
    return None


@pytest.mark.parametrize(("kind", "name"), EFFECTS)
def test_an_entry_with_an_effect_changes_something(duel, kind, name):
    set_up, probe = (part.split("; ") for part in PROBES[kind][name].split("|"))
    for line in filter(None, set_up):
        duel.do(line)
    start, chance = duel.saved.journal.length, duel.runner.chance.getstate()
    without = [read(duel, step.format("")) for step in probe]
    if played := duel.saved.journal.length - start:
        duel.do(f"undo {played}")
    duel.runner.chance.setstate(chance)
    if kind == "systems":
        duel.do(f"ship damage Kite {name}")
    elif kind == "gear" and "armour" in GEAR[name]:
        duel.do(f"set Jo armour {name}")
    elif "effects" not in kind:
        duel.do(*give(kind, name))
    assert [read(duel, step.format(f"--{kind[:-1]} {name}")) for step in probe] != without


MOMENTS = {
    "fight": ["fight start Foe"],
    "fight end": ["fight start Foe", "fight end"],
    "move": ["action Jo move"],
    "charge": [f"{HIT} --manner charge --dice 90"],
    "shot": [f"{SHOT} --dice 30,1,12"],
    "stun": [f"{HIT} --effect stun-location --dice 30,1,12"],
    "treat": ["harm Foe 1", "treat Foe --by Jo"],
    "ion": ["harm Jo 1 --ion"],
    "fall": ["hazard Jo fall 2"],
    "suffocation": ["hazard Jo suffocation 1"],
}


@pytest.mark.parametrize(("kind", "name"), REMINDERS)
def test_a_reminder_comes_at_its_moment_and_not_on_any_roll(duel, kind, name):
    entry = ENTRIES[kind, name]
    if entry["when"] == "hit":
        lines = ["ship add Kite", f"ship damage Kite {name}"]
    elif entry["when"] == "creation":
        lines = [f"crew add Bo society={name}"]
    elif entry["when"] == "throw":
        lines = [f"force Jo {name} --thrown --dice 5"]
    else:
        rolls = [f"roll Jo {skill} --force" for skill in entry.get("skills", ())]
        lines = [*give(kind, name), *MOMENTS.get(entry["when"], rolls)]
    said = duel.do(*lines).split("\n")
    assert [
        e
        for e in said
        if e.startswith("Reminder for ") and e.endswith(f": {name}, {entry['reminder']}")
    ]
    assert "Reminder" not in duel.do("roll Jo sing")
