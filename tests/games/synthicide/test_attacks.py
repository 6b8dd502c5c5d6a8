import pytest


def test_there_is_no_fourth_attack_however_many_counters(fight):
    fight.do("set Marcu ac 20", *["attack Marcu Guard --dice 1"] * 3)
    assert "three attacks" in fight.refused("attack Marcu Guard")


def test_a_guard_attack_is_free_once_a_round_with_a_guard_weapon(fight):
    fight.do("attack Guard Marcu --reaction guard")
    assert "this round" in fight.refused("attack Guard Marcu --reaction guard")
    assert "no counter weapon" in fight.refused("attack Guard Marcu --reaction counter")
    fight.do("scene round", "attack Guard Marcu --reaction guard")


def test_a_stowed_weapon_costs_a_counter_to_draw_and_reaches_one_square(fight):
    fight.do('item add "expert knife" --to Marcu')
    assert "reach" in fight.refused("attack Marcu Guard --with knife --distance 2")
    fight.do("attack Marcu Guard --with knife")
    assert fight.get("Marcu ac-left", "Marcu weapons") == ["2", "expert knife"]


@pytest.mark.parametrize(
    ("pairs", "weapon", "numbers"),
    [
        ("skills=brawler mutations=mega", "fists", "+0/+0 fast"),
        ("skills=brawler weapon=knife", "expert knife", "+1/+3 range 2 counter"),
        ("skills=deft weapon=rip proficiency=striking", "rip sword", "+3/+7 slow two-handed"),
        ('skills=swinging weapon="fossil shotgun"', "fossil shotgun", "+2/+1 range 2 guard"),
    ],
)
def test_attack_skills_change_a_weapons_numbers(game, pairs, weapon, numbers):
    game.do(f"crew add Kit {pairs}")
    assert game.get(f'Kit "{weapon}"') == numbers


def test_a_duelist_is_harder_to_hit_and_opens_each_turn_harder(fight):
    fight.do("set Marcu skills duelist", *["attack Marcu Guard --dice 9"] * 2)
    assert fight.get("Guard hp", "Marcu armor-defense") == ["18", "9"]


def test_two_fisted_fighting_adds_a_free_attack_and_both_are_at_minus_two(fight):
    assert "Two-Fisted" in fight.refused("attack Marcu Guard --twice")
    fight.do("set Marcu skills two-fisted", "set Marcu weapons +knife")
    fight.do("attack Marcu Guard --twice --dice 8,9")
    assert fight.get("Guard hp", "Marcu ac-left") == ["28", "3"]


@pytest.mark.parametrize(
    ("pairs", "rest", "hp"),
    [
        ("level=3 killer=knife", "--dice 5", "27"),
        ("abilities=lucky", "--dice 2,9", "25"),
        ("abilities=brutal", "--swipe 2 --dice 9", "21"),
        ("abilities=rapid", "--twice --dice 7,7", "19"),
        ("abilities=toxic", "--with spit --distance 6 --dice 1", "31"),
    ],
)
def test_npc_abilities_count_in_their_attacks(game, pairs, rest, hp):
    game.do(f'npc add Cutter attacks="knife +1/+1" {pairs}', f"attack Cutter Marcu {rest}")
    assert game.get("Marcu hp") == hp


def test_acid_blood_burns_whoever_cuts_it(game):
    game.do("crew add Rex mutations=acid toughness=2", "attack Guard Rex --dice 9")
    assert game.get("Guard hp") == "38"


def test_a_character_of_another_game_cannot_be_attacked(game):
    game.do("crew add Jo --game mythic")
    assert "no Synthicide sheet" in game.refused("attack Marcu Jo")


@pytest.mark.parametrize(
    ("attack", "hp"),
    [
        ("psychic blast +2/+2 range 4", "29"),
        ("spit +0/+2", "29"),
        ("howl +2/+2 against nerve", "29"),
        ("rifle +2/+2", "35"),
    ],
)
def test_cover_raises_only_armor_defense(al, attack, hp):
    al.do(f'npc add M attacks="{attack}"', "attack M Al --cover 3 --dice 4")
    assert al.get("Al hp") == hp


@pytest.mark.parametrize(
    ("attack", "limit", "total"),
    [
        ("psychic blast +2/+2 range 4", 4, "7"),
        ("psychic blasts +2/+2", 4, "7"),
        ("toxic spit +2/+2", 6, "7"),
        ("howl +2/+2 range 2 against nerve", 2, "7"),
        ("flame +2/+2 reach 3", 3, "7"),
        ("psychic lash +2/+2 reach 9", 9, "7"),
        ("pistol +2/+2 reach 9", 9, "5"),
        ("club +2/+2", 1, "7"),
    ],
)
def test_an_attack_with_a_limit_goes_no_farther(al, attack, limit, total):
    al.do(f'npc add M attacks="{attack}"', f"attack M Al --distance {limit} --dice 5")
    assert al.get("roll total") == total
    assert "reach" in al.refused(f"attack M Al --distance {limit + 1}")
    assert "reach" in al.refused(f"odds attack M Al --distance {limit + 1}")


@pytest.mark.parametrize(
    ("overpowered", "flag", "after"),
    [("no", "", ["3", "35"]), ("no", "--unaware", ["4", "30"]), ("yes", "--unaware", ["5", "30"])],
)
def test_an_opportunist_gains_one_on_the_unaware_or_overpowered(al, overpowered, flag, after):
    al.do('npc add G attacks="knife +0/+1" abilities=opportunist')
    al.do(f"set Al overpowered {overpowered}", f"attack G Al {flag} --dice 3")
    assert al.get("roll total", "Al hp") == after


def test_a_characters_own_trait_may_share_a_name_that_is_not_the_books(game):
    game.do("set Marcu tp 2", "learn Marcu opportunist --as general")
    game.do("crew add Kit general=opportunist", "attack Marcu Guard --unaware --dice 3")
    assert game.get("Marcu general", "Kit general", "roll total") == [*["opportunist"] * 2, "4"]


@pytest.mark.parametrize(("cover", "outcome"), [(2, "miss"), (1, "hit")])
def test_defending_adds_to_the_cover_that_is_given_with_the_attack(fight, cover, outcome):
    fight.do("action Marcu defend", "fight next", f"attack Guard Marcu --cover {cover} --dice 8")
    assert fight.get("roll outcome") == outcome


@pytest.fixture
def duo(fight):
    """Marcu fights two-fisted, with a pistol and a knife."""
    fight.do("set Marcu skills two-fisted", "set Marcu weapons +knife")
    return fight


def test_the_second_of_two_attacks_may_be_on_another_foe(duo):
    duo.do("npc add Thief --game none")
    assert "--twice" in duo.refused("attack Marcu Guard --other-target Thief")
    assert "someone else" in duo.refused("attack Marcu Guard --twice --other-target Marcu")
    duo.do("attack Marcu Guard --twice --other-target Thief --resolve --dice 9")
    assert duo.get("Guard hp", "Thief hp", "Marcu resolve") == ["29", "12", "1"]


def test_the_off_hand_weapon_has_to_reach_too(duo):
    assert "reach" in duo.refused("attack Marcu Guard --twice --distance 2")


def test_a_double_attack_is_once_a_turn_and_never_a_reaction(duo):
    assert "two attacks as one" in duo.refused("attack Marcu Guard --twice --reaction guard")
    duo.do("attack Marcu Guard --twice --dice 1,1")
    assert "once a turn" in duo.refused("attack Marcu Guard --twice")


def test_one_held_counter_pays_for_a_double_attack(duo):
    duo.do("action Marcu watch --hold 1", "attack Marcu Guard --twice --dice 9,9")
    assert duo.get("Guard hp") == "18"


def test_two_fisted_fighting_needs_two_one_handed_weapons(duo):
    duo.do("set Marcu weapons knife,rip")
    assert "two attacks as one" in duo.refused("attack Marcu Guard --twice")
    duo.do("set Marcu weapons knife,knife", "item move knife Guard --count 1")
    assert "two attacks as one" in duo.refused("attack Marcu Guard --twice")


def test_the_second_strike_is_not_made_on_the_dead_or_by_the_fallen(duo):
    duo.do("npc add Rex hp=40 abilities=acid toughness=50", "npc add Wisp", "set Wisp hp --to -1")
    duo.do("attack Marcu Wisp --twice --dice 9", "scene round")
    assert "alive" in duo.refused("attack Marcu Wisp")
    duo.do("attack Marcu Rex --with knife --twice --modifier 60 --dice 1")
    assert duo.get("Wisp dead", "Rex hp", "Marcu state") == ["yes", "36", "down"]


def test_a_hit_from_beside_offers_the_rounds_counter_attack(fight):
    fight.do('set Guard attacks "club +2/+3, shiv +9/+1"', "set Marcu ac 20")
    for rest in ("--dice 1", "--distance 2 --dice 9"):
        fight.do(f"attack Marcu Guard {rest}")
        assert not fight.reply.prompts
    fight.do("attack Marcu Guard --dice 9")
    (offer,) = fight.reply.prompts
    fight.do([*offer.words, "--dice", "4"], "attack Marcu Guard --dice 7 --force")
    assert (fight.get("Marcu hp"), fight.reply.prompts) == ("30", [])


def test_no_counter_is_offered_to_the_fallen_or_with_a_stowed_weapon(fight):
    fight.do('item add "expert knife" --to Marcu', "attack Guard Marcu --reaction guard --dice 9")
    assert not fight.reply.prompts
    fight.do('set Guard attacks "shiv +9/+1"', "set Guard hp 1", "attack Marcu Guard --dice 9")
    assert not fight.reply.prompts


def test_guard_and_counter_attacks_are_on_adjacent_foes(fight):
    assert "adjacent" in fight.refused("attack Marcu Guard --reaction guard --distance 2")


def test_a_duelists_bonus_waits_for_the_first_hit_and_is_always_there_outside_a_fight(game):
    game.do("set Marcu skills duelist", *["attack Marcu Guard --dice 7"] * 2)
    assert game.get("Guard hp") == "20"
    game.do("fight start Guard --dice 5,5", "attack Marcu Guard --dice 1")
    game.do("attack Marcu Guard --dice 7")
    assert game.get("Guard hp") == "10"


@pytest.mark.parametrize(
    ("attack", "rest", "after"),
    [
        ("club +9/+0", "--dice 1", ["38", "True"]),
        ("club +9/-1", "--dice 1", ["40", "False"]),
        ("club +0/+0", "--dice 1", ["40", "False"]),
        ("rifle +9/+0", "--dice 1", ["40", "False"]),
        ("club +9/+0 reach 2", "--distance 2 --dice 1", ["40", "True"]),
    ],
)
def test_acid_blood_needs_a_striking_wound_and_burns_only_beside_it(game, attack, rest, after):
    game.do("crew add Rex mutations=acid toughness=2", f'set Guard attacks "{attack}"')
    said = game.do(f"attack Guard Rex {rest}")
    assert [game.get("Guard hp"), str("acid blood" in said)] == after


def test_acid_blood_never_heals(game):
    game.do("crew add Rex mutations=acid", "attack Guard Rex --dice 9")
    assert game.get("Guard hp") == "40"


def test_lucky_strikes_rerolls_only_a_one_or_two_and_the_odds_know_it(game):
    game.do("set Guard abilities lucky", "attack Guard Marcu --dice 3")
    assert game.get("roll total") == "5"
    odds = game.runner.odds(["attack", "Guard", "Marcu"])
    assert odds == pytest.approx({"hit": 0.6, "miss": 0.4})
    assert game.runner.odds(["attack", "Marcu", "Guard", "--resolve"]) == {"hit": 1, "miss": 0}


def test_brutal_swipe_needs_the_ability_and_a_striking_weapon(game):
    game.do('npc add Brute attacks="rifle +1/+1" abilities=brutal')
    for who in ("Guard", "Brute"):
        assert "Brutal Swipe" in game.refused(f"attack {who} Marcu --swipe 1")


def test_an_ally_beside_the_target_helps_to_hit_and_not_to_hurt(game):
    game.do("attack Marcu Guard --flanked --dice 6")
    assert game.get("roll total", "Guard hp") == ["8", "33"]
