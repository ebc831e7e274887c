import pytest
from hypothesis import given

from scribes import SCRIPTS, corpus_of, prose, scriptorium, text_of, untidy_texts
from whowrote.errors import WhowroteError
from whowrote.study.study import Study
from whowrote.tasks.concordance import MOST_LINES, concordance
from whowrote.tasks.transitions import transitions

CORPUS = corpus_of(
    Ann=["Upon my word;\nand upon yours, truly.", "A coupon, only."], Ben="‘Don’t fly,’ he said; AND left."
)
LETTER = text_of("Once upon a time, well-known bananas.")


@pytest.mark.parametrize(
    ("query", "inside_words", "matches"),
    [
        ("upon", False, [["upon"], ["Upon", "upon"], []]),
        ("; and", False, [[], ["; and"], ["; AND"]]),
        ("-ly", False, [[], ["ly", "ly"], ["ly"]]),
        ("up-", False, [["up"], ["Up", "up"], []]),
        ("don't", False, [[], [], ["Don't"]]),
        ("well-known", False, [["well-known"], [], []]),
        ("up", True, [["up"], ["Up", "up", "up"], []]),
        (" u", True, [["u"], ["U", "u"], []]),
        ("d ", True, [[], ["d", "d"], ["D", "d"]]),
        ("zebra crossing", False, [[], [], []]),
    ],
)
def test_finds_what_the_query_means(query, inside_words, matches):
    found = concordance(Study(CORPUS), LETTER, query, inside_words).occurrences
    assert [one.author for one in found] == [None, "Ann", "Ben"]
    assert [sorted(line.match.replace("’", "'") for line in one.lines) for one in found] == matches
    assert [one.count for one in found] == list(map(len, matches))


def assert_counts_match_the_heatmap(corpus, text, step):
    result = transitions(Study(corpus), text)
    pairs = [(a.characters, b.characters) for a in result.states for b in result.states]
    for cell in range(0, len(pairs), step):
        if None not in pairs[cell] and (query := "".join(pairs[cell])).strip():
            counts = {one.author: one.count for one in concordance(Study(corpus), text, query, True).occurrences}
            assert counts == {one.author: one.counts[cell] for one in (result.questioned, *result.known)}, query


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_heatmaps_cell_is_found_as_often_as_it_was_counted(script):
    assert_counts_match_the_heatmap(scriptorium(words=300, script=script), text_of(prose("Ben", 200, 9, script)), 5)


def test_quotes_and_apostrophes_are_found_as_the_heatmap_counts_them():
    assert_counts_match_the_heatmap(CORPUS, text_of("“It’s the cats’ milk,” 'she' said."), 1)


@given(untidy_texts, untidy_texts.map(lambda text: text[:3]))
def test_every_line_is_a_quotation(source, query):
    text = text_of(f"{source} {query} a")
    for inside_words in (True, False) if query.strip() else ():
        for line in concordance(Study(CORPUS), text, query, inside_words).occurrences[0].lines:
            assert line.match
            assert line.before + line.match + line.after in " ".join(text.document.text.split())


def test_examples_are_few_and_come_from_different_works():
    ann = concordance(Study(scriptorium(works=3)), LETTER, ",").occurrences[1]
    assert (len(ann.lines), len({line.title for line in ann.lines})) == (MOST_LINES, 3)


def test_an_empty_query_is_refused():
    with pytest.raises(WhowroteError, match="nothing to look for"):
        concordance(Study(CORPUS), LETTER, " ")
