"""Running commands for the shell and the app, and what they get back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.events import Question
from tracker.core.words import marked_hidden, with_tabs
from tracker.language import execution
from tracker.language.client import Client
from tracker.language.execution import Report, Styled
from tracker.language.transaction import Transaction
from tracker.store.entries import Entry
from tracker.store.state import CampaignState
from tracker.views.actions import Action, Call


class Reply(NamedTuple):
    """The result of a run: its printed text, its journal entries, and prompts for what is next."""

    text: str
    entries: list[Entry]
    campaign: str
    prompts: list[Action]
    dice: Sequence[str] = ()
    absent_games: Sequence[str] = ()
    styled: Sequence[Sequence[Label]] = ()
    opens: Call | None = None
    # The campaign as it was saved, and the save's stamp just then.
    saved: tuple[CampaignState, tuple[int, ...]] | None = None

    @property
    def told(self) -> list[str]:
        lines = []
        for entry in self.entries:
            lines += [marked_hidden(line.text, line.prose and line.secret) for line in entry.lines]
            lines += [f"Ruling: overrules {rule}" for rule in entry.rulings]
        return lines


class Runner(Client):
    """Runs a client's commands, each run as one transaction."""

    transaction = Transaction

    def run(self, *commands: Sequence[str]) -> Reply:
        """Run commands as one step: all are saved and undone together, or none is saved."""
        locking = len(commands) > 1 or execution.may_write(list(commands[0]))
        with self.transaction(self, locking=locking) as transaction:
            reply = _perform_all(transaction, commands)
            transaction.commit()
            if reply.entries:
                return reply._replace(saved=(transaction.state, transaction.save.fingerprint()))
            return reply

    def rehearse(self, *commands: Sequence[str]) -> Reply:
        """What some changes would say, without making them. Doing so next rolls the same dice."""
        dice = self.chance.getstate()
        try:
            with self.transaction(self) as transaction:
                return _perform_all(transaction, commands)
        finally:
            self.chance.setstate(dice)

    def odds(self, words: Sequence[str]) -> Mapping[str, float]:
        return execution.chances(self.transaction(self), list(words))

    def others_undone_by(self, words: Sequence[str]) -> Entry | None:
        """An entry by someone else that an undo would take back."""
        undoings = self.rehearse(words).entries
        journal = self.save.read().journal
        spans = (entry.undoes for entry in undoings if entry.undoes)
        undone = (journal[number] for first, last in spans for number in range(first, last + 1))
        return next((entry for entry in undone if entry.author != self.author), None)


def _perform_all(transaction: Transaction, commands: Sequence[Sequence[str]]) -> Reply:
    if len(commands) > 1:
        transaction.begin_script()
    texts = [execution.perform(transaction, list(words)) for words in commands]
    text = with_tabs("\n".join(filter(None, texts)))
    state = transaction.state_if_read
    if state is None or any(isinstance(each, Report) for each in texts):
        return Reply(text, [], "", [])
    campaign = transaction.campaign
    prompts = _prompts(campaign, transaction.questions) if transaction.questions else []
    reply = Reply(
        text, state.written, state.name, prompts, campaign.dice.pools, campaign.absent_games()
    )
    styled = texts[0].lines if len(texts) == 1 and isinstance(texts[0], Styled) else ()
    return reply._replace(styled=styled, opens=transaction.opens)


def _prompts(campaign: Campaign, questions: list[Question]) -> list[Action]:
    # Few commands ask anything, and the views are slow to import.
    from tracker.views.prompts import prompt_for

    return [prompt_for(campaign, question) for question in questions]
