"""Blends the learnt writers into the built-in cohort: python -m training.cohort CORPORA"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from training.kinds import KIND_OF, excerpts
from training.shipped import DATA
from training.writers import read_source, source_names
from whowrote.assets import packaged_asset
from whowrote.encoders.cohort import ASSET, Cohort
from whowrote.encoders.learned import load_encoder
from whowrote.encoders.samples import style_vectors
from whowrote.maths.arrays import Floats

_BLEND = 5
_SAMPLES = 2


def blends(writers: Floats) -> Iterator[Floats]:
    """Each is the mean of a writer and of those most like them who are in no other."""
    while len(writers) >= _BLEND:
        order = np.argsort(-writers @ writers[0], kind="stable")
        blend = writers[order[:_BLEND]].sum(axis=0)
        yield blend / np.linalg.norm(blend)
        writers = writers[np.sort(order[_BLEND:])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpora")
    corpora, encoder, members = parser.parse_args().corpora, load_encoder(packaged_asset), []
    for name in source_names(corpora):
        source = read_source(corpora, name)
        writers = np.array([style_vectors(text, encoder, _SAMPLES).mean(axis=0) for text in excerpts(source)])
        members += [(blend, source.language, KIND_OF[source.kind]) for blend in blends(writers)]
    size = (DATA / ASSET).write_bytes(Cohort(*map(np.array, zip(*members, strict=True))).to_bytes(encoder))
    print(f"{len(members):,} blends, {size:,} bytes")


if __name__ == "__main__":
    main()
