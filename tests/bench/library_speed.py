"""Prints the seconds that each of the library's functions takes on one study, called one after another.

usage: library_speed.py KNOWN QUESTIONED ONE_MORE_TEXT [--no-map]
"""

import io
import json
import sys
import tempfile
import time
from pathlib import Path


def main(known, questioned, one_more, with_map):
    seconds = {}

    def timed(feature, function, *arguments, **options):
        started = time.perf_counter()
        result = function(*arguments, **options)
        seconds[feature] = seconds.get(feature, 0) + time.perf_counter() - started
        return result

    def imported():
        import whowrote

        return whowrote, whowrote.attribute

    whowrote, attribute = timed("start-up", imported)
    from whowrote.methods import METHODS
    from whowrote.settings import DEFAULT_METHOD

    study = timed("first answer", whowrote.load, known, questioned)
    timed("first answer", attribute, study)
    timed("one more text", attribute, study, one_more)
    timed("report", whowrote.report, study)
    for feature in ("transitions", "evidence", "rolling"):
        timed(feature, getattr(whowrote, feature), study, questioned / "0.txt")
    heatmaps = whowrote.transitions(study, questioned / "0.txt")
    timed("figure", lambda: heatmaps.figure().savefig(io.BytesIO(), format="png"))
    timed("validation", whowrote.validate, study)
    if with_map:
        timed("map and trees", whowrote.text_map, study)
    timed("Zeta", whowrote.keywords, study)
    for name in METHODS:
        if name != DEFAULT_METHOD:
            timed(name, attribute, study, method=name)
    with tempfile.TemporaryDirectory() as folder:
        timed("save", study.save, Path(folder, "saved.zip"))
        del study
        timed("open", whowrote.load, Path(folder, "saved.zip"))
    print(json.dumps(seconds))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], "--no-map" not in sys.argv[4:])
