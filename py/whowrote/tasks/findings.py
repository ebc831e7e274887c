"""Things about the texts that could mislead, each with its remedy."""

from collections.abc import Iterator, Sequence

from whowrote.methods import fitted, method_named
from whowrote.methods.protocol import coverage_of
from whowrote.present.wording import counted, listed, roughly
from whowrote.results.attribution import Finding
from whowrote.settings import LEVELLING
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


def about_questioned(study: Study) -> Iterator[Finding]:
    corpus, texts = study.corpus, study.questioned
    if short := [text.document.name for text in texts if text.words < ENOUGH_QUESTIONED]:
        yield Finding(
            "short-questioned",
            f"{_have(short)} fewer than {ENOUGH_QUESTIONED} words, and mistakes are common at that length. "
            "Add more by the same writer if you can.",
        )
    if strangers := [text.document.name for text in texts if foreign(text, corpus)]:
        yield Finding(
            "different-language",
            f"{_have(strangers)} few of the known texts’ common words, and may be in another language. "
            "Compare texts in one language.",
        )
    most = coverage_of(fitted(levelled_study(study))).questioned_words
    if long := [text.document.name for text in texts if most and text.words > most]:
        yield Finding(
            "sampled-questioned",
            f"{_have(long)} more than {most:,} words, so that many were scored, spread evenly. "
            "To look for a change of hand, use the rolling analysis (“Along the text”), which reads it all.",
        )


def _have(names: Sequence[str]) -> str:
    return f"{listed(sorted(names))} {'has' if len(names) == 1 else 'have'}"


def _amounts(corpus: Corpus) -> Iterator[Finding]:
    words = {author: sum(text.words for text in texts) for author, texts in sorted(corpus.by_author.items())}
    if thin := [author for author, count in words.items() if count < ENOUGH_KNOWN]:
        yield Finding(
            "too-little-text",
            f"{_have(thin)} fewer than {ENOUGH_KNOWN:,} known words. Add more; 5,000 an author is a good start.",
        )
    least, most = min(words, key=words.__getitem__), max(words, key=words.__getitem__)
    if words[most] >= _UNEQUAL * words[least]:
        yield Finding(
            "unequal-amounts",
            f"{most} has {counted(words[most], 'known word')} and {least} only {words[least]:,}, "
            f"so less is known of {least}’s range. Add more by {least}.",
        )
    own_works = (set(works(corpus)[corpus.labels == label].tolist()) for label in range(len(corpus.authors)))
    if single := [author for author, own in zip(corpus.authors, own_works, strict=True) if len(own) == 1]:
        yield Finding(
            "one-text",
            f"{_have(single)} only one known work, so its subject cannot be told from its author’s habits. "
            "Add works on other subjects.",
        )


def _twins(corpus: Corpus) -> Iterator[Finding]:
    pairs = twins(corpus)
    for pair in pairs[:_MOST_PAIRS]:
        first, second = (corpus.texts[number].document for number in (pair.first, pair.second))
        same = first.author == second.author
        names = (
            f"{first.title} and {second.title}, both by {first.author},"
            if same
            else f"{first.title} by {first.author} and {second.title} by {second.author}"
        )
        remedy = "They are held out together in tests. Keep one copy." if same else "Keep it with its true author only."
        if pair.share >= 0.95:
            yield Finding("duplicate", f"{names} are the same text, or one holds the other. {remedy}")
        else:
            yield Finding("shared-passages", f"{names} share {counted(pair.words, 'word')} of text. {remedy}")
    if len(pairs) > _MOST_PAIRS:
        more = counted(len(pairs) - _MOST_PAIRS, "more pair")
        yield Finding("shared-passages", f"Passages are also shared in {more} of known texts. Remove the copies.")


def _held_together(corpus: Corpus) -> Iterator[Finding]:
    if parts := parts_of_works(corpus):
        titles = listed(sorted(corpus.texts[number].document.title for number in parts[0]))
        others = f", and so do the texts of {counted(len(parts) - 1, 'other work')}" * (len(parts) > 1)
        yield Finding(
            "parts-of-one-work",
            f"By their titles or the names in them, {titles} seem to be parts of one work{others}. "
            "A work’s parts count as one, and are held out together in tests. Add other works if you can.",
        )
    if shared := assignments(corpus):
        yield Finding(
            "shared-assignments",
            f"The known texts seem to answer {counted(len(shared), 'shared assignment')}, so tests hold out all texts "
            "on one subject together. A questioned text on one of these subjects is drawn to whoever else wrote on "
            "it, so leave those known texts out.",
        )


def _languages(corpus: Corpus) -> Iterator[Finding]:
    strangers = [text for text in corpus.texts if foreign(text, corpus)]
    if strangers:
        names = [f"{text.document.title} by {text.document.author}" for text in strangers]
        seen = sorted({NAMES[code] for text in corpus.texts if (code := language_of(text))})
        yield Finding(
            "different-language",
            f"{_have(names)} few of the other known texts’ common words, and may be in another language"
            + (f" ({listed(seen)} were found)" if len(seen) > 1 else "")
            + ". Language outweighs style, so keep to one.",
        )


def _sampling(study: Study) -> Iterator[Finding]:
    if words := coverage_of(fitted(study)).sampled_words:
        yield Finding(
            "sampled",
            f"Up to about {roughly(words)} words of each author were used, spread evenly "
            "over their works, since more adds little. To choose the words yourself, give shorter texts.",
        )


def about_downloads(study: Study) -> Iterator[Finding]:
    if language := coverage_of(fitted(study)).unavailable_language:
        yield Finding(
            "no-reference",
            f"The statistics for {NAMES[language]} could not be fetched, so this answer does without them and is "
            "less sure. Go online and reload to use them.",
        )
