import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of outside corpora and sample files, which is not part of the repository."""
    folder = Path(os.environ.get("WHOWROTE_SHARED", Path(__file__).parents[2] / "shared"))
    if not (folder / "corpora").is_dir():
        pytest.skip("needs the outside corpora: put them in ../shared, or set WHOWROTE_SHARED")
    return folder
