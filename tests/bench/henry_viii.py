#!/usr/bin/env python3
"""Set `rolling` on Henry VIII beside Spedding's division of the play; prints the tables of docs/scholars.md."""

import argparse
from pathlib import Path

import whowrote

SHAKESPEARES = {f"Act {act}, scene {scene}" for act, scene in ((1, 1), (1, 2), (2, 3), (2, 4), (5, 1))}
SHARED = "Act 3, scene 2"
KINGS_LAST_WORDS = "What appetite you have."


def spedding(label: str) -> str:
    return "Shakespeare" if label in SHAKESPEARES or label.endswith("to the King’s exit") else "Fletcher"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plays", type=Path, help="a zip of TEI plays: known/Author/….xml and questioned/henry-viii.xml")
    parser.add_argument("--figure", type=Path)
    args = parser.parse_args()
    study = whowrote.load(args.plays)
    (source,) = (text.document.source for text in study.questioned if "henry" in text.document.name)
    source = source.replace(SHARED, f"{SHARED}, to the King’s exit")
    source = source.replace(KINGS_LAST_WORDS, f"{KINGS_LAST_WORDS}\n\n⟦§ {SHARED}, the rest⟧\n")
    play = {"Henry VIII": source}

    scenes = whowrote.rolling(study, play, divisions=True)
    print("| Part | Words | Spedding | whowrote | Lead of Fletcher |\n|---|--:|---|---|--:|")
    for one, window in zip(scenes.segments, scenes.windows, strict=True):
        scores = dict(zip(scenes.authors, window.scores, strict=True))
        lead = f"{scores['Fletcher'] - scores['Shakespeare']:+.2f}".replace("-", "−")
        print(f"| {one.label} | {one.end - one.start:,} | {spedding(one.label)} | {one.author or 'Unclear'} | {lead} |")
    if args.figure:
        scenes.figure().savefig(args.figure, dpi=120)

    print("\n| Method | Cut into | Words that agree | Unclear | Disagree |\n|---|---|--:|--:|--:|")
    for method, divisions in ("habits", True), ("habits", False), ("cosine-delta", True):
        result, words = whowrote.rolling(study, play, divisions=divisions, method=method), [0, 0, 0]
        for scene in scenes.segments:
            for one in result.segments:
                kind = 1 if one.author is None else 0 if one.author == spedding(scene.label) else 2
                words[kind] += max(min(scene.end, one.end) - max(scene.start, one.start), 0)
        shares = " | ".join(f"{count / result.words:.0%}" for count in words)
        print(f"| `{method}` | {'Scenes' if divisions else 'Windows'} | {shares} |")


if __name__ == "__main__":
    main()
