"""HTML in which every plain string is escaped, so that users' text cannot become markup."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TypeAlias


class Html(str):
    """Text that is already markup."""


Content: TypeAlias = "str | Iterable[Content] | None"


def markup(content: Content) -> Html:
    if isinstance(content, str):
        return content if isinstance(content, Html) else Html(escape(content))
    return Html("".join(map(markup, content or ())))


def tag(name: str, *content: Content, **attributes: str) -> Html:
    """A name such as "p.note" gives the element a class."""
    element, *classes = name.split(".")
    if classes:
        attributes["class"] = " ".join(classes)
    opening = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return Html(f"<{element}{opening}>{markup(content)}</{element}>")


def named(name: str) -> Html:
    """A name in any script, kept from reordering the words around it."""
    return tag("bdi", name)


def table(header: Sequence[Content], rows: Iterable[Sequence[Content]], numbers: Sequence[int] = ()) -> Html:
    """`numbers` are the columns to set flush right."""

    def cells(element: str, row: Sequence[Content]) -> Html:
        return tag("tr", (tag(element + ".number" * (place in numbers), cell) for place, cell in enumerate(row)))

    head, body = tag("thead", cells("th", header)), tag("tbody", (cells("td", row) for row in rows))
    return tag("div.scroll", tag("table.data", head, body))


def bullets(items: Iterable[Content]) -> Html | None:
    listed = [tag("li", item) for item in items]
    return tag("ul", listed) if listed else None


def figure(value: float) -> str:
    return (f"{value:,.1f}" if abs(value) >= 1000 else f"{value:.4g}").replace("-", "−")


def percent(share: float) -> str:
    """Rounding never turns a doubt into a certainty."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"
