"""whowrote as scikit-learn estimators. Their input is a column of texts, and never of paths."""

from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_consistent_length, check_is_fitted, column_or_1d

from whowrote.api.attribution import attribute
from whowrote.api.sources import Gatherer, Sources
from whowrote.api.study import load
from whowrote.assets import packaged_asset
from whowrote.decision.outcome import Decision
from whowrote.encoders.learned import load_encoder
from whowrote.encoders.samples import style_vectors
from whowrote.errors import WhowroteError
from whowrote.ingest import read_text
from whowrote.maths.arrays import Floats
from whowrote.methods import fitted
from whowrote.results.attribution import Attribution
from whowrote.results.documents import Document
from whowrote.settings import DEFAULT_METHOD, Distance, Preset, Rule, Settings, StyloLanguage, Unit
from whowrote.study.study import Study
from whowrote.tasks.case import decisions_for
from whowrote.tasks.levelling import levelled_study
from whowrote.text.corpus import Text


class _TextEstimator(BaseEstimator):  # type: ignore[misc]
    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds the known texts, and fits them again when it is first used."""
        return {name: value for name, value in super().__getstate__().items() if name != "study_"}


class AuthorClassifier(ClassifierMixin, _TextEstimator):  # type: ignore[misc]
    """Names the nearest author of each text. The parameters are the settings, and `reference` as in `load`.

    `predict` always names someone, as scikit-learn requires. `attribute` can also say "none" or "can't tell".
    """

    def __init__(
        self,
        method: str | None = None,
        *,
        unit: Unit = "words",
        ngram: int = 1,
        features: int | None = None,
        culling: int = 0,
        word_list: tuple[str, ...] = (),
        exclude_words: tuple[str, ...] = (),
        sample_words: int | None = None,
        distance: Distance | None = None,
        rule: Rule | None = None,
        markov_order: int | None = None,
        preset: Preset | None = None,
        stylo_language: StyloLanguage | None = None,
        ignore_case: bool = False,
        ignore_punctuation: bool = False,
        reference: Sources | None = None,
    ) -> None:
        self.method = method
        self.unit = unit
        self.ngram = ngram
        self.features = features
        self.culling = culling
        self.word_list = word_list
        self.exclude_words = exclude_words
        self.sample_words = sample_words
        self.distance = distance
        self.rule = rule
        self.markov_order = markov_order
        self.preset = preset
        self.stylo_language = stylo_language
        self.ignore_case = ignore_case
        self.ignore_punctuation = ignore_punctuation
        self.reference = reference

    def fit(self, X: ArrayLike, y: ArrayLike) -> AuthorClassifier:
        """Each text counts as a work of its own."""
        labels, sources = column_or_1d(y, warn=True), _strings(X)
        check_consistent_length(sources, labels)
        check_classification_targets(labels)
        self.classes_ = np.unique(labels)
        self.settings_ = self._settings()
        self.documents_ = _documents(sources, "Known text", [str(label) for label in labels])
        self.study_ = self._loaded()
        fitted(levelled_study(self.study_))
        return self

    @cached_property
    def study_(self) -> Study:
        """The known texts, for any other of whowrote's functions."""
        check_is_fitted(self, "documents_")
        return self._loaded()

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        best = self._by_class(X, "scores").argmax(axis=1)
        return np.asarray(self.classes_[best])

    def decision_function(self, X: ArrayLike) -> Floats:
        """The method's scores. For two authors, as scikit-learn has it, the second's less the first's."""
        scores = self._by_class(X, "scores")
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    @available_if(lambda self: self._settings().method == DEFAULT_METHOD)  # type: ignore[untyped-decorator]
    def predict_proba(self, X: ArrayLike) -> Floats:
        """Calibrated, on the assumption that one of the known authors wrote each text."""
        return self._by_class(X, "shares")

    def attribute(self, X: ArrayLike) -> Attribution:
        return attribute(self.study_, _documents(_strings(X), "Text"))

    def _settings(self) -> Settings:
        chosen = {name: value for name, value in self.get_params(deep=False).items() if name != "reference"}
        return Settings.from_dict(chosen | {"method": self.method or ""})

    def _loaded(self) -> Study:
        return load(self.documents_, settings=self.settings_, reference=self.reference)

    def _by_class(self, X: ArrayLike, field: str) -> Floats:
        study = load(self.study_, _documents(_strings(X), "Text"))
        decisions: list[Decision] = decisions_for(study, [*map(study.question, study.questioned)])
        rows = (dict(zip(one.authors, getattr(one, field), strict=True)) for one in decisions)
        return np.array([[row[str(label)] for label in self.classes_] for row in rows], np.float64)


class StyleVectorizer(TransformerMixin, _TextEstimator):  # type: ignore[misc]
    """Gives each text the learned encoder's unit vector, from up to `samples` samples of 500 words spread over it."""

    def __init__(self, samples: int = 60) -> None:
        self.samples = samples

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        return tags

    def fit(self, X: ArrayLike, y: object = None) -> StyleVectorizer:
        """There is nothing to learn."""
        return self

    def transform(self, X: ArrayLike) -> Floats:
        if not isinstance(self.samples, Integral) or self.samples < 1:
            raise WhowroteError("bad-setting", f"`samples` cannot be {self.samples!r}. Give a whole number from 1.")
        encoder, documents = load_encoder(packaged_asset), _documents(_strings(X), "Text")
        texts = (Text(one) for one in Gatherer(clean=True).documents(documents, "questioned"))
        means = np.array([style_vectors(text, encoder, int(self.samples)).mean(axis=0) for text in texts])
        vectors: Floats = means / np.linalg.norm(means, axis=1, keepdims=True)
        return vectors

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        size = len(load_encoder(packaged_asset).projection_bias)
        return np.array([f"style{number}" for number in range(size)], object)


def _strings(X: ArrayLike) -> list[str]:
    if isinstance(X, str):
        raise WhowroteError("not-a-text", "X is one string. Give a list of texts.")
    column = np.asarray(X, dtype=object)
    if column.ndim == 0 or column.size != len(column):
        raise WhowroteError("not-a-text", 'X is not one column. Give only the texts, as in frame["text"].')
    sources: list[str] = column.ravel().tolist()
    for number, source in enumerate(sources):
        if not isinstance(source, str):
            raise WhowroteError("not-a-text", f"Row {number} of X is {source!r}. Give a string, or drop the row.")
    return sources


def _documents(sources: list[str], noun: str, authors: list[str] | None = None) -> list[Document]:
    """Left as they are, since `load` cleans them if the settings say so."""
    return [
        read_text(source, author=authors[number] if authors else None, title=f"{noun} {number}", clean=False)
        for number, source in enumerate(sources)
    ]
