"""How a game file plugs into the screens. `VIEWS` makes the views of one key."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, partial

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.own.rules import fights, harm, rolls
from tracker.games.own.rules.game_files import rules_of
from tracker.games.own.rules.questions import BurnForBetter
from tracker.games.own.rules.sheets import FileSheet
from tracker.games.own.views import dialogs, guide, rulebook, sheets
from tracker.rules import turns
from tracker.rules.lookup import has_books
from tracker.rules.sheets import Character, Person
from tracker.views import fight_panel
from tracker.views.actions import Action, call, form
from tracker.views.game import GameViews
from tracker.views.panels import Panel
from tracker.views.quick import Design
from tracker.views.sheet_builder import SheetBuilder
from tracker.views.steps import Guide
from tracker.views.summaries import core_summary, summary

ROLLING = ("roll", "burn", "progress roll")


def _summary(campaign: Campaign, who: FileSheet) -> list[Cell]:
    return sheets.summary(campaign, who) or core_summary(campaign, who)


class FileViews(GameViews):
    summaries = {FileSheet: _summary}

    def __init__(self, game: str) -> None:
        self.game = game

    def screens_in(self, campaign: Campaign) -> Collection[str]:
        named = rules_of(campaign, self.game).screens
        return self.screens if named is None else [s.replace("favors", "favours") for s in named]

    def design(self, sheet: SheetBuilder, thing: Thing) -> bool:
        if isinstance(thing, FileSheet):
            sheets.design(sheet, thing)
        return isinstance(thing, FileSheet)

    def harm(self, campaign: Campaign, person: Person) -> Iterable[str]:
        marked = harm.marked(campaign, person) if isinstance(person, FileSheet) else ()
        return (name.replace("-", " ") for name in marked)

    def dialogs(self) -> Mapping[str, Design]:
        return {"roll": dialogs.roll, "harm": dialogs.hurt, "treat": dialogs.treat}

    def guides(self) -> Mapping[str, Guide]:
        return {"crew add": partial(guide.new_character, self.game)}

    def follow_ups(self, campaign: Campaign, command: str, who: Thing | None) -> Iterator[Action]:
        rolled = command == "roll" and who and who.game == self.game
        if rolled and isinstance(who, FileSheet) and (better := rolls.burnt_outcome(campaign, who)):
            yield Action("B", f"burn for a {better}", call("burn", who))
        # The last roll may be a hidden one, which the players must not read off their keys.
        if command in ROLLING and has_books(campaign) and not campaign.for_players:
            # Most campaigns have no books, and their models are slow to import.
            from tracker.games.own.views import outcomes

            yield from outcomes.follow_ups(campaign, self.game)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterator[Action]:
        model, ours = fights.model_of(self.game), thing.game == self.game
        if (ours and isinstance(thing, Person)) or fight_panel.is_stage(
            campaign, model, thing, Character
        ):
            yield from fight_panel.actions(campaign, model, thing)
        if ours and isinstance(thing, FileSheet) and not isinstance(thing, Person):
            yield form("r", "roll", call("roll", thing))
        has_moves = any(rule.moves for rule in rules_of(campaign, self.game).roll.values())
        if ours and has_moves and isinstance(thing, Character):
            yield Action("", "add an asset", call("asset add", thing))

    def panels(self, campaign: Campaign, screen: str) -> Iterator[Panel]:
        if screen == "scene" and (fight := turns.under_way(campaign, fights.model_of(self.game))):

            def moves(_: Person | None) -> list[Action]:
                return [form("r", "roll", call("roll", campaign[fight.turn or 0]))]

            yield fight_panel.panel(campaign, fight, moves, partial(summary, campaign))

    def rules(self, campaign: Campaign) -> Iterator[tuple[str, str]]:
        return rulebook.sections(rules_of(campaign, self.game))

    def prompt(self, question: Question) -> Action | None:
        if not isinstance(question, BurnForBetter):
            return None
        return Action("", f"Burn to make it a {question.outcome}", call("burn", question.who))


VIEWS = cache(FileViews)
