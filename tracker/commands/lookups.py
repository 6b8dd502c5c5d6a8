"""Reading, following and finding what is written."""

from collections.abc import Iterable
from itertools import islice

from tracker.commands.reading import SUBJECT, as_json, printed_width
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.words import brief
from tracker.language.declarations import (
    argument,
    for_players,
    in_json,
    option,
    query,
    text,
    yields_to_names,
)
from tracker.language.execution import Styled
from tracker.language.transaction import Transaction
from tracker.language.values import between
from tracker.rules.lookup import subject
from tracker.views import finding, reading, relations, rulebook, story, wrapping
from tracker.views.actions import READ, READ_RULES, call
from tracker.views.listing import name_cell
from tracker.views.panels import Paragraph, Run, TextBlock
from tracker.views.relations import Relations
from tracker.views.view import View

MOST_FOUND = 30
MOST_ENTRIES = 20
MOST_ALSO = 10


def _styled(transaction: Transaction, blocks: Iterable[TextBlock]) -> Styled:
    width = printed_width(transaction)
    return Styled.of([line for block in blocks for line in wrapping.labels(block, width)])


def _title(text: str) -> list[TextBlock]:
    return [Paragraph((Run(text, "strong"),)), Paragraph()]


@yields_to_names
@query("read", "read Anselm")
@argument("thing", SUBJECT, spaced=True)
@for_players
def read(transaction: Transaction, thing: str, players: bool) -> str:
    """Print a thing's text, rendered."""
    view = View(transaction.state, players=players)
    found = subject(view.campaign, thing)
    if not players:
        transaction.opens = call(READ, found)
    blocks = reading.text_blocks(view, found) or [
        Paragraph((Run("Nothing is written yet.", "dim"),))
    ]
    return _styled(
        transaction, [*_title(name_cell(found, found.title(view.campaign)).text), *blocks]
    )


@yields_to_names
@query("links", "links Anselm")
@argument("thing", SUBJECT, spaced=True)
@in_json
@for_players
def links(transaction: Transaction, thing: str, json: bool, players: bool) -> str:
    """Print what a thing mentions and what mentions it, in texts, fields and the journal."""
    view = View(transaction.state, players=players)
    found = subject(campaign := view.campaign, thing)
    index = Relations(view, found)

    def listing(in_texts: Iterable[int], in_fields: Iterable[int]) -> list[dict[str, object]]:
        where = [*((id_, "text") for id_ in in_texts), *((id_, "field") for id_ in in_fields)]
        return [_about(campaign, id_) | {"where": how} for id_, how in dict.fromkeys(where)]

    mentions = listing(relations.named_by(view, found), found.referred())
    mentioned_by = listing(index.named_in, index.referred_by)
    missing = relations.missing_from(view, found)
    entries = list(islice(relations.entries_about(view, found), None if json else MOST_ENTRIES))
    if json:
        journal = [story.data(each) for each in entries]
        parts = {"mentions": mentions, "missing": missing, "mentioned_by": mentioned_by}
        return as_json({**_about(campaign, found.id), **parts, "journal": journal})
    sections = {
        "Mentions": [f"{each['name']} ({each['kind']})" for each in mentions],
        "Not made yet": missing,
        "Mentioned by": [f"{each['name']} ({each['kind']})" for each in mentioned_by],
        "In the journal": [f"{e.entry.number} {brief(e.lines[0].text, 120)}" for e in entries],
    }
    printed = [
        "\n  ".join([title, *dict.fromkeys(lines)]) for title, lines in sections.items() if lines
    ]
    return "\n".join(printed) or f"Nothing links to or from {found.title(campaign)}."


def _about(campaign: Campaign, id_: int) -> dict[str, object]:
    return {"id": id_, "kind": campaign[id_].kind, "name": campaign[id_].title(campaign)}


@yields_to_names
@query("find", "find running water")
@text("words", required=True)
@option("-n most", between(1, 100_000), "How many at most.", default=MOST_FOUND)
@in_json
@for_players
def find(transaction: Transaction, words: str, most: int, json: bool, players: bool) -> str:
    """Find words in names, texts and the journal, the best first, with the line that matched."""
    view = View(transaction.state, players=players)
    if not (hits := finding.find(view, words, most) if words.strip() else []):
        raise NotFound(f"Nothing has '{brief(words)}'.")
    found: list[dict[str, object]] = [
        (_about(view.campaign, hit.thing) if hit.thing else {"entry": hit.entry})
        | {"where": hit.where, "line": hit.line}
        for hit in hits
    ]
    return as_json(found) if json else "\n".join(map(_hit_line, found))


def _hit_line(hit: dict[str, object]) -> str:
    if "entry" in hit:
        return f"Entry {hit['entry']}: {hit['line']}"
    if hit["where"] == "name":
        return f"{hit['name']} ({hit['kind']})"
    return f"{hit['name']} ({hit['kind']}, {hit['where']}): {hit['line']}"


@yields_to_names
@query("rules", "rules downtime")
@text("words")
def rules(transaction: Transaction, words: str) -> str:
    """Print the rule, imported move or asset that fits, and your pages in the folder `rules`."""
    view = View(transaction.state)
    if not (found := rulebook.fitting(view.campaign, words)):
        raise NotFound(f"No rule has '{brief(words)}'. `rules` alone lists them.")
    transaction.opens = call(READ_RULES, words)
    shown = found[: sum(each.thing is not None for each in found) + 1] if words else []
    blocks = [
        block
        for each in shown
        for block in (
            *_title(f"{each.title} ({each.source})"),
            *reading.rendered(view, each.text),
            Paragraph(),
        )
    ]
    if others := [f"{each.title} ({each.source})" for each in found[len(shown) :]]:
        if shown and (more := len(others[MOST_ALSO:])):
            others[MOST_ALSO:] = [f"and {more} more"]
        blocks.append(
            Paragraph((Run(f"{'Also in' if shown else 'Rules'}: {', '.join(others)}", "dim"),))
        )
    return _styled(transaction, blocks)
