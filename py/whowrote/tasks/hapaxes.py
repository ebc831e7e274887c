"""The words behind the hapax method's scores."""

import numpy as np

from whowrote.cache import memoized
from whowrote.decision.ranking import leaders, nearest_first
from whowrote.errors import WhowroteError
from whowrote.maths.tally import Counted, Tally
from whowrote.methods.hapax import PASSAGE_TOKENS, count_words, hapaxes_in, unigrams
from whowrote.present.copying import copying_findings, nothing_to_weigh
from whowrote.present.hapaxes import hapax_sentence
from whowrote.results.hapaxes import Hapax, Hapaxes
from whowrote.study.study import Study
from whowrote.tasks.levelling import ignored
from whowrote.text.corpus import Corpus, Text
from whowrote.text.levelling import levelled

MOST_AUTHORS = 4
MOST_WORDS = 200


def hapaxes(study: Study, text: Text) -> Hapaxes:
    corpus, question = study.corpus, study.question(text)
    if question.is_copied:
        return Hapaxes(question.name, nothing_to_weigh(corpus, question), (), 0, 0, ())
    levelling = ignored(study)
    corpus, text = study.levelled(levelling).corpus, levelled(corpus, question.original, levelling).text
    name, tokens, model, found = text.document.name, text.tokens, unigrams(corpus), hapaxes_in(text)
    try:
        scored, weights, logs = model.scored_words(text)
    except WhowroteError as refusal:
        return Hapaxes(name, refusal.message, (), len(found.keys), 0, ())
    nearest = nearest_first(corpus.authors, model.scores(text))[:MOST_AUTHORS]
    authors = tuple(corpus.authors[number] for number in nearest)
    logs = logs[:, nearest]
    telling = np.lexsort((found.keys[scored], -weights, -weights * np.ptp(logs, axis=1)))[:MOST_WORDS]
    listed = scored[telling]
    counts = Tally.of([_all_words(corpus, author) for author in authors]).rows(found.keys[listed]).astype(np.int64)
    words = tuple(
        Hapax(
            "".join(map(tokens.spell, tokens.ids[found.firsts[word] : found.lasts[word] + 1].tolist())),
            int(found.passages[word]),
            authors[int(row.argmax())] if len(authors) > 1 and leaders(row).sum() == 1 else None,
            tuple(uses.tolist()),
            tuple(np.exp(row).tolist()),
        )
        for word, row, uses in zip(listed, logs[telling], counts, strict=True)
    )
    sentence = hapax_sentence(len(found.keys), len(weights), PASSAGE_TOKENS)
    return Hapaxes(name, sentence, authors, len(found.keys), len(weights), words, copying_findings(corpus, question))


@memoized
def _all_words(corpus: Corpus, author: str) -> Counted:
    return count_words((text.tokens, 0, len(text.tokens)) for text in corpus.by_author[author])
