"""Building HTML in which users' text stays text."""

from html import escape

_BLOCKS = ("p", "li", "div", "article", "section", "details", "tr")


class Html(str):
    """Markup made here. Any other string is text, and is escaped on its way into a tag."""


def tag(name: str, *inside: str, **attributes: object) -> Html:
    """`tag("p.day", text)` is a paragraph of the class `day`."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(filter(None, classes)), **attributes}
    given = "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items() if value)
    body = "".join(part if isinstance(part, Html) else escape(part, False) for part in inside)
    end = "\n" if name in _BLOCKS else ""
    return Html(f"<{name}{given}>{body}</{name}>{end}")
