"""A job, and the checklist that follows it."""

from collections.abc import Sequence

from tracker.commands.jobs import as_failed, finish, for_a_favour, job_to_end, pay_due
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.scum.rules import aftermath, checklist, job, legion, pools, world
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.tables import choices, spelled, table
from tracker.games.scum.rules.world import ScumFaction, ScumPlace
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Choices, Given, Named, Pick, Value, between
from tracker.rules import jobs, money, new_names
from tracker.rules.jobs import Job
from tracker.rules.money import Party
from tracker.rules.world import Faction, Place


def _scale(name: str, unit: str) -> Value:
    """A number, or the word for one in a table."""
    scale: dict[str, int] = table("aftermath")[name]

    def read(typed: str) -> int:
        if typed[:1].isalpha():
            return scale[names.pick(typed, scale, f"level of {name}")]
        if (amount := money.amount(typed)) < 0:
            raise Refusal(f"The {unit} cannot be negative.")
        return amount

    return Value(read, "n", lambda campaign, given: {k: f"{v} {unit}" for k, v in scale.items()})


PAYOFF, HEAT = _scale("payoffs", "cred"), _scale("heat", "heat")
STAR_SYSTEM = Value(
    name="system", suggest=lambda campaign, given: world.star_system_choices(campaign)
)
EXTRA = Pick({k: f"+{v}" for k, v in table("aftermath")["extra-heat"].items()}, "extra")
to_purse = option("--to", Named(Party), "Whose purse, if not the ship's.")
split = flag("--split", "Split the pay among those who did the job.")


def _under_way(campaign: Campaign) -> ScumJob:
    ours = [each for each in campaign.all(ScumJob) if each.in_play]
    return ours[0] if len(ours) == 1 else campaign.adopt(jobs.current(campaign), ScumJob)


def _star_system(
    campaign: Campaign, ended: ScumJob, typed: str | None
) -> tuple[ScumPlace, list[Event]]:
    """The star system of the place that is named, which may be new, or else of the job."""
    if not typed:
        if (where := aftermath.whereabouts(campaign, ended)) is None:
            raise Refusal("Say in which star system, such as Rin.")
        return world.system_around(campaign, where), []
    name = spelled(typed, choices("star-systems"))
    if place := new_names.known(campaign, name, Place, new=name in choices("star-systems")):
        return world.system_around(campaign, place.id), []
    place = campaign.add(ScumPlace(name=name))
    return place, [Event(f"New place: {place}", place)]


@change("job plan", "job plan infiltration through the coolant duct", title="The plan")
@argument("plan", Pick(choices("plans"), "plan"))
@text("detail")
def plan(campaign: Campaign, plan: str, detail: str) -> Events:
    """Choose the kind of plan for the job under way, and its one detail."""
    return job.plan(campaign, _under_way(campaign), plan, detail)


@change(
    "job engage",
    "job engage --edges 2 --handicaps 1",
    title="Engagement",
    odds=lambda campaign, edges, handicaps: pools.best_of([1 + edges - handicaps], job.STARTS),
)
@option("--edges", between(0, 10), "+1d each: daring, a weak spot, a contact's help.", default=0)
@option(
    "--handicaps", between(0, 10), "-1d each: convolution, a strong defence, a rival.", default=0
)
def engage(campaign: Campaign, edges: int, handicaps: int) -> Events:
    """Roll engagement, for the position that the crew starts in."""
    return job.engage(campaign, _under_way(campaign), 1 + edges - handicaps)


@change("job end", "job end --pay 6 --heat 4 --in Rin")
@job_to_end
@option("--pay", PAYOFF, "What it pays, if not its reward.")
@option("--heat", HEAT, "The heat that it draws.")
@option("--in system", STAR_SYSTEM, "The star system that it ends in.")
@option("--hurt", Named(Faction), "A faction whose status falls by 1, each time named.", many=True)
@option("--helped", Named(Faction), "A faction whose status rises by 1.", many=True)
@to_purse
@split
@for_a_favour
@as_failed
def end(
    campaign: Campaign,
    job: Job | None,
    pay: int | None,
    heat: int | None,
    system: str | None,
    hurt: Sequence[Faction],
    helped: Sequence[Faction],
    to: Party | None,
    split: bool,
    favour: str | None,
    failed: bool,
) -> Events:
    """End the job and open its checklist. Pay and heat that are not given wait there."""
    ended = campaign.adopt(job, ScumJob) if job else _under_way(campaign)
    yield from finish(campaign, ended, favour, failed)
    if pay is not None or favour or failed or ended.reward:
        due = pay_due(ended, pay, favour, failed)
        yield from aftermath.pay_off(campaign, ended, due, to, split)
    if system or heat is not None:
        place, added = _star_system(campaign, ended, system)
        aftermath.arrive(campaign, ended, place)
        yield from added
        if heat is not None:
            yield from aftermath.draw_heat(campaign, ended, place, heat)
    for faction in hurt:
        yield from world.shift_status(faction, -1)
    for faction in helped:
        yield from world.shift_status(faction, 1)
    yield from legion.end_mission(campaign, ended)
    yield Event(f"Still to do after {ended}: {', '.join(ended.to_do)}", ended)


@change("job payoff", "job payoff standard", title="Payoff")
@argument("cred", PAYOFF)
@to_purse
@split
def payoff(campaign: Campaign, cred: int, to: Party | None, split: bool) -> Events:
    """Collect the pay for the job that has ended."""
    return aftermath.pay_off(campaign, checklist.last_job(campaign), cred, to, split)


@change("job heat", "job heat loud in Rin --extra killing", title="Heat")
@argument("heat", HEAT)
@argument("system", STAR_SYSTEM, default=None, after="in")
@option("--extra", EXTRA, "What made it worse.", many=True)
def heat(campaign: Campaign, heat: int, system: str | None, extra: Sequence[str]) -> Events:
    """Take the heat for the job that has ended. To split it, do so once for each system."""
    ended = checklist.last_job(campaign)
    place, added = _star_system(campaign, ended, system)
    yield from added
    yield from aftermath.draw_heat(campaign, ended, place, heat, extra)


def _final_star_system(
    campaign: Campaign, ended: ScumJob, typed: str | None
) -> tuple[ScumPlace, list[Event]]:
    """The star system that is named, or else the one where the ship ends the job."""
    if not typed and (where := aftermath.where_it_ends(campaign, ended)) is not None:
        return world.system_around(campaign, where), []
    return _star_system(campaign, ended, typed)


def _entanglement_odds(campaign: Campaign, system: str | None) -> pools.Chances:
    place, _ = _final_star_system(campaign, checklist.last_job(campaign), system)
    return aftermath.entanglement_chances(place.wanted)


@change("job entangle", "job entangle in Rin", title="Entanglement", odds=_entanglement_odds)
@argument("system", STAR_SYSTEM, default=None, after="in")
def entangle(campaign: Campaign, system: str | None) -> Events:
    """Roll the entanglement, by the wanted level of the system that the ship is in."""
    ended = checklist.last_job(campaign)
    place, added = _final_star_system(campaign, ended, system)
    yield from added
    yield from aftermath.entangle(campaign, ended, place)


WAYS = {"faced": "play it out", "paid": "buy it off", "dismissed": "it does not apply"}


def _ways(campaign: Campaign, given: Given) -> Choices:
    price = aftermath.buy_off(campaign, checklist.last_job(campaign))
    if price is None:
        return {way: about for way, about in WAYS.items() if way != "paid"}
    return WAYS | {"paid": f"buy it off for {price} cred"}


@change("job settle", "job settle paid", title="Settle the entanglement")
@argument("how", Value(Pick(WAYS, "way").read, "way", _ways))
@option("--enemy", Named(ScumFaction), "Whose Reprisals they are, if not the worst enemy's.")
def settle(campaign: Campaign, how: str, enemy: ScumFaction | None) -> Events:
    """Say what became of the entanglement: faced, paid or dismissed."""
    return aftermath.settle(campaign, checklist.last_job(campaign), how, enemy)


@change("job skip", "job skip entanglement", title="Skip a step")
@argument("step", Pick(checklist.STEPS, "step"), default=None)
@flag("--all everything", "Skip all that is left.")
def skip(campaign: Campaign, step: str | None, everything: bool) -> Events:
    """Skip a step of the checklist, or else the next one."""
    yield from checklist.skip(campaign, step)
    if everything:
        yield from checklist.abandon(campaign)


@change("faction turn", "faction turn", title="Faction goals", rolls=True)
@argument("faction", Named(ScumFaction), default=None, spaced=True)
def turn(campaign: Campaign, faction: ScumFaction | None) -> Events:
    """Each faction, or the one named, rolls its tier to tick its goal clocks."""
    return aftermath.factions_turn(campaign, faction)
