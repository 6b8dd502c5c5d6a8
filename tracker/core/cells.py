"""How a value is shown: as text with a tone, or as a gauge."""

from typing import Literal, NamedTuple

Tone = Literal[
    "plain",
    "dim",
    "strong",
    "accent",
    "good",
    "warn",
    "bad",
    "cursor",
    "italic",
    "link",
    "unlinked",
    "hit",
]


class Label(NamedTuple):
    text: str
    tone: Tone = "plain"


class Gauge(NamedTuple):
    """A number out of a maximum: boxes, a clock's segments, a meter or a rating's dots.

    A `bar` is ten boxes whatever its maximum, so that unlike ones line up in a list.
    """

    value: int
    maximum: int
    shape: Literal["track", "clock", "meter", "dots", "bar"] = "track"
    tone: Tone = "accent"
    label: str = ""
    bare: bool = False  # drawn without its figures, where its pips can be counted at a glance
    partly: bool = False  # the next box is begun


Cell = str | Label | Gauge
