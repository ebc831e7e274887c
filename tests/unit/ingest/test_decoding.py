import pytest

from whowrote.ingest.decoding import decode

CHINESE = "我们今天下午去了图书馆，看了很多关于历史的书。" * 5
JAPANESE = "吾輩は猫である。名前はまだ無い。どこで生れたかとんと見当がつかぬ。" * 3
ENGLISH = "It was late when she came to the house, and 1+1 made ~2. " * 3


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(CHINESE, "utf-7"), (CHINESE, "hz"), (JAPANESE, "iso2022_jp"), (ENGLISH, "utf-16-le"), (ENGLISH, "utf-8-sig")],
)
def test_bytes_that_are_also_valid_utf8_are_read_in_their_own_encoding(text, encoding):
    data = text.encode(encoding)
    assert data.decode() != text
    assert decode(data) == text
