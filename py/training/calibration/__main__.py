"""Fits the calibration on random studies, and writes it into the package. It needs PyTorch."""

import argparse
import json
import multiprocessing
import pickle
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from training.calibration.episodes import Episode, episodes_of, offline
from training.calibration.pools import read_pools
from training.calibration.studies import draw, draw_archive, draw_foreign, draw_narrow, draw_usual
from training.shipped import PACKAGE
from whowrote.assets import packaged_asset
from whowrote.decision.calibration import Calibration
from whowrote.maths.perceptron import Perceptron

_CHUNK = 100
_DRAWS = (
    (draw,) * 32
    + (draw_narrow,) * 4
    + (draw_usual,) * 20
    + (draw_archive,) * 2
    + (draw_foreign,) * 10
    + (partial(draw_usual, even=True),) * 24
)
"""How each chunk's studies are drawn."""
_OFFLINE_EVERY = 25
_FOLDS = (
    ("essays", "novels-de", "lists", "en-lists"),
    ("news", "tweets", "speeches-de", "de-speeches"),
    ("blogs", "novels-en", "fanfic", "essays-es", "es-essays"),
)
"""Corpora that are held out together, each with its learnt twin."""
_pools = cache(read_pools)


def chunk_of_episodes(corpora: Path, folder: Path, chunk: int) -> list[Episode]:
    """Kept in the folder, so that a run can be resumed, and a change to the models needs no new studies."""
    path = folder / f"{chunk}.pickle"
    if not path.exists():
        found: list[Episode] = []
        for seed in range(chunk * _CHUNK, (chunk + 1) * _CHUNK):
            found += episodes_of(
                _DRAWS[chunk](_pools(corpora), seed), packaged_asset if seed % _OFFLINE_EVERY else offline
            )
        path.write_bytes(pickle.dumps(found))
    episodes: list[Episode] = pickle.loads(path.read_bytes())
    return episodes


def to_json(calibration: Calibration) -> str:
    """A line for each input of each model."""

    def written(part: Perceptron | float) -> str:
        if not isinstance(part, Perceptron):
            return str(part)
        lines = (
            f"   {json.dumps(name)}: {own}" for name, own in zip(part.inputs, part.weights.T.tolist(), strict=True)
        )
        return f'{{\n  "output": {part.output.tolist()},\n  "weights": {{\n' + ",\n".join(lines) + "\n  }\n }"

    return "{\n" + ",\n".join(f' "{name}": {written(part)}' for name, part in vars(calibration).items()) + "\n}\n"


def write(episodes: Sequence[Episode], paths: Sequence[Path]) -> None:
    from training.calibration.fitting import fit  # after the workers have forked

    text = to_json(fit(episodes))
    for path in paths:
        path.write_text(text, "utf-8")
        print(f"Wrote {path}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpora")
    parser.add_argument("--cache", type=Path, default=Path(".cache/calibration"), help="empty it if scores change")
    parser.add_argument("--held-out", action="store_true", help="write one without each corpus to the cache instead")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    with multiprocessing.Pool() as pool:
        chunks = pool.map(partial(chunk_of_episodes, args.corpora, args.cache), range(len(_DRAWS)), 1)
    episodes = [episode for chunk in chunks for episode in chunk]
    if not args.held_out:
        write(episodes, [PACKAGE / "decision/calibration.json"])
    for fold in _FOLDS if args.held_out else ():
        paths = [args.cache / f"without-{corpus}.json" for corpus in fold]
        write([episode for episode in episodes if episode.corpus not in fold], paths)


if __name__ == "__main__":
    main()
