"""The campaign, and any text, as the players may see it. Every players' output starts here."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.links import LinkTargets, written_links
from tracker.core.models import model_for
from tracker.core.notation import is_dice
from tracker.core.registry import GAME_FILE
from tracker.core.secrets import without_secrets
from tracker.core.things import Thing

# The kinds that a campaign may have thousands of.
_PLENTIFUL = ("npc", "page", "place", "faction", "thread", "scene", "clock", "item", "table")


def players_part(campaign: Campaign, ids: Iterable[int]) -> Campaign:
    """Enough of the players' copy to read some things' own values, at a small part of its cost."""
    records = campaign.records
    wanted = {id_ for id_, record in records.items() if record["kind"] not in _PLENTIFUL}
    wanted |= records.keys() & ids
    kept: set[int] = set()
    while wanted:
        kept |= wanted
        wanted = {other for id_ in wanted for other in campaign[id_].referred()} - kept
    part = campaign.with_records({id_: records[id_] for id_ in sorted(kept)})
    return players_copy(part, [each["name"] for each in records.values() if each.get("hidden")])


def players_copy(campaign: Campaign, hidden_names: Iterable[str] = ()) -> Campaign:
    """A copy without what is hidden, what depends on that, or any secret in a text."""
    copy = campaign.copy()
    copy.for_players = True
    # Only its own game knows what is secret in a thing.
    absent = [copy[id_] for id_ in copy.records if copy.is_absent(id_)]
    hidden = [thing for thing in copy.all(Thing) if thing.hidden]
    hidden += copy.remove(*absent, *hidden)
    seen = copy.all(Thing)
    unknown = {*hidden_names, *(thing.name for thing in hidden)} - {thing.name for thing in seen}
    for thing in seen:
        thing.conceal()
        thing.conceal_names(unknown)
    copy.diff()
    censor, records = Censor(copy), {}
    for id_, record in copy.records.items():
        # A game's file is not Markdown, and would not be read with parts cut out.
        verbatim = {"source": record["source"]} if record["kind"] == GAME_FILE else {}
        has_links = model_for(record["kind"], record["game"]).has_links
        records[id_] = each_text(record, censor.public if has_links else without_secrets) | verbatim
    copy = copy.with_records(records)
    copy.for_players = True
    copy.read_text = lambda ref: censor.public(campaign.read_text(ref))
    return copy


class Censor:
    """Makes texts fit for the players of a campaign from which the hidden things are gone."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def targets(self) -> LinkTargets:
        return LinkTargets(self.campaign)

    def public(self, text: str) -> str:
        """A link to a hidden thing becomes its bare words, as does one to nothing at all."""
        text = without_secrets(text)
        for link in reversed(written_links(text)):
            if link.name and not (self.targets.id_of(link.name) or is_dice(link.name)):
                text = (
                    text[: link.start]
                    + (link.shown or link.name.rpartition("/")[2])
                    + text[link.end :]
                )
        return text


def each_text(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with every string in it changed."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {change(key): each_text(each, change) for key, each in value.items()}
    return [each_text(each, change) for each in value] if isinstance(value, list) else value
