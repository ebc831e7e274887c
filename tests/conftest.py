import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

from sitebuild.examples import add_examples

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of outside corpora and sample files, which is not part of the repository."""
    folder = Path(os.environ.get("WHOWROTE_SHARED", Path(__file__).parents[2] / "shared"))
    if not (folder / "corpora").is_dir():
        pytest.skip("needs the outside corpora: put them in ../shared, or set WHOWROTE_SHARED")
    return folder


@pytest.fixture(scope="session")
def examples():
    """The page's own examples by name, each with its known and questioned texts."""
    site = {}
    return {name: json.loads(site[path]) for name, path in add_examples(site).items()}


@pytest.fixture(scope="session")
def federalist(examples):
    """As {author: [text, …]}; the disputed papers are under None."""
    papers = {}
    for paper in examples["federalist"]["known"] + examples["federalist"]["questioned"]:
        papers.setdefault(paper["author"], []).append(paper["source"])
    return papers
