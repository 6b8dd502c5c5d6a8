import re

import pytest

SERIN = 'crew add Serin bioclass=skinbag aspect=thug weapon="expert sword"'


def squares(table):
    board = next(each for each in table.state.values() if each["kind"] == "grid")
    return {table.state[token["who"]]["name"]: token["at"] for token in board["tokens"]}


def offered(table):
    return [action.label for action in table.reply.prompts]


def battle(table, places, *before):
    """A fight on a grid in which the crew, oldest first, go before the enemies."""
    table.do("scene start Bay", "grid add 12x10", *before)
    people = dict(each.rsplit(" ", 1) for each in places.split(", "))
    table.do(*(f"grid put {name} {at}" for name, at in people.items()))
    kinds = {each["name"]: each for each in table.state.values()}
    crew = [name for name, each in kinds.items() if each["kind"] == "character"]
    foes = [name for name in people if name not in crew and not kinds[name]["hidden"]]
    table.do(*(f"set {name} reflex {90 - 10 * n}" for n, name in enumerate(crew + foes)))
    table.do(f"fight start {','.join(foes)}")
    return table


@pytest.fixture
def g1(game):
    return battle(game, "Marcu b2, Serin c3, Guard f6", SERIN)


def test_g1_a_move_passes_an_ally_and_offers_the_guard(g1):
    g1.do("grid move Marcu e5")
    assert offered(g1) == ["Have Guard guard against Marcu"]
    assert (squares(g1)["Marcu"], g1.get("Marcu ac-left")) == ("e5", "3")


def test_g1_a_move_cannot_end_on_an_ally(g1):
    assert "Serin stands on c3" in g1.refused("grid move Marcu c3")


def test_g1_five_squares_cost_two_counters(g1):
    g1.do("grid move Marcu g2")
    assert (g1.get("Marcu ac-left"), offered(g1)) == ("2", [])


def test_g1_there_is_one_guard_a_round_and_an_ally_beside_the_foe_gives_one(g1):
    g1.do("grid move Marcu e5", "attack Guard Marcu --reaction guard --dice 1", "fight next")
    g1.do("grid move Serin f5")
    assert offered(g1) == []
    g1.do("attack Serin Guard --dice 4")
    assert int(g1.get("roll total")) == 4 + int(g1.get("Serin att")) + 1


@pytest.fixture
def g2(game):
    game.do(SERIN, "set Guard armor-defense 7", 'npc add Seer attacks="psychic blast +2/+2"')
    return battle(game, "Marcu a1, Guard f4, Serin g5", "grid mark e3 cover --rating 3")


@pytest.mark.parametrize(("die", "hp"), [(9, "30"), (8, "40")])
def test_g2_range_cover_and_ganging_up_come_from_the_grid(g2, die, hp):
    g2.do(f"attack Marcu Guard --dice {die}")
    assert g2.get("roll total", "Guard hp") == [str(die + 1), hp]


def test_g2_a_psychic_blast_has_a_fixed_range_and_ignores_cover(g2):
    g2.do("fight end", "grid lift Marcu", "grid put Seer a1")
    assert "reaches 4" in g2.refused("attack Seer Guard")
    g2.do("grid put Seer b1", "attack Seer Guard --dice 3")
    assert g2.get("roll total", "roll outcome") == ["5", "hit"]


@pytest.mark.parametrize(
    ("flags", "chance"), [("", 20), ("--cover 0", 50), ("--distance 9", 10), ("--flanked", 20)]
)
def test_what_is_declared_beats_the_grid(g2, flags, chance):
    assert f"{chance}" in g2.do(f"odds attack Marcu Guard {flags}").splitlines()[0]


@pytest.fixture
def g3(table):
    table.do("set settings game synthicide", "crew add Rex mutations=acid toughness=2 speed=2")
    table.do('set Rex weapon "expert knife"', "crew add Ally")
    table.do('npc add Near attacks="sword +9/+1"', "npc add Far")
    return battle(table, "Rex c3, Ally b3, Near d4, Far e3")


def test_g3_acid_burns_all_who_are_adjacent_and_the_counter_is_offered(g3):
    g3.do("fight next", "fight next", "attack Near Rex --dice 5")
    assert offered(g3) == ["Have Rex counter Near"]
    assert g3.get("Near hp", "Ally hp", "Far hp") == ["22", "33", "24"]


@pytest.mark.parametrize("where", ["--to e5", ""])
def test_g3_a_forced_foe_is_out_of_the_knifes_reach(g3, where):
    g3.do(f"advantage Rex Near forced-movement {where}")
    assert (squares(g3)["Near"], g3.get("Rex ac-left")) == ("e5", "2")
    assert "reaches 1" in g3.refused("attack Rex Near")


def test_g3_going_along_moves_both_for_three_counters(g3):
    g3.do("advantage Rex Near forced-movement --along --to d8")
    assert [squares(g3)[name] for name in ("Near", "Rex")] == ["d8", "c7"]
    assert (g3.get("Rex ac-left"), offered(g3)) == ("1", [])


def test_an_obstruction_stops_forced_movement(g3):
    g3.do("grid mark g7 wall", "advantage Rex Near forced-movement --along")
    assert [squares(g3)[name] for name in ("Near", "Rex")] == ["f6", "e5"]


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("Near forced-movement --to f6", "1 square"),
        ("Near forced-movement --to e3", "Far stands"),
        ("Far forced-movement --along", "next to"),
        ("Far adjacent-takedown", "not adjacent"),
        ("Near overpower --to e5", "Only forced"),
        ("Near overpower --from c4", "Only a Scoundrel"),
    ],
)
def test_an_advantage_is_held_to_the_squares(g3, rest, reason):
    assert reason in g3.refused(f"advantage Rex {rest}")


def test_being_shoved_next_to_a_guard_offers_their_attack(game):
    battle(game, "Marcu b2, Guard c2, Serin e2", SERIN)
    game.do("advantage Marcu Guard forced-movement")
    assert offered(game) == ["Have Serin guard against Guard"]


def test_a_scoundrels_free_move_may_come_before_or_after(g1):
    g1.do("advantage Marcu Guard overpower --from e5")
    assert (squares(g1)["Marcu"], g1.get("Marcu ac-left")) == ("e5", "2")
    g1.do("undo", "advantage Marcu Guard overpower", "grid move Marcu j2")
    assert g1.get("Marcu ac-left") == "1"


@pytest.fixture
def corridor(game):
    """One square wide, along row 1."""
    return battle(game, "Marcu a1, Serin e1, Guard j1", SERIN, "grid mark a2-l2 wall")


def test_each_move_ends_on_an_empty_square(corridor):
    corridor.do("grid move Marcu h1")
    assert corridor.get("Marcu ac-left") == "2"
    corridor.do("undo", "grid move Marcu i1")
    assert corridor.get("Marcu ac-left") == "1"


def test_a_foe_bars_the_way_until_they_are_down(corridor):
    assert "bar every way" in corridor.refused("grid move Marcu k1")
    corridor.do("harm Guard 40", "grid move Marcu j1")
    assert squares(corridor)["Marcu"] == "j1"


def test_a_runner_goes_six_squares_for_a_counter(g1):
    g1.do("set Marcu mutations runner", "grid move Marcu h2")
    assert g1.get("Marcu ac-left") == "3"


def test_a_move_needs_the_turn_and_the_counters(g1):
    assert "not Serin's turn" in g1.refused("grid move Serin c4")
    g1.do("set Marcu ac 1")
    assert "1 AC left, not 2" in g1.refused("grid move Marcu g2")


def test_the_overpowered_stay_but_for_one_retreat_from_a_ranged_takedown(game):
    battle(game, "Marcu b2, Guard f6").do("advantage Marcu Guard ranged-takedown")
    assert "cannot move" in game.refused("grid move Guard l6")
    game.do("grid move Guard j6")
    assert "cannot move" in game.refused("grid move Guard k6")


def test_outside_a_fight_a_move_is_free_and_provokes_nothing(g1):
    g1.do("fight end", "grid move Marcu e5", "grid move Marcu l10", "grid move Marcu f5")
    assert (offered(g1), g1.get("Marcu ac-left")) == ([], "4")


def test_a_move_goes_round_a_guard_if_that_costs_no_more(game):
    battle(game, "Marcu a3, Guard c2").do("grid move Marcu e3")
    assert (offered(game), game.get("Marcu ac-left")) == ([], "3")


def test_a_step_between_two_squares_beside_a_guard_provokes_nothing(game):
    battle(game, "Marcu b2, Guard c2").do("grid move Marcu c3")
    assert offered(game) == []


@pytest.fixture
def passing(game):
    battle(game, "Marcu a1, Guard c2", "grid mark a3-l3 wall").do("grid move Marcu e1")
    return game


def test_a_guard_attack_is_made_in_passing_until_the_turn_ends(passing):
    passing.do("attack Guard Marcu --reaction guard --dice 9")
    assert (passing.get("Marcu hp"), squares(passing)["Marcu"]) == ("23", "e1")
    passing.do("undo", "fight next")
    assert "reaches 1" in passing.refused("attack Guard Marcu --reaction guard")


def test_whoever_a_guard_brings_down_falls_where_they_were_met(passing):
    passing.do("set Marcu hp 3", "attack Guard Marcu --reaction guard --dice 9")
    assert squares(passing)["Marcu"] == "b1"


def test_a_guard_attack_in_passing_can_be_countered(passing):
    passing.do('set Marcu weapon "expert knife"', "attack Guard Marcu --reaction guard --dice 9")
    passing.do("attack Marcu Guard --reaction counter --dice 9")
    assert passing.get("Guard hp") == "28"


def test_a_wall_blocks_an_attack_without_the_gms_leave(g2):
    g2.do("grid mark c2 wall")
    assert "wall" in g2.refused("attack Marcu Guard")
    g2.do("attack Marcu Guard --force --dice 9")
    assert g2.get("Guard hp") == "30"


def test_an_npc_uses_the_first_attack_that_reaches(g2):
    g2.do('set Guard attacks "club +2/+3, rifle +5/+0"', "fight end")
    g2.do("attack Guard Marcu --dice 5")
    assert g2.get("roll total") == "10"


def test_each_target_of_a_double_attack_has_its_own_distance(game):
    game.do('npc add Twin attacks="knife +2/+1" abilities=rapid')
    battle(game, "Marcu b2, Serin e2, Twin c2", SERIN).do("fight next", "fight next")
    assert "reaches 1" in game.refused("attack Twin Marcu --twice --other-target Serin")


def test_the_downed_and_bystanders_do_not_gang_up(g2):
    g2.do("harm Serin 99", "grid put Seer g4", "attack Marcu Guard --dice 9")
    assert g2.get("roll total") == "9"


@pytest.fixture
def psychic(game, sharook):
    game.do("npc add Far", "set Marcu status away")
    battle(game, "Sharook b2, Guard e2, Far f2", "grid mark c1-c10 wall")
    return game


def test_a_teleport_passes_walls_and_provokes_a_guard(psychic):
    psychic.do("power Sharook teleport --to d2")
    assert squares(psychic)["Sharook"] == "d2"
    assert offered(psychic) == ["Have Guard guard against Sharook"]


def test_a_teleport_goes_three_squares_or_six_overcharged_to_an_empty_one(psychic):
    assert "goes 3" in psychic.refused("power Sharook teleport --to h2")
    assert "Guard stands" in psychic.refused("power Sharook teleport --to e2")
    psychic.do("power Sharook teleport --to h2 --overcharge")
    assert squares(psychic)["Sharook"] == "h2"


def test_fade_takes_in_every_foe_within_three_squares(psychic):
    assert "reaches 3" in psychic.refused("power Sharook fade Far")
    assert "unseen by Guard for" in psychic.do("power Sharook fade --dice 9")


def test_pheromones_reach_two_squares(psychic):
    psychic.do("set Sharook mutations pheromones")
    roll = "roll Sharook influence --against Guard --difficulty 6 --using pheromones --dice 5"
    assert "reaches 2" in psychic.refused(roll)
    psychic.do("grid put Guard d2", roll)
    assert psychic.get("roll total") == "9"


def test_last_command_rallies_allies_within_six_squares(game):
    game.do('npc add Boss abilities="last command"', "npc add Far")
    battle(game, "Marcu a9, Boss a1, Guard g1, Far h1")
    assert "Reminder" not in game.do("harm Boss 24")
    assert game.get("Guard rallied", "Far rallied") == ["yes", "no"]


@pytest.mark.parametrize(
    "play",
    [
        ["grid move Rex c7"],
        ["power Rex fade --dice 9"],
        ["advantage Rex Near forced-movement --along --to d8"],
        ["fight next", "fight next", "attack Near Rex --dice 5"],
    ],
    ids=["move", "fade", "shove", "attack"],
)
def test_the_players_read_the_same_whether_or_not_someone_hidden_is_near(g3, play):
    g3.do("set Rex powers fade", "grid mark b4-b8 wall", "grid mark e5-e8 wall")
    g3.do('npc add Lurker attacks="club +2/+2" --hidden', "set Bay enemies +Lurker")

    def read():
        offers = []
        for line in play:
            g3.do(line)
            offers += offered(g3)
        log = g3.do("log --players -n 99")
        assert "Lurker" not in log
        return offers, re.sub(r"(?m)^ *\d+ ", "", log), g3.get("Rex ac-left", "Rex hp")

    alone = read()
    g3.do(*["undo"] * len(play), "grid put Lurker c4")
    assert read() == alone
