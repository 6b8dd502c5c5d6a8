"""What each kind of thing shows after its name in a list."""

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.things import Thing
from tracker.games.synthicide.rules.characters import MOST_RESOLVE, Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import LURANS
from tracker.views.game import Summary


def hp_bar(campaign: Campaign, who: Combatant) -> Gauge:
    hp, most = who.hp(campaign), who.number(campaign, "hp.max")
    return Gauge(hp, most, "bar", "good" if hp * 2 > most else "warn" if hp * 4 > most else "bad")


def sharper_summary(campaign: Campaign, sharper: Sharper) -> list[Cell]:
    resolve = Gauge(sharper.resolve, MOST_RESOLVE, "dots", label="Resolve", bare=True)
    return [hp_bar(campaign, sharper), resolve]


def combatant_summary(campaign: Campaign, combatant: Combatant) -> list[Cell]:
    return [hp_bar(campaign, combatant)]


def gear_summary(campaign: Campaign, item: Gear) -> list[Cell]:
    return [Label(" ".join(filter(None, [item.numbers, item.location])), "dim")]


def starship_summary(campaign: Campaign, starship: Starship) -> list[Cell]:
    where = "docked" if starship.docked else "under way"
    berth = Label(f"{where}, owes {LURANS.show(starship.debt)}" if starship.debt else where, "dim")
    return [
        Gauge(starship.hp, starship.most_hp, "bar", "good"),
        f"fuel {starship.fuel}/{starship.tank}",
        berth,
    ]


SUMMARIES: dict[type[Thing], Summary] = {
    Sharper: sharper_summary,
    Combatant: combatant_summary,
    Gear: gear_summary,
    Starship: starship_summary,
}
