"""Ways to read what a command would roll against, and what the last one offered."""


def target_of(table, line):
    """The number that a roll, or an attack with no defence, must not exceed (5 to 95)."""
    odds = table.runner.odds(line.split())
    return round(100 * sum(odds.get(each, 0) for each in ("critical", "success", "hit")))


def offers(table):
    return [" ".join(action.words) for action in table.reply.prompts]


def sheet_of(table, name):
    return table.saved.campaign.named_in(name)[0]
