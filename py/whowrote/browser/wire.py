"""Turns the page's JSON into a task's arguments, led by their annotations, and results into JSON."""

import errno
import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Protocol, Union, get_args, get_origin, get_type_hints

from whowrote.assets import AssetLoader
from whowrote.browser.pagetext import PageText
from whowrote.browser.text_store import TextStore
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Text

_field_types = cache(get_type_hints)


class Attachment(Protocol):
    """A JavaScript object. `read` gives a Uint8Array, or None if the file has gone or may not be read."""

    size: int

    def read(self, *span: int) -> Any: ...


class _Blob:
    def __init__(self, attachment: Attachment) -> None:
        self.size = attachment.size
        self._attachment = attachment

    def read(self, *span: int) -> bytes:
        array = self._attachment.read(*span)
        if array is None:
            raise OSError(errno.EIO, "The browser could not read it")
        data: bytes = array.to_bytes()
        return data


def parsed(request: str, attached: Sequence[Attachment], text_store: TextStore) -> dict[str, Any]:
    """The request's plain values. New sources are taken in here, so they are held even if the task is refused."""

    def take_attachments(value: dict[str, Any]) -> object:
        if value.get("$source") is not None:
            text_store.put(value["id"], _Blob(attached[value["$source"]]).read().decode())
        return _Blob(attached[value["$bytes"]]) if "$bytes" in value else value

    values: dict[str, Any] = json.loads(request, object_hook=take_attachments)
    return values


def study(request: Mapping[str, Any], settings: Settings, text_store: TextStore, assets: AssetLoader) -> Study:
    """A task's `study` is the request's corpus, questioned texts and settings."""
    corpus = text_store.corpus(request["corpus"]["texts"], request["corpus"].get("comparison", ()), settings)
    questioned = tuple(text_store.text(labels, settings) for labels in request.get("questioned", ()))
    return Study(corpus, questioned, settings, assets=assets)


def argument(value: Any, annotation: Any, settings: Settings, text_store: TextStore) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    origin, arguments = get_origin(annotation), get_args(annotation)

    def convert(item: Any, kind: Any) -> Any:
        return argument(item, kind, settings, text_store)

    if annotation is bytes:
        return value.read()
    if annotation is Text:
        return text_store.text(value, settings)
    if origin in (Union, UnionType):
        return convert(value, next(kind for kind in arguments if kind is not NoneType))
    if is_dataclass(annotation) and isinstance(annotation, type):
        hints = _field_types(annotation)
        return annotation(**{name: convert(item, hints[name]) for name, item in value.items() if name in hints})
    if isinstance(value, list) and origin is tuple and arguments[-1] is not ...:
        return tuple(map(convert, value, arguments, strict=True))
    if isinstance(value, list) and arguments:
        return (list if origin is list else tuple)(convert(item, arguments[0]) for item in value)
    if isinstance(value, Mapping) and arguments:
        return {key: convert(item, arguments[1]) for key, item in value.items()}
    return value


def members(record: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in _field_names(record.__class__)}


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def parcel(result: object) -> tuple[str, list[bytes]]:
    """JSON, and the bytes and sources that it refers to by number."""
    attached: list[bytes] = []

    def attach(data: bytes) -> int:
        attached.append(data)
        return len(attached) - 1

    def plain(value: Any) -> object:
        if isinstance(value, bytes):
            return {"$bytes": attach(value)}
        own = members(value)
        if isinstance(value, PageText):
            own["$source"] = attach(own.pop("source").encode(errors="replace"))
        return own

    return json.dumps(result, default=plain, allow_nan=False, separators=(",", ":")), attached
