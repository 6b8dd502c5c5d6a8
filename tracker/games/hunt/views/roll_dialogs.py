"""The quick dialogs that roll a pool: a task, a defence, a leg of a chase, and pressing luck."""

from contextlib import suppress

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.words import capital, count
from tracker.games.hunt.rules import attempts, gear, pools, stakes
from tracker.games.hunt.rules.characters import active_hunters
from tracker.games.hunt.rules.fallout import EFFECTS
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.obstacles import HARDEST, Obstacle
from tracker.games.hunt.rules.pools import MOST_MD, MOST_ROLLED, Means, Pool
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.games.hunt.rules.stakes import Terms
from tracker.games.hunt.rules.tables import RANKS, SKILLS, maneuvers
from tracker.rules import scenes as any_scene
from tracker.views.actions import Argument, Call, call
from tracker.views.chances import rounded
from tracker.views.listing import name_cell
from tracker.views.quick import QuickForm

CALLED_OUT = "their successes (3) or dice (6 4 1 1)"
MOST_CHANCES = 6

Flags = dict[str, Argument | list[str] | None]


def roll(form: QuickForm) -> Call | None:
    faced = form.thing("against", Obstacle) or form.thing("defend", Enemy)
    if not (who := form.thing("who", Skilled) or (_hunter(form) if faced else None)):
        return None
    if not who.rolls or (form.given.get("against") and not faced):
        return None
    skill, terms = _skill(form, who), _terms(form, who)
    means = _means(form, who, skill)
    with suppress(Refusal):
        _say_pool(form, stakes.work_out(form.campaign, who, skill, means, terms)[0])
    return call(
        "roll",
        who,
        skill,
        against=terms.against,
        oppose=terms.oppose,
        defend=terms.defend,
        difficulty=terms.difficulty,
        **_flags(means),
    )


def leg(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Skilled)):
        return None
    skill = _skill(form, who)
    means = _means(form, who, skill)
    with suppress(Refusal):
        _say_pool(form, pools.gather(form.campaign, who, skill, means, ()))
    return call("chase roll", who, skill, **_flags(means))


def _hunter(form: QuickForm) -> Skilled | None:
    """Those who have yet to act come first."""
    scene = any_scene.running(form.campaign)
    able = [each for each in active_hunters(form.campaign) if not each.defeated(form.campaign)]
    able.sort(key=lambda each: bool(scene and each.id in scene.acted))
    return form.one_of("Who", ((each, each.name) for each in able), key="w")


def _skill(form: QuickForm, who: Skilled) -> str:
    best_first = sorted(SKILLS, key=lambda skill: RANKS[who.rank(skill)])
    among = {skill: f"{capital(skill)} · {capital(who.rank(skill))}" for skill in best_first}
    last = f"{'defence' if 'defend' in form.given else 'skill'} of {who.id}"
    skill = form.choose("Skill", among, form.given.get("skill", ""), remember=last)
    form.title, form.typing = f"{who} rolls {capital(skill)}", CALLED_OUT
    return skill


def _terms(form: QuickForm, who: Skilled) -> Terms:
    campaign, given = form.campaign, form.thing("against", Obstacle)
    if attacker := form.thing("defend", Enemy):
        attack = f"{name_cell(attacker).text} · Severity {attacker.attack_severity()}"
        form.say("Defends", f"{attack}, {attacker.attack}", "strong")
        return Terms(defend=attacker.ref)
    if isinstance(given, Enemy) and "oppose" in form.given:
        figures = "Difficulty {}, Threshold {}"
        among = {
            s: f"{given}'s {capital(s)} · {figures.format(*given.enemy_task(s))}" for s in SKILLS
        }
        return Terms(against=given, oppose=form.choose("Opposes", among, form.given["oppose"]))
    at_hand = [given] if given else []
    at_hand += [each for each in _at_hand(campaign) if each is not given]
    targets = ((each, _figures(each)) for each in at_hand)
    target = form.one_of("Against", targets, "Nobody", given, key="v", remember=f"foe of {who.id}")
    if target:
        return Terms(against=target)
    return Terms(difficulty=form.count("Needs", "><", "Difficulty {}", 0, HARDEST) or None)


def _at_hand(campaign: Campaign) -> list[Obstacle]:
    """Between scenes, an NPC is rolled against from their own row."""
    found = stakes.targets(campaign) if any_scene.running(campaign) else []
    return [each for each in found if isinstance(each, Obstacle)]


def _figures(target: Obstacle) -> str:
    figures = "Difficulty {}, Threshold {}, Severity {}".format(*target.figures)
    return f"{name_cell(target).text} · {figures}"


def _means(form: QuickForm, who: Skilled, skill: str) -> Means:
    campaign, held = form.campaign, who.md if isinstance(who, Motivated) else 0
    md = held and form.count("Dice", "+-", f"Motivation {{}} of {held}", 0, min(held, MOST_MD))
    ad = form.count("Dice", "][", "Advantage {}", 0, MOST_ROLLED)
    talents = [
        name
        for place, (name, dice) in enumerate(who.talents.items())
        if form.switch("Brings", "" if place else "t", f"{capital(name)} +{dice}")
    ]
    usable = (each for each in gear.carried(campaign, who) if not (each.fault or each.fitted))
    used = [each.name for each in usable if form.switch("Brings", "", capital(each.name))]
    known = who.maneuvers if isinstance(who, Motivated) else []
    rolled = (name for name in known if maneuvers()[name]["effect"] not in ("assist", "spend"))
    played = [name for name in rolled if form.switch("Brings", "", capital(name))]
    crew = (each for each in active_hunters(campaign) if each is not who)
    able = (each for each in crew if not each.defeated(campaign))
    assists = [each for each in able if form.switch("Helped by", "", each.name)]
    return Means(md, ad, talents, used, played, assists, _injuries(form, who, skill))


def _injuries(form: QuickForm, who: Skilled, skill: str) -> list[str]:
    """Those that hinder this skill are said, and the GM may add any other."""
    added = []
    for injury in (each for each in who.injuries(form.campaign) if each.felt and not each.ignored):
        if skill in injury.hinders:
            form.say("Hindered", f"{capital(injury.name)}: {EFFECTS[injury.effect]}", "warn")
        elif form.switch("Hindered", "", capital(injury.name)):
            added.append(injury.name)
    return added


def _flags(means: Means) -> Flags:
    return {
        "md": means.md or None,
        "ad": means.ad or None,
        "talent": list(means.talents),
        "gear": list(means.gear),
        "maneuver": list(means.maneuvers),
        "assist": [each.ref for each in means.assists],
        "injury": list(means.injuries),
    }


def _say_pool(form: QuickForm, pool: Pool) -> None:
    form.title += f" · {capital(pool.rank)}, hits on {RANKS[pool.rank]}+"
    sources = [f"{capital(source.replace('AD', 'advantage'))} {n}" for source, n in pool.advantages]
    sources += [f"Motivation {pool.md}"] if pool.md and not pool.md_automatic else []
    sure = f", and {pool.successes([])} automatic" if pool.successes([]) else ""
    made_of = f"1 + {' + '.join(sources)} = " if sources else ""
    form.say("Pool", f"{made_of}{count(pool.size, 'die', 'dice')}{sure}", "strong")
    chances = pool.chances()
    worth_saying = [n for n in sorted(chances) if n][:MOST_CHANCES]
    or_more = {
        n: sum(chance for each, chance in chances.items() if each >= n) for n in worth_saying
    }
    form.say("Successes", "   ".join(f"{n}+ {rounded(chance)}" for n, chance in or_more.items()))


def press(form: QuickForm) -> Call | None:
    attempt = attempts.failed(form.campaign)
    if not (who := form.thing("who", Motivated)) or not attempt:
        return None
    form.title, form.typing = f"{who} presses their luck", "the successes of the new dice"
    short = max(1, attempt.stakes.difficulty) + attempt.stakes.threshold - attempt.successes
    form.say("Short by", count(short, "success", "successes"))
    form.say("Stakes", "Failing again is 1 Severity worse", "warn")
    most = min(who.md, MOST_MD - attempt.pool.md)
    return call(
        "press", who, form.count("Dice", "+-", f"Motivation {{}} of {who.md}", 1, most, short)
    )
