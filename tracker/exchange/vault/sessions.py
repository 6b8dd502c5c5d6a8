"""A session's note: its prose and results, with each scene's bookkeeping folded."""

import re
from collections.abc import Iterator
from itertools import groupby

from tracker.core.secrets import as_callout, secret_stretches, with_comments_closed
from tracker.exchange.markdown import inline
from tracker.exchange.telling import Day, Passage, Result, Rolls, ToldChapter, ToldScene
from tracker.exchange.vault.paths import NotePaths

# A star in front of one of these would spoil it.
_BLOCK = re.compile(r"[#>|`~]|[-+*] |[0-9]+[.)] ")


def blocks(paths: NotePaths, chapter: ToldChapter) -> Iterator[str]:
    for place, scene in enumerate(chapter.scenes):
        if scene.title:
            yield f"## {inline(scene.title)}"
        elif place and scene.passages:
            yield "* * *"
        for together, run in groupby(scene.passages, _is_public_result):
            yield ("  \n" if together else "\n\n").join(_passage(paths, each) for each in run)
        if scene.records:
            yield _bookkeeping(scene)
    about = dict.fromkeys(id_ for scene in chapter.scenes for id_ in scene.about)
    if linked := [paths.link(id_) for id_ in about if id_ in paths.of]:
        yield f"In it: {', '.join(linked)}"


def _is_public_result(passage: Passage) -> bool:
    return isinstance(passage, Result) and not passage.secret


def _passage(paths: NotePaths, passage: Passage) -> str:
    if isinstance(passage, Day):
        return f"**{inline(passage.text)}**"
    if isinstance(passage, Rolls):
        results = [f"- {_result(paths, each)}" for each in passage.results]
        return _folded(passage.title, results, any(each.secret for each in passage.results))
    if isinstance(passage, Result):
        text = _result(paths, passage)
        return as_callout("", text) if passage.secret else f"> {text}"
    text = paths.linked(with_comments_closed(passage.text))
    if passage.starred:
        text = f"★\n\n{text}" if _BLOCK.match(text) else f"★ {text}"
    return as_callout("", text) if passage.secret else text


def _result(paths: NotePaths, result: Result) -> str:
    text = " ".join(f"{'★' if result.starred else ''} {result.asked} {result.answer}".split())
    return paths.linked(with_comments_closed(text)) if result.is_markdown else inline(text)


def _bookkeeping(scene: ToldScene) -> str:
    lines = [f"{'    ' if each.effect else ''}- {inline(each.text)}" for each in scene.records]
    if scene.more_changes:
        lines = [" · ".join(map(inline, scene.more_changes)), "", *lines]
    texts = (*scene.changes, *(each.text for each in scene.records))
    secret = any(each.secret for each in scene.records) or any(map(secret_stretches, texts))
    return _folded(inline(scene.summary), lines, secret)


def _folded(title: str, lines: list[str], secret: bool) -> str:
    """A callout that Obsidian shows closed."""
    callout = [f"[!{'gm' if secret else 'note'}]- {title}", *lines]
    return "\n".join(f"> {line}".rstrip() for line in callout)
