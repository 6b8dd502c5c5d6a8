"""Reading the last reply of a table."""

import re


def offers(table):
    """The commands that it offered."""
    return [" ".join(action.words) for action in table.reply.prompts]


def answer(table, place=0):
    """Run one of them."""
    return table.do(table.reply.prompts[place].words)


def reminded(table):
    """Its reminders, each as `NAME: ENTRY, words`."""
    return re.findall(r"(?m)^Reminder for (.*)", "\n".join(table.reply.told))


def size(table):
    """How many dice it rolled in each pool."""
    return [int(pool.partition("d")[0]) for pool in table.reply.dice]
