"""The kinds of field that only this game's sheets have."""

from collections.abc import Callable
from typing import Any, Unpack

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.errors import Refusal
from tracker.core.fields import NOTHING, Choice, Field, Number, OpenChoice, Options, Text, Words
from tracker.games.mythic.rules import advancement, gear, skills, status
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.tables import FATIGUE, ORIGINS, SPECIES, TALENTS

FLUENCY = {25: "a few words", 50: "simple", 75: "fluent"}


class Computed(Number):
    """A derived number that can be set. `keep` changes the stored values to give the new one."""

    def __init__(
        self,
        key: str,
        value: int,
        keep: Callable[[int], None],
        low: int | None = 0,
        high: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__({key: value}, key, low, high, **options)
        self.keep = keep

    def store(self, value: int) -> None:
        super().store(value)
        self.keep(value)

    def cells(self) -> list[Cell]:
        return [self.text() if self.high is None else f"{self.value}/{self.high}"]


def pool(home: object, spent: str, key: str, most: int, **options: Unpack[Options]) -> Computed:
    """Points that are kept as how many are spent, so that they follow their maximum."""

    def keep(left: int) -> None:
        setattr(home, spent, most - left)

    return Computed(key, max(0, most - getattr(home, spent)), keep, 0, most, **options)


class Skill(Computed):
    """One that is not learned stands at 0, and setting it to 0 forgets it."""

    def __init__(self, being: Being, skill: str, value: int, **options: Unpack[Options]) -> None:
        def keep(wanted: int) -> None:
            if not wanted and skill not in skills.STANDARD:
                being.points.pop(skill, None)
            else:
                being.set_skill(skill, wanted)

        super().__init__(skill, value, keep, **options)

    def cells(self) -> list[Cell]:
        if skills.root(self.name) != "language":
            return super().cells()
        level = next((said for most, said in FLUENCY.items() if self.value <= most), "eloquent")
        return [self.text(), Label(level, "dim")]


class Suggested(Text):
    def __init__(self, home: object, key: str, among: list[str], about: str) -> None:
        super().__init__(home, key, about=about)
        self.among = among

    def choices(self) -> list[str]:
        return self.among


class Weapons(Words):
    """Any name will do. Its damage is asked for when it is first used."""

    def __init__(self, campaign: Campaign, being: Being) -> None:
        super().__init__(being, "weapons", about="With commas. The first is the one in hand.")
        self.campaign = campaign

    def choices(self) -> list[str]:
        return list(gear.known_weapons(self.campaign))


class Fatigue(Choice):
    def __init__(self, being: Being, group: str) -> None:
        super().__init__(being, "fatigue", FATIGUE, group=group)
        self.being = being

    @property
    def value(self) -> str:
        return FATIGUE[len(self.being.fatigue)]

    def store(self, value: str) -> None:
        level = FATIGUE.index(value)
        self.being.fatigue = [*self.being.fatigue, *["exertion"] * level][:level]
        list(status.check_concentration(self.being))


class MinutesOut(Number):
    """Minutes for which they are unconscious."""

    def __init__(self, being: Being, key: str, name: str) -> None:
        super().__init__(being, key, name=name, quiet=True, firm=True)
        self.being = being

    def store(self, value: int) -> None:
        super().store(value)
        list(status.check_concentration(self.being))


class Species(Choice):
    def __init__(self, being: Being) -> None:
        super().__init__(being, "species", SPECIES)
        self.being = being

    def store(self, value: Any) -> None:
        super().store(value)
        body = self.being.locations
        self.being.wounds = {at: wound for at, wound in self.being.wounds.items() if at in body}


class Society(OpenChoice):
    """One of the book's, or the table's own. What is nearly one of the book's is a typo."""

    def __init__(self, being: Being, *, quiet: bool) -> None:
        among = dict.fromkeys(filter(None, [*ORIGINS["societies"], being.society]))
        super().__init__(being, "society", among, quiet=quiet)

    def parse(self, campaign: Campaign, typed: str) -> str:
        known = names.matches(typed, self.among) or names.near_miss(typed, self.among, 0.8)
        if known or typed.lower() in NOTHING:
            return super().parse(campaign, typed)
        return names.proper(typed)


class Talents(Words):
    def __init__(self, being: Being) -> None:
        about = "For a Force user: one for each Discipline, with commas."
        super().__init__(being, "talents", TALENTS, quiet=True, about=about)

    def one(self, campaign: Campaign, typed: str) -> str:
        return skills.talent(typed)


class StyleWeapons(Words):
    def __init__(self, campaign: Campaign, being: Being, style: str) -> None:
        about = "The weapons that the style covers, with commas. With none, it covers all."
        name = f"weapons.{style}"
        super().__init__(being.style_weapons, style, name=name, default=[], quiet=True, about=about)
        self.campaign = campaign

    def choices(self) -> list[str]:
        return list(gear.known_weapons(self.campaign))


class Passions(Words):
    def __init__(self, being: Being) -> None:
        about = "A loyalty, an aversion and a vice or goal, with commas: +40, +30 and +20."
        super().__init__(being, "passions", quiet=True, about=about)
        self.being = being

    @property
    def value(self) -> list[str]:
        return list(self.being.passions)

    def store(self, value: list[str]) -> None:
        passions = self.being.passions
        kept = [
            each if each in passions else advancement.add_passion(self.being, each)
            for each in value
        ]
        self.being.passions = {name: passions[name] for name in kept}


class Armour(Field):
    """What is worn all over, as points or by name. It reads as the best protection they have."""

    def __init__(self, campaign: Campaign, being: Being, group: str) -> None:
        about = "The name of what they wear, or their armour points in all."
        super().__init__(being, "armour", group=group, about=about, aliases=["armor"])
        self.campaign, self.being = campaign, being

    @property
    def value(self) -> int:
        return max(map(self.being.protection, self.being.locations))

    def parse(self, campaign: Campaign, typed: str) -> Any:
        natural = self.being.natural_armour
        if typed.lower() in NOTHING:
            return "", 0
        if words.is_number(typed):
            if (points := words.number(typed)) < natural:
                raise Refusal(f"{self.being}'s armour is {natural} or more.")
            return "", points - natural
        name = names.pick(typed, self.choices(), "armour")
        return name, gear.lookup(campaign, name).armour

    def adjust(self, campaign: Campaign, typed: str) -> Any:
        relative = typed.startswith(("+", "-")) and words.is_number(typed)
        return self.parse(campaign, str(self.value + words.number(typed)) if relative else typed)

    def store(self, value: tuple[str, int]) -> None:
        self.being.worn, points = value
        self.being.armour = dict.fromkeys(self.being.locations, points) if points else {}

    def choices(self) -> list[str]:
        return [name for name, each in gear.known(self.campaign).items() if each.armour]
