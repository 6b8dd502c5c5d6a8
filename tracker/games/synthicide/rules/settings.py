"""The points on which tables differ, or the rules are unclear."""

from typing import Any

from tracker.core.settings import Setting

WEEKLY_HP = Setting("weekly-hp", 0, "HP that a week heals by itself.")
HP_BY_LEVEL = Setting("hp-by-level", True, "Whether each level adds the bioclass's HP per level.")
SHOCK = Setting("shock-rule", False, "Whether one great hit can drop or kill outright.")
TP_PER_LEVEL = Setting("tp-per-level", 0, "Lifetime TP for each level; at 0 the GM decides.")
WILL_USES = Setting("will-uses", 3, "Uses of Techless Will a day.")
WILL_TURNS = Setting("will-turns", 1, "Rounds that Techless Will lasts in battle.", low=1)
WILL_UNCAPPED = Setting("will-uncapped", False, "Whether Techless Will passes a Speed Rating.")
BREED_TOUGHNESS = Setting(
    "breed-toughness", True, "Whether Dying Breed's later +1 may be Toughness."
)
UNARMED_ATT = Setting("unarmed-att", 0, "The ATT of fists.", low=-10)
UNARMED_DMG = Setting("unarmed-dmg", -4, "The DMG of fists.", low=-10)
DOCK_FEE = Setting("dock-fee", 5, "Lurans that a day in dock costs.")
TP_PRICES = {
    "proficiency": Setting("proficiency-tp", 4, "The TP that a proficiency costs."),
    "skill": Setting("attack-skill-tp", 4, "The TP that an Attack Skill costs."),
    "focus": Setting("focus-tp", 3, "The TP that a Knowledge Focus costs."),
    "psychic": Setting("psychic-tp", 4, "The TP that a psychic power costs."),
    "tactical": Setting("tactical-tp", 4, "The TP that a tactical power costs."),
}
SETTINGS: list[Setting[Any]] = [WEEKLY_HP, HP_BY_LEVEL, SHOCK, TP_PER_LEVEL, BREED_TOUGHNESS]
SETTINGS += [WILL_USES, WILL_TURNS, WILL_UNCAPPED, UNARMED_ATT, UNARMED_DMG, DOCK_FEE]
SETTINGS += TP_PRICES.values()
