"""Known texts, questioned texts and settings: what every door builds and every task takes."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial, wraps
from os import PathLike
from pathlib import Path

from whowrote.assets import AssetLoader, packaged_asset
from whowrote.cache import Cache, memoized, recall_each
from whowrote.errors import WhowroteError
from whowrote.parallel import mapped
from whowrote.results.attribution import Finding
from whowrote.results.documents import AsideKind
from whowrote.settings import DEFAULT_METHOD, Settings
from whowrote.study.question import Question, require_words
from whowrote.text.corpus import Corpus, Text, count, size_of
from whowrote.text.levelling import Levelling, levelled_corpus
from whowrote.text.overlap import drop_large_index, twins

_DERIVED_KEPT = 4
_ANSWERS_KEPT = 16


@dataclass(frozen=True)
class Study:
    """Pass a study as the known texts to reuse what was counted and fitted.

    All studies of one corpus share its cache, so other settings or another question cost only what they change.
    `left_out` is what its texts have lost, and a later question loses too.
    """

    corpus: Corpus
    questioned: tuple[Text, ...] = ()
    settings: Settings = Settings()  # noqa: RUF009 (frozen)
    known_findings: tuple[Finding, ...] = ()
    questioned_findings: tuple[Finding, ...] = ()
    left_out: tuple[AsideKind, ...] = ()
    assets: AssetLoader = packaged_asset

    @property
    def cache(self) -> Cache:
        return self.corpus.cache

    @property
    def cache_key(self) -> Hashable:
        return self.corpus.identity, self.settings, self.assets

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Skipped files and asides. Those of the questioned texts go when the texts are replaced."""
        return tuple(dict.fromkeys(self.known_findings + self.questioned_findings))

    def question(self, text: Text) -> Question:
        key = (self.corpus.identity, text)
        return text.cache.recall(Question, key, lambda: Question.of(self.corpus, text), _DERIVED_KEPT)

    def questions(self) -> list[Question]:
        """Those of all the questioned texts that have words."""
        count(self.questioned)
        twins(self.corpus)  # which builds the index that the searches share
        worded = [text for text in self.questioned if text.words]
        questions = list(mapped(self.question, worded, size_of(worded), "Looking for copied passages"))
        drop_large_index(self.corpus)
        return questions

    def using(self, method: str) -> Study:
        return replace(self, settings=replace(self.settings, method=method))

    def by_default_method(self) -> Study:
        return self.using(DEFAULT_METHOD)

    def of(self, texts: Iterable[Text]) -> Study:
        """The study of other known texts, with the same reference authors and no questioned ones."""
        return replace(self, corpus=Corpus(texts, self.corpus.comparison), questioned=())

    def alone(self, author: str) -> Study:
        """The study of this candidate, without rivals or reference authors."""
        return replace(self, corpus=memoized(_alone, _DERIVED_KEPT)(self.corpus, author))

    def levelled(self, levelling: Levelling) -> Study:
        """The study of the levelled known texts, with no questioned ones."""
        return replace(self, corpus=levelled_corpus(self.corpus, levelling), questioned=())

    def require_authors(self) -> None:
        if not self.corpus.authors:
            raise WhowroteError("no-authors", "There are no known texts to compare with. Add some for each author.")
        for text in self.corpus.texts:
            require_words(text)

    def asked(self) -> tuple[Text, ...]:
        """The questioned texts, of which there must be some."""
        if not self.questioned:
            raise WhowroteError("no-questioned", "There is no questioned text. Give one after the known texts.")
        return self.questioned

    def only_asked(self) -> Text:
        if len(self.asked()) > 1:
            many = len(self.questioned)
            raise WhowroteError("many-questioned", f"There are {many:,} questioned texts, and this takes one. Name it.")
        return self.questioned[0]

    def save(self, path: str | PathLike[str]) -> None:
        """Write a project file, which the page opens too."""
        from whowrote.storage import project  # which the page's start should not wait for

        project.write(Path(path).expanduser(), project.save_study(self.corpus, self.questioned, self.settings))


def per_question[Value](compute: Callable[[Study, Question], Value]) -> Callable[[Study, Question], Value]:
    """Like `memoized`, but the value goes with the questioned text, of which there may be thousands.

    The value must not refer to the study or a model, or they would stay in memory after an edit.
    """

    @wraps(compute)
    def recall(study: Study, question: Question) -> Value:
        return question.cache.recall(compute, study.cache_key, lambda: compute(study, question), _ANSWERS_KEPT)

    return recall


def per_questions[Value](
    compute: Callable[[Study, Sequence[Question]], Iterable[Value]],
) -> Callable[[Study, Sequence[Question]], list[Value]]:
    """`per_question` for a function of many. It is given those that have no value yet."""

    @wraps(compute)
    def recall(study: Study, questions: Sequence[Question]) -> list[Value]:
        key = study.cache_key
        return recall_each(compute, questions, lambda one: (one.cache, key), partial(compute, study), _ANSWERS_KEPT)

    return recall


def _alone(corpus: Corpus, author: str) -> Corpus:
    return Corpus(corpus.by_author[author])
