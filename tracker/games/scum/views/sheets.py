"""The sheets of a character and of a ship."""

from collections.abc import Iterator

from tracker.core.cells import Gauge, Label
from tracker.core.things import Thing
from tracker.core.words import capital
from tracker.games.scum.rules import harm, settings
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.ships import GAMBIT_BOXES, ScumShip
from tracker.games.scum.rules.tables import ATTRIBUTES, SYSTEMS, skill_name
from tracker.games.scum.views.summaries import stress_gauge
from tracker.views.actions import Action, call, form
from tracker.views.panels import Row
from tracker.views.sheet_builder import SheetBuilder


def design(sheet: SheetBuilder, thing: Thing) -> bool:
    if isinstance(thing, Outlaw):
        _outlaw(sheet, thing)
    elif isinstance(thing, ScumShip):
        _ship(sheet, thing)
    return isinstance(thing, Outlaw | ScumShip)


def _outlaw(sheet: SheetBuilder, who: Outlaw) -> None:
    campaign = sheet.campaign
    sheet.subtitle("playbook")
    sheet.subtitle("heritage", "background")
    sheet.across(
        sheet.field("stress", "", stress_gauge(campaign, who), str(who.stress), always=True),
        sheet.field("trauma", always=True),
        _xp(sheet, who, "playbook", "xp", "XP"),
    )
    sheet.lines(*_harm(sheet, who))
    sheet.lines(*(sheet.field(name) for name in ("traumas", "losses", "conditions")))
    sheet.heading()
    sheet.columns(*(_attribute(sheet, who, name) for name in ATTRIBUTES))
    sheet.heading()
    sheet.across(
        _cred(sheet, who),
        sheet.field("stash"),
        sheet.field("lifestyle"),
        sheet.field("devotion", always=True) if settings.ESOTERIC.of(campaign) else None,
        sheet.field("activities", "Activities left"),
    )
    sheet.skip("starting", "devotion")
    sheet.lines(
        sheet.field("opening", "Set up", f"for a better {who.opening}"),
        *_load(sheet, who),
        *_abilities(sheet, who),
        sheet.field("special-armor", "Special armour"),
        *(sheet.field(name) for name in ("species", "weaknesses", "designs")),
        _rated(sheet, "feats", who.feats, "{} stress"),
        _rated(sheet, "assets", who.assets, "quality {}"),
        _rated(sheet, "crafted", who.crafted, "quality {}"),
        sheet.field("vices", "Vice"),
        *map(sheet.field, ("friend", "rival", "calling")),
        sheet.field("trigger", "XP for", f"tackling a problem with {who.trigger}"),
    )


def _xp(
    sheet: SheetBuilder, who: Playsheet, track: str, field: str, label: str | Label
) -> Row | None:
    marked = Gauge(who.xp.get(track, 0), who.xp_needed(sheet.campaign, track), bare=True)
    resist = [form("r", "resist", call("resist", who, track))] if track in ATTRIBUTES else []
    return sheet.field(field, label, marked, always=True, actions=resist)


def _cred(sheet: SheetBuilder, who: Playsheet) -> Row | None:
    return sheet.field(who.currency(sheet.campaign).name, "", f"{who.money:,}", always=True)


def _harm(sheet: SheetBuilder, who: Outlaw) -> Iterator[Row | None]:
    sheet.skip("harm", "healing")
    for place, (level, what) in enumerate(who.wounds):
        said = Label(f"{level} {what} ({harm.PENALTIES.get(level, 'fatal')})", "bad")
        treat = [Action("f", "treat", call("treat", who, what))]
        yield sheet.note(Label("" if place else "Harm", "dim"), said, actions=treat)
    if who.wounds:
        yield sheet.field("healing", always=True)


def _attribute(sheet: SheetBuilder, who: Outlaw, name: str) -> Iterator[Row | None]:
    """Its title is its xp track, as on the paper sheet."""
    sheet.skip(name)
    title = Label(f"{name.upper()} {who.attribute(sheet.campaign, name)}", "strong")
    yield _xp(sheet, who, name, f"{name}-xp", title)
    for skill in (skill_name(sheet.campaign, each) for each in ATTRIBUTES[name]):
        yield sheet.skill(skill, Label(capital(skill)))


def _load(sheet: SheetBuilder, who: Outlaw) -> Iterator[Row | None]:
    declare = [form("a", "declare gear", call("declare", who))]
    carried = Gauge(sum(who.gear.values()), who.most_load(sheet.campaign), bare=True)
    yield sheet.field("loadout", "Load", who.loadout, carried, actions=declare)
    yield sheet.field("gear", "", ", ".join(who.gear), actions=declare)
    yield sheet.field("armor-spent", "Armour spent", actions=declare)


def _rated(sheet: SheetBuilder, name: str, rated: dict[str, int], unit: str) -> Row | None:
    said = ", ".join(f"{each} ({unit.format(number)})" for each, number in rated.items())
    return sheet.field(name, "", said)


def _abilities(sheet: SheetBuilder, who: Playsheet) -> Iterator[Row | None]:
    held = who.all_abilities()
    yield sheet.field("abilities", "", ", ".join(held), always=bool(held))
    yield from (sheet.field(name, name) for name in who.takes_notes())


def _ship(sheet: SheetBuilder, ship: ScumShip) -> None:
    sheet.subtitle("type")
    sheet.subtitle("size", "reputation")
    gambits = Gauge(ship.gambits, max(ship.gambits, GAMBIT_BOXES), bare=True)
    sheet.columns(
        [_system(sheet, ship, name) for name in SYSTEMS],
        [
            sheet.field("crew-quality", "Crew", always=True, actions=_rolls(ship, "crew")),
            sheet.field("gambits", "", gambits, always=True),
            _xp(sheet, ship, "crew", "xp", "XP"),
        ],
        [
            _cred(sheet, ship),
            sheet.field("upkeep", always=True),
            sheet.field("debt"),
            sheet.field("unpaid", "Upkeep missed"),
        ],
    )
    sheet.heading()
    sheet.lines(
        sheet.field("location", "At"),
        *map(sheet.field, ("modules", "disabled", "patched", "faults")),
        _rated(sheet, "boxes", ship.boxes, "{} marked"),
        sheet.field("armor-spent", "Armour spent"),
        *_abilities(sheet, ship),
        sheet.field("contacts"),
        sheet.field("trigger", "XP for", ship.trigger),
    )


def _rolls(ship: ScumShip, rating: str) -> list[Action]:
    return [form("r", f"roll {capital(rating)}", call("roll", ship, rating))]


def _system(sheet: SheetBuilder, ship: ScumShip, name: str) -> Row | None:
    system, actions = ship.systems[name], _rolls(ship, name)
    actions.append(Action("x", "damage", call("ship damage", ship, name)))
    dots = Gauge(system.rating, max(system.rating, ship.limit(name)), "dots", bare=True)
    damage = [Label("✗" * min(system.damage, 4), "bad")] if system.damage else []
    return sheet.field(name, "", dots, *damage, always=True, actions=actions)
