import pytest

from tests.table import Table


@pytest.fixture
def otter(reach):
    reach.do("asset add Kira Otter name=Slip")
    return reach


def test_an_asset_starts_as_printed_and_its_meter_is_on_its_holders_sheet(otter):
    assert otter.get("Kira assets", "Otter abilities", "Otter called") == ["Otter", "1", "Slip"]
    otter.do("set Kira otter.health -1")
    assert otter.get("Otter health", "Kira health") == ["1", "5"]
    assert "Your otter finds fish." in otter.do("show Kira")


@pytest.mark.parametrize(
    "line",
    [
        "asset add Kira Otter",
        "asset add Kira Walrus",
        "asset add Kira Punt colour=red",
        "asset mark Kira Otter 1",
        "asset mark Kira Otter 4",
        "asset mark Kira Otter 0",
        "asset mark Kira Punt 1",
        "set Otter health 3",
        "hide Otter",
    ],
)
def test_what_a_card_does_not_allow_is_refused(otter, line):
    otter.refused(line)


def test_a_marked_ability_adds_a_way_to_roll_a_move(otter):
    otter.refused("roll Kira ford otter.health")
    otter.do("asset mark Kira Slip 2", "roll Kira ford otter --dice 1,9,8")
    assert otter.get("roll total") == "3"


def test_a_move_may_roll_the_meter_of_any_asset_of_a_kind(otter):
    otter.do("roll Kira tend a beast +1 --dice 1,9,8")
    assert otter.get("roll total") == "4"


def test_an_assets_move_is_its_holders_while_it_is_in_action(otter):
    otter.do("crew add Oduya", "roll Kira go fishing")
    otter.refused("roll Oduya go fishing")
    otter.do("set Otter asleep yes")
    otter.refused("roll Kira go fishing")


def test_an_ability_may_raise_a_meter(otter):
    otter.do("asset mark Kira Otter 3", "set Otter health 4", "asset mark Kira Otter 3 --clear")
    assert otter.get("Otter health") == "2"


def test_an_impact_on_a_shared_asset_lowers_the_whole_crews_momentum(reach):
    reach.do("crew add Oduya momentum=10", "asset add Kira Punt", "set Punt leaking yes")
    assert reach.get("Oduya momentum", "Kira momentum-reset") == ["9", "1"]
    reach.do("asset remove Kira Punt")
    assert reach.get("Oduya momentum-max") == "10"


def test_an_asset_outlives_its_import_and_goes_with_its_holder(otter, tmp_path):
    otter.do("remove reach")
    other = Table(tmp_path / "other")
    other.do("new Other", other.script(otter.do("export script Kira")), "roll Kira go fishing")
    otter.do("remove Kira")
    assert not otter.saved.campaign.ids_of("asset")


def test_anyone_may_have_an_asset_of_their_own(table):
    table.do("crew add Wen", "asset add Wen Old Lamp --ability Glows --ability Sings oil=2/3")
    table.do("asset mark Wen Old Lamp 2", "set Lamp oil +1")
    assert table.get("Lamp oil", "Lamp abilities") == ["3", "1, 2"]
    table.refused("set Lamp oil +1")


def test_assets_are_listed_by_their_words(reach):
    assert reach.do("asset list fish") == "Beast: Otter"
