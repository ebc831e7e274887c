"""What a reader can check of two sides: the common words and marks that they share or differ in, and their letters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from whowrote.maths.arrays import Floats, Keys, spread
from whowrote.maths.keyset import distinct
from whowrote.maths.tally import Counted, Tally, add_up
from whowrote.results.comparison import Comparison, PairHabit
from whowrote.study.study import Study
from whowrote.tasks.levelling import levelling_for
from whowrote.tasks.transitions import transitions
from whowrote.text.corpus import Corpus, Text, joined
from whowrote.text.languages import recognise, usual_rates
from whowrote.text.levelling import Levelling, levelled

_MOST_HABITS = 8
_FEWEST_OTHERS, _MOST_OTHERS = 8, 200
_WIDESPREAD = 0.4  # of the other texts; rarer words are subjects
_COMMONEST = 40
_CLEAR_DIFFERENCE, _CLEAR_LIKENESS = 2.0, 1.3  # in standard errors


def with_habits(
    result: Comparison, study: Study, first: Sequence[Text], second: Sequence[Text], others: Sequence[Text]
) -> Comparison:
    """`others` show what is usual. If there are few, the language's own rates do."""
    if result.likelihood_ratio is None:
        return result
    known = [text.relabelled(author=result.first, title=result.first, name=result.first) for text in first]
    asked = joined(second).relabelled(author=None, title=result.second, name=result.second)
    pair = replace(study, corpus=Corpus(known), questioned=())
    # Marks that were levelled played no part in the ratio, and would crowd out all else.
    levelling = Levelling(punctuation=levelling_for(pair, pair.question(asked)).punctuation)
    sides = [levelled(pair.corpus, text, levelling).text for text in (joined(known), asked)]
    shared, parting = _habits(sides, others, with_marks=not levelling)
    return replace(result, shared=shared, parting=parting, transitions=replace(transitions(pair, asked), findings=()))


def _habits(
    sides: Sequence[Text], others: Sequence[Text], *, with_marks: bool
) -> tuple[tuple[PairHabit, ...], tuple[PairHabit, ...]]:
    keys, usual = _usual(sides, others)
    counts = Tally.of(list(map(_counted, sides))).rows(keys)
    words = np.array([side.words for side in sides], np.float64)
    rates = counts / words
    # The root of a count varies by about a half, whatever the rate.
    difference = 2 * np.abs(np.sqrt(rates[:, 0]) - np.sqrt(rates[:, 1])) / np.sqrt((1 / words).sum())
    excess = np.nan_to_num(2 * (np.sqrt(counts) - np.sqrt(usual[:, None] * words)).min(axis=1))
    likeness = np.where((counts.min(axis=1) > 1) & (difference < _CLEAR_DIFFERENCE), excess, 0)

    def strongest(strengths: Floats, least: float) -> tuple[PairHabit, ...]:
        habits = []
        for number in np.argsort(-strengths, kind="stable")[: int((strengths >= least).sum())].tolist():
            tokens = sides[int(counts[number].argmax())].tokens
            type_id = int(np.flatnonzero(tokens.keys == keys[number])[0])
            if with_marks or tokens.is_word[type_id]:
                usual_rate = None if np.isnan(usual[number]) else 1000 * float(usual[number])
                first, second = (1000 * rates[number]).tolist()
                habits.append(PairHabit(tokens.spell(type_id), first, second, usual_rate))
        return tuple(habits[:_MOST_HABITS])

    return strongest(likeness, _CLEAR_LIKENESS), strongest(difference, _CLEAR_DIFFERENCE)


def _usual(sides: Sequence[Text], others: Sequence[Text]) -> tuple[Keys, Floats]:
    """The keys of the common words and marks, with their shares of other writers' words, or NaN where unknown."""
    if len(others) >= _FEWEST_OTHERS:
        texts = [others[number] for number in spread(len(others), _MOST_OTHERS)]
        keys, having = add_up([(text.tokens.keys, np.ones(len(text.tokens.keys))) for text in texts])
        keys = np.sort(keys[having >= _WIDESPREAD * len(texts)])
        return keys, (Tally.of(list(map(_counted, texts))).rows(keys) / [text.words for text in texts]).mean(axis=1)
    own, weights = add_up([(side.tokens.keys, np.sqrt(side.tokens.counts / side.words)) for side in sides])
    keys = own[np.lexsort((own, -weights.round(9)))[:_COMMONEST]]
    rates: Floats = np.zeros(0)
    if language := recognise(sides):
        words, rates = usual_rates(language)
        marks = distinct(np.concatenate([side.tokens.keys[~side.tokens.is_word] for side in sides]))[0]
        keys = np.concatenate((words, marks))
    return keys, np.pad(rates, (0, len(keys) - len(rates)), constant_values=np.nan)


def _counted(text: Text) -> Counted:
    return text.tokens.keys, text.tokens.counts
