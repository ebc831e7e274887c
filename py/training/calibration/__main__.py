"""Fits the calibration on random studies, and writes it into the package. It needs PyTorch."""

import argparse
import json
import pickle
from collections.abc import Sequence
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

from training.calibration.episodes import Episode, episodes_of, offline
from training.calibration.pools import read_pools
from training.calibration.studies import draw, narrowed
from training.shipped import PACKAGE
from whowrote.assets import packaged_asset
from whowrote.decision.calibration import Calibration
from whowrote.maths.perceptron import Perceptron

_STUDIES, _PLAIN_STUDIES, _CHUNK = 3800, 3200, 100
_OFFLINE_EVERY = 25
_pools = cache(read_pools)


def chunk_of_episodes(corpora: Path, folder: Path, chunk: int) -> list[Episode]:
    """Kept in the folder, so that a run can be resumed, and a change to the models needs no new studies."""
    path = folder / f"{chunk}.pickle"
    if not path.exists():
        found: list[Episode] = []
        for seed in range(chunk * _CHUNK, (chunk + 1) * _CHUNK):
            drawn, assets = draw(_pools(corpora), seed), packaged_asset if seed % _OFFLINE_EVERY else offline
            found += episodes_of(drawn if seed < _PLAIN_STUDIES else narrowed(drawn, seed), assets)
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


def write(episodes: Sequence[Episode], path: Path) -> None:
    from training.calibration.fitting import fit  # after the workers have forked

    path.write_text(to_json(fit(episodes)), "utf-8")
    print(f"Wrote {path} from {len(episodes):,} fits", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpora")
    parser.add_argument("--cache", type=Path, default=Path(".cache/calibration"), help="empty it if scores change")
    parser.add_argument(
        "--without", nargs="*", default=(), metavar="CORPUS", help="write one without each to the cache"
    )
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    with Pool() as pool:
        chunks = pool.map(partial(chunk_of_episodes, args.corpora, args.cache), range(_STUDIES // _CHUNK), 1)
    episodes = [episode for chunk in chunks for episode in chunk]
    for corpus in args.without:
        write([episode for episode in episodes if episode.corpus != corpus], args.cache / f"without-{corpus}.json")
    if not args.without:
        write(episodes, PACKAGE / "decision/calibration.json")


if __name__ == "__main__":
    main()
