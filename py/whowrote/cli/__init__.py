"""The command line: each module adds its commands to the parser."""

import os

# Our products are small. Threads gain little on them, and on a busy machine their waiting can double the time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
