"""Features that every campaign has, as this game meets them."""


def test_the_game_works_beside_free_form_play(table):
    table.do("crew add Ilse", "crew add Oru --game hunt", "hunt add Vane", "scene start Dock")
    table.do("award crew 3", "scene phase", "scene end", "hunt close Vane")
    assert table.get("Oru md", "Oru money", "Ilse money") == ["6", "1000", "0"]


def test_a_chase_takes_the_cursor_from_an_empty_scene(table):
    table.do("crew add Oru --game hunt")
    assert "▸" in table.press("8 : ~chase_start_--legs_4,2 enter")


def test_a_recap_spells_its_plurals(table):
    table.do("new Hunt --game hunt", "crew add Oru", "session start")
    assert "New injuries" in table.do("harm Oru 1 cut", "harm Oru 1 burn", "recap")


def test_a_hunter_may_be_called_chase(table):
    table.do("crew add Chase --game hunt md=2", "set chase md +1", "chase start --legs 4,2")
    assert table.get("chase md", "chase difficulty") == ["3", "4"]


def test_prep_may_be_called_hidden_though_it_always_is(table):
    table.do("hunt add Vane", "scene add Ambush --hidden", "crossroads add Dock --hidden")
    table.do("lead add Ticket --hidden")
    assert table.get("Ambush hidden", "Dock hidden", "Ticket hidden") == ["yes"] * 3
    assert "no flag --pair" in table.refused("scene add Roofs --pair a=b")


def test_a_games_sheet_takes_no_slip_as_a_field(table):
    assert "Did you mean might" in table.refused("crew add Oru --game hunt mihgt=gifted")
