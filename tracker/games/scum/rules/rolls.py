"""Action rolls: what goes into the pool, what it costs, and what comes of it."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.scum.rules import (
    complications,
    harm,
    job,
    moves,
    pools,
    reminders,
    settings,
    stress,
)
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.fields import GREAT_FEAT
from tracker.games.scum.rules.pools import BAD, CRITICAL, FULL, Chances, Roll
from tracker.games.scum.rules.ships import require_ship
from tracker.games.scum.rules.tables import SKILLS
from tracker.rules import clocks
from tracker.rules.clocks import Clock
from tracker.rules.rolls import last_roll

POSITIONS = ("controlled", "risky", "desperate")
EFFECTS = ("zero", "limited", "standard", "great", "extreme")
RESULTS = ("a bad outcome", "a partial success", "a full success", "a critical")


class Terms(NamedTuple):
    """All that the table agrees before the dice are thrown."""

    position: str | None = None
    effect: str = "standard"
    push: bool = False
    assist: Outlaw | None = None
    gambit: bool = False
    bargain: bool = False
    bonus: int = 0
    clock: Clock | None = None
    danger: Clock | None = None
    hurt: bool = False
    push_effect: bool = False
    push_through: bool = False
    group: Sequence[Outlaw] = ()
    setup: Sequence[Outlaw] = ()
    setup_position: bool = False
    feat: str | None = None
    feat_cost: int | None = None
    feat_effect: bool = False
    way: bool = False

    @property
    def pushes(self) -> int:
        return self.push + self.push_effect + self.push_through

    @property
    def gambits(self) -> int:
        return self.gambit + self.way


class ActionRoll:
    """One character's attempt, or that of a group which they lead."""

    def __init__(self, campaign: Campaign, who: Outlaw, skill: str, terms: Terms) -> None:
        self.campaign, self.who, self.skill, self.terms = campaign, who, skill, terms
        self.rollers = list({each.id: each for each in (who, *terms.group)}.values())
        self.feat = (
            moves.price_feat(campaign, who, terms.feat, terms.feat_cost) if terms.feat else None
        )
        self.great_feat = self.feat is not None and self.feat.cost >= GREAT_FEAT
        self.engaged = job.awaiting_first_roll(campaign, who)
        agreed = terms.position or (self.engaged.first_position if self.engaged else "risky")
        better = who.opening == "position"
        self.position = POSITIONS[max(0, POSITIONS.index(agreed) - better)]

    def pool(self, roller: Outlaw) -> int:
        terms = self.terms
        dice = roller.dots(self.skill) - (terms.hurt and bool(roller.harm_2))
        if roller is not self.who:
            return dice
        dice += terms.push + terms.gambit + terms.bargain + bool(terms.assist) + terms.bonus
        return dice + (self.great_feat and not terms.feat_effect)

    def effect(self, band: int) -> int:
        terms, who = self.terms, self.who
        level = EFFECTS.index(terms.effect) + terms.push_effect + (band == CRITICAL)
        level += (who.opening == "effect") + (self.great_feat and terms.feat_effect)
        return max(0, min(len(EFFECTS) - 1, level - (terms.hurt and bool(who.harm_1))))

    def chances(self) -> Chances:
        return pools.best_of([self.pool(roller) for roller in self.rollers])

    def play(self) -> Events:
        self._check()
        rolled = [pools.roll(self.campaign, self.pool(roller)) for roller in self.rollers]
        best = max(rolled, key=lambda each: (each.band, each.kept))
        best.remember(self.campaign)
        for roller in self.rollers:
            roller.move_on()
        if self.engaged:
            self.engaged.first_position = ""
        yield from self._tell(rolled, best)
        yield from self._pay(failures=sum(each.band == BAD for each in rolled))
        yield from self._reward(best.band)
        yield from self._tick(best.band)
        self.who.opening = ""
        if best.band > BAD:
            yield from self._set_up()
        yield from self._remind()

    def _check(self) -> None:
        require, who, terms = self.campaign.require, self.who, self.terms
        for each in filter(None, (*self.rollers, terms.assist)):
            each.check_in_play(self.campaign)
        reason = "A bargain and a push cannot both add a die."
        require(not (terms.push and terms.bargain), "devil's bargain", reason)
        require(terms.assist is not who, "assist", f"{who} cannot assist their own roll.")
        reason = f"{who} has level 3 harm, and needs --assist or --push-through to act."
        require(not who.harm_3 or terms.assist or terms.push_through, "severe harm", reason)
        if terms.feat_cost is not None and not terms.feat:
            raise Refusal("--feat-cost prices a feat. Name it with --feat.")
        if terms.way:
            if not terms.pushes:
                raise Refusal("--way pays for a push, and this roll has none.")
            reason = f"{who} needs The Way to pay stress with a gambit."
            require(who.bonus(self.campaign, "gambit-for-stress"), "The Way", reason)
        if terms.gambits:
            ship = require_ship(who.aboard(self.campaign))
            require(
                ship.gambits >= terms.gambits, "gambits", f"{ship} has no gambit left for this."
            )

    def _tell(self, rolled: list[Roll], best: Roll) -> Events:
        result = RESULTS[best.band]
        if best.band > BAD:
            result += f" with {EFFECTS[self.effect(best.band)]} effect"
        if len(rolled) == 1:
            yield Event(
                f"{self.who} rolls {self.skill}, {self.position}, {best}, {result}",
                self.who,
                fact=last_roll(self.campaign, f"{self.who} rolls {self.skill}, {self.position}"),
            )
        else:
            yield Event(
                f"{self.who} leads a group in {self.skill}, {self.position}: {result}",
                self.who,
                fact=last_roll(self.campaign, f"{self.who} leads a group in {self.skill}"),
            )
            for roller, roll in zip(self.rollers, rolled, strict=True):
                yield Event(f"{roller} rolls {roll}, {roll.outcome}", roller)
        if self.feat:
            yield moves.announce_feat(self.who, self.feat)
        if self.terms.bargain:
            yield Event(
                f"{self.who} took a devil's bargain, which stands whatever the roll", self.who
            )
        if best.band < FULL and self.position == "controlled":
            yield Event(f"{self.who} may back out, and escape the consequence", self.who)

    def _pay(self, failures: int) -> Events:
        campaign, who, terms = self.campaign, self.who, self.terms
        costs = {
            "pushing": stress.PUSH * (terms.pushes - terms.way),
            "a feat": self.feat.cost if self.feat else 0,
            "leading": failures if len(self.rollers) > 1 else 0,
        }
        if reasons := [reason for reason, cost in costs.items() if cost]:
            yield from stress.take(campaign, who, sum(costs.values()), listed(reasons))
        if terms.assist:
            yield from stress.take(campaign, terms.assist, 1, "assisting")
        if terms.gambits:
            ship = require_ship(who.aboard(campaign))
            before, ship.gambits = ship.gambits, max(0, ship.gambits - terms.gambits)
            yield Event(f"{ship} gambits {before} → {ship.gambits}", ship)

    def _reward(self, band: int) -> Events:
        ship = self.who.aboard(self.campaign)
        if ship and self.position == "risky" and band >= FULL and not self.terms.gambits:
            yield from ship.gain_gambit("a risky 6")
        if self.position == "desperate":
            for roller in self.rollers:
                yield from roller.mark_xp(self.campaign, SKILLS[self.skill], 1, "a desperate roll")

    def _tick(self, band: int) -> Events:
        campaign, terms = self.campaign, self.terms
        gains = []
        if terms.clock and band > BAD and (level := self.effect(band)):
            ticks = settings.EXTREME_TICKS.of(campaign) if EFFECTS[level] == "extreme" else level
            gains.append((terms.clock, ticks + self.who.bonus(campaign, f"{self.skill}-ticks")))
        if terms.danger and band < FULL:
            ticks = POSITIONS.index(self.position) + 1
            yield from complications.tick_danger(campaign, self.who, terms.danger, ticks, gains)
        else:
            yield from clocks.advance_together(campaign, gains)

    def _set_up(self) -> Events:
        for follower in self.terms.setup:
            follower.opening = "position" if self.terms.setup_position else "effect"
            yield Event(
                f"{follower} is set up for a better {follower.opening} on their next roll", follower
            )

    def _remind(self) -> Events:
        if not self.terms.hurt:
            for roller in self.rollers:
                yield from harm.remind_of(roller)
        yield from reminders.at(self.skill, *self.rollers)
        if self.terms.pushes:
            yield from reminders.at("push", self.who)
