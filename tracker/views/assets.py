"""Someone's assets on their sheet: a line for each, and then their abilities."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.fields import Number
from tracker.core.things import Thing
from tracker.rules.books import assets
from tracker.rules.books.assets import CALLED, Asset
from tracker.rules.books.contents import as_words
from tracker.views.actions import READ, Action, call, form
from tracker.views.panels import Heading, Paragraph, Row, Run


def overview(campaign: Campaign, who: Thing) -> Iterator[Row | Heading]:
    if held := assets.at_hand(campaign, who):
        yield Heading("Assets")
    for asset in held:
        yield from _overview(campaign, who, asset)


def abilities(campaign: Campaign, who: Thing) -> Iterator[Row | Heading]:
    for asset in assets.at_hand(campaign, who):
        yield Heading(f"{asset} · {asset.card.category}" if asset.card.category else asset.name)
        yield from _abilities(who, asset)


def _overview(campaign: Campaign, who: Thing, asset: Asset) -> Iterator[Row]:
    """Its first meter is beside its name, where a narrow sheet keeps it, and others under it."""
    fields = list(asset.control_fields(campaign))
    meters = [each for each in fields if isinstance(each, Number)]
    dots = Label("".join("●" if each.marked else "○" for each in asset.card.abilities), "accent")
    name = f"{asset} {asset.values.get(CALLED, '')}".strip()
    called = Label(name, "dim" if asset.is_disabled else "plain")
    troubles = ", ".join(each.label.lower() for each in fields if each.value is True)
    below = [Label(f"  {troubles}", "warn")] if troubles else []
    keys = [Action("a", "add an asset", call("asset add", who))]
    keys += [
        Action(
            "",
            f"{'clear' if each.value else 'mark'} {each.label.lower()}",
            call("set", asset, each.name, "no" if each.value else "yes"),
        )
        for each in fields
        if isinstance(each.value, bool)
    ]
    if not meters:
        yield Row([called, "", dots], asset.id, actions=keys, below=below)
    for place, meter in enumerate(meters):
        (drawn,) = meter.cells()
        if isinstance(drawn, Gauge):
            drawn = drawn._replace(bare=True, label=meter.label)
        else:
            drawn = f"{meter.label} {meter.text()}"
        own = [
            Action("+", "raise", call("set", asset, meter.name, "+1")),
            Action("-", "lower", call("set", asset, meter.name, "-1")),
            form("r", f"roll {meter.label}", call("roll", who, asset.prefix + meter.name)),
        ]
        cells: list[Cell] = ["", drawn] if place else [called, drawn, dots]
        yield Row(cells, asset.id, actions=own + keys, below=below if meter is meters[-1] else ())


def _abilities(who: Thing, asset: Asset) -> Iterator[Row]:
    for number, ability in enumerate(asset.card.abilities, 1):
        words = " ".join(as_words(f"{ability.name}: {ability.text}".removeprefix(": ")).split())
        keys = [
            Action("+", "mark", call("asset mark", who, asset, number)),
            Action("-", "clear", call("asset mark", who, asset, number, clear=True)),
            Action("e", "read", call(READ, asset)),
        ]
        lead = Run("● ", "accent") if ability.marked else Run("○ ", "dim")
        text = Paragraph((Run(words, "plain" if ability.marked else "dim"),), (lead,), (Run("  "),))
        yield Row([], asset.id, actions=keys, below=[text])
