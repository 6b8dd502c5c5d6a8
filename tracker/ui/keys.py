"""What each key does on the board. The same keys mean the same thing on every screen."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tracker.core.errors import Refusal
from tracker.core.parts import Offer
from tracker.core.things import Thing
from tracker.language import dispatch, index
from tracker.language.reference import gist
from tracker.rules.inventory import Item
from tracker.rules.listing import GM_MARK
from tracker.ui import chrome
from tracker.ui.dialogs.bar import CommandBar
from tracker.ui.dialogs.picker import Option, Picker
from tracker.views.actions import EDIT
from tracker.views.glyphs import Line
from tracker.views.screens import SCREENS

if TYPE_CHECKING:
    from tracker.ui.main_screen import Board

SAME_AS = {"h": "left", "j": "down", "k": "up", "l": "right", "enter": "e", "=": "+", "ctrl+p": "?"}
EVERYWHERE = (
    Offer("n", "note", ["note"]),
    Offer("u", "undo", ["undo"]),
    Offer("r", "roll", ["roll"]),
    Offer("t", "pass time", ["time pass"]),
    Offer("O", "oracle", ["oracle"], form=True),
    Offer("T", "roll a table", ["table roll"]),
    Offer("R", "recap", ["recap"]),
    Offer("U", "redo", ["redo"]),
    Offer("S", "settings", [EDIT, "settings"]),
)
OTHER_KEYS = {
    ":": "type a command",
    "/": "find anything by name",
    "C": "switch campaign",
    "tab": "next panel (arrows or hjkl move)",
    "q": "quit; everything is saved",
}


async def press(board: "Board", key: str) -> None:
    app = board.tracker
    key = SAME_AS.get(key, key)
    if key in ("q", "ctrl+c"):
        app.leave()
    elif not app.is_open:
        await app.choose_campaign()
    elif len(key) == 1 and key in "0123456789":
        board.turn_to(SCREENS[int(key)])
    elif board.page.move(key):
        board.moved()
    elif app.view.players or await board.page.act(board, key):
        return
    elif offers := [offer for offer in _offers(board) if offer.key == key]:
        if len(offers) == 1:
            await app.take(offers[0])
        else:
            await app.open(Picker("Which?", [_option(board, o._replace(key="")) for o in offers]))
    elif key == ":":
        await app.open(CommandBar())
    elif key == "/":
        await _find(board)
    elif key == "?":
        await app.open(Picker("Keys and commands", list(_help(board))))
    elif key == "C":
        await app.choose_campaign()


def _offers(board: "Board") -> list[Offer]:
    here = board.page.offers(board.tracker.view)
    taken = {offer.key for offer in here}
    return [*here, *(offer for offer in EVERYWHERE if offer.key not in taken)]


def footer(board: "Board", width: int) -> Line:
    if board.tracker.view.players:
        return chrome.keys(
            [("0-9", "screens"), ("arrows", "move")], [("q", "quit the players' view")], width
        )
    does = dict(board.page.keys)
    for offer in _offers(board):
        if offer.key not in board.page.keys:
            does[offer.key] = offer.label.split()[0] if offer.key in does else offer.label
    steps = [("+ -", "change")] if "-" in does else []
    rolls = any(offer.key == "r" for offer in board.page.offers(board.tracker.view))
    first = [
        key for key in dict.fromkeys(("a", "e", *"r" * rolls, *board.page.keys)) if key in does
    ]
    skipped = ("", *"uUSTHR", *first, *"+-" * bool(steps))
    wanted = [(key, does[key]) for key in (*first, *(k for k in does if k not in skipped))]
    last = [(":", "command"), ("?", "help")]
    return chrome.keys([*steps, *wanted, ("u", "undo"), ("q", "quit")], last, width)


def _option(board: "Board", offer: Offer) -> Option:
    name, *rest = offer.words
    about = ""
    if name not in ("set", EDIT):
        with suppress(Refusal):
            about = gist(dispatch.choose(name, rest, lambda: board.tracker.view.campaign)[0])
    return Option(offer.label, partial(board.tracker.take, offer), about, offer.key)


def _help(board: "Board") -> Iterator[Option]:
    yield from (_option(board, offer) for offer in _offers(board))
    for key, does in (OTHER_KEYS | board.page.keys).items():
        yield Option(does, partial(press, board, key), key=key)
    for digit, name in enumerate(SCREENS):
        yield Option(f"{name.title()} screen", partial(press, board, str(digit)), key=str(digit))
    for name, game in index.offered(board.tracker.view.campaign).items():
        offer = Offer("", name, [name], form=True)
        yield Option(
            name, partial(board.tracker.take, offer), gist(index.load(name, game)), key=":"
        )


async def _find(board: "Board") -> None:
    campaign = board.tracker.view.campaign
    things = [thing for thing in campaign.all(Thing) if thing.name and not thing.single]
    options = [
        Option(
            thing.title(campaign), partial(_jump, board, thing), thing.noun + GM_MARK * thing.hidden
        )
        for thing in things
    ]
    await board.tracker.open(Picker("Find", options))


async def _jump(board: "Board", thing: Thing) -> None:
    """Turn to the first screen that lists a thing. One that none lists opens for editing."""
    holder = thing.holder if isinstance(thing, Item) else None
    for name in ("caravan", *SCREENS) if holder else (*SCREENS[1:], SCREENS[0]):
        page = board.pages[name]
        page.build(board.tracker.view, board.room)
        if page.go_to(holder or thing.id):
            board.turn_to(name)
            page.go_to(thing.id)
            board.draw()
            return
    await board.tracker.take(Offer("", "edit", [EDIT, thing.ref]))
