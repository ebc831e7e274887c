"""The peer for "did she write it?": LambdaG (Nini et al.) on POSNoise, with its square-root calibration. English only.

It needs `lambdag`, `posnoise` and spaCy's `en_core_web_sm`, and it cannot run without reference authors.
"""

import argparse
import json
import re
from pathlib import Path

import spacy
from lambdag import LambdaGMethod
from posnoise import POSNoise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("known", type=Path)
    parser.add_argument("questioned", type=Path)
    parser.add_argument("--reference", type=Path, required=True)
    args = parser.parse_args()
    masker = POSNoise(nlp_model=spacy.load("en_core_web_sm", disable=["parser", "ner"]))

    def masked(paths: list[Path]) -> str:
        text = masker.pos_noise(" ".join(path.read_text("utf-8") for path in paths))
        return re.sub(r'([.,;:!?()"])', r" \1 ", text)  # LambdaG splits at spaces alone

    (author,) = args.known.iterdir()
    known, paths = masked(sorted(author.iterdir())), sorted(args.questioned.iterdir())
    others = {folder.name: [masked(sorted(folder.iterdir()))] for folder in sorted(args.reference.iterdir())}
    method = LambdaGMethod("tokens", 10, "kneser_ney", True, True, 30, "square_root", random_seed=0)
    chances = method.predict_proba([(known, author.name, masked([path]), "?") for path in paths], others)[:, 1]
    results = [
        {
            "name": path.name,
            "verdict": author.name if chance > 0.5 else None,
            "likelihood_ratio": chance / (1 - chance),
            "candidates": [{"author": author.name}],
        }
        for path, chance in zip(paths, chances.tolist(), strict=True)
    ]
    print(json.dumps({"results": results}))


if __name__ == "__main__":
    main()
