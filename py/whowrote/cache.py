"""The one cache: what was computed from a text or a study lives as long as it does, up to a bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, wraps
from typing import Any, Concatenate, Protocol

_ABSENT = object()


class Cache:
    def __init__(self) -> None:
        self._slots: dict[Hashable, OrderedDict[Hashable, Any]] = {}

    def recall[Value](self, slot: Hashable, key: Hashable, compute: Callable[[], Value], most: int) -> Value:
        """A slot keeps its `most` last used values. The oldest goes before a new one is made, to spare memory.

        Threads may share a cache. At worst two of them compute the same value.
        """
        value: Value = self.find(slot, key)
        if value is _ABSENT:
            self._make_room(slot, most)
            self.keep(slot, key, value := compute(), most)
        return value

    def find(self, slot: Hashable, key: Hashable) -> Any:
        try:
            self._slots[slot].move_to_end(key)
            return self._slots[slot][key]
        except KeyError:
            return _ABSENT

    def keep(self, slot: Hashable, key: Hashable, value: object, most: int) -> None:
        self._make_room(slot, most)[key] = value

    def _make_room(self, slot: Hashable, most: int) -> OrderedDict[Hashable, Any]:
        values = self._slots.setdefault(slot, OrderedDict())
        with suppress(KeyError):
            while len(values) >= most:
                values.popitem(last=False)
        return values

    def forget(self, slot: Hashable) -> None:
        self._slots.pop(slot, None)

    def __len__(self) -> int:
        return sum(map(len, self._slots.values()))

    def __reduce__(self) -> tuple[type[Cache], tuple[()]]:
        """A pickle starts empty, so that a study can go to another process, as with joblib."""
        return Cache, ()


class HasCache(Protocol):
    """Owners that share a cache keep their values apart by `cache_key`."""

    @property
    def cache(self) -> Cache: ...

    @property
    def cache_key(self) -> Hashable: ...


class Memoizing:
    """An owner with a cache to itself."""

    cache_key: Hashable = None

    @cached_property
    def cache(self) -> Cache:
        return Cache()


def memoized[Owner: HasCache, **Arguments, Value](
    compute: Callable[Concatenate[Owner, Arguments], Value], most: int = 16
) -> Callable[Concatenate[Owner, Arguments], Value]:
    """Compute once for the first argument, and for each of the `most` latest sets of further, hashable ones."""

    @wraps(compute)
    def recall(owner: Owner, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        key = (owner.cache_key, args, tuple(kwargs.items()))
        return owner.cache.recall(compute, key, lambda: compute(owner, *args, **kwargs), most)

    return recall


def recall_each[Item, Value](
    slot: Hashable,
    items: Sequence[Item],
    place_of: Callable[[Item], tuple[Cache, Hashable]],
    compute: Callable[[list[Item]], Iterable[Value]],
    most: int,
) -> list[Value]:
    """`Cache.recall` for many items, each with its cache and key. Those that lack a value are computed in one call."""
    places = [*map(place_of, items)]
    values: list[Value] = [cache.find(slot, key) for cache, key in places]
    if missing := [number for number, value in enumerate(values) if value is _ABSENT]:
        for number, value in zip(missing, compute([items[number] for number in missing]), strict=True):
            cache, key = places[number]
            cache.keep(slot, key, value, most)
            values[number] = value
    return values
