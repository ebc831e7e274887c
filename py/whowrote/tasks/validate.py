"""How reliable a method is on the known texts."""

from collections import Counter

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.evaluation.cross_validation import CrossValidation, cross_validate, tested_length
from whowrote.methods import METHODS, method_named
from whowrote.present.refusals import bad_length
from whowrote.present.reliability import accuracy_sentence
from whowrote.progress import track
from whowrote.results.validation import ConfusionCell, LengthAccuracy, MethodAccuracy, Misfit, Validation
from whowrote.study.question import Question
from whowrote.study.study import Study
from whowrote.tasks.case import case_for
from whowrote.tasks.findings import about_known
from whowrote.tasks.levelling import about_sources, levelled_study
from whowrote.text.corpus import Corpus, Text

SHORTEST, USUAL_LENGTH, LONGEST = 10, 1000, 100_000
_LENGTHS = (100, 250, 500, 1000, 2500, 5000)
_MISFIT_PASSAGES = 400


def validate(study: Study, words: int | None = None, compare: bool = False, text: Text | None = None) -> Validation:
    """Attribute passages of each known work with that work held out, and by every method if `compare`.

    The known texts are levelled as for the answer about `text`, and without `words` the passages are as long as its.
    """
    study.require_authors()
    question = study.question(text) if text and text.words else None
    if words is None:
        words = max(tested_length(case_for(study, question).text.words), SHORTEST) if question else USUAL_LENGTH
    if isinstance(words, bool) or not isinstance(words, int) or not SHORTEST <= words <= LONGEST:
        raise bad_length(words, SHORTEST, LONGEST)
    corpus, info, plain = study.corpus, method_named(study.settings.method).info, levelled_study(study, question)
    tested, guess = cross_validate(plain, words), 1 / len(corpus.authors)
    sentence = accuracy_sentence(tested, guess)
    findings = (*about_known(study), *about_sources(study, [question] if question else []))
    if tested is None:
        return Validation(info, words, None, None, guess, sentence, corpus.authors, (), (), (), (), findings)
    right = tested.share(tested.right)
    return Validation(
        info,
        words,
        right.share,
        right,
        guess,
        sentence,
        tuple(sorted(corpus.authors)),
        _confusion(corpus, tested),
        _by_length(plain, words, tested),
        _by_method(study, words, question) if compare else (MethodAccuracy(info, right),),
        _misfits(corpus, cross_validate(plain, words, _MISFIT_PASSAGES) or tested),
        findings,
        tested.unscored,
    )


def _confusion(corpus: Corpus, tested: CrossValidation) -> tuple[ConfusionCell, ...]:
    pairs = Counter(zip(tested.truths.tolist(), tested.firsts.tolist(), strict=True))
    totals = Counter(tested.truths.tolist())
    cells = (
        ConfusionCell(corpus.authors[truth], corpus.authors[first], count, count / totals[truth])
        for (truth, first), count in pairs.items()
    )
    return tuple(sorted(cells, key=lambda cell: (cell.author, cell.given)))


def _by_length(study: Study, words: int, tested: CrossValidation) -> tuple[LengthAccuracy, ...]:
    found = {words if tested.words >= 0.75 * words else tested.words: tested}
    usual = sorted(text.words for text in study.corpus.texts)[len(study.corpus.texts) // 2]
    lengths = [length for length in _LENGTHS if 0.75 * length <= usual and not 0.75 < length / tested.words < 1.33]
    for length in track(lengths, "Testing other lengths"):
        if other := cross_validate(study, length):
            found.setdefault(length, other)
    return tuple(LengthAccuracy(length, found[length].share(found[length].right)) for length in sorted(found))


def _by_method(study: Study, words: int, question: Question | None) -> tuple[MethodAccuracy, ...]:
    accuracies = []
    for name in track(METHODS, "Testing each method"):
        try:
            tested = cross_validate(levelled_study(study.using(name), question), words)
        except WhowroteError:
            continue
        if tested:
            accuracies.append(MethodAccuracy(METHODS[name].info, tested.share(tested.right)))
    return tuple(sorted(accuracies, key=lambda accuracy: -accuracy.right.share))


def _misfits(corpus: Corpus, tested: CrossValidation) -> tuple[Misfit, ...]:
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
