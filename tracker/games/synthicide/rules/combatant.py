"""What characters and NPCs share: attributes, the numbers that follow, HP, traits and a turn."""

from tracker.core.campaign import Campaign
from tracker.core.things import Link, Links, Model
from tracker.games.synthicide.rules import gear
from tracker.games.synthicide.rules.gear import FISTS, WEAPONS, Gear
from tracker.games.synthicide.rules.settings import UNARMED_ATT, UNARMED_DMG, WILL_UNCAPPED
from tracker.games.synthicide.rules.tables import ATTRIBUTES, TRAITS
from tracker.rules.grid import SquareName
from tracker.rules.sheets import Person

BASE_DEFENSE = 5
BASE_AC = 3
BEST_COVER = 4
WILL_BONUS = 3
THROWN_INCREMENT = 2


class Trait(Model):
    kind: str
    # Whether TP bought it, as against a free pick.
    paid: bool = False
    # A power's uses a day (0 for any number), its cost in AC, and the HP that overcharge takes.
    daily: int = 0
    ac: int = 0
    overcharge: int = 0
    # The Knowledge Focus of a power that is in no table.
    focus: str = ""


class Turn(Model):
    """The actions taken since someone's turn began, and effects that last until their next."""

    spent: int = 0
    taken: list[str] = []
    held: int = 0
    free_moves: int = 0
    takedown: str = ""  # "holder", "adjacent" or "ranged", when one costs them this turn
    rallied: bool = False


class Combatant(Person):
    game = "synthicide"
    stepped = "hp"

    level: int = 1
    lost_hp: int = 0
    # Numbers typed over a formula, by field: an NPC's values, and a character's differences.
    typed: dict[str, int] = {}
    # How far each attribute's current value is from its base.
    shifts: dict[str, int] = {}
    traits: dict[str, Trait] = {}
    clashes: list[str] = []
    armor: str = ""
    weapons: list[str] = []
    # The powers whose bonus the crew has against them.
    party_bonuses: list[str] = []

    turn: Turn = Turn()
    # What their next turn will start with.
    coming: Turn = Turn()
    reactions: list[str] = []
    # Whom the latest move or attack has left open to their Guard or Counter.
    may_guard: Link = None
    may_counter: Link = None
    # The squares of their last move on which a Guard was offered, until the turn passes.
    trail: list[SquareName] = []
    cover: int = 0
    overpowered: bool = False
    studied: bool = False
    advantage_on: Link = None
    willed: str = ""
    will_turns: int = 0
    unseen_by: Links = []
    unseen_turns: int = 0

    @property
    def openings(self) -> dict[str, int]:
        offered = {"guard": self.may_guard, "counter": self.may_counter}
        return {reaction: foe for reaction, foe in offered.items() if foe is not None}

    @property
    def dead(self) -> bool:
        raise NotImplementedError

    def die(self) -> None:
        raise NotImplementedError

    def number(self, campaign: Campaign, name: str) -> int:
        """A base attribute, a defense, `ac`, `reflex` or `hp.max`."""
        raise NotImplementedError

    def set_number(self, campaign: Campaign, name: str, value: int) -> None:
        raise NotImplementedError

    def formula(self, campaign: Campaign, name: str) -> int:
        """A number as the rules work it out, ignoring anything typed over it."""
        match name:
            case "toughness-defense":
                return BASE_DEFENSE + self.now(campaign, "toughness") + self.duels(campaign)
            case "armor-defense":
                worn = self.worn(campaign)
                other = self.duels(campaign) + self.has("tough guy") + (worn.bonus if worn else 0)
                return BASE_DEFENSE + self.now(campaign, "toughness") + other
            case "nerve-defense":
                return BASE_DEFENSE + self.now(campaign, "nerve")
            case "ac":
                return BASE_AC + self.now(campaign, "speed") // 2
            case "reflex":
                return self.now(campaign, "awareness") + self.now(campaign, "speed")
        return 0

    def now(self, campaign: Campaign, attribute: str, *, willing: bool = False) -> int:
        """An attribute's current value. Armour caps Speed."""
        value = self.number(campaign, attribute) + self.shifts.get(attribute, 0)
        will = WILL_BONUS if willing or self.willed == attribute else 0
        if attribute != "speed" or not (worn := self.worn(campaign)):
            return value + will
        cap = worn.speed + will if WILL_UNCAPPED.of(campaign) else worn.speed
        return min(value + will, cap)

    def best_attribute(self, campaign: Campaign) -> str:
        return max(ATTRIBUTES, key=lambda attribute: self.now(campaign, attribute))

    def hp(self, campaign: Campaign) -> int:
        return self.number(campaign, "hp.max") - self.lost_hp

    def standing(self, campaign: Campaign) -> bool:
        return not self.dead and self.hp(campaign) > 0

    def ac_left(self, campaign: Campaign) -> int:
        return 0 if self.turn.takedown else max(0, self.number(campaign, "ac") - self.turn.spent)

    def cover_now(self, given: int | None = None) -> int:
        """The given cover or else the sheet's, plus Defend. In the open, Defend needs a move."""
        cover = self.cover if given is None else given
        helps = "defend" in self.turn.taken and (cover > 0 or "move" in self.turn.taken)
        return min(BEST_COVER, cover + helps)

    def has(self, trait: str) -> bool:
        return trait in self.traits and trait not in self.clashes

    def has_ability(self, name: str) -> bool:
        """Whether they have an NPC ability, and not just another kind of trait by that name."""
        return name in map(str.lower, self.of_kind("ability"))

    def of_kind(self, *kinds: str) -> list[str]:
        return [name for name, trait in self.traits.items() if trait.kind in kinds]

    def focus_of(self, power: str) -> str:
        """The Knowledge Focus that a power belongs to, if any."""
        own = self.traits[power].focus if power in self.traits else ""
        return own or str(TRAITS.get(power, {}).get("after", ""))

    def worn(self, campaign: Campaign) -> Gear | None:
        owned = gear.carried(campaign, self) if self.armor else []
        return next((each for each in owned if each.name == self.armor), None)

    def arms(self, campaign: Campaign) -> dict[str, Gear]:
        return {each.name: each for each in gear.carried(campaign, self) if each.sort in WEAPONS}

    def in_hand(self, campaign: Campaign) -> list[Gear]:
        """The weapons that they hold: those chosen, or else the first that they carry."""
        arms = self.arms(campaign)
        held = [arms[name] for name in self.weapons if name in arms]
        if len(held) == 2 and held[0] is held[1]:
            held = held[: gear.count_of(campaign, self, held[0].name)]
        return held or list(arms.values())[:1]

    def has_stowed(self, campaign: Campaign, weapon: Gear) -> bool:
        """Whether a weapon is carried but not held. Fists and an NPC's typed attacks never are."""
        held = [each.name for each in self.in_hand(campaign)]
        return weapon.name in self.arms(campaign) and weapon.name not in held

    def attacks(self, campaign: Campaign) -> dict[str, Gear]:
        """Each weapon with the ATT and DMG that it has in their hands, those held first."""
        fists = Gear(name=FISTS, sort="striking")
        fists.att, fists.dmg = UNARMED_ATT.of(campaign), UNARMED_DMG.of(campaign)
        weapons = [*self.in_hand(campaign), *self.arms(campaign).values(), fists]
        return {weapon.name: self._wielding(campaign, weapon) for weapon in weapons}

    def _wielding(self, campaign: Campaign, weapon: Gear) -> Gear:
        weapon = weapon.model_copy(deep=True)
        trained = [TRAITS[name] for name in self.of_kind("proficiency") if name in TRAITS]
        trained = [entry for entry in trained if entry["sort"] == weapon.sort]
        weapon.att += self.now(campaign, "combat") + sum(entry["att"] for entry in trained)
        weapon.dmg += self.now(campaign, "combat") + sum(entry["dmg"] for entry in trained)
        if self.has("brawler") and (weapon.name == FISTS or weapon.is_a("club")):
            weapon.dmg, weapon.properties = weapon.dmg + 1, [*weapon.properties, "fast"]
        if self.has("brawler") and weapon.sort == "striking" and weapon.one_handed:
            weapon.increment = 0 if weapon.name == FISTS else THROWN_INCREMENT
        if self.has("deft grip") and weapon.sort == "striking" and not weapon.one_handed:
            weapon.att += 1
        if self.has("swinging shot") and weapon.sort == "shotgun":
            weapon.dmg, weapon.properties = weapon.dmg + 1, [*weapon.properties, "guard"]
        if self.has("mega grip") and weapon.name == FISTS:
            weapon.dmg += 3
        return weapon

    def duels(self, campaign: Campaign) -> bool:
        """Whether Duelist applies: they have it, and hold just one one-handed weapon."""
        held = self.in_hand(campaign) if self.has("duelist") else []
        return len(held) == 1 and held[0].one_handed

    def penalties(self) -> dict[str, int]:
        """The penalties on every roll that they make, by cause."""
        return {"overpowered": -2} if self.overpowered else {}

    def state(self, campaign: Campaign) -> list[str]:
        """A word for each passing effect on them."""
        if not self.standing(campaign):
            return ["dead" if self.dead else "down"]
        passing = {
            f"cover {self.cover_now()}": self.cover_now(),
            "on watch": self.turn.held,
            "unseen": self.unseen_turns,
            f"{self.willed} +{WILL_BONUS}": self.willed,
        }
        return [*self.penalties(), *(word for word, holds in passing.items() if holds)]

    def leave_battle(self) -> None:
        self.turn, self.coming, self.reactions, self.cover = Turn(), Turn(), [], 0
        self.overpowered, self.studied, self.advantage_on = False, False, None
        self.willed, self.will_turns, self.trail = "", 0, []
        self.may_guard = self.may_counter = None
        self.end_fade()

    def end_fade(self) -> None:
        self.unseen_by, self.unseen_turns = [], 0
