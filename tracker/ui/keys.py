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
from tracker.ui import foot
from tracker.ui.dialogs.bar import CommandBar
from tracker.ui.dialogs.finder import Finder
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.dialogs.prompt import Reader
from tracker.ui.main_screen import MainScreen
from tracker.views.actions import EDIT, OPENERS, READ, Action, Call, call, form
from tracker.views.finding import Hit
from tracker.views.follow_ups import follow_ups
from tracker.views.glyphs import Line
from tracker.views.row_actions import EVERYWHERE
from tracker.views.screens import SCREENS
from tracker.views.screens.world import groups_of

SAME_AS = {"h": "left", "j": "down", "k": "up", "l": "right", "enter": "e", "=": "+", "ctrl+p": "?"}
OTHER_KEYS = {
    ":": "type a command",
    "/": "find anything by name or by text",
    foot.MORE: "read the last reply in full",
    "C": "switch campaign",
    "tab": "next panel (arrows or hjkl move)",
    "q": "quit; everything is saved",
}


async def press(main: MainScreen, key: str) -> None:
    app = main.tracker
    key = SAME_AS.get(key, key)
    if mode := main.page.mode:
        await mode.press(app, key)
        main.rebuild()
    elif key in ("q", "ctrl+c"):
        app.leave()
    elif not app.is_open:
        await app.choose_campaign()
    elif len(key) == 1 and key in "0123456789":
        main.turn_to(SCREENS[int(key)])
    elif main.page.move(key):
        main.moved()
    elif app.view.players:
        await _press_as_player(main, key)
    elif follow_up := next((each for each in follow_ups(app.view) if each.key == key), None):
        await app.take(follow_up)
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
    elif key == foot.MORE and main.last_said:
        await app.open(Reader("The last reply", "\n".join(each.text for each in main.last_said)))
    elif key == "C":
        await app.choose_campaign()


async def _press_as_player(main: MainScreen, key: str) -> None:
    row = main.page.pane.row
    if key == "/":
        await main.tracker.open(Finder(partial(_found, main)))
    elif key in ("G", "z", "e") and row and row.thing:
        await main.tracker.take(Action("", "read", call(READ, f"#{row.thing}")))


def _actions(main: MainScreen) -> list[Action]:
    found = list(follow_ups(main.tracker.view))
    for more in (main.page.actions(main.tracker.view), EVERYWHERE):
        taken = {action.key for action in found} - {""}
        found += [action for action in more if action.key not in taken]
    return found


def footer(main: MainScreen, width: int) -> Line:
    view, page = main.tracker.view, main.page
    if view.players:
        moving = [("0-9", "screens"), ("arrows", "move")]
        return foot.key_line(moving, [("q", "quit the players' view")], width)
    if page.mode:
        return foot.key_line(page.mode.keys, [("Esc", "done")], width)
    following = {action.key: action.label for action in follow_ups(view) if action.key}
    does: dict[str, str] = {}
    for action in _actions(main):
        does[action.key] = action.label.split()[0] if action.key in does else action.label
    does |= page.keys | following
    if "-" in does:
        does["+ -"] = "change"
    here = {action.key for action in page.actions(view)}
    first = [*following, *page.keys, *(key for key in "r>x" if key in here), "+ -", "a", "e"]
    quiet = ("", *"uUSTHRKGJEY", "space", *("+-" if "-" in does else ""))
    order = dict.fromkeys([*following, *(k for k in (*first, *does) if k not in quiet), "u"])
    wanted = [(key, does[key]) for key in order if key in does]
    return foot.key_line([*wanted, ("q", "quit")], [(":", "command"), ("?", "help")], width)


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
