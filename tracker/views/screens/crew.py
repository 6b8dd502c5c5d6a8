"""Crew: a row each, and the sheet of the one selected."""

from collections.abc import Iterator

from tracker.core.cells import Label
from tracker.core.things import Thing
from tracker.rules.money import Team
from tracker.rules.sheets import Character
from tracker.views.actions import Action, call
from tracker.views.listing import name_cell, person_row
from tracker.views.panels import Heading, Panel, Row
from tracker.views.sheet import sheet
from tracker.views.view import View

ADD_CHARACTER = Action("a", "add character", call("crew add"))


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    everyone, team = campaign.all(Character), campaign.only(Team)
    rows: list[Row | Heading] = [person_row(campaign, each) for each in everyone if each.active]
    if gone := [each for each in everyone if not each.active]:
        rows.append(Heading("Out of play"))
        rows += [Row([name_cell(each), Label(each.status, "dim")], each.id) for each in gone]
    # A crew with a ship may keep its money there, and an empty purse would only confuse.
    if team.money or (everyone and not campaign.ids_of("ship")):
        purse = team.currency(campaign).show(team.money)
        rows += [Heading("Shared"), Row(["Purse", Label(purse, "dim")], team.id)]
    empty = (
        "The players' characters, each with a sheet of tracks, ratings, conditions, money and "
        "gear. Press a to add one."
    )
    yield Panel(
        "crew", "Crew", rows, "left", [ADD_CHARACTER], empty, leads=True, share=0.36, snug=True
    )
    listed: list[Thing] = [*sorted(everyone, key=lambda each: not each.active), team]
    if rows and (chosen := view.chosen(listed)):
        yield sheet(view, chosen)
