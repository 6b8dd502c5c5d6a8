"""The roll dialog's questions for what a file's roll asks after its stat."""

from itertools import chain
from string import ascii_uppercase

from tracker.core.words import as_label
from tracker.games.own.rules import harm
from tracker.games.own.rules.schema import RollRule
from tracker.games.own.rules.sheets import FileSheet
from tracker.games.own.views.sheets import stats_of
from tracker.rules import scenes
from tracker.views.listing import name_cell
from tracker.views.quick import QuickForm

# The keys that raise and lower each number that a roll asks for, after its stat.
STEPS = ("+-", "><", "][", "}{", ")(")
LARGEST = 100


def extras(form: QuickForm, who: FileSheet, rule: RollRule) -> list[str]:
    """The words for all that a roll asks after its stat, and for its switches."""
    dice = " and ".join(rule.dice.values())
    form.typing = f"the faces of {'the dice' if '{' in dice else dice}"
    words, known = [], _from_target(form, who, rule)
    for ask, keys in zip(rule.asks[1:], STEPS, strict=False):
        if ask not in known:
            usual = rule.usual.get(ask)
            shape, last = ("{:+}", "") if usual is None else ("{}", f"{ask} of {who.game}")
            known[ask] = form.count(
                as_label(ask), keys, shape, -LARGEST, LARGEST, usual or 0, remember=last
            )
        if known[ask]:
            is_a_bonus = ask == rule.asks[1] and ask not in (*rule.usual, *rule.target)
            words.append(f"{known[ask]:+}" if is_a_bonus else f"{ask} {known[ask]}")
    for switch in rule.switches:
        taken = "".join(control.keys for control in form.controls)
        letters = (each for each in chain(switch.upper(), ascii_uppercase) if each.isalpha())
        key = next(each for each in letters if each not in taken)
        words += [switch] if form.switch("Extras", key, as_label(switch)) else []
    return words


def _from_target(form: QuickForm, who: FileSheet, rule: RollRule) -> dict[str, int]:
    """What is read off the sheet of someone on the other side of the scene."""
    campaign, scene = form.campaign, scenes.running(form.campaign)
    if not (rule.target and scene):
        return {}
    others = campaign.ids_of("character") if who.id in scene.enemies else scene.enemies
    foes = [each for each in map(campaign.__getitem__, others) if isinstance(each, FileSheet)]
    standing = (each for each in foes if not harm.is_down(each.now(campaign)))
    among = ((each, name_cell(each).text) for each in standing)
    if not (foe := form.one_of("Target", among, "Nobody", key="T", remember=f"foe of {who.id}")):
        return {}
    numbers = {field.name: field for field in stats_of(campaign, foe) if type(field.value) is int}
    found = {ask: numbers[name] for ask, name in rule.target.items() if name in numbers}
    for ask, field in found.items():
        form.say(as_label(ask), f"{field.label} {field.value}")
    return {ask: field.value for ask, field in found.items()}
