"""The built site in a real Chromium. WHOWROTE_SITE names a site already built, and WHOWROTE_CHROMIUM a browser."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from page.driving import PATIENCE_MS, launch_options, open_ready
from page.hosting import Host

ROOT = Path(__file__).parents[2]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture
def context(context):
    context.set_default_timeout(PATIENCE_MS)
    return context


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The site's folder."""
    if "WHOWROTE_SITE" in os.environ:
        return Path(os.environ["WHOWROTE_SITE"])
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, ROOT / "build.py", "--out", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def site(built):
    """The site's address."""
    with Host(built) as host:
        yield host.url


@pytest.fixture
def host(built):
    """A host that the test may watch, break or stop."""
    with Host(built) as host:
        yield host


@pytest.fixture
def app(page, site):
    """The page, ready. An uncaught error in it fails the test."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield open_ready(page, site)
    assert not errors


@pytest.fixture(scope="session")
def case(federalist):
    """Known texts by author, and a text by Hamilton to ask about: the arguments of `paste_case`."""

    def unwrapped(*papers):
        """Playwright types each line break on its own, which takes seconds."""
        return "\n\n".join(" ".join(paper.split()) for paper in papers)

    known = {author: unwrapped(*federalist[author][:4]) for author in ("Hamilton", "Jay")}
    return known, unwrapped(federalist["Hamilton"][6])
