"""Every command and flag, tried as a seat, with a mark in every secret place."""

import asyncio
import os
from random import Random

import pytest

from tests.chance import random_command
from tests.table import play, screen_text
from tracker.core.things import Thing
from tracker.language import completion, demos, index, lines
from tracker.rules.sheets import Character

MARK = "zqx"
ROUNDS = 1500 if os.environ.get("SOAK") else 100


def marked(table, game):
    """A demo, and the name of its first character."""
    table.runner.run(["demo", game])
    campaign = table.saved.campaign
    who = campaign.all(Character)[0].name
    named = [each for each in campaign.all(Thing) if each.unique and not each.single]
    script = [f'set "#{each.id}" gm-note zqx' for each in named]
    script += [f'jot "#{each.id}" "Plain. %%zqx%% <!-- zqx -->"' for each in named]
    script += [f'rename "#{each.id}" Zqx{each.id}' for each in named if each.hidden]
    script += [
        "npc add Zqxavier --hidden",
        "place add Zqxland --hidden",
        "clock add Zqxdoom 4 --hidden",
        "page add Zqxlore zqx folder=rules --hidden",
        "table add Zqxtable zqx --hidden",
        "thread add Zqxthread --hidden",
        "event add Zqxday --in 1d --hidden",
        f'item add zqxring --to "{who}" --hidden',
        f'favour add "{who}" owes Zqxavier minor zqx',
        "note zqx #zqxtag --hidden",
        "note Seen. %%zqx%%",
        "note zqx undone",
    ]
    for line in script:
        table.runner.run(lines.split(line))
    table.runner.run(["undo"])
    table.runner.run(["oracle", "zqx?", "--hidden"])
    table.runner.run(["table", "roll", "Zqxtable"])
    return who


@pytest.fixture(params=list(demos.of_each_game()))
def player(request, table, seat):
    return seat(table, marked(table, request.param))


def test_each_commands_example_with_each_flag(player):
    campaign = player.saved.campaign
    for _, command in index.every_command(campaign.game_keys()):
        bare = [command.name.split(), lines.split(command.example)]
        own = [*command.name.split(), player.name]
        flags = [[o.opts[0], *["1"] * (not o.is_flag)] for o in command.options]
        for words in [*bare, own, *([*own, *flag] for flag in flags)]:
            assert MARK not in player.say(list(words)).lower(), words


def test_every_way_of_reading(player):
    ids = [f"#{id_}" for id_ in player.saved.campaign.records]
    asked = [["show", str(n)] for n in ("now", "crew", "ship", "caravan", "favours", "clocks")]
    asked += [["show", n] for n in ("ire", "journal", "scene", "world", "roll", "settings")]
    asked += [[verb, id_] for verb in ("show", "read", "links", "history") for id_ in ids]
    asked += [["log", "-n", "500", "--undone"], ["tags"], ["recap"], ["rules"], ["find", "q"]]
    asked += [["search", "q"], ["get", "roll", "result"], ["show", "world", "--at", "30"]]
    asked += [["get", id_, field] for id_ in ids for field in ("gm-note", "notes", "name")]
    for words in asked:
        for more in ([], ["--json"]) if words[0] in ("show", "links", "log", "find") else ([],):
            assert MARK not in player.say([*words, *more]).lower(), words
    for words in ([], ["show"], ["set"], ["tick"], ["pay", player.name], ["table", "roll"]):
        assert MARK not in str(completion.for_shell(player.runner, words, "z")).lower()


def test_random_commands_tell_no_secret_and_destroy_none(table, player):
    chance, hidden = Random(5), gms_part(table)
    for _ in range(ROUNDS):
        words = random_command(player.runner.transaction(player.runner).campaign, chance)
        said = player.say([each for each in words if each != "--force"])
        assert MARK not in said.lower(), words
        assert "fault of its own" not in said, words
    assert gms_part(table) == hidden
    assert "is sound" in table.do("check")


def gms_part(table):
    campaign = table.saved.campaign
    texts = {
        i: campaign.text_of(i).count(MARK) + campaign.text_of(i, "gm_note").count(MARK)
        for i in campaign.records
    }
    return [r for r in campaign.records.values() if r["hidden"]], {
        i: n for i, n in texts.items() if n
    }


@pytest.mark.parametrize(
    "line",
    [
        *("show {}", "get {} notes", "read {}", "history {}", "links {}", "find {}", "search @{}"),
        *("pay Vex {} 1", "item move rope {}", "odds {} helm", "roll {} helm", "set {} hp 1"),
        *("npc add {}", "note I met [[{}]].", "set Vex patron {}", "rename Vex {}", "{} hp 1"),
    ],
)
@pytest.mark.parametrize("name", ["Moreau", "More", "Moreua"])
def test_a_hidden_thing_gets_the_answer_of_one_that_is_not_there(gm, vex, line, name):
    def answer():
        before = gm.saved.journal.length
        said = vex.say(line.format(name))
        if gm.saved.journal.length > before:
            gm.runner.run(["undo"])
        return said

    while_hidden = answer()
    gm.do("rename Moreau Xu", "remove Xu")
    assert answer() == while_hidden


def test_no_screen_or_dialog(player):
    steps = [f"{digit} down down" for digit in "0123456789"]
    steps += [
        "1 e",
        "1 r",
        "1 E",
        "1 ?",
        "1 H",
        "1 G",
        ": ~show_z",
        "/ ~q",
        "7 z up e",
        "7 up b",
        "R",
        "K ~z",
        "W",
    ]

    async def walk():
        async with player.app().run_test(size=(160, 45)) as pilot:
            for keys in steps:
                await play(pilot, keys)
                assert MARK not in screen_text(pilot.app).lower(), keys
                await play(pilot, "escape escape")

    asyncio.run(walk())
