"""The book's names and numbers, as the sheets and dialogs spell them."""

from collections.abc import Mapping
from string import capwords

from tracker.core.campaign import Campaign
from tracker.core.words import capital
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear
from tracker.views.listing import name_cell


def titled(name: str) -> str:
    """A name from the tables, in capitals. One that the user gave capitals stays as it is."""
    return capwords(name) if name.islower() else name


def weapon_terms(weapon: Gear) -> str:
    terms = [f"ATT {weapon.att:+}", f"DMG {weapon.dmg:+}"]
    if weapon.increment and not (weapon.reach and weapon.fixed_range):
        terms.append(f"range {weapon.increment}")
    if weapon.reach:
        terms.append(f"reach {weapon.reach}")
    if weapon.against != "armor":
        terms.append(f"against {capital(weapon.against)}")
    return ", ".join([*terms, *map(capital, weapon.properties)])


def with_hp(campaign: Campaign, who: Combatant) -> str:
    return f"{name_cell(who).text} · {who.hp(campaign)}/{who.number(campaign, 'hp.max')} HP"


def added(modifiers: Mapping[str, int]) -> str:
    """`+1 ally, -2 range`, without those that add nothing."""
    return ", ".join(f"{value:+} {name}" for name, value in modifiers.items() if value)
