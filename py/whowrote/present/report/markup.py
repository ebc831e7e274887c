"""HTML in which every plain string is escaped, so that users' text cannot become markup."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from whowrote.present.display import Column, Table


class Html(str):
    """Text that is already markup."""


type Content = str | Iterable[Content] | None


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


def author(name: str, colours: Mapping[str, str]) -> Content:
    return [tag("i.dot", style=f"background:{colours[name]}") if name in colours else None, named(name)]


def cells_of(shown: Table, colours: Mapping[str, str]) -> list[list[Content]]:
    def cell(column: Column, row: int) -> Content:
        text: Content = column.texts[row]
        if isinstance(value := column.values[row], str):
            text = author(value, colours) if column.kind == "author" else named(column.texts[row])
        note = column.notes[row] if column.notes else ""
        return [tag("code", text) if column.kind == "query" else text, tag("div.note", note) if note else None]

    return [[cell(column, row) for column in shown.columns] for row in range(shown.length)]


def drawn(shown: Table, colours: Mapping[str, str], rows: Sequence[Sequence[Content]] = ()) -> Content:
    """`rows` are its cells, if they have been added to."""
    flush_right = [place for place, column in enumerate(shown.columns) if column.kind == "number"]
    header = [named(column.label) for column in shown.columns]
    body = table(header, rows or cells_of(shown, colours), flush_right) if shown.length else None
    return [body, tag("p.note", shown.note) if shown.note else None]
