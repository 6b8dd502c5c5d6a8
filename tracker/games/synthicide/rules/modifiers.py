"""An attack as it is declared, and what its situation adds to ATT, DMG and the defense."""

from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.games.synthicide.rules import advantages
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear


class Attack(NamedTuple):
    """Who attacks whom. `other_target` takes the second strike of a double attack."""

    who: Combatant
    target: Combatant
    weapon: str | None = None
    distance: int | None = None
    cover: int | None = None
    flanked: bool = False
    unaware: bool = False
    modifier: int = 0
    resolve: bool = False
    reaction: str | None = None
    twice: bool = False
    swipe: int = 0
    other_target: Combatant | None = None

    @property
    def squares(self) -> int:
        """With no distance given or measured, the two are adjacent."""
        return self.distance or 1


def is_rapid_assault(who: Combatant, weapon: Gear) -> bool:
    return who.has("rapid assault") and weapon.is_a("knife")


def _exposed(attack: Attack) -> bool:
    """Whether the target is Overpowered or unaware of the attacker."""
    return attack.target.overpowered or attack.unaware or attack.target.id in attack.who.unseen_by


def to_hit(attack: Attack, weapon: Gear) -> dict[str, int]:
    who, target = attack.who, attack.target
    return who.penalties() | {
        "ally": int(attack.flanked),
        "foe overpowered": int(target.overpowered),
        "range": weapon.range_penalty(attack.squares),
        "opportunist": int(_exposed(attack) and who.has_ability("opportunist")),
        "advantage": advantages.attack_bonus(who) if who.advantage_on == target.id else 0,
        "two-fisted": -2 if attack.twice and not is_rapid_assault(who, weapon) else 0,
        "swipe": -attack.swipe,
        "rallied": int(who.turn.rallied),
        "modifier": attack.modifier,
    }


def extra_damage(campaign: Campaign, attack: Attack) -> int:
    who, target = attack.who, attack.target
    exposed = _exposed(attack)
    return (
        who.penalties().get("unfed", 0)
        + 2 * (exposed and advantages.is_scoundrel(who))
        + (exposed and who.has_ability("opportunist"))
        + 2 * (who.duels(campaign) and "hit" not in who.turn.taken)
        + 2 * attack.swipe
        + who.turn.rallied
        + (target.studied and who.kind == "character")
    )


def defense_against(campaign: Campaign, attack: Attack, weapon: Gear) -> int:
    """The number to reach. Cover raises only Armor Defense."""
    defense = attack.target.number(campaign, f"{weapon.against}-defense")
    return defense + attack.target.cover_now(attack.cover) if weapon.against == "armor" else defense
