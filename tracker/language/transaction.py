"""The one path by which a campaign changes."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Self

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Question
from tracker.language.client import Client
from tracker.store.entries import Draft, Entry
from tracker.store.save import Save
from tracker.store.state import CampaignState, Signature
from tracker.store.validation import validate
from tracker.views.actions import Call


class Transaction:
    """One run of commands: all of it is committed, or none.

    The campaign is read when first needed, and under its lock if `locking`. A preview is a
    transaction that is never committed.
    """

    def __init__(self, client: Client, *, locking: bool = False) -> None:
        self.client = client
        self.locking = locking
        # What the last rule left for the table to decide.
        self.questions: list[Question] = []
        # What the app should open in place of showing what was printed.
        self.opens: Call | None = None
        # In a script, the number of its first entry. One undo takes back all since.
        self.step: int | None = None
        self.after_commit: list[Callable[[], None]] = []
        self._switched_to: Save | None = None
        self._state: CampaignState | None = None
        self._locks = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._locks.close()

    @property
    def save(self) -> Save:
        return self._switched_to or self.client.save

    @property
    def state(self) -> CampaignState:
        if self._state is None:
            if self.locking:
                self._locks.enter_context(self.save.locked())
            self._state = self._read()
        return self._state

    def _read(self) -> CampaignState:
        return self.save.read()

    @property
    def state_if_read(self) -> CampaignState | None:
        return self._state

    @property
    def campaign(self) -> Campaign:
        return self.state.campaign

    def switch(self, save: Save, new: CampaignState | None = None) -> None:
        """Turn to another campaign, or to a new one that is saved with the rest."""
        self._switched_to, self._state = save, new

    def lock(self) -> None:
        """For a line that turns out to be a change. What was read unlocked is read again."""
        if not self.locking and not self._switched_to and not (self._state and self._state.written):
            self.locking, self._state = True, None

    def admit(self, name: str, mode: str, values: dict[str, Any]) -> None:
        """Refuse a command that this client may not even try, or narrow what it was given."""

    def begin_script(self) -> None:
        """Make all that follows one step to undo, unless it is part of one already."""
        self.step = self.step or self.state.journal.length + 1

    def trial(self) -> "Transaction":
        """A transaction on a copy of this one's state, for finding out what would happen."""
        trial = type(self)(self.client)
        trial.switch(self.save, self.state.copy())
        return trial

    def record(self, command: str, draft: Draft) -> Entry:
        """Run a rule, and journal what it did if that is sound and allowed."""
        events = list(draft.events)
        self.campaign.dice.finish()
        entry = self._sound_entry(command, draft._replace(events=events))
        if self.client.watching:
            raise Refusal(f"The players' view only shows. Ask the GM for `{command}`.")
        self.state.append(entry, draft.cursor)
        # A later line of a script may have settled what an earlier one left open.
        self.questions = [event.question for event in events if event.question]
        return entry

    def _sound_entry(self, command: str, draft: Draft) -> Entry:
        """The entry for all that has changed in the campaign, which must still be valid."""
        state, campaign = self.state, self.state.campaign
        signature = Signature(command, self.client.author, draft.at or self.client.now())
        entry = state.entry_for(draft, signature, self.step)
        state.texts.move_out(campaign.touched())
        entry.changes = campaign.diff()
        validate(campaign, entry.changes, rewinding=draft.rewinds)
        return entry

    def commit(self) -> None:
        if self._state and self._state.fresh:
            self.save.create(self._state)
        elif self._state and self._state.written:
            self.save.commit(self._state)
        if self._switched_to:
            self.client.choose(self._switched_to)
        for finish in self.after_commit:
            finish()
