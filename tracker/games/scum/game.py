"""How the game's rules plug in."""

from collections.abc import Collection, Iterable

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.game import Currency, Game, Moment
from tracker.core.things import Thing
from tracker.games.scum.rules import activities, checklist, creation, job, reminders, settings
from tracker.games.scum.rules.characters import Outlaw, crewed_ships
from tracker.games.scum.rules.cult import Acolytes, Cult
from tracker.games.scum.rules.fields import Suggesting
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.legion import Front, Legion
from tracker.games.scum.rules.ships import ScumShip, start_as_its_type
from tracker.games.scum.rules.world import ScumFaction, ScumNpc, ScumPlace
from tracker.rules.downtime import Downtime
from tracker.rules.jobs import Job


class Scum(Game):
    currency = Currency("cred", "{} cred")
    models = (
        Outlaw,
        ScumShip,
        ScumJob,
        ScumFaction,
        ScumPlace,
        ScumNpc,
        Cult,
        Acolytes,
        Legion,
        Front,
    )
    settings = settings.SETTINGS

    def begin(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        if isinstance(thing, Outlaw):
            creation.begin(campaign, thing)
        elif isinstance(thing, ScumShip):
            start_as_its_type(thing)
        return ()

    def review(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        if isinstance(thing, Outlaw):
            yield from creation.review(thing, given)
        if isinstance(thing, Outlaw | ScumShip):
            for field in thing.fields(campaign):
                if isinstance(field, Suggesting):
                    yield from field.remark_on_own_words()

    def react(self, campaign: Campaign, moment: Moment, thing: Thing) -> Events:
        if moment == "downtime start":
            activities.begin_downtime(campaign)
            yield from reminders.at("downtime", *crewed_ships(campaign))
        elif moment == "downtime end":
            yield from activities.end_downtime(campaign)
        elif moment == "job start" and job.is_ours(campaign, campaign.get(thing.id, Job)):
            yield from checklist.abandon(campaign)
            yield from job.begin(campaign, campaign.adopt(thing, ScumJob))
        elif moment == "job end" and isinstance(thing, ScumJob):
            job.clear_up(campaign, thing)
            yield from job.close_clocks(campaign, thing)
            yield from checklist.begin(campaign, thing)
            # A downtime that was left open is a new one for those who come back from a job.
            if campaign.only(Downtime).open:
                activities.begin_downtime(campaign)


GAME = Scum()
