"""What page tests do again and again."""

import json
import os
import shutil
import subprocess
import sys
import time

from playwright.sync_api import expect

PATIENCE_MS = 90_000
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch_options():
    """For the Chromium that WHOWROTE_CHROMIUM names, or one on the PATH, or else Playwright's own."""
    names = [os.environ.get("WHOWROTE_CHROMIUM", "chromium"), "google-chrome", "chromium-browser"]
    return {"executable_path": next(filter(None, map(shutil.which, names)), None), "args": QUIET}


def wait_for_state(page, state="ready"):
    expect(page.get_by_test_id("status")).to_have_attribute("data-state", state)


def open_ready(page, url):
    page.goto(url)
    wait_for_state(page)
    return page


def paste_case(page, known, questioned):
    """Fill the two cards from {author: text}, and the questioned text."""
    for card, (author, text) in enumerate(known.items()):
        page.get_by_test_id("known-author").nth(card).fill(author)
        page.get_by_test_id("known-text").nth(card).fill(text)
    page.get_by_test_id("questioned-text").fill(questioned)


def verdicts(page):
    """Ask who wrote it, and return each verdict's author."""
    page.get_by_test_id("attribute").click()
    expect(page.get_by_test_id("verdict").first).to_be_visible()
    return [verdict.get_attribute("data-author") for verdict in page.get_by_test_id("verdict").all()]


def hold_calls(page, task):
    """Keep a task from reaching Python until `release_calls`, so that it seems to work for as long as a test needs."""
    page.evaluate(
        """(task) => {
          const post = Worker.prototype.postMessage;
          let sendHeld;
          window.isHolding = false;
          window.release = (sends) => { Worker.prototype.postMessage = post; if (sends) sendHeld(); };
          Worker.prototype.postMessage = function (message) {
            if (message.task !== task) return post.call(this, message);
            window.isHolding = true;
            sendHeld = () => post.call(this, message);
          };
        }""",
        task,
    )


def release_calls(page, send_held=False):
    """Let later calls through, once one has been held. That one never ends, unless it is sent too."""
    wait_until(page, lambda: page.evaluate("() => window.isHolding"))
    page.evaluate("(sends) => release(sends)", send_held)


def command_line(*arguments):
    command = [sys.executable, "-m", "whowrote", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def stored(page, store):
    """Every record of one of the page's IndexedDB stores, with bytes read as Latin-1."""
    return page.evaluate(
        """async (store) => {
          const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
          const [{ name }] = await indexedDB.databases();
          const database = await done(indexedDB.open(name));
          const records = await done(database.transaction(store).objectStore(store).getAll());
          database.close();
          const readable = (_, value) => (value?.byteLength ? new TextDecoder("latin1").decode(value) : value);
          return JSON.parse(JSON.stringify(records, readable));
        }""",
        store,
    )


def wait_until(page, condition, seconds=90):
    """The page's policy forbids the eval that Playwright's own wait_for_function needs."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        page.wait_for_timeout(50)


def wait_until_stored(page, texts):
    wait_until(page, lambda: len(stored(page, "sources")) == texts)


def wait_until_offline_ready(page):
    wait_until(page, lambda: page.evaluate("() => navigator.serviceWorker.controller?.state") == "activated")
    expect(page.get_by_test_id("offline")).to_be_visible()


def upload(page, side, files):
    """Choose {name: text or bytes} for a side, such as "known", and wait until they are read."""
    payloads = [
        {
            "name": name,
            "mimeType": "application/octet-stream",
            "buffer": data.encode() if isinstance(data, str) else data,
        }
        for name, data in files.items()
    ]
    page.get_by_test_id(f"{side}-files").set_input_files(payloads)
    expect(page.locator("#ask")).to_be_enabled()


def drop(page, target, path):
    """Drag a file or folder from the disk onto an element."""
    box = target.bounding_box()
    drag = {"x": box["x"] + 9, "y": box["y"] + 9, "data": {"items": [], "files": [str(path)], "dragOperationsMask": 1}}
    devtools = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, **drag})
