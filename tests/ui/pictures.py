from functools import partial

from tests.table import play


def matches(snap_compare, table, *steps, size=(80, 24), **terminal):
    """Whether the app, after some keys, looks as it did when someone last looked."""
    before = partial(_play, steps)
    return snap_compare(table.app(**terminal), terminal_size=size, run_before=before)


async def _play(steps, pilot):
    await play(pilot, *steps)
