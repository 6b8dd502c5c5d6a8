"""The sheets of a character, an NPC and a ship."""

from collections.abc import Iterator

from tracker.core.cells import Gauge, Label
from tracker.core.things import Thing
from tracker.core.words import capital, count
from tracker.games.synthicide.rules import fights, powers
from tracker.games.synthicide.rules.characters import MOST_CYNICISM, Sharper
from tracker.games.synthicide.rules.combatant import WILL_BONUS, Combatant
from tracker.games.synthicide.rules.fields import Traits
from tracker.games.synthicide.rules.gear import FISTS
from tracker.games.synthicide.rules.npcs import Foe
from tracker.games.synthicide.rules.records import WILL
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import ATTRIBUTES, LURANS, TRAITS
from tracker.games.synthicide.views.summaries import hp_bar
from tracker.games.synthicide.views.wording import titled, weapon_terms
from tracker.views.actions import Action, call, form
from tracker.views.panels import Row
from tracker.views.sheet import item_rows
from tracker.views.sheet_builder import SheetBuilder

BATTLE_NUMBERS = ("armor-defense", "toughness-defense", "nerve-defense", "ac", "reflex")
LISTED_TRAITS = ("talent", "mutation", "proficiency", "skill", "general", "ability")


def design(sheet: SheetBuilder, thing: Thing) -> bool:
    match thing:
        case Sharper():
            _sharper(sheet, thing)
        case Foe():
            _foe(sheet, thing)
        case Starship():
            _ship(sheet, thing)
        case _:
            return False
    return True


def _sharper(sheet: SheetBuilder, who: Sharper) -> None:
    sheet.subtitles.append(titled(f"level {who.level} {who.bioclass} {who.aspect}"))
    cynicism = Label(f"{who.cynicism}/{MOST_CYNICISM}", "warn" if who.cynicism else "plain")
    scores = [
        sheet.field("resolve"),
        sheet.field("cynicism", "", cynicism),
    ]
    _numbers(sheet, who, *scores)
    _arms(sheet, who, "weapons")
    sheet.heading("Powers")
    sheet.lines(*_daily_powers(sheet, who), *_focus_powers(sheet, who))
    sheet.heading("Stores")
    sheet.across(*_stores(sheet, who), sheet.field("tp", "TP"))
    _traits(sheet, who)
    _gear(sheet, who)
    sheet.heading("Character")
    sheet.across(sheet.field("level"), None if who.tp else sheet.field("tp", always=True))
    sheet.lines(
        sheet.field("motivation", "", capital(who.motivation)),
        *(
            sheet.field(choice, "", titled(getattr(who, choice)))
            for choice in ("bioclass", "legacy", "hardware", "aspect")
        ),
        *map(sheet.field, ("body-implants", "brain-implants", "aliases", "contacts", "backstory")),
    )
    sheet.skip("clashes")


def _foe(sheet: SheetBuilder, who: Foe) -> None:
    sheet.subtitle("role")
    _numbers(sheet, who, sheet.field("level", always=True))
    _arms(sheet, who, "attacks")
    sheet.lines(sheet.field("killer"))
    _traits(sheet, who)
    _gear(sheet, who)
    sheet.skip("dead")


def _numbers(sheet: SheetBuilder, who: Combatant, *beside_hp: Row | None) -> None:
    campaign = sheet.campaign
    sheet.across(sheet.field("hp", "", hp_bar(campaign, who)), *beside_hp)
    sheet.lines(
        sheet.field("state"),
        sheet.field("conditions"),
        sheet.field("party-bonuses"),
    )
    sheet.heading()
    attributes = [sheet.skill(name) for name in ATTRIBUTES]
    battle = {name: sheet.field(name, always=True) for name in BATTLE_NUMBERS}
    if (fight := fights.under_way(campaign)) and fight.turn == who.id:
        left = Label(f"{who.ac_left(campaign)}/{who.number(campaign, 'ac')}", "accent")
        battle["ac"] = sheet.field("ac", "", left, always=True)
    sheet.columns(attributes[:4], attributes[4:], battle.values())


def _arms(sheet: SheetBuilder, who: Combatant, field: str) -> None:
    """`field` is the one that `e` changes on a weapon's line."""
    campaign = sheet.campaign
    attacks = who.attacks(campaign)
    sheet.skip(*attacks)
    sheet.heading("Arms")
    for name, weapon in attacks.items():
        if name != FISTS or len(attacks) == 1 or who.has("brawler") or who.has("mega grip"):
            stowed = who.has_stowed(campaign, weapon)
            label = Label(capital(name), "dim" if stowed else "plain")
            terms = weapon_terms(weapon) + (", stowed" if stowed else "")
            attack = [form(key, "attack", call("attack", who, with_=name)) for key in "rw"]
            sheet.lines(sheet.field(field, label, terms, always=True, actions=attack))
    if worn := who.worn(campaign):
        terms = f"Armor {worn.bonus:+}, Speed Rating {worn.speed}"
        sheet.lines(sheet.field("armor", Label(capital(worn.name)), terms))


def _use(who: Sharper, power: str) -> list[Action]:
    return [form(key, "use", call("power", who, power)) for key in "rz"]


def _daily_powers(sheet: SheetBuilder, who: Sharper) -> Iterator[Row]:
    daily = who.daily_uses(sheet.campaign)
    sheet.skip(*daily)
    for name in dict.fromkeys([*daily, *who.of_kind("psychic", "tactical")]):
        most, left = daily.get(name, 0), who.uses_left(sheet.campaign, name)
        uses = [Gauge(left, most, "dots", bare=True)] if most else []
        if name == WILL:
            does = Label(f"{WILL_BONUS:+} to an attribute", "dim")
            yield sheet.note(titled(name), *uses, does)
            continue
        trait = who.traits[name]
        overcharge = f"overcharge {trait.overcharge} HP" if trait.overcharge else ""
        terms = [f"{trait.ac} AC" if trait.ac else "", overcharge]
        does = Label(", ".join(filter(None, terms)), "dim")
        yield sheet.note(titled(name), *uses, does, actions=_use(who, name))


def _focus_powers(sheet: SheetBuilder, who: Sharper) -> Iterator[Row | None]:
    by_focus: dict[str, list[str]] = {focus: [] for focus in who.of_kind("focus")}
    for power in who.of_kind("power"):
        by_focus.setdefault(who.focus_of(power), []).append(power)
    for focus, known in by_focus.items():
        words = ", ".join(map(titled, known)) or Label("Knowledge Focus", "dim")
        use = _use(who, known[0]) if known else []
        yield sheet.field(
            "powers" if known else "focuses", Label(titled(focus)), words, actions=use
        )


def _stores(sheet: SheetBuilder, who: Sharper) -> Iterator[Row | None]:
    yield sheet.field(LURANS.name, always=True)
    yield sheet.field("food", "", count(who.food, "day"))
    for name, words in (
        ("illuminix", count(who.illuminix, "dose")),
        ("supplies", LURANS.show(who.supplies)),
        ("unfed", Label(count(who.unfed, "day"), "warn")),
    ):
        if not sheet.fields[name].quiet:
            yield sheet.field(name, "", words)


def _traits(sheet: SheetBuilder, who: Combatant) -> None:
    lists = [field for field in sheet.fields.values() if isinstance(field, Traits)]
    usable = powers.usable(who) if isinstance(who, Sharper) else []
    sheet.skip(*(field.name for field in lists))
    sheet.heading("Traits" if isinstance(who, Sharper) else "Abilities")
    for name in who.of_kind(*LISTED_TRAITS):
        field = next((each.name for each in lists if name in each.value), lists[0].name)
        does = "switched off" if name in who.clashes else TRAITS.get(name, {}).get("does", "")
        use = _use(who, name) if isinstance(who, Sharper) and name in usable else []
        label = Label(titled(name))
        sheet.lines(sheet.field(field, label, Label(does, "dim"), always=True, actions=use))


def _gear(sheet: SheetBuilder, who: Combatant) -> None:
    """The game has no carrying rules, so sizes show only to a crew that shares a caravan."""
    if not sheet.campaign.ids_of("caravan"):
        rows = item_rows(sheet.campaign, who)
        sheet.listed((row._replace(cells=[row.cells[0], *row.cells[2:]]) for row in rows), "Gear")


def _ship(sheet: SheetBuilder, ship: Starship) -> None:
    sheet.subtitle("type")
    berth = Label("clamped", "warn") if ship.fees and not ship.clamp_hacked else Label("docked")
    days = count(ship.food, "day")
    sheet.columns(
        [
            sheet.field("hp", "", Gauge(ship.hp, ship.most_hp, "bar", "good")),
            sheet.field("fuel", "", Gauge(ship.fuel, ship.tank, "bar")),
            sheet.field("food", "", f"{days} for one"),
            sheet.field(LURANS.name, always=True),
        ],
        [
            sheet.field("docked", "Berth", berth if ship.docked else "under way", always=True),
            sheet.field("unpaid-fees"),
            sheet.field("clamp-hacked", "Clamp", Label("hacked open", "good")),
            sheet.field("debt"),
        ],
    )
    sheet.heading("Build")
    fuel_price = f"{LURANS.show(ship.fuel_price)} a unit"
    sheet.columns(
        map(sheet.field, ("type", "threshold", "velocity", "price")),
        [
            *map(sheet.field, ("people", "crates", "tank")),
            sheet.field("fuel-price", "", fuel_price),
        ],
    )
    sheet.heading()
    sheet.lines(sheet.field("modules"))
