import numpy as np
import pytest

from scribes import corpus_of, prose, text_of
from whowrote.methods.habits.ngram_ridge import NgramRidge


def novel(writer, speech_share, work):
    """Stretches of the writer's own narration, among stretches of speech that all writers do alike."""
    rng = np.random.default_rng(work)
    voices = np.where(rng.random(40) < speech_share, "Speech", writer)
    return " ".join(prose(str(voice), 35, f"{writer} {work} {at}") for at, voice in enumerate(voices))


def test_the_axes_are_orthonormal():
    axes = NgramRidge(corpus_of(Ann=novel("Ann", 0.5, 0), Ben=novel("Ben", 0.5, 1)), None).space.project.matrix
    assert axes.shape[1] > 10
    assert axes.T @ axes == pytest.approx(np.eye(axes.shape[1]), abs=1e-4)


def test_the_share_of_speech_sways_the_scores_less(monkeypatch):
    corpus = corpus_of(Ann=novel("Ann", 0.2, 0), Ben=novel("Ben", 0.7, 1))
    speech = text_of(prose("Speech", 500, 9))

    def lean():
        return np.ptp(NgramRidge(corpus, None).scores([speech]))

    discounted = lean()
    monkeypatch.setattr("whowrote.methods.habits.ngram_ridge.with_nuisance_directions", lambda space, *_: space)
    assert discounted < lean()


def test_a_text_that_repeats_itself_has_no_swings():
    corpus = corpus_of(Ann="one two three four five " * 70, Ben="six seven eight nine ten " * 70)
    model = NgramRidge(corpus, None)
    assert not model.space.project.matrix.size
    assert corpus.authors[model.scores([text_of("one two three")]).argmax()] == "Ann"
