"""What a campaign looks up by index follows every way in which a thing can change."""

import pytest

from tracker.core.things import Thing
from tracker.rules.inventory import Item
from tracker.rules.sheets import Npc


@pytest.fixture
def campaign(table):
    table.do("npc add Ana", "npc add Red Bo", "item add rope --to Ana", "item add awl --to Ana")
    return table.saved.campaign


def held(campaign):
    return {npc.name: [item.name for item in npc.items(campaign)] for npc in campaign.all(Npc)}


def test_a_value_is_found_as_soon_as_it_is_assigned_and_in_the_order_of_ids(campaign):
    assert held(campaign) == {"Ana": ["rope", "awl"], "Red Bo": []}
    rope, awl = campaign.all(Item)
    awl.holder = campaign.find("Bo", Npc).id
    assert held(campaign) == {"Ana": ["rope"], "Red Bo": ["awl"]}
    rope.holder = awl.holder
    assert held(campaign) == {"Ana": [], "Red Bo": ["rope", "awl"]}


def test_what_is_removed_is_not_found_until_it_is_put_back(campaign):
    before = held(campaign)
    campaign.remove(campaign.find("Ana", Npc))
    assert (held(campaign), campaign.called("rope")) == ({"Red Bo": []}, [])
    campaign.revert(reversed(campaign.diff()))
    assert held(campaign) == before


def test_a_copy_knows_nothing_of_changes_since_the_last_diff_nor_the_original_of_its(campaign):
    campaign.find("Ana", Npc).name = "Ada"
    assert campaign.called("ada")
    copy = campaign.copy()
    copy.find("Ana", Npc).name = "Una"
    assert [bool(each.called("una")) for each in (campaign, copy)] == [False, True]
    assert [bool(each.called("ada")) for each in (campaign, copy)] == [True, False]


def test_a_new_name_or_other_name_counts_at_once(campaign):
    bo = campaign.find("Bo", Npc)
    assert campaign.named_in("Red Bo, and Anana.") == [bo]
    bo.name, bo.also_called = "?!", ["Stray"]
    assert campaign.named_in("Red Bo") == []
    assert campaign.named_in("We met ?! there") == campaign.candidates("stray", Thing) == [bo]
