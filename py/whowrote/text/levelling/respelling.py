"""One spelling for every text: variants become the standard's words, and words that cannot be vouched for a blank.

A rare word cannot be told from a misspelt one, and its letters would betray its source. So only those words stay that
are found on both sides of the split, in more than one writer.
"""

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Ints, gather, ranges
from whowrote.text.characters import code_points, text_of
from whowrote.text.corpus import Corpus, Text
from whowrote.text.levelling.edits import LONGEST, Lexicon, Words, values_at
from whowrote.text.levelling.excerpts import excerpt, writers
from whowrote.text.levelling.orthography import Spellings, orthography
from whowrote.text.tokens import Tokens

BLANK = "ˍ"
"""A letter to the tokeniser, so that a blank still counts as a word."""

_ALL_TOKENS = 200_000
_LEAST_TOKENS = 1000
_MOST_WORDS = 4000
_LEAST_COUNT = 3
_LEAST_EXCESS = 1.0  # of an edit that may mend an unknown word
_USURPING = 8  # times as common as in the standard, as "doe" is in an old print


class Respelling:
    def __init__(self, corpus: Corpus) -> None:
        groups, apart = writers(corpus), np.array(orthography(corpus).apart)
        pool = excerpt([text for at in np.flatnonzero(~apart) for text in groups[at]], _ALL_TOKENS // 2)
        self._lexicon = Lexicon(Words.of(pool).commonest(_MOST_WORDS))
        self._standard = Spellings.of(pool, self._lexicon)
        letters = self._lexicon.words.letters
        counts = np.zeros((len(groups), len(letters) + 1), np.float32)
        for row, texts in zip(counts, groups, strict=True):
            tokens = excerpt(texts, max(_ALL_TOKENS // len(groups), _LEAST_TOKENS))
            row += np.bincount(self._entries(tokens), tokens.counts, len(row))
        kept = (np.count_nonzero(counts, axis=0) >= min(2, len(groups))) & (counts.sum(axis=0) >= _LEAST_COUNT)
        if apart.any():
            kept &= counts[apart].any(axis=0)
        kept[-1] = False
        self._letters = np.pad(letters, ((0, 1), (1, 0)))
        self._letters[~kept] = np.pad(code_points(BLANK), (1, LONGEST - 1))
        self._letters[:, 0] = ord(" ")

    def _entries(self, tokens: Tokens) -> Ints:
        """For each type, the lexicon's entry that it stands for, or the number of entries."""
        own, known = Spellings.of(tokens, self._lexicon), self._lexicon.words
        none = len(known.keys)
        found = values_at(known.keys, np.arange(none, dtype=np.intp), own.words.keys, none)
        departures, (words, entries, edits) = own.departures(self._standard), own.pairs
        excess = values_at(departures.edits, departures.excess, edits, 0)
        is_habit = values_at(departures.edits, departures.evidence, edits, 0) > 0
        usual, scale = known.counts_of(own.words.keys), own.total / self._standard.total
        usurps = own.words.counts > _USURPING * usual * scale + 1
        mends = np.where(
            found[words] == none,
            is_habit | (excess > _LEAST_EXCESS),
            is_habit & usurps[words] & (known.counts[entries] > usual[words]),
        )
        # A variant cannot be far commoner than its word: "ye" is no misprint for "eye".
        mends &= own.words.counts[words] <= _USURPING * (known.counts[entries] * scale + 1)
        odds = (known.counts[entries] * excess**2)[mends]
        likeliest_last = np.flatnonzero(mends)[np.argsort(odds, kind="stable")]
        found.put(words[likeliest_last], entries[likeliest_last])
        return values_at(own.words.keys, found, tokens.keys, none)

    def respelt(self, text: Text) -> Text:
        """With as many tokens. Punctuation, and scripts without spaces, stay as they are."""
        tokens = text.tokens
        entries, is_spelt = self._entries(tokens), tokens.word_shares == 1
        points = np.concatenate((self._letters.ravel(), code_points(tokens.text())))
        starts = np.where(is_spelt, entries * (LONGEST + 1), tokens.example_starts + self._letters.size)
        lengths = np.where(is_spelt, np.count_nonzero(self._letters, axis=1)[entries], tokens.lengths)
        places = ranges(gather(starts, tokens.ids), gather(lengths, tokens.ids))
        return text.with_text(text_of(gather(points, places)))


@memoized
def respelling(corpus: Corpus) -> Respelling:
    return Respelling(corpus)
