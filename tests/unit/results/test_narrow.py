import pickle
import sys
from dataclasses import asdict, replace

import pytest

from whowrote import read_text
from whowrote.results.narrow import narrowed
from whowrote.text.corpus import Text


@pytest.mark.parametrize(
    ("line", "is_halved"),
    [
        ("“Café”—she said… ", True),
        ("A dash—and 😀. ", True),
        ("Все счастливые семьи похожи. ", False),
        ("\x01—\x02 ", False),
    ],
)
def test_a_long_string_is_the_same_whether_or_not_it_can_be_narrowed(line, is_halved):
    text = line * 20_000
    kept = narrowed(text)
    assert (kept[:], kept[5:99], kept[7], len(kept)) == (text, text[5:99], text[7], len(text))
    assert (len(pickle.dumps(kept)) < 0.6 * sys.getsizeof(text) and kept is not text) == is_halved


def test_a_long_document_gives_plain_strings_and_is_cut_at_the_same_places():
    source = "“Well”—said he,   it’s so.\n\n" * 3000
    document = read_text(source)
    text = "\n\n".join(['"Well"—said he, it\'s so.'] * 3000)
    assert (asdict(document)["text"], replace(document, title="Other").source) == (text, source)
    assert pickle.loads(pickle.dumps(document)) == document
    tokens = Text(document).tokens
    assert [tokens.excerpt(first, first + 10) for first in range(0, 29_990, 10)] == [text[:26]] * 2999
