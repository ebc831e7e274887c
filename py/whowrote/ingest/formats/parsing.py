"""XML as a stream of elements, with nothing fetched and nothing expanded without bound."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html.entities import html5
from xml.parsers import expat

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats.prose import Attributes, Prose, Role

_ENTITY_LENGTH = 200
_INNER_ENTITY = re.compile(r"&(?!#|(?:amp|lt|gt|quot|apos);)")


class _LocalNames(dict[str, str]):
    def __missing__(self, name: str) -> str:
        self[name] = name.rpartition(":")[2]
        return self[name]


def parse(markup: bytes | str, prose: Prose, add: Callable[[str], None] | None = None) -> None:
    """Feed the elements to `prose`, with the prefixes taken off their names and their attributes' names."""
    local = _LocalNames()
    add = add or prose.add

    def start(tag: str, attributes: dict[str, str]) -> None:
        if prose.depth >= limits.MARKUP_DEPTH:
            raise WhowroteError("too-deep", f"nests over {limits.MARKUP_DEPTH:,} elements. Save its text as .txt.")
        prose.start(local[tag], attributes and {local[name]: value for name, value in attributes.items()})

    def declare(name: str, is_parameter: bool, value: str | None, *rest: str | None) -> None:
        if value is None and not is_parameter:
            prose.left_out.add("entities")
        elif value and (len(value) > _ENTITY_LENGTH or _INNER_ENTITY.search(value) or is_parameter):
            raise WhowroteError("entities", "defines long or nested XML entities. Save it with them written out.")
        elif value and len(value) > len(name) + 2:
            reference = f"&{name};"
            uses = markup.count(reference) if isinstance(markup, str) else len(markup) // len(reference)
            growth.append(uses * len(value))
            limits.check_file_size(sum(growth))

    growth: list[int] = []
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.UseForeignDTD(True)  # Lets undeclared entities such as &eacute; through to the next handler.
    parser.SkippedEntityHandler = lambda name, is_parameter: add(html5.get(f"{name};", ""))
    parser.EntityDeclHandler = declare
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: prose.end()
    parser.CharacterDataHandler = add
    try:
        parser.Parse(markup, True)
    except expat.ExpatError as error:
        if isinstance(markup, bytes):  # A part of a zip, whose lines the user never sees.
            raise
        flaw = f"line {error.lineno:,} is not well-formed XML"
        raise WhowroteError("damaged", f"is damaged or cut short: {flaw}. Mend it, or paste its text.") from error


@dataclass
class Element:
    tag: str
    attributes: Attributes
    children: list[Element] = field(default_factory=list)
    text: str = ""

    def __iter__(self) -> Iterator[Element]:
        """All the elements inside this one, in order."""
        waiting = self.children[::-1]
        while waiting:
            yield (element := waiting.pop())
            waiting += element.children[::-1]

    def all(self, *tags: str) -> Iterator[Element]:
        return (element for element in self if element.tag in tags)


def tree(markup: bytes | str) -> Element:
    """A small file, such as a manifest or one page. The root is the result's only child."""
    path = [Element("", {})]

    def start(tag: str, attributes: Attributes, prose: Prose) -> Role:
        path[prose.depth + 1 :] = [Element(tag, attributes)]
        path[-2].children.append(path[-1])
        return "inline"

    def add(text: str) -> None:
        path[prose.depth].text += text

    prose = Prose(start)
    parse(markup, prose, add)
    return path[0]


def elements(markup: bytes) -> list[tuple[str, Attributes]]:
    return [(element.tag, element.attributes) for element in tree(markup)]
