import numpy as np
import pytest

from scribes import corpus_of, prose, text_of
from training import background as build
from training.writers import read_source
from whowrote.assets import packaged_asset
from whowrote.encoders import background, views
from whowrote.encoders.fingerprint import ngram_fingerprint
from whowrote.encoders.kinds import FICTION, kinds_in
from whowrote.errors import WhowroteError
from whowrote.text.languages import NAMES, foreign, language_of

SENTENCES = {
    "en": "It was late when she came to the house, and he had not been there for a week, as all of them knew.",
    "de": "Es war spät, als sie zu dem Haus kam, und er war seit einer Woche nicht da, wie die Leute sagten.",
    "fr": "Il était tard quand elle vint à la maison, et le père de son ami ne se montrait pas dans les rues.",
    "es": "Era tarde cuando llegó a la casa, y el padre de su amigo no se había visto en las calles por un mes.",
    "it": "Era tardi quando giunse a casa, e il padre di un amico non si vedeva per la via, che era più buia.",
    "pt": "Era tarde quando ela chegou a casa, e o pai de um amigo não se via na rua, mais escura do que os campos.",
    "ru": "Было уже поздно, и она не знала, что в доме нет никого, а он так и не сказал, как это все будет с ним.",
    "pl": "Było już późno, a ona nie wiedziała, że w domu nie ma nikogo i że to się tak skończy, ale co z tego.",
    "zh": "她到家的时候已经很晚了，他有一个星期没有来，这是大家都能看出来的，不过也可以说不是他的问题。",
    "ja": "彼女が家に着いたのは遅くなってからで、彼はもう一週間も来ていないということを、みんなが知っていました。",
}


@pytest.mark.parametrize("language", NAMES)
def test_each_language_is_recognised_and_has_small_statistics(language):
    assert language_of(text_of(SENTENCES[language])) == language
    eras = {name == FICTION for name in kinds_in(language).names}
    files = ["encoder.npz", "cohort.npz", *(background.asset_name(language, fiction=fiction) for fiction in eras)]
    assert sum(len(packaged_asset(name)) for name in files) < 7_000_000
    for fiction in eras:
        assert len(background.load_background(packaged_asset, language, fiction=fiction).document_frequency.sizes) > 40


def test_other_languages_are_not_mistaken_for_these():
    dutch = "Het was laat toen zij bij het huis kwam, en de vader van een vriend was niet in de straat te zien."
    latin = "Sero erat cum ad domum venit, et pater amici in via non erat, ut omnes qui ibi erant de eo sciebant."
    assert [language_of(text_of(source)) for source in (dutch, latin, prose("Ann", 500))] == [None] * 3


def test_a_text_in_another_language_is_foreign():
    corpus = corpus_of(Ann=prose("Ann", 900), Ben=prose("Ben", 900))
    assert foreign(text_of(prose("Ann", 300, script="Greek")), corpus)
    assert not foreign(text_of(prose("Stranger", 300)), corpus)


def test_statistics_survive_their_file():
    reference = build.statistics([text_of(prose(writer, 5000)) for writer in range(16)], build.FICTION_SIZE)
    read = background.Background.from_bytes(reference.to_bytes())
    assert read.common == reference.common
    for name in "keys", "samples", "works", "sizes":
        assert np.array_equal(getattr(read.document_frequency, name), getattr(reference.document_frequency, name))
    assert np.allclose(read.typical, reference.typical, rtol=0.02)
    assert np.corrcoef(read.axes.ravel(), reference.axes.ravel())[0, 1] > 0.99


def test_the_shipped_statistics_are_what_the_script_computes(shared):
    novels = read_source(shared / "corpora", "de-novels").writers
    built = build.statistics([text_of(work.text) for works in novels for work in works], build.FICTION_SIZE)
    shipped = background.load_background(packaged_asset, "de", fiction=True)
    assert np.array_equal(built.document_frequency.keys, shipped.document_frequency.keys)
    assert np.array_equal(built.document_frequency.works, shipped.document_frequency.works)


def test_statistics_for_other_features_are_refused(monkeypatch):
    data = build.statistics([text_of(prose(writer, 5000)) for writer in range(16)], build.FICTION_SIZE).to_bytes()
    monkeypatch.setattr(views, "_MULTIPLIER", np.uint32(0x9E3779B3))
    monkeypatch.setattr(background, "ngram_fingerprint", ngram_fingerprint.__wrapped__)
    for stored in data, packaged_asset("en.npz"):
        with pytest.raises(WhowroteError, match="other features"):
            background.Background.from_bytes(stored)
