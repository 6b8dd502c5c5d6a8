"""A command as a form: its fields, and the command line that their values make."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

import click

from tracker.core.campaign import Campaign
from tracker.core.editable import editable
from tracker.core.errors import Refusal
from tracker.core.fields import Choice, Document, Field, Flag, Reference, described
from tracker.core.things import Thing
from tracker.core.words import as_label, capital
from tracker.language import dispatch, grammar, index, lines
from tracker.language.declarations import Argument, Command
from tracker.language.lines import Word
from tracker.language.values import Asked, Choices, Given, Value
from tracker.rules.lookup import field_of, fields_called, fields_of, model_in, subject
from tracker.rules.sessions import in_prep
from tracker.views.actions import Call, Pair

Values = Mapping[str, str]
MORE = "more fields"
# How many is always in sight, next to what there are so many of.
COUNT = "count"
_FLAG = r"--([a-z][a-z-]*)"
_TITLES = {"dice": "Faces rolled", "got": "Result called", "like": "Copy of", "count": "How many"}
_VERBS = ("add", "start", "end", "pass", "move", "use", "roll", "damage", "repair", "join", "plan")
_NOUNS = {"crew": "character", "npc": "NPC", "ire": "Ire"}
# Flags that the app has its own ways of asking for.
_UNASKED = ("force", "preview", "was", "exactly", "output")


def words_of(call: Call) -> list[str]:
    """A call's command as one word, and then its words as if each had been quoted."""
    bare = (w if w.startswith("--") or isinstance(w, Pair) else Word(w) for w in call.words)
    return [call.command, *bare]


def command_line(call: Call) -> list[str]:
    return [*call.command.split(), *words_of(call)[1:]]


class FormField(NamedTuple):
    """One line of a form. Enter visits each `stop` in turn before it submits."""

    key: str
    about: str = ""
    value: str = ""
    default: str = ""
    choices: Callable[[Given], Choices] = lambda given: {}
    switch: bool = False
    stop: bool = False
    required: bool = False
    closed: bool = False
    applies: Callable[[Given], bool] = lambda given: True
    label: str = ""
    group: str = ""

    @property
    def title(self) -> str:
        key = self.key.rstrip("=")
        return self.label or _TITLES.get(key) or as_label(key)


class Form:
    # The command's name, or that of the thing which is edited.
    name: str
    about: str = ""
    fields: list[FormField]
    command: Command | None = None
    # Whether it could be run as it stands.
    complete = False
    # The field that it opens at.
    start = 0

    @property
    def heading(self) -> str:
        """The command's title. With none, `clock add` is "Add clock" and `pay` is "Pay"."""
        noun, _, verb = self.name.partition(" ")
        if not self.command:
            return self.name
        if self.command.title:
            return self.command.title
        if verb in _VERBS:
            noun = _NOUNS.get(noun, noun)
            return f"{capital(verb)} {noun}"
        return capital(self.name)

    def commands(self, values: Values) -> list[list[str]]:
        raise NotImplementedError

    def field_named_in(self, refusal: str) -> int | None:
        """The place of the field that a refusal asks for by its flag."""
        return None

    def refreshed(self, values: Values) -> "Form":
        """The form that these values call for, as when another game has been chosen."""
        return self


class CommandForm(Form):
    command: Command

    def __init__(self, campaign: Campaign, words: Sequence[str]) -> None:
        self.campaign = campaign
        self.name, *rest = words
        # That of a new campaign may be a file's name.
        said, _ = dispatch.said_game([] if self.name == "new" else rest, lambda: campaign)
        self.command, rest = dispatch.choose(self.name, rest, lambda: campaign)
        found = grammar.sort(self.command, rest)
        # A game that only chose among the command's forms has no field, but must still be said.
        only_chose = said is not None and "--game" not in dict(found.flags)
        self._game = ["--game", said or "none"] if only_chose else []
        self._flags: dict[str, str] = {}
        for flag, value in found.flags:
            self._flags[flag] = ",".join(filter(None, (self._flags.get(flag), value or "yes")))
        self._asked = self._fields(dict(pair.partition("=")[::2] for pair in found.pairs))
        self._options = {_label(o): o for o in self.command.options if self._wanted(o)}
        self.fields = self._in_order(found.arguments)
        self.about = self._in_its_own_terms(self.command.summary)

        self.complete = all(each.value for each in self.fields if each.required)
        if any(isinstance(param.type, Asked) for param in self.command.params):
            self.complete &= any(each.value for each in self.fields)
        stops = [place for place, each in enumerate(self.fields) if each.stop]
        unfilled = [place for place, each in enumerate(self.fields) if not each.value]
        self.start = [*stops, *unfilled, 0][0]

    def _in_order(self, typed: list[str]) -> list[FormField]:
        """Arguments, how many, the game and what it asks, options, and last any other fields."""
        values = chain(typed, repeat(""))
        arguments = list(map(self._argument, self.command.arguments, values))
        options = {key: self._option(key, option) for key, option in self._options.items()}
        # A campaign of no one game is asked which a new character or ship belongs to.
        undecided = not self.campaign.default_game and self.name in ("new", "crew add", "ship add")
        game = [options.pop("game")._replace(stop=undecided)] if "game" in options else []
        count = [options.pop(COUNT)] if COUNT in options else []
        fields = [*arguments, *count, *game, *self._asked, *options.values()]
        return sorted(fields, key=lambda each: each.key == MORE and not each.stop)

    def _in_its_own_terms(self, text: str) -> str:
        """Help that was written for the shell, with each flag as its field and no backticks."""

        def title(flag: re.Match[str]) -> str:
            return f"“{FormField(flag[1]).title}”" if flag[1] in self._options else flag[0]

        return re.sub(_FLAG, title, text).replace("`", "")

    def field_named_in(self, refusal: str) -> int | None:
        named = set(re.findall(_FLAG, refusal)) & self._options.keys()
        return next((place for place, each in enumerate(self.fields) if each.key in named), None)

    @property
    def given(self) -> dict[str, str]:
        """What was known when it was made: arguments by their names, and flags with no dashes."""
        flags = {flag.lstrip("-"): value for flag, value in self._flags.items()}
        game = {"game": self._game[1]} if self._game else {}
        return {each.key: each.value for each in self.fields if each.value} | flags | game

    def _wanted(self, option: click.Option) -> bool:
        if self.name == "set" and option.name in ("to", "remove", "real_dice"):
            return False
        if option.name == "called_out":
            return bool(self.command.odds)
        if option.name == "game" and self.name != "new":
            # A campaign of one game is shown nothing of the others.
            return self.campaign.game_keys() != [self.campaign.default_game]
        if option.name in ("public", "hidden") and in_prep(self.campaign):
            return option.name == "public"
        return option.name not in _UNASKED and not option.hidden

    def _choices(self, param: click.Parameter) -> Callable[[Given], Choices]:
        def choices(given: Given) -> Choices:
            try:
                return (
                    param.type.choices(self.campaign, given)
                    if isinstance(param.type, Value)
                    else {}
                )
            except Refusal:
                return {}

        return choices

    def _argument(self, argument: Argument, value: str) -> FormField:
        return FormField(
            argument.name or "",
            value=value,
            default=_default(argument),
            choices=self._choices(argument),
            stop=not value and not _default(argument),
            required=argument.required or (self.name, argument.name) == ("set", "value"),
            closed=getattr(argument.type, "closed", False),
        )

    def _option(self, key: str, option: click.Option) -> FormField:
        return FormField(
            key,
            self._in_its_own_terms(option.help or ""),
            self._flags.get(option.opts[0], ""),
            "" if option.is_flag else _default(option),
            self._choices(option),
            switch=option.is_flag,
            stop=isinstance(option.type, Asked),
            closed=getattr(option.type, "closed", False),
        )

    def _fields(self, given: dict[str, str]) -> list[FormField]:
        """What a new thing's own game asks for, and a line for any other FIELD=VALUE."""
        if not self.command.creates:
            return []
        kind, game = self.command.creates
        blank = model_in(self.campaign, kind, game or self._flags.get("--game"))()
        on_sheet = fields_of(self.campaign, blank)
        asked = []
        for name in editable(blank).fields_asked(self.campaign):
            (field,) = fields_called(on_sheet, name, whole=True)
            applies = partial(self._applies, type(blank), name)
            line = _form_field(field, given.pop(name, ""))
            asked.append(
                line._replace(key=f"{name}=", stop=True, default=field.typed(), applies=applies)
            )
        about = "Any other fields, as FIELD=VALUE."
        free_form = not blank.game and kind in ("character", "ship")
        about += " stress=0/9 makes a track, and helm=2 a rating." if free_form else ""
        more = lines.join(f"{key}={value}" for key, value in given.items())
        return [*asked, FormField(MORE, about, more, stop=free_form)]

    def _applies(self, model: type[Thing], name: str, given: Given) -> bool:
        draft = editable(model())
        for field in fields_of(self.campaign, draft):
            if isinstance(field, Choice) and (typed := given.get(f"{field.name}=")):
                with suppress(Refusal):
                    field.store(field.parse(self.campaign, typed))
        return draft.needs_asking(name)

    def commands(self, values: Values) -> list[list[str]]:
        arguments = [values.get(a.name or "") or _default(a) for a in self.command.arguments]
        while arguments and not arguments[-1]:
            arguments.pop()
        words: list[str] = [*self.name.split(), *map(Word, arguments)]
        for each in self._asked:
            typed = values.get(each.key, "")
            if each.key == MORE:
                # A bare word would be read as the end of the name.
                words += [word if "=" in word else f"{word}=" for word in lines.split(typed)]
            elif typed:
                words.append(each.key + typed)
        for key, option in self._options.items():
            if typed := values.get(key, ""):
                separator = getattr(option.type, "separator", ",")
                several = typed.split(separator) if option.multiple else [typed]
                given = [word for one in several for word in (option.opts[0], Word(one.strip()))]
                words += [option.opts[0]] if option.is_flag else given
        unasked = {o.opts[0]: o for o in self.command.options if not self._wanted(o)}
        for flag, value in self._flags.items():
            if flag in unasked:
                words += [flag] if unasked[flag].is_flag else [flag, Word(value)]
        return [words + self._game]

    def refreshed(self, values: Values) -> Form:
        if len(index.modules()[self.name]) == 1 and not self.command.creates:
            return self
        first = [
            Word(values.get(argument.name or "", "")) for argument in self.command.arguments[:1]
        ]
        game = ["--game", values["game"]] if values.get("game") else self._game
        try:
            other = CommandForm(self.campaign, [self.name, *first, *game])
        except (Refusal, click.UsageError):
            return self
        same = [each.key for each in other.fields] == [each.key for each in self.fields]
        return self if same and other.command is self.command else other


class EditForm(Form):
    """A thing's fields. Only what is changed is set, and only if nobody changed it meanwhile."""

    def __init__(self, campaign: Campaign, name: str, only: str = "") -> None:
        self.thing: Thing = subject(campaign, name)
        self.name = self.thing.title(campaign)
        on_sheet = [f for f in fields_of(campaign, self.thing) if f.writable and not f.quiet]
        on_sheet = [f for f in on_sheet if not (f.secret and campaign.for_players)]
        # A text of many lines has an editor of its own.
        on_sheet = [
            f for f in on_sheet if not (isinstance(f, Document) and {"\n", "\t"} & set(f.value))
        ]
        on_sheet = [field_of(campaign, self.thing, only)] if only else on_sheet
        self.fields = [_form_field(field, field.typed()) for field in on_sheet]
        if self.thing.single and not only:
            groups = (field.group for field in on_sheet)
            self.fields = [f._replace(group=g) for f, g in zip(self.fields, groups, strict=True)]
        if self.thing.name and not (only or self.thing.single or campaign.for_players):
            self.fields.insert(0, FormField("name", value=self.thing.name, required=True))

    def commands(self, values: Values) -> list[list[str]]:
        found: list[list[str]] = []
        thing = f"#{self.thing.id}"
        for each in self.fields:
            typed = values[each.key]
            if typed == each.value:
                continue
            if each.key == "name":
                found.append(["rename", thing, Word(typed)])
            elif typed.startswith("+") and not each.value.startswith("+"):
                found.append(["set", thing, Word(each.key), Word(typed)])
            else:
                typed = typed or ("no" if each.switch else "")
                was = each.value or ("no" if each.switch else "")
                found.append(
                    ["set", thing, Word(each.key), "--to", Word(typed), "--was", Word(was)]
                )
        return found


def _form_field(field: Field, value: str) -> FormField:
    switch = isinstance(field, Flag)
    return FormField(
        field.name,
        about=field.about.replace("`", ""),
        value="" if switch and value == "no" else value,
        choices=lambda given: {} if switch else described(field.choices()),
        switch=switch,
        closed=isinstance(field, Choice | Reference) and not field.on_creation,
        label=field.label,
    )


def _label(option: click.Option) -> str:
    return option.opts[0].lstrip("-")


def _default(param: click.Parameter) -> str:
    return str(param.default) if isinstance(param.default, int | str) else ""
