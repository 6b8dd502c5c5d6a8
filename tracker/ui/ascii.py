"""`--ascii`, for terminals and fonts that lack the drawing characters."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from tracker.views.glyphs import ASCII


class AsciiOnly(LineFilter):
    """It swaps the tracker's own glyphs one for one. Letters in users' text are left alone."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=segment.text.translate(ASCII)) for segment in segments]
