"""Treatment, and recovery as time passes."""

from tracker.core import names
from tracker.core.arithmetic import divided_up
from tracker.core.calendar import DAY, HOUR, WEEK, Span
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.mythic.rules import harm, hazards, reminders, rolls, settings, status
from tracker.games.mythic.rules.being import VITAL, Being, Severity
from tracker.games.mythic.rules.roll_records import LastRoll, TreatmentRoll
from tracker.games.mythic.rules.tables import COMBAT, FATIGUE
from tracker.rules import conditions, inventory

TREATMENTS = {
    "first-aid": "1d3, once an injury; stops bleeding and dying",
    "healing": "the same again, and a Major Wound starts to mend",
    "medpac": "as healing, using one up; a limb works again",
    "bacta": "into the tank, or out of it",
    "stasis": "holds off death for 1d6 days",
    "repair": "1d3, for a droid",
}
_SKILLS = {"healing": "healing", "repair": "mechanisms"}
# The minutes that clear a level of fatigue, for the causes that have their own.
_CLEARS = {"bleeding": DAY, "suffocation": 1}


def treat(
    campaign: Campaign, being: Being, what: str, at: str | None, healer: Being | None
) -> Events:
    """A treatment works, unless a healer is named: then they roll for it."""
    usual = "repair" if being.droid else "first-aid"
    if not what and being.conditions and not being.wounds:
        what = being.conditions[0]
    what = names.pick(what or usual, [*TREATMENTS, *being.conditions], "treatment")
    campaign.require(not being.dead, "death", f"{being} is dead.")
    if what not in TREATMENTS:
        being.afflictions = [each for each in being.afflictions if each.name != what]
        yield from conditions.treat(being, what)
        return
    fitting = being.droid == (what == "repair")
    campaign.require(fitting, "droids are repaired", f"{being} needs {usual}, not {what}.")
    if what == "bacta":
        yield from _toggle_bacta(being)
        return
    if what == "medpac":
        yield from _open_medpac(campaign, healer or being)
    treatment = TreatmentRoll(patient=being.id, what=what, at=at)
    yield from reminders.due(campaign, healer or being, "treat")
    if healer:
        tried = rolls.attempt(campaign, healer, _SKILLS.get(what, "first-aid"))
        if what == "medpac":
            tried = rolls.best(campaign, healer, {"first-aid": 0, "healing": 0})
        rolled = rolls.new_roll(campaign, tried)
        rolls.remember(campaign, rolled)
        yield rolls.roll_event(tried, rolled)
        if not rolled.succeeded:
            healer.last = LastRoll(skill=tried.skill, roll=rolled, retried=True)
            healer.last.treatment = treatment
            return
    yield from give(campaign, treatment, healer)


def give(campaign: Campaign, treatment: TreatmentRoll, healer: Being | None) -> Events:
    """Bring about a treatment that has worked."""
    being = campaign.get(treatment.patient, Being)
    campaign.require(not being.dead, "death", f"{being} is dead.")
    if treatment.what == "stasis":
        being.stasis = (days := campaign.dice.die(6)) * DAY
        yield Event(f"{being} is in stasis for {count(days, 'day')}", being)
        yield from status.stop_concentrating(being)
    else:
        yield from _treat_wound(campaign, being, treatment.what, treatment.at, healer)


def _toggle_bacta(being: Being) -> Events:
    if not (being.bacta or being.wounds):
        raise Refusal(f"{being} has no wound to treat.")
    being.bacta = not being.bacta
    yield Event(f"{being} {'goes into' if being.bacta else 'comes out of'} the bacta tank", being)
    for wound in being.wounds.values():
        wound.mending = 0
    if being.bacta:
        yield from _stabilise(being)


def _open_medpac(campaign: Campaign, owner: Being) -> Events:
    packs = [item for item in owner.items(campaign) if "medpac" in names.fold(item.name)]
    campaign.require(packs, "a medpac is used up", f"{owner} carries no medpac.")
    if packs:
        yield from inventory.use(campaign, packs[0])


def _stabilise(being: Being) -> Events:
    if being.dying is not None:
        being.dying, being.stasis = None, 0
        yield Event(f"{being} is no longer dying", being)
    if being.bleeding:
        yield from conditions.treat(being, "bleeding")


def _treat_wound(
    campaign: Campaign, being: Being, what: str, typed: str | None, healer: Being | None
) -> Events:
    if not being.wounds:
        raise Refusal(f"{being} has no wound to treat.")
    care = "healing" if what == "medpac" else what
    waiting = sorted(being.worst_first(), key=lambda at: care in being.wounds[at].treated)
    at = names.pick(typed, being.wounds, f"wound of {being}") if typed else waiting[0]
    wound, severity = being.wounds[at], being.severity(at)
    again = care in wound.treated
    campaign.require(not again, "once an injury", f"{being}'s {at} has had {care} already.")
    yield Event(f"{being} is treated: {what}", being)
    yield from _stabilise(being)
    if care == "healing" and severity is Severity.MAJOR and healer:
        yield from _maim_if_late(campaign, being, at, healer)
    if care != "repair" and not again:
        wound.treated.append(care)
    if what == "medpac" and severity is not Severity.MAJOR:
        wound.useless = False
    yield from harm.restore(being, at, campaign.dice.die(3))


def _maim_if_late(campaign: Campaign, being: Being, at: str, healer: Being) -> Events:
    days = divided_up(healer.skills().get("healing", healer.skills()["first-aid"]), 20)
    regrows = being.has_trait("regrowth") and at not in VITAL
    if campaign.now - being.wounds[at].since > days * DAY and not regrows:
        being.maimed[at] = being.maimed.get(at, 0) + 1
        yield Event(
            f"Help came late: {being}'s {at} is maimed, to {being.most_hp(at)} hit points", being
        )


def period(campaign: Campaign, being: Being, at: str) -> int | None:
    """The minutes in which a location regains the Healing Rate, if it is mending at all."""
    severity = being.severity(at)
    untended = severity is Severity.MAJOR and "healing" not in being.wounds[at].treated
    if not being.healing_rate or (untended and not being.bacta):
        return None
    units = (1, HOUR, DAY, WEEK, settings.MONTH.of(campaign) * DAY)
    # A Minor Wound mends by the day, and each worse one by the next unit.
    faster = being.intensity("augment-healing-rate") + (1 if being.bacta else 0)
    return units[max(0, units.index(DAY) + severity - Severity.MINOR - faster)]


def peril(being: Being, span: Span) -> str | None:
    exposed = span.minutes - being.stasis
    if being.dead or exposed <= 0:
        return None
    if being.bleeding:
        return "of bleeding"
    return "of a Major Wound" if being.dying and being.dying <= exposed * 60 else None


def recover(campaign: Campaign, being: Being, span: Span) -> Events:
    """Time that passes is taken for rest. None of it passes in stasis."""
    if cause := peril(being, span):
        yield from status.kill(being, cause)
        return
    yield from status.end_last_act(being)
    frozen = min(being.stasis, span.minutes)
    being.stasis, minutes = being.stasis - frozen, span.minutes - frozen
    if frozen and not being.stasis:
        yield Event(f"{being} comes out of stasis", being)
    if being.dying:
        being.dying -= minutes * 60
    if 0 < being.out <= minutes:
        yield Event(f"{being} comes round", being)
    being.out, being.reeling, being.aiming = max(0, being.out - minutes), 0, False
    being.swing = being.before_major = None
    being.close_rolls()
    if being.frenzy:
        yield from status.end_frenzy(being)
    yield from _mend(campaign, being, minutes)
    yield from _rest(being, minutes)
    yield from hazards.run_course(being, span.start, span.end)


def _mend(campaign: Campaign, being: Being, minutes: int) -> Events:
    before = {at: being.hp(at) for at in being.wounds}
    mended = [at for at in before if _mend_location(campaign, being, at, minutes)]
    if mended:
        being.strain = 0
        changes = (f"{at} {before[at]} → {being.hp(at)} of {being.most_hp(at)}" for at in mended)
        yield Event(f"{being} heals: {listed(changes)}", being)
    if being.bacta and not being.wounds:
        yield from _toggle_bacta(being)


def _mend_location(campaign: Campaign, being: Being, at: str, minutes: int) -> bool:
    """Heal one location, faster as its wound gets lighter. Says whether any healing fell due."""
    wound, times = being.wounds[at], 0
    wound.untested = 0
    if period(campaign, being, at):
        wound.mending += minutes
    while at in being.wounds and (wait := period(campaign, being, at)) and wound.mending >= wait:
        rate = being.healing_rate - (0 if times else being.strain)
        harm.set_hp(being, at, being.hp(at) + max(0, rate))
        wound.mending, times = wound.mending - wait, times + 1
    return times > 0


def _rest_needed(being: Being) -> int:
    """The minutes that clear their latest level of fatigue."""
    usual = divided_up(
        COMBAT["fatigue"][FATIGUE[len(being.fatigue)]]["rest"], being.healing_rate or 1
    )
    return _CLEARS.get(being.fatigue[-1], usual)


def _rest(being: Being, minutes: int) -> Events:
    before = len(being.fatigue)
    being.rested += minutes
    while being.fatigue and being.rested >= (needed := _rest_needed(being)):
        being.rested -= needed
        being.fatigue.pop()
    if not being.fatigue:
        being.rested = 0
    if len(being.fatigue) != before:
        yield Event(f"{being} fatigue {FATIGUE[before]} → {FATIGUE[len(being.fatigue)]}", being)
