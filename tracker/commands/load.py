"""Loading a thing's saved state, where fields cannot say all of it."""

from tracker.commands.world import game_option
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.game import game_of
from tracker.core.models import model_for
from tracker.core.registry import GAME_FILE, KINDS
from tracker.core.things import Thing
from tracker.exchange import states
from tracker.language.declarations import argument, change, flag, text
from tracker.language.values import Value

KIND = Value(name="kind", suggest=lambda campaign, given: KINDS)


@change(
    "load new", """load new place "Cinder Quay" '{"within": "@Saltgate"}'""", title="Load a thing"
)
@argument("kind", KIND)
@argument("name")
@text("state", required=True)
@game_option
@flag("--unless-known", "Keep any of that kind and name that is here already.")
def load_new(
    campaign: Campaign, kind: str, name: str, state: str, game: str | None, unless_known: bool
) -> Events:
    """Add a thing exactly as it was saved, with no starting values. `export script` writes it."""
    game = "" if game in (None, "none") else str(game)
    kinds = {*KINDS, *(model.kind for model in game_of(game).models)}
    model = model_for(names.pick(kind, sorted(kinds), "kind of thing"), game)
    known = campaign.candidates(name, Thing, whole=True)
    if model.kind == GAME_FILE:
        known, unless_known = campaign.all(model), True
    if unless_known and known and known[0].kind == model.kind:
        return iter([Event(f"{known[0]} is here already, and stays as it is", known[0])])
    return states.load_new(campaign, model, name, state)


@change(
    "load onto",
    """load onto Saltgate '{"notes": "Shut for the winter"}'""",
    title="Load onto a thing",
)
@argument("thing")
@text("state", required=True)
def load_onto(campaign: Campaign, thing: str, state: str) -> Events:
    """Put saved values into a thing, with no knock-on effects. `export script` writes it."""
    return states.load_onto(campaign, states.labelled(campaign, thing), state)
