"""The arguments and options that this game's commands share."""

from typing import Any, TypeVar

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.rolls import LADDER
from tracker.games.synthicide.rules.tables import ATTRIBUTES, TRAITS
from tracker.language.declarations import flag, option
from tracker.language.values import Choices, Given, Named, Pick, Value, between, names_of
from tracker.rules import turns
from tracker.rules.lookup import each_named
from tracker.rules.sheets import Npc, Person

C = TypeVar("C", bound=Person)


def _difficulty(typed: str) -> int:
    return (
        words.number(typed) if words.is_number(typed) else LADDER[names.pick(typed, LADDER, "DIFF")]
    )


def can_fight(person: Person) -> bool:
    return not person.dead if isinstance(person, Combatant) else turns.lacks_sheet(person)


def several(model: type[Person]) -> Value:
    """Names with commas between, which `named` looks up."""

    def suggest(campaign: Campaign, given: Given) -> Choices:
        return names_of(campaign, [each for each in campaign.all(model) if can_fight(each)])

    return Value(name="names", suggest=suggest)


def named(campaign: Campaign, typed: str, model: type[C]) -> list[C]:
    """Each of those named, once."""
    return list({each.id: each for each in each_named(campaign, typed, model)}.values())


class Target(Named):
    """Someone other than `who`. The other side is offered first, and the fallen last."""

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        who = campaign.find(given.get("who", ""), Person)
        others = [each for each in campaign.all(Combatant) if each is not who and not each.dead]
        others.sort(key=lambda e: (e.hidden, not e.standing(campaign), e.kind == who.kind))
        without_sheets = (
            each for each in campaign.all(Npc) if turns.lacks_sheet(each) and each is not who
        )
        return {each.name: f"HP {each.hp(campaign)}" for each in others} | names_of(
            campaign, without_sheets
        )


TARGET = Target(Person)
FIGHTER = Named(Person, can_fight)
SHARPER = Named(Sharper)
ANYONE = Named(Combatant, lambda who: not who.dead)
ATTRIBUTE = Pick(ATTRIBUTES, "attribute")
DIFFICULTY = Value(_difficulty, "diff", lambda c, given: {k: str(v) for k, v in LADDER.items()})
HELPFUL = Pick(
    {
        name: entry.get("does") or entry["reminder"]
        for name, entry in TRAITS.items()
        if entry.keys() & {"swaps", "helps", "party", "social"}
    },
    "trait",
)

modifier = option("--modifier", between(-100, 100), "Anything else, as in +2.", default=0)


def effort(function: Any) -> Any:
    """The options that make up an `Effort`."""
    for declare in (
        option("--using", HELPFUL, "A talent, mutation or party bonus that applies.", many=True),
        flag("--will", "Use Techless Will for +3."),
        flag("--resolve", "Spend 1 Resolve: the die counts as 10."),
        modifier,
    ):
        function = declare(function)
    return function
