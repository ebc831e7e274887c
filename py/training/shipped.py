"""Where the programs here write."""

from pathlib import Path

import whowrote

PACKAGE = Path(whowrote.__file__).parent
DATA = PACKAGE / "data"
