"""How the game's rules plug in."""

from collections.abc import Collection, Iterable

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.game import Game, Moment
from tracker.core.things import Thing
from tracker.games.synthicide.rules import creation, fights, living, missions, party_bonuses
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.fights import Battle
from tracker.games.synthicide.rules.gear import Gear
from tracker.games.synthicide.rules.missions import Mission
from tracker.games.synthicide.rules.npcs import Foe
from tracker.games.synthicide.rules.questions import GiveAwards
from tracker.games.synthicide.rules.settings import SETTINGS
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import GEAR, LURANS


class Synthicide(Game):
    currency = LURANS
    models = (Sharper, Foe, Starship, Battle, Mission, Gear)
    settings = SETTINGS

    def begin(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        return thing.build(thing.type) if isinstance(thing, Starship) else ()

    def review(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        return creation.review(campaign, thing) if isinstance(thing, Sharper) else ()

    def react(self, campaign: Campaign, moment: Moment, thing: Thing) -> Events:
        if moment == "scene end":
            party_bonuses.leave_place(campaign)
            _end_fades(campaign)
        match moment, thing:
            case "scene round", Battle(order=[_, *_]) as fight:
                yield from fights.new_round(campaign, fight)
            case "scene end", Battle(order=[_, *_]) as fight:
                yield from fights.end(campaign, fight)
            case "job end", Mission(state="done", risk=risk) as job if risk:
                yield from missions.pay_tp(living.sharpers(campaign), risk, job)
            case "session end", _:
                for sharper in living.sharpers(campaign):
                    sharper.awards_due = True
                    yield Event(
                        f"{sharper}'s awards are due", sharper, question=GiveAwards(sharper)
                    )

    def upkeep(self, campaign: Campaign, span: Span) -> Events:
        if fight := fights.under_way(campaign):
            yield from fights.end(campaign, fight)
        _end_fades(campaign)
        yield from living.pass_span(campaign, span)

    def peril(self, campaign: Campaign, span: Span) -> Event | None:
        return living.peril(campaign, span)

    def item_sizes(self, campaign: Campaign) -> dict[str, str]:
        return {name: entry["size"] for name, entry in GEAR["gear"].items()}


def _end_fades(campaign: Campaign) -> None:
    """A Fade that was used outside a fight lasts until time passes or the scene ends."""
    for sharper in campaign.all(Sharper):
        sharper.end_fade()


GAME = Synthicide()
