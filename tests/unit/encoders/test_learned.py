from dataclasses import replace

import numpy as np
import pytest

from scribes import prose, text_of
from whowrote.assets import packaged_asset
from whowrote.encoders import cohort, learned, pieces
from whowrote.encoders.fingerprint import pieces_fingerprint
from whowrote.encoders.kinds import kinds_in
from whowrote.errors import WhowroteError
from whowrote.text.tokens import tokenize

SENTENCE = "Well,I don't KNOW... It was 1890 (or so), and the naïve Bishop hadn't come; had he?"


@pytest.fixture(scope="module")
def encoder():
    return learned.load_encoder(packaged_asset)


def whole(encoder, source):
    tokens = tokenize(source)
    return encoder.vectors(tokens, np.array([0, len(tokens)]))[0]


def test_a_vector_is_what_plain_loops_give(encoder):
    embedded = [encoder.embeddings[row].sum(axis=0) for row in pieces.pieces(tokenize(SENTENCE), encoder.vocabulary)]
    padded, fired = [0 * embedded[0], *embedded, 0 * embedded[0]], []
    for at in range(len(embedded)):
        context = np.maximum(encoder.context @ np.concatenate(padded[at : at + 3]) + encoder.context_bias, 0)
        fired.append(np.maximum(encoder.detectors @ context + encoder.detector_bias, 0))
    expected = encoder.projection @ np.sqrt(np.mean(fired, axis=0) + learned.FLOOR) + encoder.projection_bias
    assert whole(encoder, SENTENCE) == pytest.approx(expected / np.linalg.norm(expected), abs=1e-4)


@pytest.mark.parametrize("script", ["Latin", "Devanagari", "Chinese"])
def test_the_tokens_account_for_each_samples_whole_product(encoder, script):
    tokens, direction = tokenize(prose("Ann", 300, script=script)), whole(encoder, SENTENCE)
    edges = np.array([0, 1, 120, len(tokens)])
    parts = np.add.reduceat(encoder.contributions(tokens, edges, direction), edges[:-1])
    assert parts == pytest.approx(encoder.vectors(tokens, edges) @ direction, abs=1e-6)


def test_wrapping_and_typography_change_nothing_but_a_missing_space_does(encoder):
    usual = whole(encoder, SENTENCE)
    assert whole(encoder, SENTENCE.replace(" ", "\n ").replace("'", "’")) == pytest.approx(usual)
    assert whole(encoder, SENTENCE.replace("Well,", "Well, ")) != pytest.approx(usual, abs=1e-3)


def test_one_writers_works_are_nearer_than_two_writers(encoder, federalist):
    essays = [whole(encoder, paper[:6000]) for paper in federalist["Jay"][:4]]
    others = [whole(encoder, paper[:6000]) for paper in federalist["Hamilton"][:4]]
    own = [first @ second for at, first in enumerate(essays) for second in essays[:at]]
    assert np.mean(own) > np.mean([first @ second for first in essays for second in others])


def test_weights_survive_their_file(encoder):
    assert whole(learned.Encoder.from_bytes(encoder.to_bytes()), SENTENCE) @ whole(encoder, SENTENCE) > 0.999


def test_weights_for_other_pieces_are_refused(monkeypatch):
    monkeypatch.setattr(pieces, "_MULTIPLIER", np.uint32(0x9E3779B3))
    monkeypatch.setattr(learned, "pieces_fingerprint", pieces_fingerprint.__wrapped__)
    with pytest.raises(WhowroteError, match="other features"):
        learned.Encoder.from_bytes(packaged_asset(learned.ASSET))


def test_a_cohort_from_another_encoder_is_refused(encoder):
    stale = cohort.load_cohort(packaged_asset).to_bytes(replace(encoder, projection_bias=encoder.projection_bias + 1))
    with pytest.raises(WhowroteError, match="other features"):
        cohort.load_cohort(lambda name: stale if name == cohort.ASSET else packaged_asset(name))


def test_novels_and_essays_are_of_different_kinds(federalist, examples):
    kinds = kinds_in("en")
    novel = kinds.place([text_of(text["source"]) for text in examples["brontes"]["known"][:2]])
    madison, hamilton = (kinds.place(list(map(text_of, federalist[name][:3]))) for name in ("Madison", "Hamilton"))
    assert kinds.nearest(novel)[0] == "fiction" != kinds.nearest(madison)[0]
    assert (kinds.differ(novel, madison), kinds.differ(hamilton, madison)) == (True, False)
