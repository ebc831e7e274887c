"""Bounded samples, so that judging a shelf of novels costs little more than judging a page."""

from collections.abc import Sequence

from whowrote.cache import memoized
from whowrote.maths.arrays import spread
from whowrote.text.corpus import Corpus, Text
from whowrote.text.tokens import Tokens, tokenize

_PIECES = 8
_TEXTS_A_WRITER = 8


def excerpt(texts: Sequence[Text], size: int) -> Tokens:
    """About `size` tokens at most, spread over the texts."""
    total = sum(len(text.tokens) for text in texts)
    if len(texts) == 1 and total <= size:
        return texts[0].tokens
    pieces = []
    for tokens in (text.tokens for text in texts):
        length = -(-len(tokens) * size // (total * _PIECES))
        if total <= size or length * _PIECES >= len(tokens):
            pieces.append(tokens.text())
        else:
            starts = spread(len(tokens) - length, _PIECES).tolist()
            pieces += [tokens.excerpt(start, start + length) for start in starts]
    return tokenize("\n".join(pieces))


@memoized
def writers(corpus: Corpus) -> tuple[tuple[Text, ...], ...]:
    """A few texts of each candidate, and then of each reference author."""
    groups = (*corpus.by_author.values(), *Corpus(corpus.comparison).by_author.values())
    return tuple(tuple(texts[at] for at in spread(len(texts), _TEXTS_A_WRITER)) for texts in groups)
