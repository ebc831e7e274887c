"""Long work tells whoever listens how far it has come."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, int, int], None]
"""Called with the stage's name, the steps done and the steps in all."""

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def track[Item](items: Collection[Item], stage: str) -> Iterator[Item]:
    """Yield the items, reporting each as a step of the stage."""
    listener = _listener.get()
    for done, item in enumerate(items):
        if listener:
            listener(stage, done, len(items))
        yield item
    if listener:
        listener(stage, len(items), len(items))


def drain[Item](items: list[Item], stage: str) -> Iterator[Item]:
    """Like `track`, but each item leaves the list, so that what is made of it can take its memory."""
    return (items.pop(0) for _ in track(range(len(items)), stage))
