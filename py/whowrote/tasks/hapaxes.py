"""The words behind the hapax method's scores."""

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.features.corpus import Corpus, Text
from whowrote.maths.tally import Tally, add_up
from whowrote.methods.hapax import PASSAGE_TOKENS, hapax_types, unigrams
from whowrote.results.hapaxes import Hapax, Hapaxes
from whowrote.tasks.ranking import leaders, nearest_first

MOST_AUTHORS = 4
MOST_WORDS = 200


def hapaxes(corpus: Corpus, text: Text) -> Hapaxes:
    name, tokens, model = text.document.name, text.tokens, unigrams(corpus)
    all_types, passages = hapax_types(text)
    try:
        types, weights, logs = model.scored_words(text)
    except WhowroteError as refusal:
        return Hapaxes(name, refusal.message, (), len(all_types), 0, ())
    nearest = nearest_first(corpus.authors, model.scores(text))[:MOST_AUTHORS]
    authors = tuple(corpus.authors[number] for number in nearest)
    logs = logs[:, nearest]
    telling = np.lexsort((tokens.keys[types], -weights, -weights * np.ptp(logs, axis=1)))[:MOST_WORDS]
    types, logs = types[telling], logs[telling]
    works = ([(work.tokens.keys, work.tokens.counts) for work in corpus.by_author[author]] for author in authors)
    counts = Tally.of([add_up(counted) for counted in works]).rows(tokens.keys[types]).astype(np.int64)
    words = tuple(
        Hapax(
            tokens.spell(int(type_id)),
            int(passages[np.searchsorted(all_types, type_id)]),
            authors[int(row.argmax())] if len(authors) > 1 and leaders(row).sum() == 1 else None,
            tuple(uses.tolist()),
            tuple(np.exp(row).tolist()),
        )
        for type_id, row, uses in zip(types, logs, counts, strict=True)
    )
    sentence = (
        f"{len(all_types):,} words occur just once in some passage of about {PASSAGE_TOKENS} words and marks, and "
        f"{len(weights):,} of them are in the authors’ samples. Those that tell the authors apart most come first. "
        "Counts are from all known texts; probabilities are from equal samples, mixed with the authors’ mean."
    )
    return Hapaxes(name, sentence, authors, len(all_types), len(weights), words)
