"""A thing as a page: its texts rendered, and under them what bears on it."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge
from tracker.core.secrets import as_callout
from tracker.core.things import Thing
from tracker.core.words import brief, count, sentence
from tracker.rules.favours import Favour
from tracker.rules.lookup import fields_of
from tracker.rules.sheets import Person
from tracker.views import glyphs, relations, story
from tracker.views.linking import Linker
from tracker.views.listing import name_cell
from tracker.views.panels import LinkTarget, Paragraph, Run, TextBlock
from tracker.views.relations import Relations
from tracker.views.rulebook import Section
from tracker.views.story import VisibleEntry
from tracker.views.summaries import summary
from tracker.views.view import View

MOST_NAMED = 12
MOST_COUNTED = 50
LABEL_WIDTH = 10
# What to call those who belong to a thing of a kind.
_BELONGING = {"place": "Here", "faction": "Members"}


class Reading(NamedTuple):
    """What the reader shows."""

    title: str
    blocks: list[TextBlock]
    thing: Thing | None = None


# It reads its page afresh from each new view of the campaign.
PageSource = Callable[[View], Reading]


def of_thing(id_: int, view: View) -> Reading:
    if id_ not in view.campaign.records:
        return Reading("Gone", [Paragraph((Run("It is no longer in the campaign.", "dim"),))])
    thing = view.campaign[id_]
    facts = " · ".join(cell for cell in map(_words, summary(view.campaign, thing)) if cell)
    blocks = page(view, thing) or [Paragraph((Run("Nothing is written yet.", "dim"),))]
    lead = [Paragraph((Run(facts, "dim"),))] if facts else []
    for field in fields_of(view.campaign, thing):
        if not field.quiet and (named := [view.campaign[id_] for id_ in field.referred()]):
            lead.append(_labelled(sentence(field.name), _links(view.campaign, named)))
    lead += [Paragraph()] if lead else []
    title = f"{name_cell(thing, thing.title(view.campaign)).text} · {thing.noun}"
    return Reading(title, [*(each._replace(line=-1) for each in lead), *blocks], thing)


def _words(cell: Cell) -> str:
    labels = glyphs.gauge(cell) if isinstance(cell, Gauge) else [cell]
    return "".join(each if isinstance(each, str) else each.text for each in labels)


def of_entry(number: int, view: View) -> Reading:
    found = next(story.visible_entries(view, None, number), None)
    lines = found.lines if found else []
    text = "\n".join(f"\n{line.rule.text}\n" if line.rule else line.text for line in lines)
    return Reading(f"Entry {number}", rendered(view, text))


def of_rules(section: Section, view: View) -> Reading:
    if section.thing:
        return of_thing(section.thing, view)
    return Reading(f"{section.title} · {section.source}", rendered(view, section.text))


def rendered(view: View, text: str) -> list[TextBlock]:
    if not text:
        return []
    # The parser is slow to import, and most screens have no text to render.
    from tracker.views.markdown import render

    return render(text, Linker(view))


def text_blocks(view: View, thing: Thing) -> list[TextBlock]:
    """Its notes, and then its GM's note as a callout."""
    notes, secret = view.campaign.text(thing.notes), view.campaign.text(thing.gm_note)
    blocks = rendered(view, notes)
    if thing.kind == "asset":
        from tracker.views.books import held_card

        blocks = [*rendered(view, held_card(view.campaign, thing.id)), Paragraph(), *blocks]
    if secret:
        # Its lines are counted on from the notes', so that a search can open it at one.
        after = notes.count("\n")
        own = [b._replace(line=b.line + after) for b in rendered(view, as_callout("", secret))]
        blocks += [Paragraph(), *own] if blocks else own
    return blocks


def _latest_about(view: View, thing: Thing) -> list[story.VisibleEntry]:
    return list(islice(relations.entries_about(view, thing), MOST_COUNTED + 1))


def relation_blocks(view: View, thing: Thing) -> list[TextBlock]:
    campaign, index = view.campaign, Relations(view, thing)
    referring = [campaign[id_] for id_ in index.referred_by]
    owed = [each for each in referring if isinstance(each, Favour) and each.state == "open"]
    (entries,) = view.of_each(_latest_about, [thing])
    naming = _links(campaign, (campaign[id_] for id_ in index.named_in))
    counted = (
        f"over {MOST_COUNTED} entries"
        if len(entries) > MOST_COUNTED
        else count(len(entries), "entry", "entries")
    )
    played = next(filter(relations.is_play, entries), None)
    tied: dict[str, list[Thing]] = {}
    for each in filter(lambda each: each.linkable(), referring):
        belongs = thing.kind == "place" or isinstance(each, Person)
        label = _BELONGING.get(thing.kind) if belongs else None
        tied.setdefault(label or "Tied to", []).append(each)
    lines: dict[str, list[tuple[Run, ...]]] = {
        **{label: _links(campaign, things) for label, things in sorted(tied.items())},
        "Owes": _favours(campaign, [(f.creditor, f.tier) for f in owed if f.debtor == thing.id]),
        "Owed by": _favours(campaign, [(f.debtor, f.tier) for f in owed if f.creditor == thing.id]),
        "Named in": [*naming, (Run(counted),)] if played else naming,
        "Last seen": [(Run(_seen(view, thing, played)),)] if played else [],
    }
    return [_labelled(label, parts) for label, parts in lines.items() if parts]


def page(view: View, thing: Thing) -> list[TextBlock]:
    text, related = text_blocks(view, thing), relation_blocks(view, thing)
    return [*text, Paragraph(), *related] if text and related else text + related


def _link(thing: Thing, words: str) -> Run:
    return Run(words, "link", LinkTarget("thing", thing.name, thing.id))


def _links(campaign: Campaign, things: Iterable[Thing]) -> list[tuple[Run, ...]]:
    found = [(_link(thing, thing.title(campaign)),) for thing in things]
    more = len(found) - MOST_NAMED
    return [*found[:MOST_NAMED], (Run(f"{more:,} more"),)] if more > 0 else list(found)


def _favours(campaign: Campaign, tiers_with: list[tuple[int, str]]) -> list[tuple[Run, ...]]:
    return [
        (
            _link(campaign[other], campaign.name_of(other)),
            Run(f", {many} {tier} favours" if many > 1 else f", a {tier} favour"),
        )
        for (other, tier), many in Counter(tiers_with).items()
    ]


def _seen(view: View, thing: Thing, visible: VisibleEntry) -> str:
    entry = visible.entry
    line = next((line for line in visible.lines if thing.id in line.about), visible.lines[0])
    words = "".join(run.text for run in Linker(view).runs(line.text[:400], "plain"))
    when = f"session {entry.session}" if entry.session else f"entry {entry.number}"
    return f"{when}: {brief(words, 90)}"


def _labelled(label: str, parts: list[tuple[Run, ...]]) -> Paragraph:
    runs = [run for part in parts for run in (Run(" · ", "dim"), *part)]
    return Paragraph(
        tuple(runs[1:]), (Run(f"{label} ".ljust(LABEL_WIDTH), "dim"),), (Run(" " * LABEL_WIDTH),)
    )
