"""The worker's one entry: a request in, JSON out."""

import gc
import sys
import time
import traceback
from collections.abc import Callable, Iterable
from functools import cache
from pkgutil import resolve_name
from typing import Any, get_type_hints

from whowrote import progress
from whowrote.browser import downloads, wire
from whowrote.browser.tasks import TASKS, VIEWS
from whowrote.browser.text_store import TEXT_STORE
from whowrote.errors import WhowroteError
from whowrote.settings import Settings

Reply = dict[str, object]
SECONDS_BETWEEN_REPORTS = 0.05
_OUT_OF_MEMORY = WhowroteError(
    "memory",
    "These texts need more memory than a browser tab has on this device. Your texts are safe. Use fewer, or save the "
    "project and open it on a larger computer or with the command line.",
)

_listener: progress.Listener | None = None
_assets = downloads.AssetDownloader(lambda _: None)


def start(optional_modules: str, library: str, fetch: downloads.Fetch, report: Callable[[str, float], None]) -> None:
    """`library` is the folder that the optional modules' wheels are unpacked into."""
    global _listener
    last_report = 0.0

    def listen(stage: str, done: int, total: int) -> None:
        nonlocal last_report
        if time.monotonic() - last_report > SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            report(stage, done / max(total, 1))

    _listener = listen
    _assets.fetch = fetch
    sys.meta_path.append(downloads.WheelFinder(optional_modules.split(), fetch, library))
    gc.freeze()  # so that later collections skip everything imported so far
    gc.enable()


def handle(task: str, request: str, attached: Iterable[wire.Attachment]) -> Reply:
    # Each new question tries the network again. The other tasks keep to the fit that gave the answer.
    if task in ("attribute", "compare", "check", "link") and _assets.has_failed:
        _assets.has_failed = False
        TEXT_STORE.drop_corpus()
    try:
        values = wire.parsed(request, list(attached), TEXT_STORE)
        with progress.listening(_listener):
            text, parts = wire.parcel(_run(task, values))
        return {"type": "result", "json": text, "attached": parts}
    except downloads.LibraryUnavailable:
        downloads.forget_half_imported()
        message = "whowrote could not fetch a library that these texts need. Check the connection and try again."
        return _refusal(WhowroteError("offline", message))
    except WhowroteError as error:
        return _refusal(error)
    except MemoryError:
        return _refusal(_OUT_OF_MEMORY)
    except Exception as error:
        traceback.print_exc()
        cause = f"{type(error).__name__}: {error}"
        return _refusal(
            WhowroteError("fault", f"whowrote has a fault ({cause}). Your texts are safe. Please report it.")
        )


def _run(task: str, request: dict[str, Any]) -> object:
    function, hints = _task(task)
    settings = Settings.from_dict(request.get("settings", {}))
    arguments = {
        name: settings if name == "settings" else wire.argument(request[name], annotation, settings, TEXT_STORE)
        for name, annotation in hints.items()
        if name in request
    }
    if "study" in hints:
        arguments["study"] = wire.study(request, settings, TEXT_STORE, _assets)
    result = function(**arguments)
    return wire.members(result) | {"view": resolve_name(VIEWS[task])(result)} if task in VIEWS else result


@cache
def _task(name: str) -> tuple[Callable[..., object], dict[str, Any]]:
    function = resolve_name(TASKS[name])
    return function, get_type_hints(function)


def _refusal(error: WhowroteError) -> Reply:
    return {"type": "refusal", "code": error.code, "message": error.message}
