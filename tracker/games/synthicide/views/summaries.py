"""What each kind of thing shows after its name in a list."""

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.things import Thing
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import LURANS
from tracker.views.game import Summary


def sharper_summary(campaign: Campaign, sharper: Sharper) -> list[Cell]:
    hp, state = combatant_summary(campaign, sharper)
    scores = Label(f"Res {sharper.resolve} Cyn {sharper.cynicism}", "dim")
    return [hp, state if sharper.state(campaign) or sharper.conditions else scores]


def combatant_summary(campaign: Campaign, combatant: Combatant) -> list[Cell]:
    state = ", ".join([*combatant.state(campaign), *combatant.conditions])
    return [
        f"HP {combatant.hp(campaign)}/{combatant.number(campaign, 'hp.max')}",
        Label(state, "warn"),
    ]


def gear_summary(campaign: Campaign, item: Gear) -> list[Cell]:
    return [Label(" ".join(filter(None, [item.numbers, item.location])), "dim")]


def starship_summary(campaign: Campaign, starship: Starship) -> list[Cell]:
    where = "docked" if starship.docked else "under way"
    berth = Label(f"{where}, owes {LURANS.show(starship.debt)}" if starship.debt else where, "dim")
    return [f"HP {starship.hp}/{starship.most_hp}", f"fuel {starship.fuel}/{starship.tank}", berth]


SUMMARIES: dict[type[Thing], Summary] = {
    Sharper: sharper_summary,
    Combatant: combatant_summary,
    Gear: gear_summary,
    Starship: starship_summary,
}
