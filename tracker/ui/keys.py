"""What each key does outside dialogs. The same keys mean the same thing on every screen."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tracker.core.errors import Refusal
from tracker.core.things import Thing
from tracker.language import dispatch, index
from tracker.language.reference import gist
from tracker.rules.inventory import Item
from tracker.rules.pages import Page
from tracker.ui import chrome
from tracker.ui.dialogs.bar import CommandBar
from tracker.ui.dialogs.finder import Finder
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.main_screen import MainScreen
from tracker.views.actions import EDIT, OPENERS, READ, Action, Call, call, form
from tracker.views.finding import Hit
from tracker.views.glyphs import Line
from tracker.views.row_actions import EVERYWHERE
from tracker.views.screens import SCREENS
from tracker.views.screens.world import groups_of

SAME_AS = {"h": "left", "j": "down", "k": "up", "l": "right", "enter": "e", "=": "+", "ctrl+p": "?"}
OTHER_KEYS = {
    ":": "type a command",
    "/": "find anything by name or by text",
    "C": "switch campaign",
    "tab": "next panel (arrows or hjkl move)",
    "q": "quit; everything is saved",
}


async def press(main: MainScreen, key: str) -> None:
    app = main.tracker
    key = SAME_AS.get(key, key)
    if key in ("q", "ctrl+c"):
        app.leave()
    elif not app.is_open:
        await app.choose_campaign()
    elif len(key) == 1 and key in "0123456789":
        main.turn_to(SCREENS[int(key)])
    elif main.page.move(key):
        main.moved()
    elif app.view.players:
        await _press_as_player(main, key)
    elif await main.page.act(app, key):
        return
    elif actions := [action for action in _actions(main) if action.key == key]:
        if len(actions) == 1:
            await app.take(actions[0])
        else:
            await app.open(Picker("Which?", [_option(main, o._replace(key="")) for o in actions]))
    elif key == ":":
        await app.open(CommandBar())
    elif key == "/":
        await app.open(Finder(partial(_found, main)))
    elif key == "?":
        await app.open(Picker("Keys and commands", list(_help(main))))
    elif key == "C":
        await app.choose_campaign()


async def _press_as_player(main: MainScreen, key: str) -> None:
    row = main.page.pane.row
    if key == "/":
        await main.tracker.open(Finder(partial(_found, main)))
    elif key in ("G", "z", "e") and row and row.thing:
        await main.tracker.take(Action("", "read", call(READ, f"#{row.thing}")))


def _actions(main: MainScreen) -> list[Action]:
    here = main.page.actions(main.tracker.view)
    taken = {action.key for action in here}
    return [*here, *(action for action in EVERYWHERE if action.key not in taken)]


def footer(main: MainScreen, width: int) -> Line:
    if main.tracker.view.players:
        return chrome.keys(
            [("0-9", "screens"), ("arrows", "move")], [("q", "quit the players' view")], width
        )
    does = dict(main.page.keys)
    for action in _actions(main):
        if action.key not in main.page.keys:
            does[action.key] = action.label.split()[0] if action.key in does else action.label
    steps = [("+ -", "change")] if "-" in does else []
    rolls = any(action.key == "r" for action in main.page.actions(main.tracker.view))
    first = [
        key
        for key in dict.fromkeys(("a", "e", *("r" if rolls else ""), *main.page.keys))
        if key in does
    ]
    skipped = ("", *"uUSTHRKGJE", "space", *first, *("+-" if steps else ""))
    wanted = [(key, does[key]) for key in (*first, *(k for k in does if k not in skipped))]
    last = [(":", "command"), ("?", "help")]
    return chrome.keys([*steps, *wanted, ("u", "undo"), ("q", "quit")], last, width)


def _option(main: MainScreen, action: Action) -> Option:
    name, *rest = action.words
    about = ""
    if name not in ("set", EDIT, *OPENERS):
        with suppress(Refusal):
            about = gist(dispatch.choose(name, rest, lambda: main.tracker.view.campaign)[0])
    return Option(action.label, partial(main.tracker.take, action), about, action.key)


def _help(main: MainScreen) -> Iterator[Option]:
    yield from (_option(main, action) for action in _actions(main))
    for key, does in (OTHER_KEYS | main.page.keys).items():
        yield Option(does, partial(press, main, key), key=key)
    for digit, name in enumerate(SCREENS):
        yield Option(f"{name.title()} screen", partial(press, main, str(digit)), key=str(digit))
    for name, game in index.offered(main.tracker.view.campaign).items():
        action = form("", name, Call(name, ()))
        yield Option(
            name, partial(main.tracker.take, action), gist(index.load(name, game)), key=":"
        )


async def _found(main: MainScreen, hit: Hit) -> None:
    """A thing of the world that has a text, or whose text matched, also opens in the reader."""
    view = main.tracker.view
    thing = view.campaign[hit.thing or 0]
    has_page = isinstance(thing, Page) or bool(
        (thing.notes or thing.gm_note) and groups_of(view.campaign, thing)
    )
    reads = has_page or hit.where in ("notes", "gm-note")
    listed = _jump(main, thing)
    if reads or (view.players and not listed):
        await main.tracker.take(Action("", "read", call(READ, thing, hit.line_number)))
    elif not listed:
        await main.tracker.take(Action("", "edit", call(EDIT, thing)))


def _jump(main: MainScreen, thing: Thing) -> bool:
    """Turn to the first screen that lists a thing. False if none does."""
    holder = thing.holder if isinstance(thing, Item) else None
    for name in ("caravan", *SCREENS) if holder else (*SCREENS[1:], SCREENS[0]):
        page = main.pages[name]
        page.build(main.tracker.view, main.room)
        if page.go_to(holder or thing.id):
            main.turn_to(name)
            page.go_to(thing.id)
            main.moved()
            return True
    return False
