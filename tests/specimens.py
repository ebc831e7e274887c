"""Small files of every format, made from the paragraphs given."""

import csv
import io
import textwrap
import zipfile
from email.message import EmailMessage
from html import escape

from openpyxl import Workbook

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def tagged(paragraphs, template="<p>{}</p>"):
    return "".join(template.format(escape(paragraph)) for paragraph in paragraphs)


def docx(body, others=None):
    link = '<Relationship Type="http://example.org/officeDocument" Target="word/document.xml"/>'
    document = f"<w:document {WORD}><w:body>{body}</w:body></w:document>"
    parts = {"_rels/.rels": f"<Relationships>{link}</Relationships>", "word/document.xml": document}
    return zipped(parts | (others or {}))


def odt(body):
    content = f"<office:document-content><office:body>{body}</office:body></office:document-content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def epub(*chapters, others=None):
    """The zip lists the chapters backwards, so only the spine gives their order."""
    numbers = range(len(chapters))
    items = "".join(f'<item id="c{n}" href="part%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in numbers)
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/book.opf"/></container>',
            "book/book.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **{f"book/part {n}.xhtml": f"<html><body>{chapters[n]}</body></html>" for n in reversed(numbers)},
            **(others or {}),
        }
    )


def tei(body, prolog=""):
    return (
        f"{prolog}<TEI><teiHeader><title>Catalogue</title></teiHeader><text><body>{body}</body></text></TEI>".encode()
    )


def pdf(pages):
    """Each page is a list of lines, and a line is a string or (string, type size)."""
    sized = ([(line, 11) if isinstance(line, str) else line for line in page] for page in pages)
    line = "BT /F1 {} Tf 50 {} Td <{}> Tj ET"
    return drawn(
        [
            " ".join(
                line.format(size, 800 - 14 * n, text.encode("cp1252").hex()) for n, (text, size) in enumerate(page)
            )
            for page in sized
        ]
    )


def drawn(streams, letters=""):
    """A PDF from each page's drawing commands. With `letters`, its a, b, c… stand for those, half an em wide."""
    pairs = " ".join(f"<{97 + n:02x}> <{letter.encode('utf-16-be').hex()}>" for n, letter in enumerate(letters))
    meanings = f"begincmap {len(letters)} beginbfchar {pairs} endbfchar endcmap"
    own = f"/ToUnicode {4 + 2 * len(streams)} 0 R /FirstChar 32 /LastChar 126 /Widths [{'500 ' * 95}]"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(streams)} /Kids [{' '.join(f'{4 + 2 * n} 0 R' for n in range(len(streams)))}] >>",
        f"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding {own if letters else ''} >>",
    ]
    for stream in streams:
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {len(objects) + 2} 0 R "
            "/Resources << /Font << /F1 3 0 R >> >> >>"
        )
        objects.append(f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream")
    objects.append(f"<< /Length {len(meanings)} >>\nstream\n{meanings}\nendstream")
    file, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    trailer = f"trailer << /Size {size} /Root 1 0 R >>\nstartxref\n{len(file)}\n%%EOF\n"
    return f"{file}xref\n0 {size}\n{table}{trailer}".encode()


def mail(body, sender="Ann <ann@example.org>", subtype="plain"):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, "News"
    message.set_content(body, subtype=subtype)
    return message.as_bytes()


def mbox(*messages):
    return b"\n".join(b"From someone Mon Mar  4 10:30:00 2024\n" + message for message in messages)


def delimited(rows, separator=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows(rows)
    return buffer.getvalue().encode()


def xlsx(rows):
    workbook, buffer = Workbook(), io.BytesIO()
    for row in rows:
        workbook.active.append(row)
    workbook.save(buffer)
    return buffer.getvalue()


def in_every_format(paragraphs, author="Ann"):
    """The same Latin-script text by suffix. Mail and tables name the author."""
    text = "\n\n".join(paragraphs)
    lines = textwrap.wrap(text, 80, break_on_hyphens=False)
    rows = [["author", "title", "text"], [author, "Work", text]]
    rich = "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in text).replace("\n\n", "\\par ")
    letter = mail(text, f"{author} <writer@example.org>")
    return {
        "txt": text.encode(),
        "md": text.encode(),
        "html": f"<!doctype html><title>Tab</title>{tagged(paragraphs)}".encode(),
        "xml": tei(tagged(paragraphs)),
        "docx": docx(tagged(paragraphs, "<w:p><w:r><w:t>{}</w:t></w:r></w:p>")),
        "odt": odt(tagged(paragraphs, "<text:p>{}</text:p>")),
        "rtf": f"{{\\rtf1\\ansi {rich}}}".encode(),
        "pdf": pdf([lines[start : start + 50] for start in range(0, len(lines), 50)]),
        "epub": epub(*(tagged([paragraph]) for paragraph in paragraphs)),
        "eml": letter,
        "mbox": mbox(letter),
        "csv": delimited(rows),
        "tsv": delimited(rows, "\t"),
        "xlsx": xlsx(rows),
        "zip": zipped({f"{author}/Work.txt": text}),
    }
