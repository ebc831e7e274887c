"""Things about the texts that could mislead, each with its remedy."""

from collections.abc import Iterator, Sequence

from whowrote.errors import WhowroteError
from whowrote.methods import fitted, method_named
from whowrote.methods.habits.model import QUESTIONED_WORDS, Habits
from whowrote.present.wording import counted, listed, roughly
from whowrote.results.attribution import Finding
from whowrote.settings import Settings
from whowrote.text.corpus import Corpus, Text
from whowrote.text.languages import NAMES, foreign, language_of, recognise
from whowrote.text.overlap import twins

ENOUGH_KNOWN = 2000
ENOUGH_QUESTIONED = 500
_UNEQUAL = 5
_MOST_PAIRS = 5


def require_authors(corpus: Corpus) -> None:
    if not corpus.authors:
        raise WhowroteError("no-authors", "There are no known texts to compare with. Add some for each author.")
    for text in corpus.texts:
        require_words(text)


def require_words(text: Text) -> None:
    if not text.words:
        raise WhowroteError("empty", f"{text.document.name} has no words. Add its text, or remove it.")


def about_known(corpus: Corpus, settings: Settings) -> tuple[Finding, ...]:
    info = method_named(settings.method).info
    return (
        *settings.ignored(info.reads, info.title),
        *_amounts(corpus),
        *_twins(corpus),
        *_languages(corpus),
        *_about_fit(corpus, settings),
    )


def about_questioned(corpus: Corpus, texts: Sequence[Text], settings: Settings) -> Iterator[Finding]:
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
    long = [text.document.name for text in texts if text.words > QUESTIONED_WORDS]
    if long and isinstance(fitted(corpus, settings), Habits):
        yield Finding(
            "sampled-questioned",
            f"{_have(long)} more than {QUESTIONED_WORDS:,} words, so that many were scored, spread evenly. "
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
    if single := [author for author, texts in corpus.by_author.items() if len({t.fingerprint for t in texts}) == 1]:
        yield Finding(
            "one-text",
            f"{_have(single)} only one known text, so its subject cannot be told from its author’s habits. "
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


def _about_fit(corpus: Corpus, settings: Settings) -> Iterator[Finding]:
    model = fitted(corpus, settings)
    if not isinstance(model, Habits):
        return
    if model.training_set.sampled:
        yield Finding(
            "sampled",
            f"Up to about {roughly(model.training_set.words.max())} words of each author were used, spread evenly "
            "over their works, since more adds little. To choose the words yourself, give shorter texts.",
        )
    if model.language is None and (language := recognise(corpus.texts)):
        yield Finding(
            "no-reference",
            f"The statistics for {NAMES[language]} could not be fetched, so this answer does without them and is "
            "less sure. Go online and reload to use them.",
        )
