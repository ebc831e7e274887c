"""The habits that tell two authors apart in one text, in words that a reader knows."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from whowrote.encoders.samples import passages
from whowrote.maths.arrays import Floats, Ints, spread
from whowrote.maths.hashing import factorize
from whowrote.methods.protocol import Contributions, Explains
from whowrote.progress import track
from whowrote.results.evidence import Habit, Usage
from whowrote.study import groups
from whowrote.tasks.case import Case
from whowrote.tasks.habit_pulls import Pulls, added, pulls_by_kind
from whowrote.text.corpus import Corpus, Text
from whowrote.text.levelling import BLANK
from whowrote.text.proper_names import is_proper_name
from whowrote.text.search import Pattern, known_lexicon, own_lexicon

_MOST = {"word": 18, "phrase": 6, "ending": 6}
_PASSAGES, _PASSAGE_WORDS = 24, 500
_LEAST_WORKS, _LEAST_ELSEWHERE = 0.75, 0.2  # of what chance would give: works using it, and uses outside the chief one
_ONE_WORDS_SHARE = 0.3  # of an ending; "-blic" is only "public" again
_TRIES = 60
_FOREMOST = 5
_WORKS_SEARCHED, _MARKS_SEEN = 6, 50


def top_features(
    case: Case[Explains], written: Corpus, own: Contributions, first: int, second: int
) -> tuple[tuple[Habit, ...], float, tuple[str, ...]]:
    """The habits, what their words add up to, and the names or subjects that weigh as much as the foremost of them.

    A habit's pull is what it adds in this text, less what it would add halfway between the two authors.
    So it also counts when the text lacks what one author often writes.
    Levelling may have taken the names' capitals, so they are looked for in the known texts as `written`.
    """
    corpus, pair = case.study.corpus, sorted((first, second))
    parts = {kind: [pulls] for kind, pulls in pulls_by_kind(own).items()}
    for author in (first, second):
        asked, usual = (case.study.cache_key, author, *pair), partial(_usual_contributions, case, author, *pair)
        for kind, pulls in case.study.cache.recall(_usual_contributions, asked, usual, most=8).items():
            parts[kind].append(pulls.times(-0.5 if first < second else 0.5))
    lexicon = known_lexicon(corpus)
    habits, subjects, sums = [], [], {}
    for kind, most in track(_MOST.items(), "Counting habits in every work"):
        listed = list(islice((one for one in added(parts[kind]).strongest_first() if BLANK not in one[0]), _TRIES))
        if kind == "ending":
            listed = [one for one in listed if lexicon.commonest_share(f"{one[0][1:]} ") <= _ONE_WORDS_SHARE]
        found: list[Habit] = []
        for habit, is_habit in _borne_out(case, written, listed, first, second):
            if is_habit:
                found.append(habit)
            elif kind == "word" and habit.questioned_rate and len(found) < _FOREMOST:
                subjects.append(habit.label)
            if len(found) == most:
                break
        habits += found
        sums[kind] = sum(habit.pull for habit in found)
    # Phrases and endings are made of words, and would count the same pulls again.
    return tuple(sorted(habits, key=lambda habit: -abs(habit.pull))), float(sums["word"]), tuple(subjects)


def _borne_out(
    case: Case[Explains], written: Corpus, listed: Sequence[tuple[str, float]], first: int, second: int
) -> Iterator[tuple[Habit, bool]]:
    """Those whose plain rates point the way of their pull, as a reader would check, and whether each is a habit."""
    corpus, text = case.study.corpus, case.text
    words = np.array([max(known.words, 1) for known in corpus.texts]) / 1000
    for label, pull in listed:
        pattern = Pattern.of_words(label)
        totals = known_lexicon(corpus).totals(pattern)
        rates = np.bincount(corpus.labels, totals) / np.bincount(corpus.labels, words)
        rate = 1000 * int(own_lexicon(text).totals(pattern)[0]) / text.words
        if pull * (rates[first] - rates[second]) * (2 * rate - rates[first] - rates[second]) > 0:
            user = first if rates[first] > rates[second] else second
            own, works = corpus.labels == user, written.by_author[corpus.authors[user]]
            heaviest = np.argsort(-totals[own], kind="stable")[: min(np.count_nonzero(totals[own]), _WORKS_SEARCHED)]
            users = [works[place] for place in heaviest.tolist()]
            habit = Habit(_as_written(label, users[0]), pull, rate, _usage(corpus, rates, totals / words))
            numbers = factorize(groups.works(corpus)[own].astype(np.uint64))[1]
            by_work = np.bincount(numbers, totals[own]), np.bincount(numbers, words[own])
            is_spread = _is_spread(totals[own], words[own]) and _is_spread(*by_work)
            yield (
                habit,
                is_spread and not any(is_proper_name(word, [case.question.text, *users]) for word in label.split()),
            )


def _as_written(label: str, user: Text) -> str:
    """A quotation mark and an apostrophe beside a word, as in 'tis, are one token, but not to a reader."""
    if '"' not in (words := label.split()):
        return label
    tokens = user.tokens
    places = own_lexicon(user).places(Pattern.of_words(label), [0])[0] + words.index('"')
    marks = [
        tokens.characters[start]
        for start in tokens.starts().take(places.take(spread(len(places), _MARKS_SEEN))).tolist()
    ]
    return label.replace('"', "'") if sum(mark in "'’‘" for mark in marks) > len(marks) / 2 else label


def _is_spread(totals: Ints | Floats, lengths: Ints | Floats) -> bool:
    """What crowds into fewer of an author's works than chance would put it in is a name or a subject, and no habit."""
    expected, heaviest = totals.sum() * lengths / lengths.sum(), totals.argmax()
    in_enough = np.count_nonzero(totals) >= _LEAST_WORKS * -np.expm1(-expected).sum()
    return bool(
        in_enough and np.delete(totals, heaviest).sum() >= _LEAST_ELSEWHERE * np.delete(expected, heaviest).sum()
    )


def _usage(corpus: Corpus, rates: Floats, by_work: Floats) -> tuple[Usage, ...]:
    works = np.bincount(corpus.labels)
    ordered, starts = by_work.take(np.argsort(corpus.labels, kind="stable")), np.cumsum(works) - works
    lowest, highest = np.minimum.reduceat(ordered, starts), np.maximum.reduceat(ordered, starts)
    using = np.bincount(corpus.labels[by_work > 0], minlength=len(works))
    columns = (column.tolist() for column in (rates, lowest, highest, using, works))
    return tuple(sorted(map(Usage, corpus.authors, *columns, strict=True), key=lambda usage: usage.author))


def _usual_contributions(case: Case[Explains], author: int, first: int, second: int) -> dict[str, Pulls]:
    """From passages spread over one author's works."""
    works = case.study.corpus.by_author[case.study.corpus.authors[author]]
    works = [works[number] for number in spread(len(works), _PASSAGES)]
    parts = [part for work in works for part in passages(work, _PASSAGE_WORDS, _PASSAGES // len(works))]
    tokens = works[0].with_text(" ".join(part.document.text for part in parts)).tokens
    edges = np.cumsum([0, *(len(part.tokens) for part in parts)], dtype=np.intp)
    return pulls_by_kind(case.model.explain(tokens, edges, first, second))
