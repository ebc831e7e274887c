"""Which stretches of a text, and which habits, favour which of two authors."""

from dataclasses import replace

import numpy as np

from whowrote.encoders.samples import SAMPLE_WORDS, chosen_tokens, cuts, passages
from whowrote.maths.arrays import Flags, Floats, Ints
from whowrote.methods.protocol import Explains, coverage_of
from whowrote.present.copying import copying_findings
from whowrote.present.evidence import sampled_text, subject_words, whole_text
from whowrote.results.evidence import Evidence, Stretch
from whowrote.study.study import Study
from whowrote.tasks.case import Case, case_to_examine, trait_scores
from whowrote.tasks.findings import about_downloads
from whowrote.tasks.levelling import about_sources
from whowrote.tasks.pairing import answer_scores, chosen_pair
from whowrote.tasks.top_features import top_features
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens

_SHORTEST_TOKENS = 6
_MOST_STRETCHES = 6000
_LONGEST = 8  # times the shortest, where there is no punctuation to end a stretch
_FULL_SHADE = 0.95  # the quantile of the stretches' strengths that gets the deepest colour


def evidence(
    study: Study, text: Text, first: str | None = None, second: str | None = None, whole: bool = True
) -> Evidence:
    """Either author left out is the answer's nearest other one. Unless `whole`, a long text's samples are weighed."""
    case = case_to_examine(study, text, Explains)  # type: ignore[type-abstract]
    corpus, question = case.study.corpus, case.question
    first, second = chosen_pair(list(answer_scores(study, question)), first, second)
    pair = corpus.authors.index(first), corpus.authors.index(second)
    most = coverage_of(case.model).questioned_words or 0
    is_long = 0 < most < question.original.words
    case = _sampled(case, most // SAMPLE_WORDS) if is_long and not whole else case
    found = case.model.explain(case.text.tokens, cuts(case.text), *pair)
    traits = trait_scores(case)
    by_token = found.shares + (traits[pair[0]] - traits[pair[1]]) / len(found.shares)
    shares = np.bincount(case.places, by_token, len(question.kept)).astype(np.float64)
    difference, findings = float(shares.sum()), (*copying_findings(corpus, question), *about_downloads(case.study))
    findings += tuple(about_sources(study.using(case.study.settings.method), [question]))
    if is_long and not whole:
        findings += (sampled_text(most),)
    elif is_long:
        scores = answer_scores(study.using(case.study.settings.method), question)
        findings += (whole_text(first, second, difference, scores[first] - scores[second], most),)
    stretches = _stretches(question.text.tokens, shares, question.kept)
    habits, explained, subjects = top_features(case, study.corpus, found, *pair)
    if subjects:
        findings += (subject_words(subjects),)
    return Evidence(text.document.name, first, second, difference, stretches, habits, findings, explained)


def _sampled(case: Case[Explains], count: int) -> Case[Explains]:
    text = case.text.with_text(" ".join(one.document.text for one in passages(case.text, SAMPLE_WORDS, count)))
    chosen = chosen_tokens(case.text, count)[0]
    return replace(case, text=text, origins=chosen if case.origins is None else case.origins.take(chosen))


def _stretches(tokens: Tokens, shares: Floats, kept: Flags) -> tuple[Stretch, ...]:
    edges = _edges(tokens, kept)
    sums = np.add.reduceat(shares, edges[:-1])
    # Chance pulls grow with the root of the length, so this is how far a stretch stands out.
    strengths = sums / np.sqrt(np.diff(edges))
    sizes: Floats = np.abs(strengths[sums != 0])
    full = float(np.quantile(sizes, _FULL_SHADE)) if sums.any() else 1.0
    shades = (strengths / full).clip(-1, 1).round(3)
    texts = tokens.excerpts(edges)
    return tuple(map(Stretch, texts, sums.tolist(), shades.tolist(), strict=True))


def _edges(tokens: Tokens, kept: Flags) -> Ints:
    """Stretches end after punctuation, and where a shared passage starts or ends."""
    size = max(_SHORTEST_TOKENS, len(tokens) // _MOST_STRETCHES)
    shares = tokens.word_shares.take(tokens.ids)
    apart = (np.diff(tokens.starts()) > tokens.lengths.take(tokens.ids[:-1])) | tokens.is_unspaced.take(tokens.ids[1:])
    pauses = np.flatnonzero((shares[:-1] == 0) & apart) + 1
    edges = [0]
    for pause in [*pauses.tolist(), len(tokens)]:
        while pause - edges[-1] > _LONGEST * size:
            edges.append(edges[-1] + _LONGEST * size // 2)
        if pause - edges[-1] >= size:
            edges.append(pause)
    borders = np.flatnonzero(kept[1:] != kept[:-1]) + 1
    return np.array(sorted({*edges, *borders.tolist(), len(tokens)}), np.intp)
