"""Giving a campaign a game file, or a new version of one that it has."""

from typing import cast

from tracker.core.calendar import date_system
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.registry import GAME_FILE, file_game
from tracker.games.own.rules import game_files, sheets, upkeep
from tracker.games.own.rules.game_files import GameFile
from tracker.games.own.rules.models import model_of
from tracker.games.own.rules.schema import NUMBERS, CalendarRule
from tracker.games.own.rules.sheets import FileSheet
from tracker.games.own.rules.values import Kept, fits
from tracker.rules.calendars.naming import set_calendar
from tracker.rules.sheets import Track


def add(campaign: Campaign, source: str) -> Events:
    """The file has been checked."""
    rules = game_files.read(source)
    game = file_game(rules.key)
    played = list(upkeep.sheets_of(campaign, game))
    maxima = {each.id: _maxima(campaign, each) for each in played}
    earlier = game_files.rules_of(campaign, game) if game_files.kept(campaign, game) else None
    if id_ := game_files.kept(campaign, game):
        file = campaign.get(id_, GameFile)
        if file.source == source:
            yield Event(f"{file} is here already, just as in that file", file)
            return
        file.name, file.source = rules.title, source
        yield Event(f"New rules for {file}", file)
    else:
        model = cast(type[GameFile], model_of(game, GAME_FILE))
        file = campaign.add(model(name=rules.title, source=source))
        yield Event(f"New game: {file}, with the key {rules.key}", file)
    for sheet in played:
        yield from _refit(campaign, sheet, maxima[sheet.id])
    if rules.calendar and not (earlier and earlier.calendar == rules.calendar):
        yield from _begin_calendar(campaign, rules.calendar)


def _begin_calendar(campaign: Campaign, rule: CalendarRule) -> Events:
    if date_system(campaign):
        yield Event("The campaign keeps the calendar that it has. `calendar set` changes it")
    else:
        yield from set_calendar(campaign, rule.months, rule.weekdays, rule.today)


def _maxima(campaign: Campaign, sheet: FileSheet) -> dict[str, int | None]:
    now = sheet.now(campaign)
    return {n: now.ends(n)[1] for n, rule in now.sheet.fields.items() if rule.type == "track"}


def _refit(campaign: Campaign, sheet: FileSheet, maxima: dict[str, int | None]) -> Events:
    """Nothing that a sheet held is lost, and what was set aside comes back with its field."""
    layout, held, sheet.values, sheet.last_roll = sheet.layout(campaign), sheet.values, {}, None
    for old, value in held.items():
        name = layout.called(old)
        if name and fits(layout.fields[name], value):
            sheet.values[name] = value
        elif value not in ("", []):
            kept_as = _set_aside(sheet, f"old {old}" if name else old, value, maxima.get(old))
            yield Event(f"{sheet} keeps {kept_as} as a free-form field", sheet)
    own = {field.name: field for field in sheet.common_fields(campaign)}
    for field in sheet.fields(campaign):
        if field.writable and field.name not in sheet.values and field.name in sheet.own_fields():
            try:
                field.store(field.parse(campaign, own[field.name].text()))
            except Refusal:
                continue
            del sheet.own_fields()[field.name][field.name]
    for name, home in sheet.own_fields().items():
        if name in layout.fields:
            home[_free_name(sheet, f"old {name}")] = home.pop(name)
    sheets.fill_in(campaign, sheet)
    numbers = {n: (None, None) for n, rule in layout.fields.items() if rule.type in NUMBERS}
    yield from sheets.follow_ends(campaign, sheet, dict(numbers))


def _free_name(sheet: FileSheet, name: str) -> str:
    while name in sheet.own_fields():
        name = f"old {name}"
    return name


def _set_aside(sheet: FileSheet, name: str, value: Kept, maximum: int | None) -> str:
    name = _free_name(sheet, name)
    if isinstance(value, bool | str | list):
        sheet.details[name] = sheets.said(value)
    elif maximum is not None and 0 <= value <= maximum:
        sheet.tracks[name] = Track(value=value, maximum=maximum)
    else:
        sheet.ratings[name] = value
    return name
