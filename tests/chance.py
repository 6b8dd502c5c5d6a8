"""Random commands, made from each command's own form so that most of them make sense."""

from tracker.core.errors import Refusal
from tracker.language import index
from tracker.language.forms import MORE, CommandForm

WORDS = ["Ash", "Bram", "Cole", "rope", "supplies", "[/]", "李", "O'Neil", "-", "none"]
NUMBERS = ["1", "2", "3", "4", "6", "0", "-1", "+1", "+2", "12", "2/6"]
BY_TYPE = {
    "n": NUMBERS[:7],
    "amount": ["1", "5", "40"],
    "time": ["8h", "3d", "1w", "2w"],
    "size": ["5sp", "2st", "1sk"],
}


def random_command(campaign, chance):
    verbs = [each for each in index.every_command(campaign.game_keys()) if each[1].mode == "change"]
    game, command = chance.choice(verbs)
    forms = index.modules()[command.name]
    try:
        form = CommandForm(campaign, [command.name, *["--game", game or "none"] * (len(forms) > 1)])
    except Refusal:
        return random_command(campaign, chance)
    types = {p.opts[0].lstrip("-"): p.type.name for p in form.command.params}
    values = {}
    for field in form.fields:
        wanted = field.required or chance.random() < (0.5 if field.stop else 0.15)
        if field.key in ("dice", "game", MORE) or not wanted:
            continue
        choices = list(field.choices(values))
        fallback = BY_TYPE.get(types.get(field.key), WORDS + NUMBERS)
        pool = choices if choices and (field.closed or chance.random() < 0.85) else fallback
        values[field.key] = "yes" if field.switch else chance.choice(pool)
    return [*form.commands(values)[0], *["--force"] * (chance.random() < 0.2)]
