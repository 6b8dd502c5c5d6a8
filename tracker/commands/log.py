"""Reading the journal, and what can be read off it."""

from tracker.commands.reading import SUBJECT, as_json, printed_width
from tracker.core.errors import NotFound
from tracker.core.words import brief
from tracker.language.declarations import argument, flag, for_players, in_json, option, query, text
from tracker.language.transaction import Transaction
from tracker.language.values import MANY, NUMBER, TEXT
from tracker.rules.lookup import subject
from tracker.views import story
from tracker.views.linking import as_read
from tracker.views.view import Filter, View

LATEST = 20

only_the_latest = option("-n most", MANY, "Only the latest so many.")
with_dates = flag("--dates", "Under headings: session, scene, game date and real date.")


@query("log", "log -n 5")
@option("-n most", MANY, f"How many entries: {LATEST}, or all of a session or a scene.")
@option("--session", NUMBER, "Only this session.")
@option("--scene", TEXT, "Only this scene.")
@option("--kind", TEXT, "Only prose, mechanics, starred, or one command's entries, such as roll.")
@flag("--all undone", "Undone entries too, and the undos and corrections.")
@with_dates
@in_json
@for_players
def log(
    transaction: Transaction,
    most: int | None,
    session: int | None,
    scene: str | None,
    kind: str | None,
    undone: bool,
    dates: bool,
    json: bool,
    players: bool,
) -> str:
    """Print the latest entries, with their numbers."""
    terms = {"session": session, "scene": scene, "kind": kind}
    sought = " ".join(f'{key}:"{value}"' for key, value in terms.items() if value is not None)
    chapter = session is not None or scene is not None
    view = View(transaction.state, players=players)
    found = story.latest(view, most or (None if chapter else LATEST), Filter(sought, undone=undone))
    if sought and not found:
        raise _none_found(view, f"No entry fits {brief(sought)}.")
    return _printed(view, found, dates=dates or chapter, json=json)


@query("search", "search tide")
@text("text", required=True)
@only_the_latest
@with_dates
@in_json
@for_players
def search(
    transaction: Transaction, text: str, most: int | None, dates: bool, json: bool, players: bool
) -> str:
    """Print the entries that hold all of some words, in any case and with any accents.

    It also takes @Name, #tag, kind:roll, kind:starred, session:3 and scene:camp.
    """
    view = View(transaction.state, players=players)
    if not (found := story.latest(view, most, Filter(text))):
        raise _none_found(view, f"No entry has '{brief(text)}'.")
    return _printed(view, found, dates=dates, json=json)


@query("history", "history Ilse")
@argument("thing", SUBJECT, spaced=True)
@only_the_latest
@in_json
@for_players
def history(
    transaction: Transaction, thing: str, most: int | None, json: bool, players: bool
) -> str:
    """Print all that happened to one thing, under whatever name, even if it has been removed."""
    view = View(transaction.state, players=players)
    try:
        id_ = subject(view.campaign, thing.removeprefix("@")).id
    except NotFound:
        if not (id_ := story.id_by_former_name(view, thing.removeprefix("@"))):
            raise
    if not (found := story.latest(view, most, Filter(about=id_))):
        raise _none_found(view, f"The journal has nothing on {brief(thing)}.")
    return _printed(view, found, dates=True, json=json)


@query("tags", "tags")
@for_players
def tags(transaction: Transaction, players: bool) -> str:
    """List the #tags in the journal, the most used first."""
    view = View(transaction.state, players=players)
    used = story.tags(story.visible_entries(view, Filter("#")))
    listed = [f"{times:>5} {tag}" for tag, times in used.most_common()]
    return "\n".join([*story.gaps(view), *listed]) or "No tags yet. Write #omen in a note for one."


@query("recap", "recap")
@argument("session", NUMBER, default=None)
@flag("--players", "Leave out all that is hidden, as a recap does unless given --gm.")
@flag("--gm", "Also hidden notes, open leads and threads, hidden clocks, and unused prep.")
def recap(transaction: Transaction, session: int | None, players: bool, gm: bool) -> str:
    """Print what changed last session, what is open and what is about to fall due."""
    from tracker.views import recap

    return recap.text(transaction.state, session, printed_width(transaction), gm=gm and not players)


def _none_found(view: View, message: str) -> NotFound:
    return NotFound(" ".join([message, *story.gaps(view)]))


def _printed(view: View, found: list[story.VisibleEntry], *, dates: bool, json: bool) -> str:
    if json:
        return as_json([story.data(visible) for visible in found])
    printed = story.gaps(view)
    for each in story.headed(view, found) if dates else found:
        if isinstance(each, story.VisibleEntry):
            body = "\n".join(label.text for label in story.sentences(view, each))
            body = as_read(body) if each.entry.prose else body
            printed.append(f"{each.entry.number:>5} " + body.replace("\n", "\n      "))
        else:
            printed.append(each.text)
    return "\n".join(printed)
