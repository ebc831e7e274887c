"""Things about the texts that could mislead."""

from collections.abc import Iterator

from whowrote.methods import fitted, method_named
from whowrote.methods.protocol import coverage_of
from whowrote.present import findings
from whowrote.results.attribution import Finding
from whowrote.settings import DEFAULT_METHOD, LEVELLING
from whowrote.study.assignments import assignments
from whowrote.study.groups import works
from whowrote.study.parts import parts_of_works
from whowrote.study.study import Study
from whowrote.tasks.levelling import levelled_study
from whowrote.text.corpus import Corpus
from whowrote.text.grams import about_word_lists
from whowrote.text.languages import NAMES, foreign, language_of
from whowrote.text.overlap import twins

ENOUGH_KNOWN = 2000
ENOUGH_QUESTIONED = 500
_UNEQUAL = 5
_MOST_PAIRS = 5


def about_known(study: Study) -> tuple[Finding, ...]:
    corpus, settings = study.corpus, study.settings
    info = method_named(settings.method).info
    return (
        *settings.ignored((*info.reads, *LEVELLING), info.title),
        *(about_word_lists(settings) if "word_list" in info.reads else ()),
        *_amounts(corpus),
        *_twins(corpus),
        *_held_together(corpus),
        *_languages(corpus),
        *_sampling(levelled_study(study)),
        *about_downloads(levelled_study(study)),
    )


def about_settings(study: Study) -> tuple[Finding, ...]:
    """For a task that only the default method can do."""
    info = method_named(DEFAULT_METHOD).info
    return study.settings.ignored((*info.reads, *LEVELLING), info.title)


def about_questioned(study: Study) -> Iterator[Finding]:
    corpus, texts = study.corpus, study.questioned
    if short := [text.document.name for text in texts if text.words < ENOUGH_QUESTIONED]:
        yield findings.short_questioned(short, ENOUGH_QUESTIONED)
    if strangers := [text.document.name for text in texts if foreign(text, corpus)]:
        yield findings.foreign_questioned(strangers)
    most = coverage_of(fitted(levelled_study(study))).questioned_words
    if most and (long := [text.document.name for text in texts if text.words > most]):
        yield findings.sampled_questioned(long, most)


def about_downloads(study: Study) -> Iterator[Finding]:
    if coverage_of(fitted(study)).lacks_downloads:
        yield findings.no_background()


def _amounts(corpus: Corpus) -> Iterator[Finding]:
    words = {author: sum(text.words for text in texts) for author, texts in sorted(corpus.by_author.items())}
    if thin := [author for author, count in words.items() if count < ENOUGH_KNOWN]:
        yield findings.too_little_text(thin, ENOUGH_KNOWN)
    least, most = min(words, key=words.__getitem__), max(words, key=words.__getitem__)
    if words[most] >= _UNEQUAL * words[least]:
        yield findings.unequal_amounts(most, words[most], least, words[least])
    own_works = (set(works(corpus)[corpus.labels == label].tolist()) for label in range(len(corpus.authors)))
    if single := [author for author, own in zip(corpus.authors, own_works, strict=True) if len(own) == 1]:
        yield findings.one_work(single)


def _twins(corpus: Corpus) -> Iterator[Finding]:
    pairs = twins(corpus)
    for pair in pairs[:_MOST_PAIRS]:
        first, second = (corpus.texts[number].document for number in (pair.first, pair.second))
        yield findings.twins(first, second, pair.words, is_duplicate=pair.share >= 0.95)
    if len(pairs) > _MOST_PAIRS:
        yield findings.more_twins(len(pairs) - _MOST_PAIRS)


def _held_together(corpus: Corpus) -> Iterator[Finding]:
    if parts := parts_of_works(corpus):
        yield findings.parts_of_one_work([corpus.texts[number].document.title for number in parts[0]], len(parts) - 1)
    if shared := assignments(corpus):
        yield findings.shared_assignments(len(shared))


def _languages(corpus: Corpus) -> Iterator[Finding]:
    if strangers := [text.document for text in corpus.texts if foreign(text, corpus)]:
        seen = sorted({NAMES[code] for text in corpus.texts if (code := language_of(text))})
        yield findings.foreign_known(strangers, seen)


def _sampling(study: Study) -> Iterator[Finding]:
    if words := coverage_of(fitted(study)).sampled_words:
        yield findings.sampled(words)
