"""What each kind of thing shows after its name in a list."""

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label, Tone
from tracker.core.things import Thing
from tracker.games.mythic.rules.being import Being, Severity
from tracker.games.mythic.rules.characters import BeingSheet
from tracker.games.mythic.rules.gear import Gear
from tracker.games.mythic.rules.ships import Starship
from tracker.games.mythic.rules.tables import FATIGUE
from tracker.views.game import Summary
from tracker.views.summaries import ship_summary

TONES: tuple[Tone, ...] = ("good", "plain", "warn", "bad")


def being_summary(campaign: Campaign, being: BeingSheet) -> list[Cell]:
    cells: list[Cell] = [_health(being)]
    if being.disciplines():
        cells.append(Gauge(being.mp, being.total("pow"), "meter", label="MP"))
    return [*cells, Gauge(being.luck, being.most_luck, "dots", label="luck")]


def gear_summary(campaign: Campaign, item: Gear) -> list[Cell]:
    return [Label(item.summary, "dim")]


def starship_summary(campaign: Campaign, starship: Starship) -> list[Cell]:
    if not starship.structure:
        return [Label("wrecked", "bad")]
    return [
        Gauge(starship.structure, starship.max_structure, "meter", label="structure"),
        Gauge(starship.shields, starship.max_shields, "meter", label="shields"),
        *ship_summary(campaign, starship)[:1],
    ]


def _health(being: Being) -> Label:
    if being.dying or being.helpless:
        return Label("dying" if being.dying else being.helpless, "bad")
    worst = being.worst_first()[:1]
    troubles = [f"{at} {being.hp(at)}/{being.most_hp(at)}" for at in worst] + being.conditions
    troubles += [FATIGUE[len(being.fatigue)]] if being.fatigue else []
    severity = max(map(being.severity, worst), default=Severity(bool(troubles)))
    return Label(", ".join(troubles) or "unhurt", TONES[severity])


SUMMARIES: dict[type[Thing], Summary] = {
    BeingSheet: being_summary,
    Gear: gear_summary,
    Starship: starship_summary,
}
