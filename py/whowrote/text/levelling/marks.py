"""Which marks of a source a text has, and which of them split a study's texts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from whowrote.cache import memoized
from whowrote.maths.arrays import spread
from whowrote.parallel import in_batches
from whowrote.text.corpus import Corpus, Text
from whowrote.text.levelling.apostrophes import TOKENS, lack_apostrophes
from whowrote.text.levelling.excerpts import excerpt, writers
from whowrote.text.levelling.orthography import MOST_TOKENS, orthography
from whowrote.text.levelling.quotation import has_quotation_marks, lack_quotation_marks
from whowrote.text.levelling.respelling import BLANK
from whowrote.text.levelling.surface import Mark, surface_marks

_LEAST_SHARE = 0.25  # of a writer's words; one shouted note among many letters sways nothing
# These are some writers' own ways, and costly to level, so they count only where the questioned text has them. One
# that it is too short to show is taken to be there, or not.
_HABITS_IF_NOT_SHOWN = {"no commas": False, "broken words": False, "no apostrophes": True, "no quotes": True}


class Split(NamedTuple):
    """A mark that some texts have and others lack: the writers who have it, and whether the questioned text does."""

    mark: Mark
    writers: tuple[str, ...]
    questioned: bool


def marks_of(corpus: Corpus, texts: Sequence[Text]) -> list[dict[Mark, bool]]:
    """Whether each text has each mark that it can show. Spelling is judged against the corpus's plainest writer."""
    standard, any_lack_apostrophes = orthography(corpus), bool(_among_known(corpus)["no apostrophes"][0])

    def marks(batch: Sequence[Text]) -> Iterator[dict[Mark, bool]]:
        all_apostrophes = _apostrophes(corpus, [[text] for text in batch])
        for text, apostrophes, is_apart in zip(batch, all_apostrophes, standard.are_apart(batch), strict=True):
            # A book may have few contractions. More of it can only clear it, since chance finds lost ones in so much.
            if not apostrophes and len(text.tokens) > TOKENS and any_lack_apostrophes:
                (longer,) = _apostrophes(corpus, [[text]], 8 * TOKENS)
                apostrophes = {mark: lacks for mark, lacks in longer.items() if not lacks}
            # A text without dialogue has lost nothing, so its lack of quotation marks counts only beside a writer's.
            quotes: dict[Mark, bool] = {"no quotes": False} if has_quotation_marks(text) else {}
            yield {**surface_marks(text), **apostrophes, **quotes, "spelling": is_apart}

    entries = [2 * min(len(text.tokens), MOST_TOKENS) for text in texts]
    return in_batches(marks, texts, entries, "Looking for marks of a source")


def _apostrophes(corpus: Corpus, groups: Sequence[Sequence[Text]], tokens: int = TOKENS) -> list[dict[Mark, bool]]:
    judged = lack_apostrophes(corpus, [excerpt(texts, tokens) for texts in groups])
    return [{} if lacks is None else {"no apostrophes": lacks} for lacks in judged]


def _quotes(texts: Sequence[Text]) -> dict[Mark, bool]:
    lacks = lack_quotation_marks(texts)
    return {} if lacks is None else {"no quotes": lacks}


def losses(corpus: Corpus) -> float:
    """How many of case, punctuation and rare words the texts lack, whether levelled or as they came."""

    def lost(text: Text) -> int:
        marks = surface_marks(text)
        is_caseless = marks.get("lower case") or marks.get("capitals")
        return bool(is_caseless) + bool(marks.get("no punctuation")) + (BLANK in text.document.characters[:2000])

    texts = [corpus.texts[at] for at in spread(len(corpus.texts), 6)]
    return sum(map(lost, texts)) / len(texts)


def splits(corpus: Corpus, questioned: Text | None = None) -> tuple[Split, ...]:
    """Reference authors count like candidates. A mark that all the texts share splits nothing."""
    return splits_of_each(corpus, [questioned])[0] if questioned else _splits(corpus, {})


def splits_of_each(corpus: Corpus, questioned: Sequence[Text]) -> list[tuple[Split, ...]]:
    return [_splits(corpus, own) for own in marks_of(corpus, questioned)]


def _splits(corpus: Corpus, own: dict[Mark, bool]) -> tuple[Split, ...]:
    """`own` are the questioned text's marks, if there is one."""
    found = []
    for mark, (having, some_lack) in _among_known(corpus).items():
        habit = _HABITS_IF_NOT_SHOWN.get(mark)
        is_present = own.get(mark) or (having and (habit is None or (own and own.get(mark, habit))))
        if is_present and (some_lack or own.get(mark) is False):
            found.append(Split(mark, having, own.get(mark, False)))
    return tuple(found)


@memoized
def _among_known(corpus: Corpus) -> dict[Mark, tuple[tuple[str, ...], bool]]:
    """For each mark, the writers who have it, and whether any lack it."""
    groups = writers(corpus)
    shown = [
        _shown(texts) | {("spelling", apart), *apostrophes.items(), *_quotes(texts).items()}
        for texts, apart, apostrophes in zip(
            groups, orthography(corpus).apart, _apostrophes(corpus, groups), strict=True
        )
    ]
    names = [texts[0].document.author or "" for texts in groups]
    return {
        mark: (
            tuple(sorted(name for name, own in zip(names, shown, strict=True) if (mark, True) in own)),
            any((mark, False) in own for own in shown),
        )
        for mark in get_args(Mark)
    }


def _shown(texts: Sequence[Text]) -> set[tuple[Mark, bool]]:
    """What a fair share of one writer's words show. They may both have a mark and lack it."""
    words: Counter[tuple[Mark, bool]] = Counter()
    for text in texts:
        words.update(dict.fromkeys((surface_marks(text) | _quotes([text])).items(), text.words))
    least = _LEAST_SHARE * sum(text.words for text in texts)
    return {judgement for judgement, count in words.items() if count >= least}
