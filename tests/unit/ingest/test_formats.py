import pytest
from hypothesis import given, settings, strategies as st

import specimens
from specimens import delimited, docx, epub, mail, mbox, odt, pdf, tei, xlsx
from whowrote.ingest import read_files, read_text

PARAGRAPHS = [
    "“The café shuts at noon,” she said — and it didn’t; a well-known fact & no surprise.",
    "We waited by the harbour until the gulls had gone, and then walked slowly home along the wall.",
]
FILES = specimens.in_every_format(PARAGRAPHS)


def documents(name, data):
    reading = read_files([(name, data.encode() if isinstance(data, str) else data)])
    assert reading.documents, reading.skipped
    return reading.documents


def words(name, data):
    (document,) = documents(name, data)
    return " ".join(document.text.split())


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize("suffix", FILES)
def test_every_format_gives_the_same_words_and_a_source_that_gives_them_again(suffix):
    assert words(f"work.{suffix}", FILES[suffix]) == (
        '"The café shuts at noon," she said—and it didn\'t; a well-known fact & no surprise. ' + PARAGRAPHS[1]
    )
    (document,) = documents(f"work.{suffix}", FILES[suffix])
    assert read_text(document.source).text == document.text


WORDS = ["the", "café", "didn’t", "“Go,”", '"so"', "R&D", "a<b", "&amp;", "one;", "x|y", "£5", "50%", "well-known", "—"]


@settings(max_examples=15)
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=40), min_size=1, max_size=4))
def test_any_prose_reads_the_same_in_every_format(rows):
    paragraphs = [" ".join(["Then", *row, "ended."]) for row in rows]
    expected = " ".join(read_text("\n\n".join(paragraphs)).text.split())
    for suffix, data in specimens.in_every_format(paragraphs).items():
        if suffix not in ("md", "csv", "tsv", "xlsx") or "&amp;" not in expected:  # in these it is markup
            assert words(f"work.{suffix}", data) == expected, suffix


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf", "pdf", "epub", "html", "xml", "mbox", "xlsx"])
def test_content_counts_for_more_than_the_name(suffix):
    assert words("work.doc", FILES[suffix]) == words("work.txt", FILES["txt"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "mac-roman"])
def test_encodings(encoding):
    assert words("a.txt", "\n\n".join(PARAGRAPHS).encode(encoding)) == words("a.txt", FILES["txt"])


def test_a_late_accent_decides_the_encoding():
    assert words("a.txt", "plain words " * 30_000 + "café").endswith("café")


@pytest.mark.parametrize(
    ("name", "data", "expected", "removed"),
    [
        (
            "a.docx",
            docx(
                f"<w:p>{run('Ke')}<w:del><w:r><w:delText>gone</w:delText></w:r></w:del><w:ins>{run('pt')}</w:ins>"
                f"{run('secret', '<w:vanish/>')}<w:r><w:instrText>PAGE</w:instrText><w:footnoteReference/></w:r></w:p>"
            ),
            "Kept",
            ["deletions", "notes"],
        ),
        (
            "a.docx",
            docx(f'<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{run("O")}</w:p><w:p>{run("nce")}</w:p>'),
            "Once",
            [],
        ),
        (
            "a.docx",
            docx(
                f"<w:p>{run('Har')}<mc:Choice><w:txbxContent><w:p>{run('Box')}</w:p></w:txbxContent></mc:Choice>"
                f"<mc:Fallback><w:p>{run('Box')}</w:p></mc:Fallback>{run('bour')}</w:p>"
                f'<w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr>{run("Contents")}</w:p>'
            ),
            "Harbour Box",
            ["matter"],
        ),
        (
            "a.odt",
            odt(
                "<text:p>One<text:s/>two<text:note><text:p>No</text:p></text:note>"
                "<office:annotation>No</office:annotation></text:p>"
            ),
            "One two",
            ["comments", "notes"],
        ),
        (
            "a.rtf",
            r'{\rtf1\ansi A{\deleted gone} {\field{\*\fldinst{HYPERLINK "http://example.org"}}{\fldrslt link}}'
            r"{\footnote no}\par b\cell c\cell\row \{\u-10174?\u-8265?\}{\shp{\*\shpinst{\sp{\sn x}}{\shptxt box}}}}",
            "A link b c {𠮷} box",
            ["deletions", "notes"],
        ),
        (
            "a.html",
            '<body class="menu"><header>Site</header><nav>Home</nav><p class=footnote>No<p>One'
            '<sup><a href="#n">1</a></sup>'
            '<ul><li>t<b>w</b>o<li hidden>No<li><a href="#end">three</a></ul><script>"<p>No"</script>',
            "One two three",
            ["notes", "navigation"],
        ),
        ("a.html", "<div>Offers</div><main><h2 id=comments>Mine</h2></main><div>Ads</div>", "Mine", ["navigation"]),
        ("a.epub", epub("<p>One</p>", '<p>two</p><aside epub:type="footnote">No</aside>'), "One two", ["notes"]),
        (
            "a.xml",
            tei(
                "<p>I <choice><sic>dun</sic><corr>did</corr></choice> it<note>No</note> "
                'yes-\n<lb break="no"/>ter<hi>day</hi> '
                "<app><lem>here</lem><rdg>there</rdg></app> &me; caf&eacute;</p>",
                '<!DOCTYPE TEI [<!ENTITY me "myself">]>',
            ),
            "I dun it yesterday here myself café",
            ["notes", "header"],
        ),
        (
            "a.md",
            "---\ntitle: No\n---\n# One\n\n*Two*[^1] `no` [three](http://example.org) "
            "http://example.org/no\n\n[^1]: No\n",
            "One Two three",
            ["notes", "header", "code", "addresses"],
        ),
        (
            "a.eml",
            mail("Yes.\n\nOn Monday 4 March, Ben Somebody <ben@example.org>\nwrote:\n> No?\n\nSurely.\n-- \nAnn"),
            "Yes. Surely.",
            ["replies", "signature"],
        ),
        ("a.eml", mail("Yes.\n\nFrom: Ben\nSent: Monday\nTo: Ann\n\nNo."), "Yes.", ["replies"]),
        ("a.eml", mail("Yes.\n\nAm 04.03.2024 um 09:12 schrieb Ben:\n> Nein"), "Yes.", ["replies"]),
        ("a.eml", mail("Yes.\n-----Original Message-----\nNo."), "Yes.", ["replies"]),
        ("a.eml", mail("<p>Yes.</p><div class=gmail_quote>No.</div>", subtype="html"), "Yes.", ["replies"]),
        ("a.eml", b"From: a@example.org\nContent-Type: text/plain; charset=iso-8859-1\n\nIt\x92s", "It's", []),
        ("a.csv", "author,text\nAnn,<p>One &amp; two</p>", "One & two", []),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_only_the_authors_running_text_is_kept(name, data, expected, removed):
    assert words(name, data) == expected
    assert [removal.kind for removal in documents(name, data)[0].removed] == removed


def test_pdf_pages_become_running_text():
    pages = [
        ["A Year Afloat", "The harbour was a well-known place, and the har-", "bour master was a well-", "Page 1 of 3"],
        ["A Year Afloat", "known man who kept the Anglo-", "Dutch boats in good order.", ("1 See his log.", 8), "2"],
        ["A Year Afloat", "Nobody ever thanked him for any of it.", "- 3 -"],
    ]
    assert words("a.pdf", pdf(pages)) == (
        "The harbour was a well-known place, and the harbour master was a well-known man who kept the Anglo-Dutch "
        "boats in good order. Nobody ever thanked him for any of it."
    )


def test_a_mailbox_has_one_author_per_address():
    box = mbox(
        mail("One.\n>From here on."),
        mail("Two.", "ANN@example.org"),
        mail("Three.", '"Müller, Jörg" <j@example.org>'),
    )
    assert [(d.author, d.text) for d in documents("all.mbox", box)] == [
        ("Ann", "One. From here on."),
        ("Ann", "Two."),
        ("Müller, Jörg", "Three."),
    ]


ROWS = [
    ["Texts"],
    [],
    [" Text ", "Notes", "AUTHOR"],
    ['One, "two";\nthree', "no", "Ann"],
    [],
    ["Four", "", " ann "],
    ["Five"],
]


@pytest.mark.parametrize(
    ("name", "data"),
    [("my_a.csv", delimited(ROWS, separator)) for separator in ",;\t|"]
    + [("my_a.xlsx", xlsx(ROWS)), ("my_a.txt", delimited(ROWS, "\t").decode().encode("utf-16"))],
    ids=range(6),
)
def test_tables_as_people_save_them(name, data):
    found = [(d.author, d.text) for d in documents(name, data)]
    assert found == [("Ann", 'One, "two"; three'), ("Ann", "Four"), (None, "Five")]


def test_unquoted_tab_separated_text_may_start_with_a_quotation_mark():
    found = documents("a.tsv", 'author\ttext\nAnn\t"Go," she said.\nBen\t"No.\n')
    assert [d.text for d in found] == ['"Go," she said.', '"No.']
