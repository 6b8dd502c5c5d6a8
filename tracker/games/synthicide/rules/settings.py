"""The points on which tables differ, or the rules are unclear."""

from typing import Any

from tracker.core.settings import Setting

WEEKLY_HP = Setting("weekly-hp", 0, "HP that a week heals by itself.", label="Healing a week")
HP_BY_LEVEL = Setting(
    "hp-by-level",
    True,
    "Whether each level adds the bioclass's HP per level.",
    label="Levels add HP",
)
SHOCK = Setting(
    "shock-rule", False, "Whether one great hit can drop or kill outright.", label="Shock rule"
)
TP_PER_LEVEL = Setting(
    "tp-per-level", 0, "Lifetime TP for each level; at 0 the GM decides.", label="TP for a level"
)
WILL_USES = Setting("will-uses", 3, "Uses of Techless Will a day.", label="Techless Will uses")
WILL_TURNS = Setting(
    "will-turns",
    1,
    "Rounds that Techless Will lasts in battle.",
    label="Techless Will rounds",
    low=1,
)
WILL_UNCAPPED = Setting(
    "will-uncapped", False, "Whether Techless Will passes a Speed Rating.", label="Will beats armor"
)
BREED_TOUGHNESS = Setting(
    "breed-toughness",
    True,
    "Whether Dying Breed's later +1 may be Toughness.",
    label="Dying Breed Toughness",
)
UNARMED_ATT = Setting("unarmed-att", 0, "The ATT of fists.", label="Unarmed ATT", low=-10)
UNARMED_DMG = Setting("unarmed-dmg", -4, "The DMG of fists.", label="Unarmed DMG", low=-10)
DOCK_FEE = Setting("dock-fee", 5, "Lurans that a day in dock costs.", label="Dock fee")
TP_PRICES = {
    "proficiency": Setting(
        "proficiency-tp", 4, "The TP that a proficiency costs.", label="Proficiency price"
    ),
    "skill": Setting(
        "attack-skill-tp", 4, "The TP that an Attack Skill costs.", label="Attack Skill price"
    ),
    "focus": Setting("focus-tp", 3, "The TP that a Knowledge Focus costs.", label="Focus price"),
    "psychic": Setting(
        "psychic-tp", 4, "The TP that a psychic power costs.", label="Psychic power price"
    ),
    "tactical": Setting(
        "tactical-tp", 4, "The TP that a tactical power costs.", label="Tactical power price"
    ),
}
SETTINGS: tuple[Setting[Any], ...] = (
    WEEKLY_HP,
    HP_BY_LEVEL,
    SHOCK,
    TP_PER_LEVEL,
    BREED_TOUGHNESS,
    WILL_USES,
    WILL_TURNS,
    WILL_UNCAPPED,
    UNARMED_ATT,
    UNARMED_DMG,
    DOCK_FEE,
    *TP_PRICES.values(),
)
