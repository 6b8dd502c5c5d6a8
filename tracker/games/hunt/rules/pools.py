"""Gathering a pool of dice from all that a roller brings, and paying for it."""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.dice import Dice
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.things import Model
from tracker.games.hunt.rules import gear, harm, motivation
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.fallout import Injury
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.games.hunt.rules.tables import PHYSICAL, RANKS, maneuvers
from tracker.rules import favours
from tracker.rules.favours import TIERS, Favour
from tracker.rules.money import Party, Team

MOST_MD = 5
MOST_ROLLED = 10

# Each source of advantage dice, and how many it gives.
Advantages = Sequence[tuple[str, int]]


class Means(NamedTuple):
    """What a player says that they bring to a roll."""

    md: int = 0
    ad: int = 0
    talents: Sequence[str] = ()
    gear: Sequence[str] = ()
    maneuvers: Sequence[str] = ()
    assists: Sequence[Hunter] = ()
    injuries: Sequence[str] = ()
    favour: Party | None = None
    favour_tier: str | None = None
    obsession: bool = False


class Throw(NamedTuple):
    """How a pool fell: its faces, or with none how many of its dice a player said succeeded."""

    faces: list[int]
    called: int = 0
    # The Motivation Dice that go back to their owner.
    returned: int = 0


class Pool(Model):
    """The dice of one roll. Motivation Dice come last, so that real dice can be told apart."""

    skill: str
    rank: str
    plain: int
    md: int = 0
    md_automatic: bool = False
    md_return: bool = False
    automatic: int = 0
    hindrance: int = 0
    # Where its advantage dice come from, and how many from each.
    advantages: list[tuple[str, int]] = []
    remarks: list[str] = []

    @property
    def size(self) -> int:
        return self.plain + (0 if self.md_automatic else self.md)

    @property
    def has_room(self) -> bool:
        """Whether another Motivation Die would fit."""
        return self.md < MOST_MD and (self.md_automatic or self.size < MOST_ROLLED)

    def hits(self, faces: Sequence[int]) -> int:
        return sum(face >= RANKS[self.rank] for face in faces)

    def successes(self, faces: Sequence[int]) -> int:
        return self.hits(faces) + self.automatic + (self.md if self.md_automatic else 0)

    def throw(self, dice: Dice) -> Throw:
        """Roll it, or take the successes that a player calls out, automatic ones included."""
        if (got := dice.called_number()) is None:
            faces = dice.pool(self.size)
            return Throw(faces, returned=self.hits(faces[self.plain :]) if self.md_return else 0)
        sure = self.successes([])
        if not 0 <= (called := got - sure) <= self.size:
            possible = f"{sure} to {sure + self.size}" if self.size else sure
            raise Refusal(f"This roll's successes are {possible}, not {got}.")
        if not self.md_return:
            return Throw([], called)
        fewest, most = max(0, called - self.plain), min(called, self.size - self.plain)
        if fewest < most:
            raise Refusal("Motivation Dice that succeed come back, so give each face, theirs last.")
        return Throw([], called, most)

    def chances(self) -> dict[int, float]:
        """The exact chance of each number of successes."""
        hit, size = (7 - RANKS[self.rank]) / 6, self.size
        return {
            hits + self.successes([]): comb(size, hits) * hit**hits * (1 - hit) ** (size - hits)
            for hits in range(size + 1)
        }

    def add_md(self, campaign: Campaign, wanted: int) -> int:
        """MD past the tenth die are dropped, and not charged for. Returns how many went in."""
        too_many = f"A roll takes {MOST_MD} MD at most."
        campaign.require(self.md + wanted <= MOST_MD, "the cap on MD", too_many)
        added = wanted if self.md_automatic else min(wanted, MOST_ROLLED - self.size)
        self.md += added
        return added


def used_gear(campaign: Campaign, who: Skilled, means: Means) -> list[Gear]:
    found = {(each := gear.find(campaign, who, typed)).id: each for typed in means.gear}
    for each in found.values():
        campaign.require(not each.fault, "gear", f"{each.title(campaign)} is {each.fault}.")
    return list(found.values())


def owed(campaign: Campaign, debtor: Party, tier: str | None, who: Skilled | None = None) -> Favour:
    """The oldest favour that a debtor owes the roller or the crew, of a tier if one is given.

    With no roller, a favour owed to any of the crew will do.
    """
    team = campaign.only(Team)
    for favour in favours.open_favours(campaign):
        creditor = campaign.get(favour.creditor, Party)
        ours = creditor.id in (team.id, who.id) if who else creditor.ours
        if ours and favour.debtor == debtor.id and tier in (None, favour.tier):
            return favour
    wanted = f"{tier} favour" if tier else "favour"
    whom = f"{who} or the crew" if who else "the crew"
    raise Refusal(f"{debtor} owes no {wanted} to {whom}.")


def gather(
    campaign: Campaign, who: Skilled, skill: str, means: Means, situation: Advantages
) -> Pool:
    """The pool for a roll. Nothing is spent until `pay`."""
    if not who.rolls:
        raise Refusal(f"Only players roll, and {who} is the GM's. Roll --against it.")
    effects = _maneuvers(campaign, who, means)
    used = used_gear(campaign, who, means)
    lots = [*_advantages(campaign, who, skill, means, effects), *situation]
    pool = Pool(skill=skill, rank=who.rank(skill), plain=1 + sum(dice for _, dice in lots))
    pool.advantages = [(source, dice) for source, dice in lots if dice]
    pool.remarks = [f"{source} +{dice}" for source, dice in pool.advantages]
    pool.plain = min(pool.plain, MOST_ROLLED)
    pool.md_automatic = "automatic" in effects.values()
    pool.md_return = "returning" in effects.values()
    if pool.add_md(campaign, means.md):
        pool.remarks.append(f"{pool.md} MD automatic" if pool.md_automatic else f"{pool.md} MD")
    if pool.md < means.md:
        pool.remarks.append(f"{means.md - pool.md} MD kept: {MOST_ROLLED} dice at most")
    motivation.check_spending(campaign, who, pool.md, on_quarry=means.obsession)
    pool.automatic = int(skill == "stealth" and any(each.grade("concealable") for each in used))
    pool.hindrance = int(skill in PHYSICAL and any(each.grade("awkward") for each in used))
    _hinder(pool, hindering(campaign, who, skill, means))
    return pool


def _maneuvers(campaign: Campaign, who: Skilled, means: Means) -> dict[str, str]:
    """The effect of each maneuver that is used."""
    known = who.maneuvers if isinstance(who, Motivated) else []
    effects = {}
    for typed in means.maneuvers:
        name = names.pick(typed, known if names.matches(typed, known) else maneuvers(), "maneuver")
        campaign.require(name in known, "maneuvers", f"{who} does not have {name}.")
        effects[name] = maneuvers()[name]["effect"]
        if effects[name] == "spend":
            raise Refusal(f"{name} adds nothing to a roll. `maneuver` uses it.")
    return effects


def _advantages(
    campaign: Campaign, who: Skilled, skill: str, means: Means, effects: dict[str, str]
) -> Iterator[tuple[str, int]]:
    if species := who.species_bonus(skill):
        yield species, 1
    talents = (names.pick(typed, who.talents, f"talent of {who}") for typed in means.talents)
    yield from ((name, who.talents[name]) for name in dict.fromkeys(talents))
    used = used_gear(campaign, who, means)
    for each in gear.carried(campaign, who):
        if each in used:
            yield each.name, each.grade("skill", skill) + each.grade("effective")
        elif each.fitted and not each.fault and not each.hidden:
            yield each.name, each.grade("skill", skill)
    yield from ((name, 1) for name, effect in effects.items() if effect == "advantage")
    for helper in {each.id: each for each in means.assists}.values():
        yield helper.name, _assist(campaign, who, helper)
    if means.favour:
        yield "favour", TIERS[owed(campaign, means.favour, means.favour_tier, who).tier].dice
    elif means.favour_tier:
        raise Refusal("--favour-tier goes with --favour.")
    yield "AD", means.ad


def _assist(campaign: Campaign, who: Skilled, helper: Hunter) -> int:
    if helper is who:
        raise Refusal(f"{who} cannot assist their own roll.")
    check_standing(campaign, helper)
    pair = [each for each in (who, helper) if isinstance(each, Motivated)]
    sociable = any(maneuvers()[m]["effect"] == "assist" for each in pair for m in each.maneuvers)
    return 2 if sociable else 1


def hindering(campaign: Campaign, who: Skilled, skill: str, means: Means) -> list[Injury]:
    named = [harm.find(campaign, who, typed) for typed in means.injuries]
    felt = [each for each in who.injuries(campaign) if each.felt and not each.ignored]
    return [each for each in felt if each in named or skill in each.hinders]


def _hinder(pool: Pool, injuries: list[Injury]) -> None:
    ranks = list(RANKS)
    for injury in injuries:
        if injury.effect == "rank":
            pool.rank = ranks[max(0, ranks.index(pool.rank) - 1)]
        else:
            pool.hindrance += 1
        pool.remarks.append(f"hindered by {injury}")


def check_standing(campaign: Campaign, who: Skilled) -> None:
    down = f"{who} is Defeated, and takes no action until healed."
    campaign.require(not who.defeated(campaign), "Defeated", down)


def pay(
    campaign: Campaign, who: Skilled, pool: Pool, means: Means, returned: int, attack: str
) -> Events:
    """Spend a roll's Motivation Dice, the uses of its gear, and any favour called in.

    Gear that resists the `attack` being defended against is counted down only when it is hit.
    """
    yield from motivation.spend(who, pool.md, returned)
    for each in used_gear(campaign, who, means):
        if not each.grade("resist", attack):
            yield from gear.use(campaign, each)
    if means.favour:
        favour = owed(campaign, means.favour, means.favour_tier, who)
        yield from favours.call_in(campaign, favour, "dice")
