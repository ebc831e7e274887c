import random
import re

import numpy as np
import pytest
from hypothesis import given, strategies as st

from scribes import SCRIPTS, corpus_of, printed, text_of, untidy_texts
from whowrote.text.corpus import Corpus
from whowrote.text.levelling import BLANK, Levelling, Split, levelled, levelled_corpus, marks_of, splits
from whowrote.text.levelling.edits import Lexicon, Words
from whowrote.text.tokens import tokenize

LEVELLINGS = [
    Levelling(case=True),
    Levelling(punctuation="unquoted"),
    Levelling(punctuation="pauses"),
    Levelling(punctuation="none"),
    Levelling(case=True, punctuation="none", spelling=True),
]


def misread(text, script="Latin"):
    """One in twelve of a few letters becomes another."""
    letters, chance = "".join(SCRIPTS[script][0]), random.Random(text)
    wrong = dict(zip(letters[:6], letters[-6:], strict=True))
    return "".join(wrong[one] if one in wrong and chance.random() < 1 / 12 else one for one in text)


def respelt(text):
    return re.sub(r"\Bt\B", "tt", re.sub(r"\Bo\B", "ou", text))


def versified(text):
    words = text.split()
    lines = [" ".join(words[at : at + 7]) for at in range(0, len(words), 7)]
    return "\n".join(line[0].upper() + line[1:] for line in lines)


SOURCES = {
    "capitals": (str.upper, "capitals"),
    "lower case": (str.lower, "lower case"),
    "verse": (versified, "verse"),
    "no punctuation": (lambda text: re.sub(r"[,.;]", "", text), "no punctuation"),
    "no commas": (lambda text: text.replace(",", ""), "no commas"),
    "broken": (lambda text: re.sub(r"\b([a-z]{3})([a-z]{3})\b", r"\1- \2", text), "broken words"),
    "tokenised": (lambda text: re.sub(r"([,.;])", r" \1", text), "spacing"),
    "cramped": (lambda text: re.sub(r"([,.;]) ", r"\1", text), "spacing"),
    "misread": (misread, "spelling"),
    "respelt": (respelt, "spelling"),
}


def study(treat, script="Latin", treated=("Ben",)):
    works = {writer: [printed(writer, work=work, script=script) for work in (0, 1)] for writer in ("Ann", "Ben", "Cy")}
    return corpus_of(**{writer: [*map(treat, own)] if writer in treated else own for writer, own in works.items()})


def words_of(corpus, source, levelling):
    return levelled(corpus, text_of(source), levelling).text.document.text.split()


@pytest.mark.parametrize("script", SCRIPTS)
def test_texts_from_one_source_are_not_split(script):
    assert splits(study(str, script), text_of(printed("Dee", script=script))) == ()


@pytest.mark.parametrize("source", SOURCES)
def test_a_mark_splits_unless_all_share_it(source):
    treat, mark = SOURCES[source]
    asked = text_of(treat(printed("Ann", work=2)))
    assert [split.mark for split in splits(study(treat), asked)] == [mark]
    assert splits(study(str), asked) == (Split(mark, (), True),)
    assert marks_of(study(str), [asked])[0][mark]
    assert splits(study(treat, treated=("Ann", "Ben", "Cy")), asked) == ()


@pytest.mark.parametrize("source", SOURCES)
def test_a_levelled_text_does_not_show_its_source(source):
    treat, mark = SOURCES[source]
    corpus, levelling, clean = study(treat), Levelling.of([mark]), printed("Ann", work=2)
    before, after = words_of(corpus, clean, levelling), words_of(corpus, treat(clean), levelling)
    if mark != "spelling":
        assert before == after
    else:
        unmended = np.mean(np.array(clean.split()) != np.array(treat(clean).split()))
        assert np.mean(np.array(before) != np.array(after)) < unmended / 3
        assert before.count(BLANK) < len(before) / 4


@pytest.mark.parametrize("script", ["Cyrillic", "Arabic", "Devanagari"])
def test_scan_errors_are_found_in_any_alphabet(script):
    found = splits(study(lambda text: misread(text, script), script))
    assert found == (Split("spelling", ("Ben",), False),)


def test_a_caseless_script_has_no_case_but_can_lack_punctuation():
    corpus = study(SOURCES["no punctuation"][0], "Chinese")
    assert "lower case" not in marks_of(corpus, corpus.texts[:1])[0]
    assert splits(corpus) == (Split("no punctuation", ("Ben",), False),)


def test_one_shouted_note_among_letters_splits_nothing():
    assert splits(corpus_of(Ann=[printed("Ann"), printed("Ann", 100, 1).upper()], Ben=printed("Ben"))) == ()


def test_a_writer_without_commas_splits_nothing_if_the_questioned_text_has_them():
    assert splits(study(SOURCES["no commas"][0]), text_of(printed("Ann", work=2))) == ()


def test_reference_authors_can_split():
    corpus = Corpus(corpus_of(Ann=printed("Ann")).texts, corpus_of(Ben=printed("Ben").lower()).texts)
    assert splits(corpus) == (Split("lower case", ("Ben",), False),)


@pytest.mark.parametrize(
    "source", ["I don’t know—a well-known 1,000!", "I dont know a wellknown 1000", "I do n't know a well known 1000 ."]
)
def test_compounds_come_out_alike_however_punctuation_was_lost(source):
    corpus = corpus_of(Ann="Don't go. It is well-known.")
    assert words_of(corpus, source, Levelling(punctuation="none")) == ["I", "dont", "know", "a", "wellknown", "1000"]


def test_case_is_levelled_as_far_as_capitals_lose_it():
    corpus, case = corpus_of(Ann="Ja."), Levelling(case=True)
    assert words_of(corpus, "Straße ılık", case) == words_of(corpus, "STRASSE ILIK", case)


def test_each_levelled_word_leads_back_to_its_original():
    text = text_of("“Well,” she said — it's a well-known thing.")
    plain, origins = levelled(corpus_of(Ann="Yes."), text, Levelling(case=True, punctuation="none"))
    assert plain.document.text.split() == ["well", "she", "said", "its", "a", "wellknown", "thing"]
    assert origins.tolist() == [1, 4, 5, 7, 8, 9, 12]


@given(untidy_texts, untidy_texts, st.sampled_from(LEVELLINGS))
def test_any_text_can_be_levelled(known, source, levelling):
    corpus, text = corpus_of(Ann="a " + known), text_of(source)
    splits(corpus, text)
    plain, origins = levelled(corpus, text, levelling)
    assert len(origins) == len(plain.tokens)
    assert bool(plain.words) == bool(text.words)
    assert (np.diff(origins) >= 0).all()
    assert ((origins >= 0) & (origins < len(text.tokens))).all()


@pytest.mark.parametrize("levelling", LEVELLINGS)
def test_a_levelled_corpus_keeps_its_order_and_is_levelled_like_any_text(levelling):
    corpus = study(misread)
    plain = levelled_corpus(corpus, levelling)
    assert plain.authors == corpus.authors
    expected = [levelled(corpus, text, levelling).text.document for text in corpus.texts]
    assert [text.document for text in plain.texts] == expected


@given(st.lists(st.text("abc", min_size=1, max_size=5), min_size=1, max_size=12))
def test_neighbours_are_those_that_a_plain_search_finds(listed):
    def are_neighbours(old, new):
        return old != new and any(
            old[:at] == new[:at] and old[at + cut :] == new[at + put :] and len(old) > cut
            for at in range(len(old) + 1)
            for cut in range(min(2, len(old) - at) + 1)
            for put in range(min(2, len(new) - at) + 1)
            if cut + put < 4
        )

    words = Words.of(tokenize(" ".join(listed)))
    spelt = ["".join(map(chr, row)).rstrip("\0") for row in words.letters.tolist()]
    found = Lexicon(words).neighbours(words)
    pairs = [(spelt[entry], spelt[word]) for word, entry in zip(found.words, found.entries, strict=True)]
    assert set(pairs) == {(old, new) for old in spelt for new in spelt if are_neighbours(old, new)}


def contracted(text):
    return re.sub(r"\b([a-z]{3})([a-z])\b", r"\1'\2", text)


def test_a_few_plurals_are_no_lost_possessives_in_a_text_that_has_apostrophes():
    corpus = corpus_of(Ann=printed("Ann") + " the airline's", Ben=printed("Ben") + " the airline's")
    plurals = printed("Ann", 300, 2) + " of airlines" * 4
    without, beside = marks_of(corpus, [text_of(plurals), text_of(plurals + " the carrier's")])
    assert without["no apostrophes"]
    assert not beside.get("no apostrophes")


def test_texts_have_the_same_marks_together_as_alone():
    corpus, source = study(contracted, treated=("Ann", "Ben", "Cy")), contracted(printed("Ann", work=2))
    treated = [treat(source) for treat, _ in SOURCES.values()]
    texts = [*map(text_of, ("!", source + " some-", source.replace("'", ""), "t", *treated))]
    together = marks_of(corpus, texts)
    assert together == [marks_of(corpus, [text])[0] for text in texts]
    assert [marks.get("no apostrophes") for marks in together[:4]] == [None, False, True, None]


@pytest.mark.parametrize("replacement", ["", " ", " '"])
def test_lost_or_cut_apostrophes_split_and_are_levelled(replacement):
    def treat(text):
        return contracted(text).replace("'", replacement)

    works = {writer: [printed(writer, work=work) for work in (0, 1)] for writer in ("Ann", "Ben", "Cy")}
    corpus = corpus_of(**{name: [*map(treat if name == "Ben" else contracted, own)] for name, own in works.items()})
    source = printed("Ann", work=2)
    assert Split("no apostrophes", ("Ben",), True) in splits(corpus, text_of(treat(source)))
    for asked in (text_of(contracted(source)), None):
        assert "no apostrophes" not in [split.mark for split in splits(corpus, asked)]
    treated, intact = (words_of(corpus, form(source), Levelling.of(["no apostrophes"])) for form in (treat, contracted))
    assert abs(len(treated) - len(intact)) < 0.01 * len(intact)
    assert len(set(treated) ^ set(intact)) < 0.05 * len(set(intact))


def test_old_spelling_shows_in_one_short_text_a_writer(federalist):
    def old(text):
        return re.sub(r"(?<=[a-z])y\b", "ie", re.sub(r"(?<=[a-z])v(?=[a-z])", "u", text))

    known = {name: " ".join(federalist[name][1].split()[:1200]) for name in ("Hamilton", "Madison", "Jay")}
    asked = " ".join(federalist["Hamilton"][7].split()[:400])
    assert splits(corpus_of(**known), text_of(asked)) == ()
    marked = corpus_of(**known | {"Jay": old(known["Jay"])})
    assert [(split.mark, split.questioned) for split in splits(marked, text_of(old(asked)))] == [("spelling", True)]


def test_lost_quotation_marks_split_only_where_the_questioned_text_has_none_either():
    def spoken(text):
        return re.sub(r"(?<=\. )([^.]+\.)", r"“\1”", text)

    source = printed("Ann", 500, 2)
    corpus = corpus_of(Ann=spoken(printed("Ann")), Ben=printed("Ben"))
    assert [(split.mark, split.writers) for split in splits(corpus, text_of(source))] == [("no quotes", ("Ben",))]
    assert splits(corpus, text_of(spoken(source))) == splits(corpus) == ()
    levelling = Levelling.of(["no quotes"])
    assert words_of(corpus, spoken(source), levelling) == words_of(corpus, source, levelling)
    # A few pages, or the questioned text alone, may simply have no dialogue.
    for other in printed("Ben", 1000), spoken(printed("Ben")):
        assert splits(corpus_of(Ann=spoken(printed("Ann")), Ben=other), text_of(printed("Ann", 3000, 2))) == ()


def test_words_in_capitals_are_not_verse():
    def every_tenth(change):
        return text_of(" ".join(word if n % 10 else change(word) for n, word in enumerate(printed("Ann").split())))

    capitalised, shouted = marks_of(study(str), [every_tenth(str.capitalize), every_tenth(str.upper)])
    assert (capitalised["verse"], shouted["verse"]) == (True, False)
