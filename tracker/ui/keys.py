"""What each key does outside dialogs. The same keys mean the same thing on every screen."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tracker.core.errors import Refusal
from tracker.core.things import Thing
from tracker.language import dispatch, index
from tracker.language.reference import gist
from tracker.rules.inventory import Item
from tracker.ui import chrome
from tracker.ui.dialogs.bar import CommandBar
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.main_screen import MainScreen
from tracker.views.actions import EDIT, Action, Call, call, form
from tracker.views.glyphs import Line
from tracker.views.listing import GM_MARK
from tracker.views.screens import SCREENS

SAME_AS = {"h": "left", "j": "down", "k": "up", "l": "right", "enter": "e", "=": "+", "ctrl+p": "?"}
EVERYWHERE = (
    Action("n", "note", call("note")),
    Action("u", "undo", call("undo")),
    Action("r", "roll", call("roll")),
    Action("t", "pass time", call("time pass")),
    form("O", "oracle", call("oracle")),
    Action("T", "roll a table", call("table roll")),
    Action("R", "recap", call("recap")),
    Action("U", "redo", call("redo")),
    Action("S", "settings", call(EDIT, "settings")),
)
OTHER_KEYS = {
    ":": "type a command",
    "/": "find anything by name",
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
    elif app.view.players or await main.page.act(app, key):
        return
    elif actions := [action for action in _actions(main) if action.key == key]:
        if len(actions) == 1:
            await app.take(actions[0])
        else:
            await app.open(Picker("Which?", [_option(main, o._replace(key="")) for o in actions]))
    elif key == ":":
        await app.open(CommandBar())
    elif key == "/":
        await _find(main)
    elif key == "?":
        await app.open(Picker("Keys and commands", list(_help(main))))
    elif key == "C":
        await app.choose_campaign()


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
    skipped = ("", *"uUSTHR", *first, *("+-" if steps else ""))
    wanted = [(key, does[key]) for key in (*first, *(k for k in does if k not in skipped))]
    last = [(":", "command"), ("?", "help")]
    return chrome.keys([*steps, *wanted, ("u", "undo"), ("q", "quit")], last, width)


def _option(main: MainScreen, action: Action) -> Option:
    name, *rest = action.words
    about = ""
    if name not in ("set", EDIT):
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


async def _find(main: MainScreen) -> None:
    campaign = main.tracker.view.campaign
    things = [thing for thing in campaign.all(Thing) if thing.name and not thing.single]
    options = [
        Option(
            thing.title(campaign),
            partial(_jump, main, thing),
            thing.noun + (GM_MARK if thing.hidden else ""),
        )
        for thing in things
    ]
    await main.tracker.open(Picker("Find", options))


async def _jump(main: MainScreen, thing: Thing) -> None:
    """Turn to the first screen that lists a thing. One that none lists opens for editing."""
    holder = thing.holder if isinstance(thing, Item) else None
    for name in ("caravan", *SCREENS) if holder else (*SCREENS[1:], SCREENS[0]):
        page = main.pages[name]
        page.build(main.tracker.view, main.room)
        if page.go_to(holder or thing.id):
            main.turn_to(name)
            page.go_to(thing.id)
            main.draw()
            return
    await main.tracker.take(Action("", "edit", call(EDIT, thing)))
