"""The steps after a job: payoff, upkeep, heat, entanglement and the factions' turn."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.scum.rules import checklist, pools, reminders, settings, world
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.pools import FULL, PARTIAL
from tracker.games.scum.rules.questions import RedirectDamage, SettleEntanglement
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.tables import SYSTEMS, bonus, table
from tracker.games.scum.rules.world import ScumFaction, ScumPlace
from tracker.rules import money, ships
from tracker.rules.money import Party, Team
from tracker.rules.rolls import last_roll, remember

NEGLECT = ("no trouble", "a minor fault", "damage", "damage")
WARSHIP = "Warship"


def _purse(campaign: Campaign, job: ScumJob) -> Party:
    return job.vessel(campaign) or campaign.only(Team)


def pay_off(campaign: Campaign, job: ScumJob, cred: int, to: Party | None, split: bool) -> Events:
    """The pay goes to the ship, unless it is split among those who did the job."""
    checklist.once(campaign, job, "payoff")
    if cred > 0:
        cred += bonus(job.perks(campaign), f"{job.trade}-pay")
    patron = "the patron" if job.patron is None else campaign.get(job.patron, Party)
    crew = job.crew(campaign)
    purses: Sequence[Party] = crew if split and crew else [to or _purse(campaign, job)]
    for purse, share in zip(purses, money.shares(cred, len(purses)), strict=True):
        if share:
            yield from money.pay(campaign, patron, purse, share, job)
    if not cred:
        yield Event(f"{job} pays no cred", job)
    yield from checklist.tick_off(campaign, "payoff", f"{cred} cred")


def pay_upkeep(campaign: Campaign, ship: ScumShip) -> Events:
    cost, ship.unpaid = ship.upkeep(campaign), 0
    if cost:
        yield from money.pay(campaign, ship, "out", cost, "upkeep")
    else:
        yield Event(f"{ship} owes no upkeep", ship)
    yield from checklist.tick_off(campaign, "upkeep", f"{cost} cred")


def skip_upkeep(campaign: Campaign, ship: ScumShip, system: str | None) -> Events:
    """Roll a die for each upkeep missed in a row. A 6 damages a system, by default the best."""
    ship.unpaid += 1
    rolled = pools.roll(campaign, ship.unpaid)
    result = NEGLECT[rolled.band]
    yield Event(
        f"{ship} goes without upkeep, {rolled}, {result}",
        ship,
        fact=last_roll(campaign, f"{ship} goes without upkeep"),
    )
    if rolled.band == PARTIAL:
        ship.faults += 1
    if rolled.band >= FULL:
        yield from ships.damage(ship, system or max(SYSTEMS, key=ship.pool), 1)
        if not system:
            told = "The GM may put that damage on another system"
            yield Event(told, ship, secret=True, question=RedirectDamage(ship))
    yield from checklist.tick_off(campaign, "upkeep", f"unpaid: {result}")


def repay(campaign: Campaign, ship: ScumShip, cred: int) -> Events:
    if cred > ship.debt:
        raise Refusal(f"{ship} owes {ship.debt} cred, not {cred}.")
    yield from money.pay(campaign, ship, "its creditors", cred)
    ship.debt -= cred
    yield Event(f"{ship} debt {ship.debt + cred} → {ship.debt}", ship)


def whereabouts(campaign: Campaign, job: ScumJob) -> int | None:
    """The job's star system, or else the ship's."""
    ship = job.vessel(campaign)
    return job.system or (ship.location if ship else None)


def where_it_ends(campaign: Campaign, job: ScumJob) -> int | None:
    """The job's star system, unless the ship has been there and moved on."""
    ship = job.vessel(campaign)
    return (ship.location if ship and job.arrived else None) or whereabouts(campaign, job)


def arrive(campaign: Campaign, job: ScumJob, system: ScumPlace) -> None:
    """Make it the job's star system, and move the ship there."""
    job.system, job.arrived = system.id, True
    if ship := job.vessel(campaign):
        ship.location = system.id


def draw_heat(
    campaign: Campaign, job: ScumJob, system: ScumPlace, heat: int, extras: Sequence[str] = ()
) -> Events:
    """Heat may be split over several systems. Abilities and war count once, for the first."""
    heat += sum(table("aftermath")["extra-heat"][extra] for extra in set(extras))
    earlier = job.steps["heat"] if job.steps["heat"] != checklist.SKIPPED else ""
    if not earlier:
        perks = job.perks(campaign)
        heat += bonus(perks, "heat") + bonus(perks, f"{job.trade}-heat")
        if settings.WAR_HEAT.of(campaign) and world.at_war(campaign):
            heat += 1
        arrive(campaign, job, system)
    heat = max(0, heat)
    yield from system.gain_heat(heat, job)
    yield from checklist.tick_off(campaign, "heat", f"{earlier} +{heat}".strip())


def entangle(campaign: Campaign, job: ScumJob, system: ScumPlace) -> Events:
    """One die on the row of the wanted level. Each 6 goes a row further, as far as the Warship."""
    checklist.once(campaign, job, "entanglement")
    campaign.require(not job.entanglement, "one entanglement a job", f"{job} has had its roll.")
    arrive(campaign, job, system)
    faces, job.entanglement, job.steps["entanglement"] = [], WARSHIP, ""
    for row in table("aftermath")["entanglements"][system.wanted :]:
        faces.append(campaign.dice.die())
        if faces[-1] < 6:
            job.entanglement = row[faces[-1] - 1]
            break
    remember(campaign, faces, result=job.entanglement)
    rolled = f", rolling {listed(faces, 'then')}" if faces else ""
    told = f"Entanglement in {system}, at wanted {system.wanted}{rolled}: {job.entanglement}"
    yield Event(
        told,
        system,
        question=SettleEntanglement(),
        fact=last_roll(campaign, f"Entanglement in {system}"),
    )
    words = table("aftermath")["reminders"][job.entanglement]["reminder"]
    yield reminders.reminder(job.vessel(campaign) or job, job.entanglement, words)
    yield from reminders.at("entanglement", job.vessel(campaign))


def entanglement_chances(wanted: int) -> dict[str, float]:
    chances: dict[str, float] = {}
    reached = 1.0
    for row in table("aftermath")["entanglements"][wanted:]:
        reached /= 6
        for name in row:
            chances[name] = chances.get(name, 0) + reached
    return chances | {WARSHIP: reached}


def buy_off(campaign: Campaign, job: ScumJob, enemy: ScumFaction | None = None) -> int | None:
    """The price of buying the entanglement off. Reprisals come from the worst known enemy."""
    price: int | None = table("aftermath")["buy-offs"].get(job.entanglement)
    if job.entanglement == "Arrest" and price and (system := _job_system(campaign, job)):
        return price + system.wanted
    if job.entanglement == "Reprisals":
        enemies = [each for each in campaign.all(ScumFaction) if each.standing < 0]
        enemy = enemy or min(enemies, key=lambda each: (each.hidden, each.standing), default=None)
        return enemy.tier if enemy else None
    return price


def _job_system(campaign: Campaign, job: ScumJob) -> ScumPlace | None:
    return next((each for each in campaign.all(ScumPlace) if each.id == job.system), None)


def settle(campaign: Campaign, job: ScumJob, how: str, enemy: ScumFaction | None) -> Events:
    """An entanglement is `paid`, `faced` or `dismissed`. Facing a Warship sheds a wanted level."""
    if not (name := job.entanglement):
        raise Refusal("No entanglement is waiting. `job entangle` rolls one.")
    yield Event(f"The entanglement is {how}: {name}")
    if how == "paid":
        price = buy_off(campaign, job, enemy)
        campaign.require(price is not None, "entanglements", f"{name} has no price to pay.")
        yield from money.pay(campaign, _purse(campaign, job), "out", price or 0, name)
    if how == "faced" and name == WARSHIP and (system := _job_system(campaign, job)):
        yield from system.gain_wanted(-1)
    job.entanglement = ""
    yield from checklist.tick_off(campaign, "entanglement", f"{name}, {how}")


def factions_turn(campaign: Campaign, only: ScumFaction | None) -> Events:
    factions = [only] if only else campaign.all(ScumFaction)
    if not any(faction.goals(campaign) for faction in factions):
        yield Event("There is no goal to work toward", secret=True)
    for faction in factions:
        yield from world.pursue_goals(campaign, faction)
    if not only:
        yield from checklist.tick_off(campaign, "factions", "rolled")
