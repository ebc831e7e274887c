"""What page tests do again and again."""

import json
import subprocess
import sys

from playwright.sync_api import expect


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


def command_line(*arguments):
    command = [sys.executable, "-m", "whowrote", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
