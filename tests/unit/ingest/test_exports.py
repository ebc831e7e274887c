"""Files as particular programs write them."""

from email.message import EmailMessage

import pytest

from specimens import docx, mail, mbox, pdf, tei
from whowrote.ingest import read_files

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
        ("unended.html", "<p>One</p>" + "<a b " * 40_000, "One"),
        ("comment.html", "<p>One <!--->two</br>three &", "One two three &"),
        ("open.html", "<p class=footnote><i>No<p>One", "One"),
        ("year.html", '<p>In <a href="#y">1984</a>', "In 1984"),
        ("replies.html", "<p>One</p><ol class=commentlist><li>No</ol><div class=comment-respond>No</div>", "One"),
        ("layout.html", f'<div class="with sidebar"><p>{"One " * 80}</div><p>End', "One " * 80 + "End"),
        ("short.html", f"<div class=sidebar>{'<p>No' * 200}</div><p>One", "One"),
        ("pandoc.qmd", "---\n# a\ntitle: No\n---\n# One {#no}\n\ntwo^[No [no](a).] {three}", "One two {three}"),
        ("columns.rtf", r"{\rtf1 One\column two}", "One two"),
        ("list.xml", tei("<item>One</item><item>two</item><p>th¬<lb/>ree</p>"), "One two three"),
        (
            "deleted.fodt",
            '<office:document><office:body><text:tracked-changes><text:changed-region text:id="d"><text:deletion/>'
            "</text:changed-region></text:tracked-changes><text:p>One "
            '<text:change-start text:change-id="d"/>No<text:change-end text:change-id="d"/>'
            '<text:change-start text:change-id="i"/>two</text:p></office:body></office:document>',
            "One two",
        ),
        (
            "form.docx",
            docx(
                "<w:sdt><w:showingPlcHdr/><w:sdtContent><w:p><w:t>Click here</w:t></w:p></w:sdtContent></w:sdt>"
                "<w:sdt><w:sdtContent><w:p><w:t>One</w:t></w:p></w:sdtContent></w:sdt>"
            ),
            "One",
        ),
        (
            "export.docx",
            docx(
                '<w:p><w:t>One</w:t></w:p><w:altChunk r:id="a"/><w:p><w:t>three</w:t></w:p>',
                {"word/_rels/document.xml.rels": '<R Id="a" Target="/word/a.html"/>', "word/a.html": "<p>two"},
            ),
            "One two three",
        ),
        ("essay.txt", "Three things:\nauthor, text, and reader.", "Three things: author, text, and reader."),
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
        ("list.eml", mail(f"One.\n{'_' * 47}\nharbour mailing list\nharbour@example.org")),
        ("archive.eml", "From: ann at example.org (Ann)\n\nOne.\n------- next part -------\nNo."),
        (
            "pgp.eml",
            mail("-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\nOne.\n-----BEGIN PGP SIGNATURE-----\nNo"),
        ),
        ("padded.eml", "From: Ann\nContent-Transfer-Encoding: quoted-printable\n\nO= \nne."),
        ("old-mac.eml", "From: Ann\rContent-Transfer-Encoding: quoted-printable\r\rO=\rne."),
        ("signed.eml", "From: Ann\n\nOne.\n--  \nNo."),
        ("unmarked.eml", mail("One.\n\nOn March 4, 2024, Ben wrote:\n\nNo.")),
        ("below.eml", mail("<p>On 4 Mar, at 10:00, Ben wrote:<blockquote>No</blockquote>One.", subtype="html")),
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


def test_a_date_in_a_story_starts_no_reply():
    story = "On 4 May 1790 he wrote to his sister:\n\nDear Jane."
    assert read("a.eml", mail(story)) == [("Ann", " ".join(story.split()))]


def test_a_senders_name_in_an_old_encoding():
    assert read("a.eml", "From: Jörg Müller <j@example.org>\n\nOne.".encode("cp1252")) == [("Jörg Müller", "One.")]


@pytest.mark.parametrize("sender", ["{} via Harbours <list@example.org>", "{} <notifications@example.org>"])
def test_those_who_write_through_one_address_stay_apart(sender):
    box = mbox(mail("One.", sender.format("Ann")), mail("Two.", sender.format("Ben")))
    assert read("a.mbox", box) == [("Ann", "One."), ("Ben", "Two.")]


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
        "author_gender,name,text\nF,Ann,One two three",
        "author_age,Post author,text\n30,Ann,One two three",
        "name,author,comment,essay\nTides,Ann,ok,One two three",
        "Texts, by author\nauthor,text\nAnn,One two three\nauthor,text",
    ],
)
def test_table_headers(table):
    assert read("a.csv", table) == [("Ann", "One two three")]


@pytest.mark.parametrize("header", ["First name,Last name", "author_first_name,author_last_name", "Prénom,Nom"])
def test_a_name_in_two_columns(header):
    assert read("a.csv", f"{header},text\nAnn,Lee,One\nAnn,Wu,Two") == [("Ann Lee", "One"), ("Ann Wu", "Two")]


def test_a_cell_with_tags_may_also_compare():
    assert read("a.csv", "text\nOne<br>x<y and so on") == [(None, "One x<y and so on")]


def test_a_table_saved_as_txt():
    assert read("a.txt", "author,text\nAnn,One") == [("Ann", "One")]


def test_pdf_notes_above_a_running_foot_and_over_two_pages():
    first, second = "The harbour was quiet all through that long winter, and", "nobody came down to the boats at all."
    pages = [[first, ("1 A note that", 8), "A Year Afloat"], [second, ("goes on.", 8), "A Year Afloat"]]
    assert read("a.pdf", pdf(pages)) == [(None, f"{first} {second}")]


def test_small_type_without_a_number_is_no_note():
    pages = [["The harbour was quiet all through that long winter:", ("Not a sail in sight.", 8)]]
    assert read("a.pdf", pdf(pages))[0][1].endswith("Not a sail in sight.")
