"""The quick dialogs that roll a pool: a task, a defence, a leg of a chase, and pressing luck."""

from contextlib import suppress

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.words import capital, count
from tracker.games.hunt.rules import attempts, chases, gear, pools, stakes
from tracker.games.hunt.rules.characters import Hunter, standing_hunters
from tracker.games.hunt.rules.chases import Chase
from tracker.games.hunt.rules.fallout import EFFECTS
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.obstacles import HARDEST, Obstacle
from tracker.games.hunt.rules.pools import MOST_MD, MOST_ROLLED, Means, Pool
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.games.hunt.rules.stakes import Terms
from tracker.games.hunt.rules.tables import RANKS, SKILLS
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
    who = form.thing("who", Skilled)
    if not who and (faced or "game" in form.given):
        who = _hunter(form, _next_to_act(form.campaign))
    if not (who and who.rolls) or (form.given.get("against") and not faced):
        return None
    skill, terms = _skill(form, who), _terms(form, who)
    if isinstance(terms, Chase):
        return _run_leg(form, who, skill)
    means, thrown = _means(form, who, skill), Flags()
    with suppress(Refusal):
        thrown = _show_pool(form, stakes.work_out(form.campaign, who, skill, means, terms)[0])
    return call(
        "roll",
        who,
        skill,
        against=terms.against,
        oppose=terms.oppose,
        defend=terms.defend,
        difficulty=terms.difficulty,
        **_flags(means),
        **thrown,
    )


def leg(form: QuickForm) -> Call | None:
    if not (chase := chases.running(form.campaign)):
        return None
    who = form.thing("who", Skilled) or _hunter(form, chases.waiting(form.campaign, chase))
    if not who:
        return None
    skill = _skill(form, who)
    form.say("Against", _described(chase), "strong")
    return _run_leg(form, who, skill)


def _run_leg(form: QuickForm, who: Skilled, skill: str) -> Call:
    means, thrown = _means(form, who, skill), Flags()
    with suppress(Refusal):
        thrown = _show_pool(form, pools.gather(form.campaign, who, skill, means, ()))
    return call("chase roll", who, skill, **_flags(means), **thrown)


def _hunter(form: QuickForm, among: list[Hunter]) -> Hunter | None:
    return form.one_of("Who", ((each, each.name) for each in among), key="w")


def _next_to_act(campaign: Campaign) -> list[Hunter]:
    """The hunters who can roll, with those who have acted this round last."""
    scene = any_scene.running(campaign)
    return sorted(
        standing_hunters(campaign), key=lambda each: bool(scene and each.id in scene.acted)
    )


def _skill(form: QuickForm, who: Skilled) -> str:
    best_first = sorted(SKILLS, key=lambda skill: RANKS[who.rank(skill)])
    among = {skill: f"{capital(skill)} · {capital(who.rank(skill))}" for skill in best_first}
    last = f"{'defence' if 'defend' in form.given else 'skill'} of {who.id}"
    skill = form.choose("Skill", among, form.given.get("skill", ""), remember=last)
    form.title, form.typing = f"{who} rolls {capital(skill)}", CALLED_OUT
    return skill


def _terms(form: QuickForm, who: Skilled) -> Terms | Chase:
    given = form.thing("against", Obstacle)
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
    target = _target(form, who, given)
    if isinstance(target, Chase):
        return target
    if isinstance(target, Enemy) and (target.armor or target.shields):
        form.say(
            "Protected",
            f"Armor {target.armor} against blows, Shields {target.shields} against guns",
        )
    if target:
        return Terms(against=target)
    return Terms(difficulty=form.count("Needs", "><", "Difficulty {}", 0, HARDEST) or None)


def _target(form: QuickForm, who: Skilled, given: Obstacle | None) -> Obstacle | Chase | None:
    """It opens on the one given, a leg to be run, their last in this scene, or the first enemy.

    A bystander is assumed only once there are rounds. Between scenes, an NPC is rolled against
    from their own row.
    """
    campaign = form.campaign
    scene, chase = any_scene.running(campaign), chases.running(campaign)
    to_run = chase if chase and who in chases.waiting(campaign, chase) else None
    at_hand = [each for each in stakes.targets(campaign) if scene and isinstance(each, Obstacle)]
    at_hand.sort(key=_is_bystander)
    among = [each for each in (given, to_run, *at_hand) if each]
    fighting = (scene and scene.round) or not all(map(_is_bystander, at_hand))
    last = f"foe of {who.id} in {scene.id}" if scene and fighting else ""
    targets = ((each, _described(each)) for each in among)
    return form.one_of("Against", targets, "Nobody", given or to_run, key="v", remember=last)


def _is_bystander(target: Obstacle) -> bool:
    return isinstance(target, Enemy) and target.is_bystander


def _described(target: Obstacle | Chase) -> str:
    if isinstance(target, Chase):
        return f"Leg {target.leg} of the chase · {target.pooled} of {target.difficulty} pooled"
    return f"{name_cell(target).text} · {target.figures}"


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
    played = [
        name for name in who.maneuvers_for_rolls() if form.switch("Brings", "", capital(name))
    ]
    others = (each for each in standing_hunters(campaign) if each is not who)
    assists = [each for each in others if form.switch("Helped by", "", each.name)]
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


def _show_pool(form: QuickForm, pool: Pool) -> Flags:
    """Say what the pool is made of and what it may give. Returns the flags for a typed die."""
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
    return _typed_die(form, pool.successes([])) if pool.size == 1 else {}


def _typed_die(form: QuickForm, automatic: int = 0) -> Flags:
    """With one die a typed number is its face, or a 1 would pass for a success. 0 is any miss."""
    face = form.typed("the die, if a player has rolled it")
    form.odds = not face
    return {"got": automatic} if face == "0" else {"dice": face or None}


def press(form: QuickForm) -> Call | None:
    attempt = attempts.failed(form.campaign)
    if not (who := form.thing("who", Motivated)) or not attempt:
        return None
    form.title, form.typing = f"{who} presses their luck", "the successes of the new dice"
    short = max(1, attempt.stakes.difficulty) + attempt.stakes.threshold - attempt.successes
    form.say("Short by", count(short, "success", "successes"))
    form.say("Stakes", "Failing again is 1 Severity worse", "warn")
    most = min(who.md, MOST_MD - attempt.pool.md)
    md = form.count("Dice", "+-", f"Motivation {{}} of {who.md}", 1, most, short)
    one_die = md == 1 and not attempt.pool.md_automatic
    return call("press", who, md, **(_typed_die(form) if one_die else {}))
