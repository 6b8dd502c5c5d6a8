"""Notes that list what has no note of its own: items, favours and grudges."""

from collections.abc import Iterator, Sequence

from tracker.core.secrets import as_callout, with_comments_closed
from tracker.core.things import Thing
from tracker.core.words import because, capital
from tracker.exchange.markdown import inline
from tracker.exchange.vault.paths import NotePaths
from tracker.rules import bulk
from tracker.rules.favours import Favour, Grudge
from tracker.rules.inventory import Item, some


def items(paths: NotePaths) -> Iterator[str]:
    campaign = paths.view.campaign
    held: dict[int, list[tuple[Thing, str]]] = {}
    for item in campaign.all(Item):
        said = f"{inline(some(item.name, item.count))} ({bulk.show(item.bulk)})"
        held.setdefault(item.holder, []).append((item, said))
    for holder, rows in held.items():
        section = "\n\n".join(_section(paths, paths.link(holder), rows))
        yield as_callout("", section) if campaign[holder].hidden else section


def favours(paths: NotePaths) -> Iterator[str]:
    campaign, link = paths.view.campaign, paths.link
    owed: list[tuple[Thing, str]] = []
    settled: list[tuple[Thing, str]] = []
    for favour in campaign.all(Favour):
        said = f"{capital(link(favour.debtor))} owes {link(favour.creditor)} a {favour.tier} favour"
        if favour.state == "open":
            owed.append((favour, said + _remark(paths, favour.reason)))
        else:
            settled.append((favour, f"{said} ({favour.state}){_remark(paths, favour.reason)}"))
    grudges: list[tuple[Thing, str]] = []
    for grudge in campaign.all(Grudge):
        said = f"{capital(link(grudge.holder))} against {link(grudge.against)}"
        grudges.append((grudge, said + _remark(paths, grudge.reason)))
    for heading, rows in (("Owed", owed), ("Grudges", grudges), ("Settled", settled)):
        yield from _section(paths, heading, rows) if rows else ()


def _section(paths: NotePaths, heading: str, rows: Sequence[tuple[Thing, str]]) -> Iterator[str]:
    """A heading and its list. What is the GM's follows in a callout."""
    campaign = paths.view.campaign
    public, secret = list[str](), list[str]()
    for thing, said in rows:
        hidden = thing.hidden or any(campaign[id_].hidden for id_ in thing.needed())
        (secret if hidden else public).append(
            f"- {said}{_remark(paths, campaign.text(thing.notes))}"
        )
        if thing.gm_note:
            secret.append(f"- {said}{_remark(paths, campaign.text(thing.gm_note))}")
    yield f"## {heading}"
    yield from ["\n".join(public)] if public else []
    yield from [as_callout("", "\n".join(secret))] if secret else []


def _remark(paths: NotePaths, text: str) -> str:
    return because(paths.linked(with_comments_closed(text)).replace("\n", "\n  "))
