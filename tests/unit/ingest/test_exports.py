"""Files as particular programs write them."""

from email.message import EmailMessage

import pytest

from specimens import mail, pdf
from whowrote.ingest import read_files
from whowrote.ingest.formats.footnotes import lines_without_marks

HEADERS = "Message-ID: <1@example.org>\nFrom: {0} <{0}@example.org>\nTo: cy@example.org\n\n"
ANN, BEN = HEADERS.format("Ann") + "One.\n", HEADERS.format("Ben") + "Two.\n"


def read(name, data):
    reading = read_files([(name, data.encode() if isinstance(data, str) else data)])
    assert not reading.skipped
    return [(document.author, " ".join(document.text.split())) for document in reading.documents]


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("docs.html", '<p>One<a href="#ftnt1">[1]</a></p><p><a href="#ftnt_ref1">[1]</a> No</p>', "One"),
        ("link.html", '<p>One <a href="#fnref1">two</a></p>', "One two"),
        ("wiki.html", '<p>One<sup class="reference">[note 1]</sup><div class="mw-references-wrap">No</div>', "One"),
        ("blog.html", "<div id=header>No</div><div>Offers</div><article>One two three</article>", "One two three"),
        ("blogs.html", "<article>One</article><article>two three four</article>", "One two three four"),
        ("wrapped.html", '<div class="page sidebar"><p>One</p></div><nav>No</nav>', "One"),
        ("wrapped.htm", '<div class="comments">No<main>One</main></div>', "One"),
        ("word.html", "<p>One<![if !supportLists]> <![endif]>two<![other[ no ]]></p>", "One two"),
        (
            "saved.mhtml",
            "From: <Saved by Blink>\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n"
            "Content-Transfer-Encoding: quoted-printable\n\n<blockquote>Caf=C3=A9 one</blockquote>\n--b--\n",
            "Café one",
        ),
        ("wordpad.rtf", r"{\rtf1 One \deleted no\deleted0 two \v no\plain three}", "One two three"),
        ("mac.rtf", r"{\rtf1\mac\ansicpg10000 caf\'8e}", "café"),
        (
            "word.xml",
            "<pkg:package><w:p><w:r><w:t>O</w:t></w:r><w:r><w:t>ne</w:t></w:r></w:p>"
            "<w:footnote><w:p><w:t>No</w:t></w:p></w:footnote></pkg:package>",
            "One",
        ),
        (
            "hidden.fodt",
            '<office:document><office:automatic-styles><style:style style:name="T1">'
            '<style:text-properties text:display="none"/></style:style></office:automatic-styles><office:body>'
            '<text:p>One<text:span text:style-name="T1">No</text:span></text:p></office:body></office:document>',
            "One",
        ),
        (
            "book.fb2",
            '<FictionBook><description>No</description><body><p>One<a type="note">1</a></p></body>'
            '<body name="notes"><p>No</p></body></FictionBook>',
            "One",
        ),
        ("body.eml", "Note: no headers.\n\nOne.", "Note: no headers. One."),
        ("memo.txt", "From: Ann\nTo: Ben\n\nOne.", "From: Ann To: Ben One."),
    ],
    ids=lambda value: value if len(value) < 13 else "",
)
def test_documents(name, data, expected):
    assert read(name, data) == [(None, expected)]


def message(*parts):
    whole = EmailMessage()
    whole["From"] = "Ann <ann@example.org>"
    whole.set_content(parts[0])
    for add, content, options in parts[1:]:
        add(whole, content, **options)
    return whole.as_bytes()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("17.", ANN),
        ("apple.emlx", f"{len(ANN)}  \n{ANN}<plist>No</plist>"),
        ("links.eml", mail("One<https://example.org/no>.[cid:image001.png@01D]")),
        ("notes.eml", mail(f"One.\n\n{'-' * 22} Forwarded by Ben/Sales on 10/16/2000 01:42 PM {'-' * 27}\n\nNo.")),
        ("chinese.eml", mail("One.\n\n发件人: Ben\n发送时间: 2024\n\nNo.")),
        ("blank.eml", message(" ", (EmailMessage.add_alternative, "<p>One.</p>", {"subtype": "html"}))),
        (
            "split.eml",
            message(
                "",
                (EmailMessage.add_attachment, "No.", {"filename": "a.txt"}),
                (EmailMessage.add_attachment, "One.", {"disposition": "inline"}),
            ),
        ),
    ],
    ids=lambda value: value if len(value) < 13 else "",
)
def test_mail(name, data):
    assert read(name, data) == [("Ann", "One.")]


@pytest.mark.parametrize("separator", ["From ", "From MAILER-DAEMON", "From - Mon Jan 01 00:00:00 2024"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_mailboxes(separator, end):
    box = f"{separator}\n{ANN}\n{separator}\n{BEN}".replace("\n", end)
    assert read("Inbox", box) == [("Ann", "One."), ("Ben", "Two.")]


@pytest.mark.parametrize(
    "table",
    [
        "Timestamp,Your name,Your essay\n9:00,Ann,One two three",
        "StudentName;essayText\nAnn;One two three",
        "author,text_length,body_text\nAnn,13,One two three",
        "name,author,comment,essay\nTides,Ann,ok,One two three",
        "Texts, by author\nauthor,text\nAnn,One two three\nauthor,text",
    ],
)
def test_table_headers(table):
    assert read("a.csv", table) == [("Ann", "One two three")]


def test_a_table_saved_as_txt():
    assert read("a.txt", "author,text\nAnn,One") == [("Ann", "One")]


def test_pdf_notes_above_a_running_foot_and_over_two_pages():
    first, second = "The harbour was quiet all through that long winter, and", "nobody came down to the boats at all."
    pages = [[first, ("1 A note that", 8), "A Year Afloat"], [second, ("goes on.", 8), "A Year Afloat"]]
    assert read("a.pdf", pdf(pages)) == [(None, f"{first} {second}")]


def test_a_notes_mark_goes_and_a_power_stays():
    runs = [("We left at noon.", 12), ("14", 7), (" It held 3 m", 12), ("2", 7), (" of sand.\n", 12)]
    assert [line.text for line in lines_without_marks([runs])[0]] == ["We left at noon. It held 3 m2 of sand."]


def test_small_type_without_a_number_is_no_note():
    pages = [["The harbour was quiet all through that long winter:", ("Not a sail in sight.", 8)]]
    assert read("a.pdf", pdf(pages))[0][1].endswith("Not a sail in sight.")
