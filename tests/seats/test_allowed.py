"""What a seat may change, and what it may not."""

import pytest

from tracker.core.errors import NotFound
from tracker.core.game import game_of
from tracker.core.registry import TITLES
from tracker.language import seats
from tracker.rules.inventory import Holder


@pytest.mark.parametrize(
    ("line", "asked", "value"),
    [
        ("vex stress +2", "Vex stress", "2"),
        ("set Vex mood grim", "Vex mood", "grim"),
        ("harm Vex bruised", "Vex conditions", "bruised"),
        ("item add knife --to Vex", "knife holder", "Vex"),
        ("item use rope", "rope count", "2"),
        ("item move rope Juno", "rope holder", "Juno"),
        ("pay Vex Juno 4", "Juno money", "9"),
        ("pay Vex crew 4", "crew money", "4"),
        ("roll Vex helm --dice 3,4", "roll total", "9"),
        ("roll 2d6 --dice 3,4", "roll total", "7"),
        ("jot Vex Hums.", "Vex notes", "Hums."),
    ],
)
def test_their_own_is_changed_signed_and_undone_by_the_gm(gm, vex, line, asked, value):
    before = gm.state
    vex.do(line)
    assert gm.get(asked) == value
    assert '"author": "Vex"' in gm.do("log -n 1 --json")
    gm.do("undo")
    assert gm.state == before


@pytest.mark.parametrize(
    "line",
    [
        *("juno stress +1", "set Vex,Juno stress +1", "harm Vex,Quill 1", "set crew stress +1"),
        *("set Vex,Quill conditions +[[1d4]]", "roll Juno helm", "tick Doom", "time pass 1d"),
        *(
            "set Vex gm-note Saved",
            "jot Vex Saved --gm",
            "hide Vex",
            "remove Vex",
            "rename Vex Moreau",
        ),
        *("set Vex also-called +Moreau", "vex stress +20 --force", "vex stress +20"),
        *("pay Juno Vex 1", "pay outside Juno 5", "item add sword --to Juno", "item move lamp Vex"),
        *("item use lamp", "item add key --to Vex --hidden", "note Psst --hidden", "crew add Kit"),
        *("favour add Quill owes Vex minor", "oracle Is it", "complication", "prep on", "redo"),
        *("set settings tension 5", "undo --to 1", "undo --entry 7", "undo 2", "entry hide 1"),
        *(
            "new Mine",
            "use trial",
            "list",
            "check",
            "restore",
            "demo",
            "run -",
            "write",
            "import -",
        ),
        *("export json", "export html --players -o x.html", "game list", "seat key Vex -", "watch"),
        *("recap --gm", "odds import x", "load onto Vex '{\"hidden\": true}'"),
    ],
)
def test_all_else_is_for_the_gm(vex, line):
    assert "ask the GM" in vex.refused(line)


def test_only_dice_that_they_typed_are_marked(vex):
    assert vex.do("roll Vex helm --dice 6,6").endswith("(typed)")
    assert vex.do("roll Vex helm --got 12").endswith("(typed)")
    assert "typed" not in vex.do("roll Vex helm")


def test_they_undo_their_own_last_change_and_nobody_elses(gm, vex):
    assert "nothing to undo" in vex.refused("undo")
    vex.do("vex stress +1", "note Hm.")
    gm.do("tick Doom")
    vex.do("undo", "undo")
    assert gm.get("Vex stress", "Doom filled") == ["0", "1"]
    assert "Hm." not in gm.do("log")
    vex.do("vex stress +1")
    gm.do("vex stress +3")
    assert "ask the GM" in vex.refused("undo")


def test_their_notes_are_signed(gm, vex):
    vex.do("note I saw nothing.")
    assert "I saw nothing. — Vex" in gm.do("log")


@pytest.mark.parametrize(
    "secret", ["%%She lies.%%", "<!-- She lies. -->", "> [!gm]\n> She lies.", "%%She lies."]
)
@pytest.mark.parametrize(
    "words",
    [
        ["edit", "Vex", "--text", "Tall. %%"],
        ["jot", "Vex", "Tall."],
        ["set", "Vex", "notes", "Tall."],
    ],
)
@pytest.mark.parametrize("length", [1, 200])
def test_saving_a_text_keeps_the_gms_part(gm, vex, secret, words, length):
    gm.do(["edit", "Vex", "--text", f"{'Short. ' * length}\n\n{secret}"])
    vex.do(words)
    assert ("Tall." in gm.get("Vex notes"), "She lies." in gm.get("Vex notes")) == (True, True)
    assert vex.get("Vex notes").endswith("Tall.")
    assert gm.get("Vex gm-note") == "Doomed"


@pytest.mark.parametrize("stacked", [False, True])
def test_an_item_that_is_given_away_keeps_the_gms_note(gm, vex, stacked):
    gm.do("set rope gm-note Cursed", *["item add rope --to Juno"] * stacked)
    (rope,) = (each.ref for each in gm.saved.campaign.find("Vex", Holder).items(gm.saved.campaign))
    vex.do(["item", "move", rope, "Juno"])
    assert gm.get("rope gm-note", "rope holder") == ["Cursed", "Juno"]


def test_they_move_their_own_token_and_leave_a_hidden_one(gm, vex):
    gm.do(
        "scene start Dock",
        "grid add 5x5",
        "grid put Vex a1",
        "grid put Moreau e5",
        "grid put Quill c3",
    )
    vex.do("grid move Vex b2")
    assert gm.do("grid distance Vex Moreau") == "3"
    for line in ("grid move Quill c4", "grid mark a5 wall"):
        assert "ask the GM" in vex.refused(line)
    vex.do("grid put Vex e5")
    assert gm.do("grid distance Vex Moreau") == "0"


@pytest.mark.parametrize(
    ("game", "who", "line", "asked", "value"),
    [
        ("scum", "Dace", "roll Dace helm --gambit --got 4", "Second gambits", "2"),
        ("scum", "Dace", "resist Dace prowess --reduce --got 6", "Dace harm", "1 burned hand"),
        ("hunt", "Oru", "roll Oru might --against Lookout --md 1 --got 1", "scene difficulty", "9"),
        ("synthicide", "Vesper", "attack Vesper Foreman --dice 10", "Foreman hp", "33"),
        ("hakaba", "Tamsin", "attack Tamsin captain --dice 6", "captain injuries", "2"),
        ("mythic", "Sefa", "attack Sefa Vole --dice 20,6,12", "Vole hp.chest", "2"),
    ],
)
def test_a_rolls_own_knock_on_effects_are_allowed(table, seat, game, who, line, asked, value):
    table.runner.run(["demo", game])
    seat(table, who).do(line)
    assert table.get(asked) == value


def test_a_roll_is_followed_up_but_spends_nothing_of_anothers(table, seat):
    table.runner.run(["demo", "hunt"])
    oru = seat(table, "Oru")
    oru.do("roll Oru logic --difficulty 1 --got 0", "press Oru 1 --got 1")
    assert table.get("roll outcome") == "success"
    table.runner.run(["demo", "scum"])
    assert "ask the GM" in seat(table, "Dace").refused("roll Dace helm --assist Marl")
    table.runner.run(["demo", "starforged"])
    seat(table, "Kira").do("set Kira momentum 9", "roll Kira edge --dice 1,8,7", "burn Kira")
    assert table.get("roll outcome") == "strong hit"


@pytest.mark.parametrize("game", TITLES)
def test_each_declared_knock_on_is_a_value_of_its_model(game):
    for model in game_of(game).models:
        assert set(model.knock_ons) <= model.model_fields.keys()


def test_a_seat_follows_a_rename_and_ends_with_a_removal(gm, vex, seat):
    gm.do("rename Vex Vexa")
    seat(gm, "vex").do("vexa stress +1")
    gm.do("crew add Vex")
    vex.do("vexa stress +1")
    assert (gm.get("Vexa stress"), vex.runner.author) == ("2", "Vexa")
    gm.do("remove Vexa")
    assert "no seat" in vex.refused("show")


@pytest.mark.parametrize("name", ["Moreau", "Quill", "Ve", "Nobody", "Ghost"])
def test_only_a_character_in_the_open_has_a_seat(gm, seat, name):
    gm.do("crew add Ghost --hidden")
    with pytest.raises(NotFound, match=f"There is no seat for {name};"):
        seat(gm, name)


def test_the_size_and_the_rate_have_limits(vex, monkeypatch):
    assert "20,000 characters" in vex.refused(f"note {'x' * 20_001}")
    assert seats.MOST_A_MINUTE > 500
    monkeypatch.setattr(seats, "MOST_A_MINUTE", 3)
    vex.do("note One.", "note Two.", "note Three.")
    assert "in a minute" in vex.refused("note Four.")
