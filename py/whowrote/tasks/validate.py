"""How reliable a method is on the known texts."""

from collections import Counter
from dataclasses import replace

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.evaluation.cross_validation import Trials, trials
from whowrote.methods import METHODS, method_named
from whowrote.present.wording import roughly
from whowrote.progress import track
from whowrote.results.validation import ConfusionCell, LengthAccuracy, MethodAccuracy, Misfit, Validation
from whowrote.settings import Settings
from whowrote.tasks.findings import about_known, require_authors
from whowrote.text.corpus import Corpus

SHORTEST, LONGEST = 10, 100_000
_LENGTHS = (100, 250, 500, 1000, 2500, 5000)
_PASSAGES = 400
_WORDS_FOR_A_LENGTH = 200_000


def validate(corpus: Corpus, settings: Settings, words: int = 1000, compare: bool = False) -> Validation:
    """Attribute passages of each known work with that work held out, and by every method if `compare`."""
    require_authors(corpus)
    if isinstance(words, bool) or not isinstance(words, int) or not SHORTEST <= words <= LONGEST:
        message = f"Passages cannot have {words!r} words. Give a whole number from {SHORTEST} to {LONGEST:,}."
        raise WhowroteError("bad-setting", message)
    info, guess = method_named(settings.method).info, 1 / len(corpus.authors)
    tested = trials(corpus, settings, words, _PASSAGES)
    findings = about_known(corpus, settings)
    if tested is None:
        sentence = (
            "No accuracy can be measured here. It takes two authors who each have two separate works, "
            "since passages of one work resemble each other for reasons besides their author."
        )
        return Validation(info, words, None, None, guess, sentence, corpus.authors, (), (), (), (), findings)
    right = tested.share(tested.right)
    sentence = (
        f"With its work held out, the true author ranked first for {right.count:,} of {right.total:,} passages "
        f"of about {roughly(tested.words)} words: {right.share:.0%} "
        f"(95% interval {right.low:.0%} to {right.high:.0%}). Guessing would get {guess:.0%}.{tested.caveat}"
    )
    return Validation(
        info,
        words,
        right.share,
        right,
        guess,
        sentence,
        tuple(sorted(corpus.authors)),
        _confusion(corpus, tested),
        _by_length(corpus, settings, words, tested),
        _by_method(corpus, settings, words) if compare else (MethodAccuracy(info, right),),
        _misfits(corpus, tested),
        findings,
    )


def _confusion(corpus: Corpus, tested: Trials) -> tuple[ConfusionCell, ...]:
    pairs = Counter(zip(tested.truths.tolist(), tested.firsts.tolist(), strict=True))
    totals = Counter(tested.truths.tolist())
    cells = (
        ConfusionCell(corpus.authors[truth], corpus.authors[first], count, count / totals[truth])
        for (truth, first), count in pairs.items()
    )
    return tuple(sorted(cells, key=lambda cell: (cell.author, cell.given)))


def _by_length(corpus: Corpus, settings: Settings, words: int, tested: Trials) -> tuple[LengthAccuracy, ...]:
    found = {words if tested.words >= 0.75 * words else tested.words: tested}
    usual = sorted(text.words for text in corpus.texts)[len(corpus.texts) // 2]
    lengths = [length for length in _LENGTHS if 0.75 * length <= usual and not 0.75 < length / tested.words < 1.33]
    for length in track(lengths, "Testing other lengths"):
        if other := trials(corpus, settings, length, min(_WORDS_FOR_A_LENGTH // length, _PASSAGES // 2)):
            found.setdefault(length, other)
    return tuple(LengthAccuracy(length, found[length].share(found[length].right)) for length in sorted(found))


def _by_method(corpus: Corpus, settings: Settings, words: int) -> tuple[MethodAccuracy, ...]:
    accuracies = []
    for name in track(METHODS, "Testing each method"):
        try:
            tested = trials(corpus, replace(settings, method=name), words, _PASSAGES)
        except WhowroteError:
            continue
        if tested:
            accuracies.append(MethodAccuracy(METHODS[name].info, tested.share(tested.right)))
    return tuple(sorted(accuracies, key=lambda accuracy: -accuracy.right.share))


def _misfits(corpus: Corpus, tested: Trials) -> tuple[Misfit, ...]:
    """Works that mostly go to one other author, more steadily than this method's mistakes would explain."""
    misfits = []
    for source in sorted(set(tested.sources.tolist())):
        own = tested.sources == source
        votes = np.bincount(tested.firsts[own])
        rival, share = int(votes.argmax()), float(votes.max() / own.sum())
        mistakes = 1 - tested.right[~own].mean()
        if rival != corpus.labels[source] and share > 0.5 and mistakes ** min(int(votes.max()), 3) < 0.1:
            document = corpus.texts[source].document
            misfits.append(Misfit(document.author or "", document.title, corpus.authors[rival], share))
    return tuple(sorted(misfits, key=lambda misfit: (-misfit.share, misfit.author, misfit.title)))
