"""The `set` commands that would cancel an entry which can no longer be undone alone."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tracker.core.campaign import Campaign
from tracker.core.fields import Field, Number, Words
from tracker.core.registry import SINGLES
from tracker.core.things import Thing
from tracker.language import lines
from tracker.language.lines import Word
from tracker.rules.lookup import fields_of
from tracker.store.past import campaign_at
from tracker.store.state import CampaignState

MOST_CORRECTIONS = 6


def corrections(state: CampaignState, number: int) -> list[str]:
    before, after = campaign_at(state, number - 1), campaign_at(state, number)
    touched = dict.fromkeys(change["thing"] for change in state.journal[number].changes)
    found = []
    for id_ in touched:
        if all(id_ in campaign.records for campaign in (before, after, state.campaign)):
            ref = _word_for(state.campaign[id_])
            was, became, now = (_settable(each, id_) for each in (before, after, state.campaign))
            both = [name for name in now if name in was and name in became]
            changed = [name for name in both if was[name].typed() != became[name].typed()]
            # A quiet field is often another way to spell one that is on the sheet.
            for name in [name for name in changed if not became[name].quiet] or changed:
                for value in _back(was[name], became[name]):
                    found.append(lines.join(["set", ref, name, *value]))
    return found[:MOST_CORRECTIONS]


def _word_for(thing: Thing) -> str:
    standing = (word for word, kind in SINGLES.items() if kind == thing.kind)
    return next(standing, Word(thing.ref))


def _settable(campaign: Campaign, id_: int) -> dict[str, Field]:
    return {field.name: field for field in fields_of(campaign, campaign[id_]) if field.writable}


def _back(was: Field, became: Field) -> Iterator[Sequence[str]]:
    """Numbers and lists are corrected by the difference, which keeps what has happened since."""
    if isinstance(was, Number) and all(f.text() == str(f.value) for f in (was, became)):
        if was.value != became.value:
            yield [f"{was.value - became.value:+}"]
    elif isinstance(was, Words):
        had, has = (Counter(filter(None, each.text().split(", "))) for each in (was, became))
        yield from (["--remove", Word(word)] for word in has - had)
        yield from ([Word(f"+{word}")] for word in had - has)
    else:
        yield ["--to", Word(was.typed())]
