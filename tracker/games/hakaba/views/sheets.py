"""The sheets of a hero, a creature and the caravan."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from tracker.core.cells import Cell, Gauge, Label
from tracker.core.things import Thing
from tracker.games.hakaba.rules import pace, tables
from tracker.games.hakaba.rules.characters import COUNTS, STATS, Hero
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.views import details
from tracker.games.hakaba.views.summaries import gear_state
from tracker.rules import bulk, inventory
from tracker.rules.bulk import STONE
from tracker.views import slots
from tracker.views.actions import Action, call, form
from tracker.views.listing import name_cell
from tracker.views.panels import Row
from tracker.views.sheet import item_rows
from tracker.views.sheet_builder import SheetBuilder


def design(sheet: SheetBuilder, thing: Thing) -> bool:
    if isinstance(thing, Hero):
        _hero(sheet, thing)
    elif isinstance(thing, Creature):
        _creature(sheet, thing)
    elif isinstance(thing, Convoy):
        _convoy(sheet, thing)
    return isinstance(thing, Hero | Creature | Convoy)


def _hero(sheet: SheetBuilder, hero: Hero) -> None:
    campaign = sheet.campaign
    sheet.subtitle("background")
    out = [Label("out of action", "bad")] if hero.out_of_action(campaign) else []
    injuries = sheet.fields["injuries"].cells()
    xp: list[Cell] = [f"{hero.xp:,}"]
    if levels_ahead := tables.table("heroes", "xp")[hero.level + 1 :]:
        xp.append(Label(f"of {levels_ahead[0]:,}", "dim"))
    sheet.columns(
        [_stat(sheet, hero, stat) for stat in STATS],
        [
            sheet.field("injuries", "", *injuries, *out, always=True),
            sheet.field("level", always=True),
            sheet.field("xp", "", *xp, always=True),
        ],
        [sheet.field(name.replace("_", "-")) for name in COUNTS],
    )
    sheet.heading()
    sheet.columns(_body(sheet, hero), _mind(sheet, hero))
    sheet.skip("conditions", "suppressed")
    sheet.heading()
    sheet.lines(*(sheet.field(name) for name in ("corruption", "sacrifice", "ties", "action")))
    sheet.listed(details.studies(hero))


def _stat(sheet: SheetBuilder, hero: Hero, stat: str) -> Row | None:
    pips = Gauge(hero.stat(stat), hero.maximum(stat), "dots", bare=True)
    return sheet.skill(stat, "", str(hero.stat(stat)), pips)


def _title(sheet: SheetBuilder, kind: str, load: int, capacity: int) -> Row:
    text = f"{kind} {bulk.measured(load, STONE)} of {capacity // STONE}"
    return sheet.note(Label(f"{text}, over", "bad") if load > capacity else Label(text, "strong"))


def _taken(stones: int) -> Gauge:
    return Gauge(pips := min(stones, slots.MOST_PIPS), pips, bare=True)


def _free(sheet: SheetBuilder, stones: int, *actions: Action) -> Iterator[Row]:
    if stones > 0:
        yield sheet.note(Label("free", "dim"), _taken(stones)._replace(value=0), actions=actions)


def _body(sheet: SheetBuilder, hero: Hero) -> Iterator[Row]:
    """The physical slots."""
    campaign = sheet.campaign
    yield _title(sheet, "PHYSICAL", hero.load(campaign), hero.capacity(campaign))
    for item, row in zip(hero.items(campaign), item_rows(campaign, hero), strict=True):
        pips = "■" * min(ceil(item.bulk / STONE), slots.MOST_PIPS)
        cells: list[Cell] = [row.cells[0], Label(f"{pips:2}", "accent")]
        actions = list(row.actions)
        if isinstance(item, Gear):
            cells += gear_state(campaign, item)
            if item.sort in ("melee", "ranged"):
                actions.append(form("r", "attack", call("attack", hero, with_=item.name)))
        yield row._replace(cells=cells, actions=actions)
    yield from _conditions(sheet, hero, "physical", hero.timed_conditions(campaign))
    yield from _traits(sheet, hero, "spellbooks", hero.spellbooks)
    yield from _pets(sheet, hero, "physical")
    yield from _free(sheet, hero.room(campaign) // STONE, _add_item(hero))


def _add_item(hero: Hero) -> Action:
    return Action("a", "add item", call("item add", to=hero))


def _mind(sheet: SheetBuilder, hero: Hero) -> Iterator[Row]:
    """The metaphysical slots."""
    campaign = sheet.campaign
    held, most = len(hero.mind(campaign)), hero.mind_slots(campaign)
    yield _title(sheet, "METAPHYSICAL", held * STONE, most * STONE)
    for name in ("skills", "spells", "mutations", "powers", "implants"):
        yield from _traits(sheet, hero, name, getattr(hero, name))
    yield from _pets(sheet, hero, "metaphysical")
    yield from _conditions(sheet, hero, "metaphysical", hero.afflictions)
    yield from _free(sheet, most - held, form("a", "add trait", call("learn", hero)))


def _traits(sheet: SheetBuilder, hero: Hero, field: str, traits: list[str]) -> Iterator[Row]:
    for trait in traits:
        sort, roll = field.removesuffix("s"), form("r", "roll", call("roll", hero))
        if field == "skills":
            sort, roll = hero.rank(trait), form("r", f"roll {trait}", call("roll", hero, trait))
        elif field in ("spells", "spellbooks"):
            roll = form("r", "cast", call("cast", hero, trait, ask=True))
        said = Label("suppressed", "warn") if trait in hero.suppressed else Label(sort, "dim")
        if row := sheet.field(field, Label(trait), said, actions=[roll]):
            yield row


def _pets(sheet: SheetBuilder, hero: Hero, slot: str) -> Iterator[Row]:
    sheet.skip("pets")
    for pet in hero.pets(sheet.campaign, slot):
        said = Label("suppressed", "warn") if pet.name in hero.suppressed else Label("pet", "dim")
        yield Row([name_cell(pet), said], pet.id)


def _conditions(sheet: SheetBuilder, hero: Hero, kind: str, shown: list[str]) -> Iterator[Row]:
    """`shown` is each condition with how long it has left."""
    counts = Counter(zip(hero.conditions_of(kind), shown, strict=True))
    for (condition, words), count in counts.items():
        actions = [Action("f", "treat", call("treat", hero, condition))]
        actions.append(form("r", "roll", call("roll", hero)))
        name, pips = Label(inventory.some(words, count), "warn"), _taken(count)
        if row := sheet.field(kind, name, pips._replace(tone="warn"), actions=actions):
            yield row


def _creature(sheet: SheetBuilder, creature: Creature) -> None:
    sheet.subtitle("role")
    morale = [form("r", "morale", call("roll", creature))]
    defeated = [Label("defeated", "bad")] if creature.defeated else []
    injuries = [*sheet.fields["injuries"].cells(), *defeated]
    sheet.across(
        sheet.field("injuries", "", *injuries, always=True, actions=morale),
        sheet.field("level", always=True, actions=morale),
        sheet.field("morale", always=True, actions=morale),
    )
    sheet.lines(sheet.field("conditions"), sheet.field("immune", actions=morale))


def _convoy(sheet: SheetBuilder, convoy: Convoy) -> None:
    campaign = sheet.campaign
    where = convoy.whereabouts(campaign)
    sheet.lines(sheet.field("at", "Now", where, always=True), sheet.field("bound"))
    tally = Gauge(convoy.tally, pace.DAYS_IN_A_WEEK, tone="warn")
    sheet.lines(sheet.field("tally", "", tally, always=True))
    sheet.lines(*map(sheet.field, ("slow", "fast", "terrain", "dry", "fasting", "necromancer")))
    sheet.heading()
    sheet.columns(
        map(sheet.field, ("supplies", "fuel", "load", "capacity")),
        [sheet.field("cash", always=True), sheet.field("debt"), sheet.field("arrears")],
    )
    sheet.heading()
    rest = ("financier", "quest", "interests", "misfortunes", "encounters")
    sheet.lines(*map(sheet.field, rest))
    sheet.listed(details.of(campaign, convoy))
