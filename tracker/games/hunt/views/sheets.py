"""The sheets of a hunter, a vehicle, a faction and an enemy."""

from collections.abc import Iterator

from tracker.core.cells import Gauge, Label, Tone
from tracker.core.things import Thing
from tracker.core.words import capital
from tracker.games.hunt.rules import advancement, gear
from tracker.games.hunt.rules.characters import CONCEPT, Hunter
from tracker.games.hunt.rules.factions import HuntFaction
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.ships import Vehicle
from tracker.games.hunt.rules.skills import DEFEATED_AT, Motivated, Skilled
from tracker.games.hunt.rules.tables import RANKS, SKILLS, maneuver_summary, techniques
from tracker.games.hunt.views.summaries import titled
from tracker.views.actions import call, form
from tracker.views.listing import listing
from tracker.views.panels import Row
from tracker.views.sheet import item_rows
from tracker.views.sheet_builder import SheetBuilder

RANK_TONES: dict[str, Tone] = {"bad": "warn", "competent": "good", "gifted": "good"}


def design(sheet: SheetBuilder, thing: Thing) -> bool:
    if isinstance(thing, Hunter):
        _hunter(sheet, thing)
    elif isinstance(thing, Vehicle):
        _vehicle(sheet, thing)
    elif isinstance(thing, HuntFaction) and thing.player:
        sheet.across(*_dice(sheet, thing), sheet.field("scale"), sheet.field("hunts"))
        _skills(sheet, thing)
        sheet.lines(*_motives(sheet, thing))
    elif isinstance(thing, Enemy):
        _enemy(sheet, thing)
    else:
        return False
    return True


def _hunter(sheet: SheetBuilder, hunter: Hunter) -> None:
    campaign = sheet.campaign
    sheet.subtitle("species")
    sheet.across(*_dice(sheet, hunter), _injury(sheet, hunter))
    if states := hunter.states(campaign):
        sheet.lines(sheet.note(Label(", ".join(states), "bad")))
    _skills(sheet, hunter)
    use = [form("r", "use it", call("technique", hunter))]
    technique = f"{titled(hunter.technique)}: {techniques().get(hunter.technique)}"
    sheet.lines(*_motives(sheet, hunter), sheet.field("technique", "", technique, actions=use))
    sheet.listed(_gear(sheet, hunter), "Gear")
    sheet.heading()
    tally, price = advancement.price_of(campaign, hunter)
    toward = f"{getattr(hunter, tally)} of {price} for an advance"
    sheet.lines(sheet.field(tally, "", toward))
    rest = ("despicable", "hauntings", "obsessions", *CONCEPT)
    sheet.lines(*(sheet.field(name) for name in rest))


def _dice(sheet: SheetBuilder, who: Motivated) -> Iterator[Row | None]:
    yield sheet.field("md", "", Label(str(who.md), "strong"), always=True)
    yield sheet.field("pending")


def _injury(sheet: SheetBuilder, who: Skilled) -> Row | None:
    felt = Gauge(who.injury(sheet.campaign), DEFEATED_AT, tone="bad", bare=True)
    return sheet.field("injury", "", felt, always=True)


def _skills(sheet: SheetBuilder, who: Skilled) -> None:
    """Injuries and consequences, then the skills and talents."""
    for each in who.fallout(sheet.campaign):
        row = listing(sheet.campaign, each)
        sheet.listed([row._replace(cells=[Label(each.name, "warn"), *row.cells[1:]])])
    sheet.heading()
    sheet.spread((_skill(sheet, who, skill) for skill in SKILLS), 2)
    sheet.heading()
    sheet.lines(sheet.field("talents"))


def _skill(sheet: SheetBuilder, who: Skilled, skill: str) -> Row | None:
    rank = who.rank(skill)
    said = Label(f"{RANKS[rank]}+ {capital(rank)}", RANK_TONES.get(rank, "plain"))
    born = [Label("+1", "accent")] if who.species_bonus(skill) else []
    return sheet.skill(skill, Label(capital(skill)), said, *born)


def _motives(sheet: SheetBuilder, who: Motivated) -> Iterator[Row | None]:
    yield sheet.field("motivations", "", ", ".join(map(capital, who.motivations)))
    sheet.skip("maneuvers")
    for place, name in enumerate(who.maneuvers):
        said = f"{capital(name)}: {maneuver_summary(name)}"
        yield sheet.field("maneuvers", " " if place else "", said)


def _gear(sheet: SheetBuilder, who: Hunter | Vehicle) -> Iterator[Row]:
    carried = {each.id: each for each in gear.carried(sheet.campaign, who)}
    for row in item_rows(sheet.campaign, who):
        item = carried.get(row.thing or 0)
        said = (
            [Label(f"  {', '.join(item.descriptors)}", "dim")] if item and item.descriptors else []
        )
        yield row._replace(cells=[row.cells[0], *row.cells[2:]], below=said)


def _vehicle(sheet: SheetBuilder, vehicle: Vehicle) -> None:
    sheet.across(_injury(sheet, vehicle), sheet.field("scale", "", f"×{vehicle.scale}"))
    _skills(sheet, vehicle)
    sheet.listed(_gear(sheet, vehicle), "Aboard")


def _enemy(sheet: SheetBuilder, enemy: Enemy) -> None:
    sheet.subtitle("role")
    against = [form("r", "roll against", call("roll", "", game=enemy.game, against=enemy))]
    figures = ["threshold", "severity", "attack", "armor", "shields", "edge", "scale"]
    figures += ["ignores-armor", "ignores-shields"]
    if enemy.is_bystander:
        sheet.skip("difficulty", "nature", *figures)
    else:
        left = Gauge(enemy.difficulty, max(1, enemy.full), tone="warn")
        sheet.lines(sheet.field("difficulty", "", left, always=True, actions=against))
        sheet.spread(sheet.field(name, actions=against) for name in figures)
    sheet.lines(*(_enemy_task(sheet, enemy, skill) for skill in enemy.by_skill))
    sheet.lines(*(sheet.field(name) for name in ("talents", "using", "who", "what", "approach")))


def _enemy_task(sheet: SheetBuilder, enemy: Enemy, skill: str) -> Row | None:
    oppose = form("r", "oppose", call("roll", "", game=enemy.game, against=enemy, oppose=skill))
    return sheet.field(skill, "", str(enemy.enemy_task(skill)), actions=[oppose])
