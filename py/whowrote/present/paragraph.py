"""The sentences of a methods paragraph, each from a study's real parameters."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from whowrote.errors import WhowroteError
from whowrote.methods.protocol import Parameters
from whowrote.present.citation import AUTHORS, YEAR, citation
from whowrote.present.comparison import comparison_view
from whowrote.present.keywords import keywords_view
from whowrote.present.levelling import how_levelled
from whowrote.present.maps import basis, features_counted, map_view
from whowrote.present.report.methods import (
    HOW_CHECKED,
    HOW_COMPARED,
    HOW_LINKED,
    background_sentence,
    description,
    references_in,
)
from whowrote.present.wording import counted, listed
from whowrote.results.accounts import Linkage
from whowrote.results.attribution import MethodInfo
from whowrote.results.classes import ClassCheck
from whowrote.results.comparison import Comparison
from whowrote.results.exploration import Keywords, TextMap
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Text
from whowrote.text.frequencies import feature_kind
from whowrote.text.levelling import Levelling
from whowrote.version import __version__

_MOST_NAMED = 6
_LEFT_OUT = {"quotations": "quotations", "bibliographies": "bibliographies", "recurring": "recurring lines"}


@dataclass(frozen=True)
class Citable:
    """What the page offers to copy."""

    paragraph: str
    citation: str
    bibtex: str


def written(sentences: Iterable[str]) -> str:
    """The paragraph, and after it the works that it cites."""
    paragraph = " ".join(filter(None, sentences))
    return "\n\n".join((paragraph, "\n".join(sorted((*references_in([paragraph]), citation())))))


def materials(study: Study, questioned: Sequence[Text]) -> str:
    corpus = study.corpus
    named = {author: texts for author, texts in sorted(corpus.by_author.items()) if author}
    known = _amount(corpus.texts) + f" by {counted(len(named), 'author')}" * bool(named)
    if 1 < len(named) <= _MOST_NAMED:
        known += ": " + listed([f"{author}, {_amount(texts)}" for author, texts in named.items()], _MOST_NAMED)
    elif len(named) == 1:
        known += f", {next(iter(named))}"
    sentences = [_made_on(known)]
    if len(questioned) == 1:
        (text,) = questioned
        sentences.append(f"The questioned text was {text.document.title} ({counted(text.words, 'word')}).")
    elif questioned:
        sentences.append(f"Another {_amount(questioned)} were questioned.")
    return " ".join((*sentences, *_reference_authors(study)))


def _made_on(texts: str) -> str:
    return f"The analysis was made with whowrote {__version__} ({AUTHORS} {YEAR}), on {texts}."


def _reference_authors(study: Study) -> Iterator[str]:
    if texts := study.corpus.comparison:
        others = len({text.document.author for text in texts})
        yield f"{_amount(texts)} by {counted(others, 'other author')} served for comparison."


def weighed_by_ratio(study: Study, result: Comparison | ClassCheck | Linkage, info: MethodInfo) -> Iterator[str]:
    """It names no student and no account."""
    known = _amount(study.corpus.texts)
    match result:
        case Comparison():
            texts = f"two sides: {result.first}, {known}, and {result.second}, {_amount(study.questioned)}"
            how, told = HOW_COMPARED, [result.sentence]
            if standing := comparison_view(result).standing:
                told.append(standing.caption)
        case ClassCheck():
            students = counted(len(study.corpus.authors), "student")
            texts = f"{known} of earlier work by {students}, and {_amount(study.questioned, 'submission')}"
            how, told = HOW_CHECKED, [f"{result.headline}.", result.sentence]
        case Linkage():
            texts = f"{known} from {counted(result.accounts + len(result.left_out), 'account')}"
            left_out = [f"{len(result.left_out):,} could not be weighed."] * bool(result.left_out)
            found = f"We found {counted(len(result.groups), 'group')}." if result.groups else "No two were linked."
            how, told = HOW_LINKED, [*left_out, result.sentence, found]
    yield from (_made_on(texts), *_reference_authors(study), preparation(study))
    yield from (finding.message for finding in result.findings if finding.code == "levelled")
    yield from (f"The method was {info.title}. {description(info)}", how, *told)


def preparation(study: Study) -> str:
    settings, texts = study.settings, (*study.corpus.texts, *study.questioned)
    kinds = dict.fromkeys((*study.left_out, *(one.kind for text in texts for one in text.document.omissions)))
    sentences = [
        "Encoding, typography and line breaks were normalised."
        if settings.cleans
        else "The texts were not cleaned up.",
        f"Words were parted as by the R package stylo with the language {settings.stylo_tokens} (Eder et al. 2016)."
        * bool(settings.stylo_tokens),
        f"We left out {listed([_LEFT_OUT[kind] for kind in kinds])}." if kinds else "",
    ]
    return " ".join(filter(None, sentences))


def method(info: MethodInfo, parameters: Parameters, settings: Settings, language: str | None) -> str:
    sentences = [f"The method was {info.title}. {description(info)}"]
    if parameters.distance:
        features = features_counted(
            parameters.features, feature_kind(settings), is_listed=bool(settings.word_list), culling=settings.culling
        )
        rule = "the author’s nearest text" if parameters.rule == "nearest" else "the mean of the author’s texts"
        sentences.append(f"We used {basis(parameters.distance, features)}, measured to {rule}. {counting(settings)}")
    if parameters.rounds:
        sentences.append(f"Each of {parameters.rounds} rounds used half the features and half the impostors.")
    if parameters.order:
        sentences.append(f"The chain was of order {parameters.order}.")
    if language:
        sentences.append(background_sentence(language))
    return " ".join(map(str.strip, sentences))


def counting(settings: Settings) -> str:
    samples = f"Texts were cut into samples of {settings.sample_words:,} words. " if settings.sample_words else ""
    excluded = settings.exclude_words
    words = f"{counted(len(excluded), 'word')} ({listed([f'“{word}”' for word in excluded])})" if excluded else ""
    return (samples + f"We excluded {words}." * bool(excluded)).strip()


def levelling(used: Sequence[Levelling]) -> str:
    """One for each questioned text, or for the known texts alone."""
    sentences = []
    for one in filter(None, dict.fromkeys(used)):
        part = "" if used.count(one) == len(used) else f", for {used.count(one):,} of the questioned texts,"
        sentences.append(
            f"So that their sources should not decide{part or ','} all texts were compared {how_levelled(one)}."
        )
    return " ".join(sentences)


def copying(words: int) -> str:
    return f"{counted(words, 'questioned word')} also stood in known texts, and counted for nobody." * bool(words)


def mapping(result: TextMap, settings: Settings) -> str:
    view, counts = map_view(result), result.feature_counts
    return (
        f"We compared {counted(len(result.items), view.noun)} by {result.basis}, and clustered them by "
        f"Ward’s linkage, as R’s {'ward.D' if settings.preset else 'ward.D2'} does. The consensus tree keeps the "
        f"groups found in at least half of {len(counts)} such trees, on {counts[0]:,} to {counts[-1]:,} features. "
        f"The map shows the first two principal components of the features’ z-scores. {counting(settings)}"
    ).strip()


def zeta(result: Keywords) -> str:
    view = keywords_view(result)
    return f"We compared {view.first} with {view.second} by Craig’s Zeta. {view.caption}"


def not_described() -> WhowroteError:
    message = (
        "A methods paragraph describes a result of attribute, compare, check, link, validate, rolling, text_map or "
        "keywords. Give one."
    )
    return WhowroteError("bad-setting", message)


def other_study() -> WhowroteError:
    message = (
        "This result has another method or other texts than the study. Give the texts and the settings to "
        "load, and make the result from that study alone."
    )
    return WhowroteError("other-study", message)


def _amount(texts: Sequence[Text], noun: str = "text") -> str:
    return f"{counted(len(texts), noun)} ({counted(sum(text.words for text in texts), 'word')})"
