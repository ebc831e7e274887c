"""The one cache: what was computed from a text or a study lives as long as it does, up to a bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property, wraps
from typing import Any, Concatenate, Protocol


class Cache:
    def __init__(self) -> None:
        self._slots: dict[Hashable, OrderedDict[Hashable, Any]] = {}

    def recall[Value](self, slot: Hashable, key: Hashable, compute: Callable[[], Value], most: int) -> Value:
        """A slot keeps its `most` last used values. The oldest goes before a new one is made, to spare memory.

        Threads may share a cache. At worst two of them compute the same value.
        """
        values = self._slots.get(slot) or self._slots.setdefault(slot, OrderedDict())
        with suppress(KeyError):
            values.move_to_end(key)
            value: Value = values[key]
            return value
        with suppress(KeyError):
            while len(values) >= most:
                values.popitem(last=False)
        values[key] = value = compute()
        return value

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
