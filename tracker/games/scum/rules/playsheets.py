"""What characters and ships have in common: abilities, xp, advances and armour."""

from collections.abc import Iterator
from functools import partial

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Number, Text, Words
from tracker.core.words import because, count, prose
from tracker.games.scum.rules import settings
from tracker.games.scum.rules.fields import Filling
from tracker.games.scum.rules.questions import TakeAdvance
from tracker.games.scum.rules.tables import perk, spelled, table
from tracker.rules.money import Party


class Playsheet(Party):
    noun = "character or ship"
    game = "scum"

    abilities: list[str] = []
    ability_notes: dict[str, str] = {}
    xp: dict[str, int] = {}
    # Advances that are earned but not yet chosen, by the track that filled.
    advances: dict[str, int] = {}
    armor_spent: list[str] = []

    @property
    def trigger(self) -> str:
        """What earns it xp at the end of play."""
        raise NotImplementedError

    def all_abilities(self) -> list[str]:
        return self.abilities

    def in_use(self) -> list[str]:
        """Its abilities, and a ship's working modules."""
        return self.all_abilities()

    def takes_notes(self) -> list[str]:
        """Its abilities, and all of a ship's modules."""
        return self.all_abilities()

    def xp_needed(self, campaign: Campaign, track: str) -> int:
        raise NotImplementedError

    def most_cred(self) -> int:
        return 4

    def xp_fields(self, campaign: Campaign, track: str, name: str, group: str) -> Iterator[Field]:
        def mark(xp: int) -> Events:
            return self.mark_xp(campaign, track, xp - self.xp.get(track, 0))

        needed = self.xp_needed(campaign, track)
        aliases = [f"{track}-xp", f"xp.{track}"]
        yield Filling(
            self.xp,
            track,
            0,
            needed,
            shape="track",
            name=name,
            aliases=aliases,
            group=group,
            rule=mark,
        )
        yield Number(self.advances, track, name=f"advances.{track}", quiet=True, firm=True)

    def ability_fields(self, campaign: Campaign) -> Iterator[Field]:
        about = "By name, with commas. Those that change a number do so."
        replace = partial(self._replace_abilities, campaign)
        yield Words(
            self, "abilities", aliases=["ability"], group="Abilities", about=about, rule=replace
        )
        for name in self.all_abilities():
            quiet = not self.ability_notes.get(name)
            yield Text(self.ability_notes, name, default="", group="Abilities", quiet=quiet)

    def mark_xp(self, campaign: Campaign, track: str, xp: int, why: str = "") -> Events:
        """A full track empties, and leaves an advance to be chosen."""
        before, needed = self.xp.get(track, 0), self.xp_needed(campaign, track)
        earned, left = divmod(max(0, before + xp), needed)
        if earned and not settings.XP_CARRIES.of(campaign):
            earned, left = 1, 0
        self.xp[track] = left
        yield Event(f"{self} {track} xp {before} → {before + xp} of {needed}{because(why)}", self)
        if earned:
            self.advances[track] = self.advances.get(track, 0) + earned
            yield Event(
                f"{self} earns {count(earned, f'{track} advance')}",
                self,
                question=TakeAdvance(self),
            )

    def spend_advance(self, campaign: Campaign, track: str) -> None:
        earned = self.advances.get(track, 0)
        campaign.require(earned, "advances", f"{self} has not filled the {track} xp track.")
        self.advances[track] = max(0, earned - 1)

    def learn(self, campaign: Campaign, typed: str, note: str = "") -> Events:
        """Gain an ability, or write a note on an ability or module that is held."""
        name = spelled(typed, [*self.takes_notes(), *table("perks")])
        if name not in self.takes_notes():
            self._check_borrowing(campaign, name)
            self.abilities.append(name)
            yield Event(f"{self} gains an ability: {name}", self)
            yield from self._doubt_spelling(name)
        elif not note:
            campaign.require(False, "abilities", f"{self} has {name} already.")
        if note := prose(note):
            self.ability_notes[name] = note
            yield Event(f"{self}'s {name}: {note}", self)

    def _replace_abilities(self, campaign: Campaign, abilities: list[str]) -> Events:
        gained = [name for name in abilities if name not in self.abilities]
        for name in gained:
            self._check_borrowing(campaign, name)
        self.abilities = abilities
        yield Event(
            f"{self} abilities: {', '.join(abilities) or 'none'}", self, quotes="\n".join(abilities)
        )
        for name in gained:
            yield from self._doubt_spelling(name)

    def _doubt_spelling(self, name: str) -> Events:
        """A misspelled ability would silently do nothing."""
        if not perk(name) and (slip := names.near_miss(name, table("perks"), 0.85)):
            yield Event(f"'{name}' is an ability of your own. Did you mean {slip}?", self)

    def _check_borrowing(self, campaign: Campaign, name: str) -> None:
        starting = [playbook["ability"] for playbook in table("playbooks").values()]
        reason = f"{name} comes only with its playbook."
        campaign.require(spelled(name, starting) not in starting, "starting abilities", reason)
