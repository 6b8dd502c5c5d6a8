"""Making a change to a value that was seen only in part, without losing the part that was not."""

from typing import Any

from tracker.core.secrets import secret_stretches, with_comments_closed, without_secrets


class UnseenError(Exception):
    """The change would overwrite what its maker could not see."""


def onto(whole: Any, seen: Any, changed: Any) -> Any:
    """`seen` is the players' copy of `whole`, and has become `changed`. All three are JSON."""
    if seen == changed:
        return whole
    if whole == seen:
        return changed
    match whole, seen, changed:
        case dict(), dict(), dict():
            kept = {key: value for key, value in whole.items() if key in changed or key not in seen}
            return kept | {
                key: onto(whole[key], seen.get(key), value) if key in whole else value
                for key, value in changed.items()
                if key in whole or key not in seen
            }
        case list(), list(), list():
            gone = _without(seen, changed)
            return _without(whole, gone) + _without(changed, seen)
        case str(), str(), str():
            return _text_onto(whole, seen, without_secrets(changed))
    raise UnseenError


def _without(values: list[Any], others: list[Any]) -> list[Any]:
    left = list(values)
    for other in others:
        if other in left:
            left.remove(other)
    return left


def _text_onto(whole: str, seen: str, changed: str) -> str:
    """An added paragraph leaves the rest as it is. After any other edit, the secrets go last."""
    if changed.startswith(f"{seen}\n\n"):
        return with_comments_closed(whole) + changed.removeprefix(seen)
    parts, done = [changed], 0
    for start, end in secret_stretches(whole):
        if start >= done:
            parts.append(with_comments_closed(whole[start:end]).strip())
        elif end > done:
            parts[-1] += whole[done:end]
        done = max(done, end)
    return "\n\n".join(filter(None, parts))
