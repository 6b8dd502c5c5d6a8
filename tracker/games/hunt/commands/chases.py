"""Chases."""

import click

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.hunt.commands.values import (
    DIFFICULTY,
    HUNT,
    HUNTER,
    ROLLER,
    SKILL,
    THRESHOLD,
    means_options,
)
from tracker.games.hunt.rules import chases, rolls
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.chases import MOST_LEGS, USUAL_BASE, USUAL_LEGS, Chase
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.pools import Means
from tracker.games.hunt.rules.skills import Skilled
from tracker.language.declarations import argument, change, flag, option
from tracker.language.values import Pick, Value, between


def _legs(typed: str) -> list[int]:
    parts = typed.replace(",", " ").split()
    if not 1 <= len(parts) <= MOST_LEGS:
        raise Refusal(f"--legs takes 1 to {MOST_LEGS} Difficulties, as in 4,2,3.")
    return [DIFFICULTY.read(part) for part in parts]


@change("chase start", "chase start --legs 4,2,3", title="Start a chase")
@option("--legs", Value(_legs, "n"), "Each leg's Difficulty, as in 4,2,3; with --base, how many.")
@option("--base", between(1, 5), "Each leg is this times the hunters, less the number of legs.")
@option("--quarry", HUNT, "Who is chased, if not the scene's quarry. It reveals the hunt.")
@flag("--fleeing", "The hunters are the ones who run.")
@option("--wins", between(0, MOST_LEGS), "A treadmill: the legs won that end it.", default=0)
@option("--losses", between(0, MOST_LEGS), "A treadmill: the legs lost that end it.", default=0)
@flag("--in-a-row", "A treadmill's wins or losses must be in a row.")
def start(
    campaign: Campaign,
    legs: list[int] | None,
    base: int | None,
    quarry: Hunt | None,
    fleeing: bool,
    wins: int,
    losses: int,
    in_a_row: bool,
) -> Events:
    """Start a chase. Without --legs it has three, at base 2."""
    if base and legs and len(legs) > 1:
        raise click.UsageError("With --base, --legs is how many legs there are.")
    if base or not legs:
        legs = chases.suggested(campaign, base or USUAL_BASE, legs[0] if legs else USUAL_LEGS)
    if not (quarry or fleeing):
        quarry = chases.scene_quarry(campaign)
    hunt = quarry.id if quarry else None
    chase = Chase(
        legs=legs, hunt=hunt, fleeing=fleeing, wins=wins, losses=losses, in_a_row=in_a_row
    )
    return chases.start(campaign, chase)


def _odds(
    campaign: Campaign, who: Skilled, skill: str, threshold: int, means: Means
) -> dict[str, float]:
    chances = rolls.odds(campaign, who, skill, means, chases.terms(campaign, threshold))
    return {"enough for the leg": chances["success"], "short": chances["failure"]}


@change("chase roll", "chase roll Oru coordination --assist Tessaly", odds=_odds, title="Run a leg")
@argument("who", ROLLER)
@argument("skill", SKILL)
@means_options
@option("--threshold", THRESHOLD, "Taken off the successes first.", default=0)
@flag("--alone", "The hunters have split up, and this prong is a leg of its own.")
def roll(
    campaign: Campaign, who: Skilled, skill: str, threshold: int, alone: bool, means: Means
) -> Events:
    """Roll toward this leg. The last hunter's roll settles it, unless luck can be pressed."""
    return chases.run(campaign, who, skill, means, threshold, alone=alone)


@change("chase leg", "chase leg 3", title="Settle the leg")
@argument("successes", between(0, 1000), default=None)
@option("--alone", HUNTER, "It was this hunter's prong; with no successes they drop out.")
def leg(campaign: Campaign, successes: int | None, alone: Hunter | None) -> Events:
    """Settle a leg with so many successes, or with those pooled so far."""
    return chases.record_leg(campaign, successes, alone)


@change("chase end", "chase end won", title="End the chase")
@argument("result", Pick({"won": "by the hunters", "lost": "by the hunters"}, "result"))
def end(campaign: Campaign, result: str) -> Events:
    """Settle a chase that is level, or cut one short."""
    return chases.end(campaign, won=result == "won")
