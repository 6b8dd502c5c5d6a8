"""Making a character: checking the choices, listing those still open, and rolling a backstory."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.synthicide.rules import advancement, choices
from tracker.games.synthicide.rules.characters import CHOICES, Sharper
from tracker.games.synthicide.rules.tables import ATTRIBUTES, DEFENSES, DIE, NOUNS, count_of

PICKED = ("talent", "proficiency", "skill", "focus", "psychic", "tactical", "general")


def review(campaign: Campaign, sharper: Sharper) -> Events:
    """Check a new character: refuse a barred choice, and remark on traits over the allowance."""
    for choice in (*CHOICES, "deformity"):
        choices.require_allowed(campaign, sharper, choice)
    filled = list(advancement.fill_focuses(sharper))
    sharper.lifetime_tp = max(sharper.lifetime_tp, sharper.tp)
    yield Event(summary(campaign, sharper), sharper)
    if wanting := [*open_choices(sharper), *open_picks(sharper)]:
        yield Event(f"Still to choose: {', '.join(wanting)}", sharper)
    if broken := list(_rules_broken(campaign, sharper)):
        yield Event(f"Beyond the rules for a new character: {'; '.join(broken)}", sharper)
    yield from filled
    _count_extras_as_bought(sharper)


def summary(campaign: Campaign, sharper: Sharper) -> str:
    def number(name: str) -> int:
        return sharper.number(campaign, name)

    attributes = " ".join(f"{name[0].upper()}{number(name)}" for name in ATTRIBUTES)
    defenses = "/".join(str(number(f"{name}-defense")) for name in DEFENSES)
    battle = f"defenses {defenses}, AC {number('ac')}, reflex {number('reflex')}"
    return f"{attributes}, HP {number('hp.max')}, {battle}"


def open_choices(sharper: Sharper) -> Iterator[str]:
    """The fields that creation has yet to fill."""
    due = [
        *filter(sharper.needs_asking, CHOICES),
        *(["deformity"] if sharper.has("freakish deformity") else []),
    ]
    yield from (field for field in due if not getattr(sharper, field))
    if not (sharper.package or sharper.armor or sharper.weapons):
        suggested = sharper.origin("aspect").get("packages")
        yield f"package ({listed(suggested, 'or')})" if suggested else "package"


def open_picks(sharper: Sharper) -> Iterator[str]:
    """The traits that they may still take for nothing."""
    for kind in PICKED:
        if (left := advancement.free_picks(sharper, kind)) > 0:
            yield count_of(left, kind)
    for focus in sharper.of_kind("focus"):
        if advancement.powers_of(focus) and (left := advancement.free_powers(sharper, focus)) > 0:
            yield count(left, f"{focus} power")
    if (left := advancement.mutation_tp(sharper)) > 1:
        yield f"{left} TP of mutations"


def _rules_broken(campaign: Campaign, sharper: Sharper) -> Iterator[str]:
    for name, trait in sharper.traits.items():
        yield from advancement.obstacles(campaign, sharper, name, trait.kind)
    for kind in PICKED:
        if (left := advancement.free_picks(sharper, kind)) < 0:
            yield f"{-left} {NOUNS[kind]} too many"
    for focus in sharper.of_kind("focus"):
        if (left := advancement.free_powers(sharper, focus)) < 0:
            yield f"{count(-left, f'{focus} power')} too many"
    if (left := advancement.mutation_tp(sharper)) < 0:
        yield f"mutations cost {-left} TP too much"
    if (extra := len(sharper.points) - sharper.origin("aspect").get("points", 0)) > 0:
        yield f"{count(extra, 'aspect point')} too many"


def _count_extras_as_bought(sharper: Sharper) -> None:
    """Mark traits over the allowance as bought, so that later levels' free picks remain."""
    for trait in reversed(sharper.traits.values()):
        if trait.kind in PICKED and advancement.free_picks(sharper, trait.kind) < 0:
            trait.paid = True


def roll_backstory(campaign: Campaign, sharper: Sharper) -> Events:
    """Roll the rows to look up in the book's four tables, and note them on the sheet."""
    die = campaign.dice.die
    rows = [f"birthplace {(birthplace := die(DIE))}"]
    if birthplace >= 8:
        rows[-1] += f" and {die(4)}"
    rows.append(f"turned Sharper {die(DIE)}")
    rows.append(f"tie {(tie := die(DIE))}")
    if tie == 5:
        rows[-1] += f" with shared mystery {die(DIE)}"
    rows.append(f"mystery {(mystery := die(DIE))}")
    if mystery == DIE:
        rows[-1] += f" with cover {die(DIE - 1)}"
    sharper.backstory = "\n".join(filter(None, [sharper.backstory, ", ".join(rows)]))
    yield Event(f"{sharper}'s backstory: {', '.join(rows)}", sharper)
