"""How a game file plugs into the screens. `VIEWS` makes the views of one key."""

from collections.abc import Iterator
from functools import cache

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.games.own.rules.game_files import rules_of
from tracker.games.own.views import prompts, rulebook
from tracker.views.actions import Action
from tracker.views.game import GameViews


class FileViews(GameViews):
    def __init__(self, game: str) -> None:
        self.game = game

    def rules(self, campaign: Campaign) -> Iterator[tuple[str, str]]:
        return rulebook.sections(rules_of(campaign, self.game))

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = cache(FileViews)
