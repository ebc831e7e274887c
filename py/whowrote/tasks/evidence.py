"""Which stretches of a text, and which habits, favour which of two authors."""

import numpy as np

from whowrote.decision.ranking import chosen_pair, nearest_first
from whowrote.encoders.samples import cuts
from whowrote.maths.arrays import Flags, Floats, Ints
from whowrote.methods.habits import habits_of
from whowrote.methods.habits.contributions import pulls
from whowrote.methods.habits.model import QUESTIONED_SAMPLES
from whowrote.present.wording import listed
from whowrote.results.attribution import Finding
from whowrote.results.evidence import Evidence, Stretch
from whowrote.tasks.original import original
from whowrote.tasks.top_features import top_features
from whowrote.text.corpus import Corpus, Text
from whowrote.text.tokens import Tokens

_SHORTEST_TOKENS = 6
_MOST_STRETCHES = 6000
_LONGEST = 8  # times the shortest, where there is no punctuation to end a stretch
_FULL_SHADE = 0.95  # the quantile of the stretches' strengths that gets the deepest colour


def evidence(corpus: Corpus, text: Text, first: str | None = None, second: str | None = None) -> Evidence:
    """Either author left out is the nearest other one."""
    own = original(corpus, text)
    model = habits_of(corpus)
    scores = model.scores(own.text)
    nearest = [corpus.authors[number] for number in nearest_first(corpus.authors, scores)]
    first, second = chosen_pair(nearest, first, second)
    pair = corpus.authors.index(first), corpus.authors.index(second)
    edges = cuts(own.text)
    found = pulls(model, own.text.tokens, edges, *pair)
    shares = np.zeros(len(text.tokens))
    shares[own.kept] = found.shares
    difference, findings = float(shares.sum()), own.findings
    if len(edges) - 1 > QUESTIONED_SAMPLES:
        message = (
            f"The shading covers the whole text, where {first}’s score less {second}’s is {difference:.3f}. The answer "
            f"uses {QUESTIONED_SAMPLES} samples spread over it, where it is {scores[pair[0]] - scores[pair[1]]:.3f}."
        )
        findings += (Finding("whole-text", message),)
    stretches = _stretches(text.tokens, shares, own.kept)
    habits, subjects = top_features(corpus, own.text, found, *pair)
    if subjects:
        message = (
            f"Some words weigh as much as the first habits, but crowd into few known works, as names and subjects do: "
            f"{listed([f'“{word}”' for word in subjects])}. Known texts on more subjects would lessen their weight."
        )
        findings += (Finding("subject-words", message),)
    return Evidence(text.document.name, first, second, difference, stretches, habits, findings)


def _stretches(tokens: Tokens, shares: Floats, kept: Flags) -> tuple[Stretch, ...]:
    edges = _edges(tokens, kept)
    sums = np.add.reduceat(shares, edges[:-1])
    # Chance pulls grow with the root of the length, so this is how far a stretch stands out.
    strengths = sums / np.sqrt(np.diff(edges))
    full = float(np.quantile(np.abs(strengths[kept.take(edges[:-1])]), _FULL_SHADE)) or 1.0
    shades = (strengths / full).clip(-1, 1).round(3)
    texts = map(tokens.excerpt, edges[:-1].tolist(), edges[1:].tolist())
    return tuple(map(Stretch, texts, sums.tolist(), shades.tolist()))


def _edges(tokens: Tokens, kept: Flags) -> Ints:
    """Stretches end after punctuation, and where a shared passage starts or ends."""
    size = max(_SHORTEST_TOKENS, len(tokens) // _MOST_STRETCHES)
    shares = tokens.word_shares.take(tokens.ids)
    apart = (np.diff(tokens.starts) > tokens.lengths.take(tokens.ids[:-1])) | tokens.is_unspaced.take(tokens.ids[1:])
    pauses = np.flatnonzero((shares[:-1] == 0) & apart) + 1
    edges = [0]
    for pause in [*pauses.tolist(), len(tokens)]:
        while pause - edges[-1] > _LONGEST * size:
            edges.append(edges[-1] + _LONGEST * size // 2)
        if pause - edges[-1] >= size:
            edges.append(pause)
    borders = np.flatnonzero(kept[1:] != kept[:-1]) + 1
    return np.array(sorted({*edges, *borders.tolist(), len(tokens)}), np.intp)
