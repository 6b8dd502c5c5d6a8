"""A week's rolls: misfortune, an encounter, and the test of each overloaded carrier."""

from collections import defaultdict
from collections.abc import Callable

from tracker.core import notation
from tracker.core.calendar import WEEK
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events, Question
from tracker.core.facts import TableResult
from tracker.core.odds import of_totals
from tracker.core.words import brief
from tracker.games.hakaba.rules import advancement, harm, omens, pace, reminders, tables
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.convoy import Convoy, Week
from tracker.games.hakaba.rules.questions import BreakItem, LoseItem, RiskInjury
from tracker.rules import bulk, caravan, editing, inventory, rolls
from tracker.rules.bulk import SACK
from tracker.rules.caravan import Carrier
from tracker.rules.oracles import tables as random_tables

WILDERNESS = "wilderness"


def own_table(campaign: Campaign, convoy: Convoy, which: str) -> str:
    """The table of the route that it is on, or else its own."""
    route = None if convoy.leg is None else campaign[convoy.leg]
    return str(getattr(route, which, "") or getattr(convoy, which))


def draw(campaign: Campaign, table: str, bonus: int) -> tuple[int, str]:
    """The die, and what it comes to with the bonus. The user's table is rolled on its own dice."""
    if not table:
        face = campaign.dice.die(20)
        return face, reading(campaign, table, face + bonus)
    drawn = random_tables.roll(campaign, table, bonus)
    return drawn.total - bonus, drawn.text


def reading(campaign: Campaign, table: str, total: int) -> str:
    if not table:
        return str(tables.row("road", "misfortune", total)["text"])
    rows = sorted(random_tables.find(campaign, table).rows, key=lambda row: row.high)
    texts = [row.text for row in rows if total <= row.high] or [row.text for row in rows[-1:]]
    return texts[0] if texts else ""


def effects(table: str, total: int) -> tables.Entry:
    """The general table's row for a total. A table of the user's has no effects."""
    return {} if table else tables.row("road", "misfortune", total)


def odds(campaign: Campaign, table: str, bonus: int) -> dict[str, float]:
    own = random_tables.find(campaign, table) if table else None
    dice = (own.dice or f"d{max(2, own.sides)}") if own else "d20"
    chances: dict[str, float] = defaultdict(float)
    for total, chance in of_totals(notation.parse(dice)).items():
        chances[brief(reading(campaign, table, int(total) + bonus), 24)] += chance
    return chances


def apply(
    campaign: Campaign, convoy: Convoy, roller: Hero | None, week: Week, bonus: int
) -> Events:
    """Apply the misfortune's effects. One that strikes a person strikes the roller."""
    row = effects(own_table(campaign, convoy, "misfortunes"), week.roll + bonus)
    rolls.remember(campaign, [week.roll], total=week.roll + bonus, result=week.text)
    yield from omens.for_misfortune(campaign, convoy, row)
    yield from pace.delay(convoy, _days(campaign, row))
    if (name := row.get("effect")) in _TO_CARAVAN:
        yield from _TO_CARAVAN[name](campaign, convoy)
    elif name and roller:
        yield from _TO_ROLLER[name](campaign, roller)
    yield from reminders.remind("misfortune", roller or convoy, week.text, row)


def announce(
    campaign: Campaign, convoy: Convoy, roller: Hero | None, week: Week, bonus: int
) -> Event:
    total = f"{week.roll}{bonus:+} = {week.roll + bonus}" if bonus else week.roll
    heading = f"Misfortune, rolled by {roller}" if roller else "Misfortune"
    text = f"{heading}: {total}, {week.text}"
    table = own_table(campaign, convoy, "misfortunes")
    keeper = random_tables.locate(campaign, table).source.keeper if table else None
    fact = TableResult(table="Misfortune", total=week.roll + bonus, text=week.text)
    return Event(text, convoy, keeper, roller, quotes=week.text, fact=fact)


def _days(campaign: Campaign, row: tables.Entry) -> int:
    return campaign.dice.die(row["die"]) if "die" in row else int(row.get("days", 0))


def _lose_supplies(campaign: Campaign, convoy: Convoy, sacks: int = 1) -> Events:
    lost = inventory.consume(campaign, convoy.stock(campaign, "supplies"), sacks * SACK)
    left = bulk.measured(convoy.stocked(campaign, "supplies"), SACK)
    yield Event(f"{convoy} loses {bulk.show(lost)} of supplies; {left}sk left", convoy)


def _feed_animals(campaign: Campaign, convoy: Convoy) -> Events:
    animals = sum(carrier.sort == "animal" for carrier in convoy.carriers(campaign))
    return _lose_supplies(campaign, convoy, animals)


def _stray(campaign: Campaign, convoy: Convoy) -> Events:
    convoy.strayed = any(carrier.sort == "animal" for carrier in convoy.carriers(campaign))
    return iter(())


def abandon(campaign: Campaign, convoy: Convoy, animal: Carrier) -> Events:
    """Lose the strayed animal in place of the day. Its cargo goes on the other carriers."""
    campaign.require(convoy.strayed, "misfortune", "No animal has strayed this week.")
    ours = animal.sort == "animal" and animal.caravan == convoy.id
    campaign.require(ours, "misfortune", f"{animal} is not one of {convoy}'s animals.")
    convoy.strayed = False
    for item in animal.items(campaign):
        yield from caravan.hand_over(campaign, item, convoy, None)
    yield from editing.remove(campaign, animal)
    yield from pace.delay(convoy, -1, "no search")


def _choice(text: str, question: Question) -> Events:
    yield Event(text, question=question)


def _learn(campaign: Campaign, hero: Hero) -> Events:
    if not advancement.mastered(hero, WILDERNESS):
        yield from advancement.learn_from(
            campaign, hero, WILDERNESS, f"week {campaign.now // WEEK}"
        )


_TO_CARAVAN: dict[str, Callable[[Campaign, Convoy], Events]] = {
    "fodder": _feed_animals,
    "stray": _stray,
    "spoilage": _lose_supplies,
    "loss": lambda campaign, _: _choice("One item must go", LoseItem()),
    "breakage": lambda campaign, _: _choice("One item must break", BreakItem()),
}
_TO_ROLLER: dict[str, Callable[[Campaign, Hero], Events]] = {
    "disease": lambda campaign, hero: harm.lose(campaign, hero, "ha", "diseased"),
    "injury": harm.injure,
    "cough": lambda campaign, hero: harm.afflict(campaign, hero, "physical", "noisy cough"),
    "windfall": lambda campaign, hero: _choice(
        "An injury buys a test for 1d4 sacks", RiskInjury(hero)
    ),
    "lesson": _learn,
}


def encounter(campaign: Campaign, convoy: Convoy, week: Week) -> Events:
    """Without a table of the user's, it is a d8 to look up in the region's list, and a prompt."""
    if table := own_table(campaign, convoy, "encounters"):
        drawn = random_tables.roll(campaign, table)
        what, keepers = drawn.text, drawn.keepers
    else:
        what, keepers = f"{campaign.dice.die(8)} on the region's list", []
    faces = campaign.dice.pool(3)
    scales = zip(tables.table("road", "encounter"), faces, strict=True)
    how = ", ".join(scale[face - 1] for scale, face in scales)
    yield Event(f"Encounter: {what} ({how})", convoy, *keepers, quotes=what)
    if not table:
        yield from omens.for_encounter(campaign, convoy, faces)
    for guard in week.guards:
        yield from reminders.remind(
            "encounter", convoy, guard, tables.table("road", "guards")[guard]
        )


def test_overloads(campaign: Campaign, convoy: Convoy) -> Events:
    for carrier in convoy.carriers(campaign):
        if carrier.room(campaign) >= 0:
            continue
        if tables.passes(campaign):
            yield Event(f"{carrier} bears its overload", carrier)
            continue
        row = tables.row("road", "breakdown", campaign.dice.die())
        yield Event(f"{carrier} fails under its overload: {row['text']}", carrier)
        yield from reminders.remind("breakdown", carrier, row["text"], row)
        yield from pace.delay(convoy, _days(campaign, row))
