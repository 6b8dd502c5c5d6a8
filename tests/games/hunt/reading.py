"""Reading a campaign's state where `get` has no field for it."""

from tracker.core.models import load
from tracker.games.hunt.rules.skills import Skilled
from tracker.language import lines


def rolled(table, line):
    """How many dice a roll takes."""
    table.do(line)
    return len(table.get("roll dice").split(","))


def consequences(table, name):
    """The Severity of each of someone's consequences, oldest first."""
    campaign = table.saved.campaign
    return [each.severity for each in campaign.find(name, Skilled).consequences(campaign)]


def injuries(table, name):
    campaign = table.saved.campaign
    return [each.severity for each in campaign.find(name, Skilled).injuries(campaign)]


def prompts(table):
    """The commands that the last reply offered."""
    return [each.words for each in table.reply.prompts]


def odds(table, line):
    return table.runner.odds(lines.split(line))


def load_without(table, name, *fields):
    """A thing as it is read from a save that was written before it had some fields."""
    campaign = table.saved.campaign
    id_, record = next(each for each in campaign.records.items() if each[1]["name"] == name)
    return load(id_, {key: value for key, value in record.items() if key not in fields})
