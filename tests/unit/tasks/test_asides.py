import pytest

from scribes import prose, text_of
from specimens import docx
from whowrote.ingest import read_files
from whowrote.tasks.asides import asides, leaving_out
from whowrote.text.corpus import Text

PASSAGE = "the sea is the only road we have ever trusted"


def left(kind, *sources):
    texts = leaving_out([text_of(source) for source in sources], [kind], clean=False)
    assert tuple(text.document.source for text in texts) == sources
    return [" ".join(text.document.text.split()) for text in texts]


@pytest.mark.parametrize(
    "form", ['"{}"', "“{}”", "„{}“", "« {} »", "»{}«", "'{}'", "‘{}’", "\n> {}\n", "\n\n    {}\n\n"]
)
def test_quoted_passages(form):
    source = f"She didn't doubt the boys' \"so-called\" map. {form.format(PASSAGE)} It's true."
    assert [aside.kind for aside in asides([text_of(source)])] == ["quotations"]
    assert left("quotations", source) == ["She didn't doubt the boys' \"so-called\" map. It's true."]


def test_an_unclosed_mark_and_indented_paragraphs_quote_nothing():
    assert not asides([text_of(f'A 12" plank and {PASSAGE} and a 9" nail.')])
    assert not asides([text_of("\n\n".join([f"\t{PASSAGE} or known."] * 4))])


def test_words_block_quotations_are_found():
    style = '<w:pPr><w:pStyle w:val="Quote"/></w:pPr>'
    data = docx(f"<w:p><w:r><w:t>Mine.</w:t></w:r></w:p><w:p>{style}<w:r><w:t>{PASSAGE}</w:t></w:r></w:p>")
    (aside,) = asides([Text(read_files([("a.docx", data)]).documents[0])])
    assert aside.excerpt == PASSAGE


@pytest.mark.parametrize("heading", ["References", "WORKS CITED:", "7. Literaturverzeichnis", "Bibliografía"])
def test_a_bibliography_ends_where_its_entries_do(heading):
    entries = "Alder, A. (1999). Tides.\nBirch, B. (2004). Hills.\nA Press."
    assert left("bibliographies", f"My essay.\n\n{heading}\n{entries}\n\nMy appendix.") == ["My essay. My appendix."]


def test_a_heading_without_entries_is_no_bibliography():
    assert not asides([text_of("My essay.\n\nSources\n\nThe river has three.")])


def test_a_prompt_is_found_however_it_is_wrapped():
    prompt = "Describe a journey that you didn’t enjoy, and say what it taught you."
    essays = [prose(writer, 80) for writer in "ABC"]
    sources = [
        f"{prompt}\n\n{essays[0]}",
        f"{prompt.replace('’', chr(39)).replace(', ', ',' + chr(10))}\n\n{essays[1]}",
        essays[2],
    ]
    (aside,) = asides([text_of(source) for source in sources])
    assert (aside.kind, aside.texts) == ("recurring", (0, 1))
    assert left("recurring", *sources) == essays


def test_a_prompt_left_out_of_some_texts_is_pointed_out_in_a_new_one_alone():
    texts = [text_of(f"Describe a journey that you did not enjoy.\n\n{prose(writer, 80)}") for writer in "ABC"]
    earlier = leaving_out(texts[:2], ["recurring"], clean=True)
    assert not asides(earlier)
    assert [aside.texts for aside in asides([*earlier, texts[2]])] == [(2,)]


def test_copies_are_not_emptied():
    essay = prose("A", 80)
    assert left("recurring", essay, essay) == [essay, essay]
