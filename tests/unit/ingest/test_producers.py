"""What particular programs and archives put around an author's words."""

import zipfile
from io import BytesIO

import pytest

from specimens import docx, epub, mail, xlsx, zipped
from whowrote.ingest import read_files

TIDE = "The tide was out."


def read(name, data):
    reading = read_files([(name, data.encode() if isinstance(data, str) else data)])
    return [" ".join(each.text.split()) for each in reading.documents] + [each.message for each in reading.skipped]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"One \v no {\b never} no\v0 two {\v {\i no} no}three", "One two three"),
        (r"One {\mvf moved }two {\mvt moved} {\deleted {\b no}}", "One two moved"),
        (r"\deff1{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset204 B;}}\'e4\'e0 \f0 \'e9 \plain \'ed\'e5\'f2", "да é нет"),
        (r"{\fonttbl\f0\fcharset78 A;\f1\fcharset88 B;}\f0 \'93\'fa\'96\{ \f1 \'8b", "日本 č"),
        (r"\ansicpg1251 \'e4\'e0 \uc2\u26085\'93\'fa \uc0\u233 t\u233", "да 日 été"),
        (r"One{\header Head}{\*\footnote no}{\pict\bin3 }{}}{\*\unknown {\footnote no}} two", "One two"),
    ],
)
def test_rtf(body, expected):
    assert read("a.rtf", "{\\rtf1" + " " * body[0].isalpha() + body + "}") == [expected]


@pytest.mark.parametrize("style", ["Sumrio1", "Inhopg1", "Spistreci1", "11"])
def test_words_table_of_contents_in_any_language(style):
    body = f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>Ebb 1</w:t></w:r></w:p>'
    styles = f'<w:styles><w:style w:type="paragraph" w:styleId="{style}"><w:name w:val="toc 1"/></w:style></w:styles>'
    assert read("a.docx", docx(f"{body}<w:p><w:r><w:t>{TIDE}</w:t></w:r></w:p>", {"word/styles.xml": styles})) == [TIDE]


def members(data):
    archive = zipfile.ZipFile(BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def test_a_strict_workbook():
    parts = {
        name: part.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/"
        ).replace(b"schemas.openxmlformats.org/officeDocument/2006/", b"purl.oclc.org/ooxml/officeDocument/")
        for name, part in members(xlsx([["author", "text"], ["Ann", TIDE]])).items()
    }
    assert read("a.xlsx", zipped(parts)) == [TIDE]


@pytest.mark.parametrize("folder", ["Ann/Tides.epub", "Ann/Tides"])
def test_an_unpacked_epub_is_one_book(folder):
    book = epub("<p>One.</p>", "<p>Two.</p>")
    for files in ([(f"{folder}/{name}", part) for name, part in members(book).items()], [(f"{folder}.zip", book)]):
        reading = read_files([*files, ("Bo/Rain.txt", b"Rain.")])
        assert [(d.author, d.title, d.text) for d in reading.documents] == [
            ("Ann", "Tides", "One.\n\nTwo."),
            ("Bo", "Rain", "Rain."),
        ]


@pytest.mark.parametrize(("first", "last", "kind"), [("title", "about", "other"), ("front", "rights", "titlepage")])
def test_an_epubs_landmarks_and_wikisources_pages(first, last, kind):
    pages = {first: "Exported today", "one": TIDE, last: "Made by volunteers"}
    items = "".join(f'<item id="{name}" href="{name}.xhtml"/>' for name in pages)
    spine = "".join(f'<itemref idref="{name}"/>' for name in pages)
    links = f'<a href="../{first}.xhtml" epub:type="{kind}">A</a><a epub:type="copyright-page" href="../{last}.xhtml">'
    parts = {
        "book/book.opf": f'<package>{items}<item id="n" href="n/n.xhtml" properties="nav"/>{spine}</package>',
        "book/n/n.xhtml": links,
        **{f"book/{name}.xhtml": f"<p>{text}</p>" for name, text in pages.items()},
    }
    assert read("a.epub", epub(others=parts)) == [TIDE]


NOTES = '<p>Chapter Notes</p><blockquote class="userstuff"><p>Thanks!</p></blockquote>'
PREFACE = '<div id="preface"><a href="http://archiveofourown.org/works/1">Posted</a><dl><dt>Rating</dt></dl></div>'


def test_archive_of_our_own():
    chapter = f'<div class="meta group"><h2>Chapter</h2>{NOTES}</div><div class="userstuff"><p>{TIDE}</p></div>'
    download = f'{PREFACE}<div id="chapters" class="userstuff">{chapter * 2}</div><div id="afterword">Comment!</div>'
    assert read("a.html", download) == [f"{TIDE} {TIDE}"]
    work = f'<div class="userstuff module"><h3 class="landmark heading">Chapter Text</h3><p>{TIDE}</p></div>'
    assert read("a.html", f'<dl class="work meta"><dt>Rating</dt></dl><div id="chapters">{work}</div>Kudos') == [TIDE]
    converted = f'<div class="userstuff1" id="chapters">{NOTES}<div class="userstuff2"><p>{TIDE}</p></div></div>'
    assert read("a.epub", epub(PREFACE, converted)) == [TIDE]


def test_aozora():
    legend = "-" * 50 + "\r\n【テキスト中に現れる記号について】\r\n\r\n《》：ルビ\r\n" + "-" * 50
    work = "［＃２字下げ］今朝《けさ》は｜大雨《おおあめ》が降った。※［＃「木＋世」、第3水準1-85-56］"
    text = f"雨\r\n作者\r\n\r\n{legend}\r\n{work}\r\n\r\n底本：「雨」\r\n入力：某\r\n"
    page = (
        '<h1>雨</h1><div class="main_text"><ruby>今朝<rt>けさ</rt></ruby>は大雨が降った。<span class="notes">［＃改丁］'
    )
    assert read("a.txt", text.encode("cp932")) == read("a.html", f"{page}</span></div><div>底本：「雨」</div>")
    assert read("a.txt", text) == ["今朝は大雨が降った。"]
    assert read("a.txt", "我读了《红楼梦》。") == ["我读了《红楼梦》。"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The tide[a][b] was [sic] out.\r\n[a]Which?\r\nSay more.\r\n[b]Agreed.", "The tide was [sic] out."),
        ("The tide[1] was out[a].\n________________ \n[1] A note.\n[a]Weak.", TIDE),
        ("Choose [a] or [b].\n[a] Tea\n[b] Milk", "Choose [a] or [b]. [a] Tea [b] Milk"),
    ],
)
def test_google_docs_notes_and_comments(text, expected):
    assert read("a.txt", text) == [expected]


def test_google_docs_web_page():
    comment = '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>Which?</p><p>Say more.</p></div>'
    assert read("a.html", f'<p>The tide<sup><a href="#cmnt1">[a]</a></sup> was out.</p>{comment}') == [TIDE]


@pytest.mark.parametrize("markup", ["<mets:mets><a>Scan 1</a></mets:mets>", "<document><charParams>T</charParams>"])
def test_other_ocr_files_are_refused_by_name(markup):
    assert "METS or FineReader" in read("a.xml", markup)[0]


def test_gutenbergs_notice_between_acts():
    notice = "<<THIS ELECTRONIC VERSION OF THE PLAY IS\nPROVIDED WITH PERMISSION.>>"
    assert read("a.txt", f"{TIDE}\n\n{notice}\n\n{TIDE}") == [f"{TIDE} {TIDE}"]


@pytest.mark.parametrize(
    "rest",
    [
        "Lähettäjä: Bo\nLähetetty: 3. maaliskuuta\nAihe: x\n\nOld.",
        "-----Ursprungligt meddelande-----\nFrån: Bo\nSkickat: i går\n\nOld.",
        "Saatja: Bo <bo@example.org>\nSaadetud: 3. märts 2026 18:12\nAdressaat: Ann\nTeema: x\n\nOld.",
        "tir. 3. mar. 2026 kl. 18:12 skrev Bo <\nbo@example.org>:\n\n> Old.",
        "ti 3.3.2026 klo 18.12 Bo <bo@example.org> kirjoitti:\n\nOld.",
        "Skickat från min iPhone",
        "DISCLAIMER\n\nThis e-mail is confidential. If you are not the intended\nrecipient, notify the sender.",
        "Diese E-Mail ist vertraulich. Haben Sie sie irrtümlich erhalten, informieren Sie den Absender.",
        "CAUTION: This email originated from outside the school.\nDo not open attachments.",
    ],
)
def test_what_follows_a_mails_own_words(rest):
    assert read("a.eml", mail(f"{TIDE}\n\n{rest}\n")) == [TIDE]


@pytest.mark.parametrize(
    "own",
    ["I sent this message in error. Sorry!", "What: a walk\nWhen: 3 March 2026 18:00\nWhere: the pier\nWho: all"],
)
def test_a_mails_own_words_may_look_like_the_rest(own):
    assert read("a.eml", mail(f"Hello.\n\n{own}\n\n{TIDE}")) == [" ".join(f"Hello. {own} {TIDE}".split())]


@pytest.mark.parametrize(
    "header",
    [
        "From:\tAnn Lee\nSent:\tMonday, March 2, 2026 6:12 PM\nTo:\tBo\nSubject:\tRE: x",
        "Von:\tAnn Lee <ann@example.org>\nGesendet:\tMontag\nAn:\tBo\nBetreff:\tAW: x",
        "Subject: Re: x\nFrom: Ann Lee <ann@example.org>\nDate: 02/03/2026\nTo: Bo",
    ],
)
def test_mail_saved_as_text(header):
    saved = f"{header}\n\n{TIDE}\n\n{header}\n\nOld.".replace("\n", "\r\n")
    (document,) = read_files([("a.txt", saved.encode("utf-16"))]).documents
    assert document.author == "Ann Lee"
    assert document.text.startswith(TIDE) and "Old" not in document.text


def test_a_memo_is_not_mail():
    assert read("a.txt", f"To: All\nFrom: Ann\nDate: 2 March\n\n{TIDE}") == [f"To: All From: Ann Date: 2 March {TIDE}"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ass", "[Script Info]\nScriptType: v4.00+"),
        ("a.txt", "1\r\n00:00:01,000 --> 00:00:02,000\r\nHello."),
        ("a.txt", "WEBVTT\n\n00:01.000 --> 00:02.000\nHello."),
        ("a.txt", "0:00:01.000,0:00:02.000\nHello."),
        ("a.xml", '<tt><body><p begin="1s">Hello.</p></body></tt>'),
    ],
)
def test_subtitles_are_refused_by_name(name, text):
    assert "subtitles" in read(name, text)[0].lower()


def test_alto():
    def block(*lines):
        return f"<TextBlock>{''.join(f'<TextLine>{line}</TextLine>' for line in lines)}</TextBlock>"

    first = block('<String CONTENT="The"/><SP/><String CONTENT="ti" SUBS_TYPE="HypPart1"/><HYP CONTENT="-"/>')
    second = block('<String CONTENT="de"/><String CONTENT="was"/>', '<String CONTENT="out."/>')
    head = block('<String CONTENT="12"/>')
    page = f"<Page><TopMargin>{head}</TopMargin><PrintSpace>{first}<ComposedBlock>{second}</ComposedBlock></PrintSpace>"
    assert read("a.xml", f"<alto><Description>pixel</Description><Layout>{page}</Page></Layout></alto>") == [TIDE]


def test_page():
    def text(words):
        return f"<TextEquiv><Unicode>{words}</Unicode></TextEquiv>"

    order = '<RegionRefIndexed index="1" regionRef="a"/><RegionRefIndexed index="0" regionRef="b"/>'
    line = f"<TextLine><Word>{text('The')}</Word>{text('The tide')}{text('The tile')}</TextLine>"
    regions = (
        f'<TextRegion id="a">{text("was out.")}</TextRegion><TextRegion id="b">{line}{text("The tide")}</TextRegion>'
        f'<TextRegion id="c" custom="structure {{type:page-number;}}">{text("12")}</TextRegion>'
    )
    assert read("a.xml", f"<PcGts><Creator>A program</Creator><Page>{order}{regions}</Page></PcGts>") == [TIDE]
