"""Loading a thing's saved state, where fields cannot say all of it."""

from tracker.commands.values import Value
from tracker.commands.verbs import argument, change, flag, text
from tracker.commands.world import game_option
from tracker.exchange import states
from tracker.rules import names
from tracker.rules.campaign import Campaign
from tracker.rules.events import Event, Events
from tracker.rules.game import game_of
from tracker.rules.kinds import CORE, model_for
from tracker.rules.things import Thing

KIND = Value(name="kind", suggest=lambda campaign, given: CORE)


@change("load new", """load new place "Cinder Quay" '{"within": "@Saltgate"}'""")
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
    kinds = {*CORE, *(model.kind for model in game_of(game).models)}
    model = model_for(names.pick(kind, sorted(kinds), "kind of thing"), game)
    known = campaign.candidates(name, Thing, whole=True)
    if unless_known and known and known[0].kind == model.kind:
        return iter([Event(f"{known[0]} is here already, and stays as it is")])
    return states.load_new(campaign, model, name, state)


@change("load onto", """load onto Saltgate '{"notes": "Shut for the winter"}'""")
@argument("thing")
@text("state", required=True)
def load_onto(campaign: Campaign, thing: str, state: str) -> Events:
    """Put saved values into a thing, with no knock-on effects. `export script` writes it."""
    return states.load_onto(campaign, states.labelled(campaign, thing), state)
