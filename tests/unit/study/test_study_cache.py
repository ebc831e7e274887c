import gc
import pickle
import weakref
from dataclasses import replace

from scribes import corpus_of, printed, prose, scriptorium, text_of
from whowrote.methods import fitted
from whowrote.methods.habits.ngram_ridge import NgramRidge
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.text.corpus import Corpus
from whowrote.text.levelling import Levelling


def test_edits_leave_nothing_behind():
    """Without a background, each edit changes the common words, and with them every text's samples."""
    texts, question, sizes, models = scriptorium().texts, text_of(prose("Ann", 300, 9)), [], []
    for edit in range(9):
        study = Study(Corpus([*texts, text_of(prose(edit, 800), "Di")]), (question,))
        attribute(study)
        sizes.append(sum(len(text.cache) for text in (*texts, question)))
        models.append(weakref.ref(fitted(study)))
    gc.collect()
    assert sizes[4] == sizes[-1]
    assert [model() is not None for model in models] == [False] * 8 + [True]


def test_settings_leave_one_model_for_each_method():
    study = Study(scriptorium())
    assert fitted(replace(study, settings=Settings(features=30))) is fitted(study)
    models = [weakref.ref(fitted(replace(study, settings=Settings("delta", features=count)))) for count in (30, 40, 50)]
    assert [model() is not None for model in models] == [False, False, True]


def test_a_derived_study_is_fitted_once():
    study = Study(corpus_of(**{name: prose(name, 500).upper() for name in ("Ann", "Ben", "Cy")}))
    derived = study.levelled(Levelling(case=True)).alone("Ben")
    assert derived.corpus.authors == ("Ben",)
    assert all(text.document.text.islower() for text in derived.corpus.texts)
    assert fitted(derived) is fitted(study.levelled(Levelling(case=True)).alone("Ben"))


def test_a_large_fit_for_a_few_texts_is_made_once_and_not_kept(monkeypatch):
    monkeypatch.setattr("whowrote.methods._TOKENS_OF_A_KEPT_FIT", 0)
    fits, fit = [], NgramRidge.__init__
    monkeypatch.setattr(
        NgramRidge, "__init__", lambda model, *rest: fits.append(weakref.ref(model)) or fit(model, *rest)
    )
    sources = (printed("Ann", 300, 8), printed("Ben", 300, 8).upper(), printed("Ben", 300, 9))
    study = Study(corpus_of(Ann=printed("Ann"), Ben=printed("Ben")), tuple(map(text_of, sources)))
    assert attribute(study) == attribute(study)
    gc.collect()
    assert [model() is not None for model in fits] == [False, True]


def test_a_study_that_has_answered_can_be_pickled():
    study = Study(scriptorium(), (text_of(prose("Ann", 300, 9)),))
    answer = attribute(study)
    assert attribute(pickle.loads(pickle.dumps(study))) == answer
