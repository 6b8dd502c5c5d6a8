import json


def test_a_start_follows_what_was_given_in_any_order(fen):
    fen.do("crew add Ash vigour=12 grit=4")
    assert fen.get("Tam vigour", "Tam guile", "Tam dodge", "Ash vigour") == ["8", "1", "6", "12"]


def test_a_number_follows_an_end_that_moves_past_it_and_no_other(fen):
    fen.do("set Tam grit 0")
    assert fen.get("Tam vigour") == "4"
    fen.do("set Tam grit 3")
    assert fen.get("Tam vigour") == "4"


def test_a_range_is_a_rule_that_the_gm_may_force(fen):
    fen.refused("set Tam chill 6")
    fen.refused("set Tam dodge 3")
    fen.refused("set Tam trade baker")
    fen.do("set Tam chill 6 --force", "set Tam guile +1")
    assert fen.get("Tam chill", '''Tam "dodge score"''') == ["6", "7"]


def test_a_failing_formula_shows_on_the_sheet_and_breaks_nothing_else(begin, write):
    changes = {"5 + guile - (1 if soaked else 0)": "12 / guile", "4 + 2 * grit": "2 + 6 // guile"}
    fen = begin(write(changes | {"not soaked": "dodge > 0"}), "crew add Tam", "set Tam guile 0")
    assert fen.do("show Tam").count("divides by zero") == 2
    fen.do("time pass 1d", "harm Tam 1", "roll Tam grit --dice 6,6", "export markdown", "check")
    assert fen.get("Tam vigour") == "7"
    assert "divides by zero" in fen.refused("roll Tam dodge")
    fen.do("set Tam guile 2")
    assert fen.get("Tam dodge") == "6"


def test_a_field_may_have_the_name_of_a_python_keyword(begin, write):
    fen = begin(write({"guile": "def", "charms": "class"}), "crew add Tam def=3")
    assert fen.get("Tam dodge") == "8"


def test_npcs_share_the_characters_sheet_and_ships_stay_free_form(fen):
    fen.do("npc add Eel grit=0", "ship add Punt oars=2")
    assert fen.get("Eel vigour", "Punt oars") == ["4", "2"]
    games = [json.loads(fen.do(f"show {name} --json"))["game"] for name in ("Eel", "Punt")]
    assert games == ["fen", None]


def test_a_ship_with_a_sheet_rolls_and_takes_harm(begin, write):
    ship = '[ship]\nharm = "hull"\nfields = { hull = { type = "track", max = 3, start = 3 } }\n'
    fen = begin(write(more=ship + '[roll.sail]\ndice = { die = "1d6+{hull}" }'), "ship add Punt")
    fen.do("harm Punt 1", "roll Punt --dice 4")
    assert fen.get("Punt hull", "roll total") == ["2", "6"]


def test_harm_takes_from_the_named_track_and_marks_a_flag_of_its_name(fen):
    fen.do("harm Tam 20 soaked", "harm Tam leeches")
    assert fen.get("Tam vigour", "Tam soaked", "Tam conditions") == ["0", "yes", "leeches"]
    fen.do("treat Tam soak", "treat Tam")
    assert fen.get("Tam soaked", "Tam conditions") == ["no", ""]
    fen.refused("harm Tam 0")


def test_money_is_the_files(fen):
    assert "5 eels" in fen.do("pay outside Tam 5")
    assert fen.get("Tam money", "Tam eels") == ["5", "5"]


def test_upkeep_runs_each_period_while_its_condition_holds(fen):
    fen.do("crew add Ash soaked=yes vigour=1", "harm Tam 5", "time pass 2d12h")
    assert fen.get("Tam vigour", "Ash vigour") == ["5", "1"]
    fen.do("time pass 12h")
    assert fen.get("Tam vigour") == "6"
    fen.do("time pass 1w")
    assert fen.get("Tam vigour") == "8"


def test_a_set_works_from_the_state_before(begin, write):
    swap = '[[upkeep]]\nat = "session start"\nset = { grit = "guile", guile = "grit + 9" }'
    fen = begin(write(more=swap), "crew add Tam grit=3", "session start")
    assert fen.get("Tam grit", "Tam guile", "Tam vigour") == ["1", "4", "6"]


def test_a_files_tables_can_be_rolled(fen):
    fen.do("table roll Mist --dice 6,3")
    assert fen.get("roll result") == "lights in it, 3 of them"


def test_a_fight_goes_by_initiative_and_passes_over_who_is_out(begin, write):
    fen = begin(write(more='[fight]\ninitiative = "1d6 + {guile}"'), "crew add Tam")
    fen.do("npc add Eel --game none guile=3", "fight start Eel --dice 4,3")
    assert fen.get("scene order", "scene turn") == ["Eel, Tam", "Eel"]
    fen.do("fight next", "harm Eel 9", "fight next")
    assert fen.get("scene round", "scene turn") == ["2", "Tam"]
    fen.do("fight leave Eel", "fight end")
    assert fen.get("scene order") == ""


def test_with_no_initiative_the_crew_goes_first(fen):
    fen.do("npc add Eel", "fight start Eel", "crew add Ash", "fight join Ash")
    assert fen.get("scene order") == "Tam, Ash, Eel"
