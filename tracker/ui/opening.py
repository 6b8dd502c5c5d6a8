"""Opening the reader and the editor, for the actions that ask for them."""

from functools import partial

from tracker.rules.lookup import subject
from tracker.ui.dialogs.finder import RulePicker, TablePicker
from tracker.ui.dialogs.page_reader import PageReader
from tracker.ui.host import Host
from tracker.views import reading, rulebook
from tracker.views.actions import READ, READ_ENTRY, READ_RULES, TABLES, WRITE, WRITE_ON, Call
from tracker.views.reading import PageSource


async def open_for(app: Host, call: Call) -> None:
    campaign = app.view.campaign
    first, second, *_ = *call.words, "", ""
    if call.command == READ:
        await read(app, partial(reading.of_thing, subject(campaign, first).id), int(second or 0))
    elif call.command == READ_ENTRY:
        await read(app, partial(reading.of_entry, int(first)))
    elif call.command == READ_RULES:
        await _rules(app, first)
    elif call.command == TABLES:
        await app.open(TablePicker(app))
    # Textual's text area is slow to import, and many evenings never need it.
    elif call.command == WRITE_ON:
        from tracker.ui.writing import Writing

        await app.open(Writing())
    elif call.command == WRITE:
        from tracker.ui.dialogs.text_editor import TextEditor

        await app.open(TextEditor(subject(campaign, first), gm=second == "gm-note"))


async def read(app: Host, source: PageSource, line: int = 0) -> None:
    """A reader that is open turns to it, so that Backspace leads back."""
    if isinstance(app.screen, PageReader):
        app.screen.turn_to(source, line)
    else:
        await app.open(PageReader(source, line))


async def _rules(app: Host, words: str) -> None:
    if words and (found := rulebook.fitting(app.view.campaign, words)):
        await read(app, partial(reading.of_rules, found[0]))
    else:
        await app.open(RulePicker(partial(read, app)))
