"""What each key does outside dialogs. The same keys mean the same thing on every screen."""

from collections.abc import Iterator
from functools import partial

from tracker.core.things import Thing
from tracker.language import index
from tracker.language.reference import gist
from tracker.rules.inventory import Item
from tracker.rules.pages import Page
from tracker.ui import foot, page_keys
from tracker.ui.dialogs.bar import CommandBar
from tracker.ui.dialogs.finder import Finder
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.dialogs.prompt import Reader
from tracker.ui.main_screen import MainScreen
from tracker.views.actions import EDIT, READ, Action, Call, call, form
from tracker.views.finding import Hit
from tracker.views.glyphs import Line
from tracker.views.screens import SCREENS
from tracker.views.screens.world import groups_of

OTHER_KEYS = {
    ":": "type a command",
    "/": "find anything by name or by text",
    foot.MORE: "read the last reply in full",
    "C": "switch campaign",
    "I": "import a file or a folder",
    "X": "export the campaign",
    "tab": "next panel (arrows or hjkl move)",
    "q": "quit; everything is saved",
}
_THE_GMS = ("C", "I", "X")


async def press(main: MainScreen, key: str) -> None:
    app = main.tracker
    key = page_keys.SAME_AS.get(key, key)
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
    elif app.view.players and not app.view.seat:
        await _press_as_player(main, key)
    elif await page_keys.press(app, main.page, key):
        return
    elif key == ":":
        await app.open(CommandBar())
    elif key == "/":
        await app.open(Finder(partial(_found, main)))
    elif key == "?":
        await app.open(Picker("Keys and commands", list(_help(main))))
    elif key == foot.MORE and main.last_said:
        await app.open(Reader("The last reply", "\n".join(each.text for each in main.last_said)))
    elif app.view.players:
        await _press_as_player(main, key)
    elif key == "C":
        await app.choose_campaign()
    elif key == "I":
        await app.perform([["import"]])
    elif key == "X":
        from tracker.ui.files import export_menu

        await app.open(export_menu(app))


async def _press_as_player(main: MainScreen, key: str) -> None:
    row = main.page.pane.row
    if key == "/":
        await main.tracker.open(Finder(partial(_found, main)))
    elif key in ("G", "z", "e") and row and row.thing:
        await main.tracker.do(call(READ, f"#{row.thing}"))


def footer(main: MainScreen, width: int) -> Line:
    view, page = main.tracker.view, main.page
    if view.players and not view.seat:
        moving = [("0-9", "screens"), ("arrows", "move")]
        return foot.key_line(moving, [("q", "quit the players' view")], width)
    if page.mode:
        return foot.key_line(page.mode.keys, [("Esc", "done")], width)
    wanted = [*page_keys.named(page, view), ("q", "quit")]
    return foot.key_line(wanted, [(":", "command"), ("?", "help")], width)


def _help(main: MainScreen) -> Iterator[Option]:
    app = main.tracker
    by_call: dict[Call, Action] = {}
    for action in page_keys.actions(main.page, app.view):
        by_call.setdefault(action.call, action)
    yield from (page_keys.option(app, each) for each in by_call.values())
    for key, does in (OTHER_KEYS | main.page.keys).items():
        if not (app.view.players and key in _THE_GMS):
            yield Option(does, partial(press, main, key), key=key)
    for digit, name in enumerate(SCREENS):
        yield Option(f"{name.title()} screen", partial(press, main, str(digit)), key=str(digit))
    for name, game in ({} if app.view.players else index.offered(app.view.campaign)).items():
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
        await main.tracker.do(call(READ, thing, hit.line_number))
    elif not listed:
        await main.tracker.do(call(EDIT, thing))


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
