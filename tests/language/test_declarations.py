from inspect import signature

import pytest

from tracker.language import index

# The transaction reads these itself.
COMMON = {"force", "real_dice", "called_out", "public"}


def taken_by(function, declared):
    _, *parameters = signature(function).parameters.values()
    for each in parameters:
        if each.name in declared:
            yield each.name
        else:
            group = each.annotation
            yield from (f for f in group._fields if f in declared or f not in group._field_defaults)


@pytest.mark.parametrize(
    "command", [each for _, each in index.every_command()], ids=lambda command: command.name
)
def test_a_command_takes_all_that_it_declares_and_nothing_else(command):
    declared = {param.name for param in command.params}
    optional = COMMON | ({"preview"} if command.mode == "change" else set())
    assert declared - optional <= set(taken_by(command.callback, declared)) <= declared
    assert set(taken_by(command.odds or command.callback, declared)) <= declared
