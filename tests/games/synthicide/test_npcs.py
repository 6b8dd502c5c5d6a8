import pytest


def test_a_free_form_npc_gets_a_sheet_when_attacked_and_keeps_their_numbers(game):
    game.do("npc add Thief hp=9/12 mood=sly ac=high --game none")
    assert "hit" in game.do("odds attack Marcu Thief")
    said = game.do("attack Marcu Thief --dice 6")
    assert "gets a Synthicide sheet" in said
    assert "ac was high" in said
    assert game.get("Thief hp", "Thief hp.max", "Thief mood") == ["2", "12", "sly"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("spiked clubs +3/+3", "+3/+3 guard"),
        ("Knives +1/+1", "+1/+1 counter"),
        ("rifles +1/+1", "+1/+1 range 6"),
        ("fossil pistols +1/+1", "+1/+1 range 3 guard"),
        ("crushing grip +1/+1", "+1/+1"),
        ("hook +1/+2 counter", "+1/+2 counter"),
        ("rip swords +1/+2 Guard", "+1/+2 guard slow two-handed"),
        ("sword +1/+2 counter", "+1/+2 counter"),
        ("flame +2/+2 reach 3", "+2/+2 reach 3"),
        ("psychic lash +2/+2 reach 2", "+2/+2 reach 2"),
        ("darts +0/+0 range 2 reach 5 guard counter", "+0/+0 range 2 reach 5 guard counter"),
    ],
)
def test_an_attacks_name_gives_its_defaults_and_its_terms_beat_them(al, typed, read):
    al.do(f'npc add T attacks="{typed}"')
    assert al.get(f'T "{typed.partition(" +")[0]}"') == read


@pytest.mark.parametrize("typed", ["hook", "hook +1/+2 parry", "hook +1/+2 reach 0"])
def test_an_attack_that_cannot_be_read_is_refused(al, typed):
    assert "is no attack" in al.refused(f'npc add T attacks="{typed}"')


def test_a_groups_weapons_answer_to_the_singular(al):
    al.do('npc add T attacks="spiked clubs +3/+3, knives +1/+1" killer=knife abilities=rapid')
    al.do("attack T Al --reaction guard --dice 1", "attack T Al --with knife --twice --dice 2,3")
    assert al.get("Al hp") == str(35 - 4 - 4 - 5)


def test_a_typed_toxic_spit_stands_over_the_abilitys(al):
    al.do('npc add T attacks="toxic spit +5/+1 range 2" abilities=toxic')
    assert al.get('T "toxic spit"') == "+5/+1 range 2"
