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


def spoken(key: str) -> str:
    """`left-arm` as `left arm`."""
    return key.replace("-", " ")


def being_summary(campaign: Campaign, being: BeingSheet) -> list[Cell]:
    cells: list[Cell] = [_health(being), Gauge(being.luck, being.most_luck, "dots", label="Luck")]
    if being.disciplines():
        cells.append(Gauge(being.mp, being.total("pow"), "meter", label="MP"))
    return cells


def troubles(being: Being) -> list[str]:
    """Their two worst wounds, and their fatigue."""
    wounds = [f"{spoken(at)} {being.hp(at)}/{being.most_hp(at)}" for at in being.worst_first()[:2]]
    return wounds + ([FATIGUE[len(being.fatigue)]] if being.fatigue else [])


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
    worst = max(map(being.severity, being.wounds), default=Severity.NONE)
    return Label(worst.name.lower() if worst else "unhurt", TONES[worst])


SUMMARIES: dict[type[Thing], Summary] = {
    BeingSheet: being_summary,
    Gear: gear_summary,
    Starship: starship_summary,
}
