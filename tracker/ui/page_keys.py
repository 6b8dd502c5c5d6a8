"""The keys of the row under a page's cursor: what they do, and how the foot names them."""

from contextlib import suppress
from functools import partial

from tracker.core.errors import Refusal
from tracker.core.words import capital
from tracker.language import dispatch
from tracker.language.reference import gist
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.host import Host
from tracker.ui.page import Page
from tracker.views import seats
from tracker.views.actions import EDIT, OPENERS, Action
from tracker.views.follow_ups import follow_up_keys, follow_ups
from tracker.views.row_actions import EVERYWHERE
from tracker.views.view import View

SAME_AS = {"h": "left", "j": "down", "k": "up", "l": "right", "enter": "e", "=": "+", "ctrl+p": "?"}
# These are left to the `?` menu.
_UNNAMED = ("", *"uUSTHRKGJEYW", "space")


def actions(page: Page, view: View) -> list[Action]:
    """What follows the last change, then the row's own, then those that work everywhere."""
    found = list(follow_ups(view))
    anywhere = [*seats.everywhere(view), *seats.own_actions(view, EVERYWHERE)]
    for more in (page.actions(view), anywhere if view.players else EVERYWHERE):
        taken = {action.key for action in found} - {""}
        found += [action for action in more if action.key not in taken]
    return found


async def press(app: Host, page: Page, key: str) -> bool:
    """False if the key does nothing here."""
    follows = any(action.key == key for action in follow_ups(app.view))
    if not follows and await page.act(app, key):
        return True
    keyed = [action for action in actions(page, app.view) if action.key == key]
    await choose(app, keyed)
    return bool(keyed)


async def choose(app: Host, among: list[Action]) -> None:
    """Take the one action, or ask which of several."""
    if len(among) > 1:
        await app.open(_which(app, [each._replace(key="") for each in among]))
    elif among:
        await app.take(among[0])


def _which(app: Host, among: list[Action]) -> Picker:
    """A verb that they all begin with is said once, as the heading."""
    verb = among[0].label.partition(" ")[0]
    if not all(each.label.startswith(f"{verb} ") for each in among):
        return Picker("Which?", [option(app, each) for each in among])
    shortened = (each._replace(label=each.label.removeprefix(f"{verb} ")) for each in among)
    return Picker(capital(verb), [option(app, each) for each in shortened])


def option(app: Host, action: Action) -> Option:
    name, *rest = action.words
    about = ""
    if name not in ("set", EDIT, *OPENERS):
        with suppress(Refusal):
            about = gist(dispatch.choose(name, rest, lambda: app.view.campaign)[0])
    return Option(action.label, partial(app.take, action), about, action.key)


def named(page: Page, view: View) -> list[tuple[str, str]]:
    """Each key with a word or two, the most used first."""
    following = follow_up_keys(view)
    does: dict[str, str] = {}
    for action in (offered := actions(page, view)):
        does[action.key] = action.label.split()[0] if action.key in does else action.label
    does |= page.keys | following
    unnamed = _UNNAMED
    if "-" in does:
        does["+ -"], unnamed = "change", (*unnamed, "+", "-")
    here = {action.key for action in page.actions(view)}
    # Rolling and attacking lead, and then a row's first action, which is what it is there for.
    own = [action.key for action in page.pane.row.actions[:1]] if page.pane.row else []
    attack = [key for key, label in does.items() if label == "attack"]
    leading = (key for key in ("r", *attack, *own, *">x") if key in here)
    first = [*page.keys, *leading, "+ -", "a", "e"]
    order = [*following, *(key for key in (*first, *does) if key not in unnamed), "u"]
    calls = {action.key: action.call for action in reversed(offered)}
    # Of two keys that do the same, only the first is named.
    keys: dict[object, str] = {}
    for key in (each for each in order if each in does):
        keys.setdefault(key if key in page.keys else calls.get(key, key), key)
    return [(key, does[key]) for key in keys.values()]
