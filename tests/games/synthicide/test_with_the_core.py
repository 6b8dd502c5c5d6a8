"""Features that every campaign has, as this game meets them."""


def test_a_form_that_is_filled_in_already_opens_at_its_first_option(story):
    assert "▸with" in story("synthicide").press("8 down down w")
