"""A text as a file of each format."""

import csv
import io
from xml.sax.saxutils import escape

import openpyxl

from sitebuild.files import zipped


def paragraphs(text, pattern):
    return "".join(pattern.format(escape(" ".join(part.split()))) for part in text.split("\n\n"))


def docx(text):
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = paragraphs(text, "<w:p><w:r><w:t>{}</w:t></w:r></w:p>")
    document = f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>'
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
    links = f'<Relationships><Relationship Id="a" Type="{kind}" Target="word/document.xml"/></Relationships>'
    return zipped({"[Content_Types].xml": "<Types/>", "_rels/.rels": links, "word/document.xml": document})


def odt(text):
    namespaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "text"))
    body = f"<office:body><office:text>{paragraphs(text, '<text:p>{}</text:p>')}</office:text></office:body>"
    content = f"<office:document-content {namespaces}>{body}</office:document-content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def html(text):
    return f'<html><head><meta charset="utf-8"/></head><body>{paragraphs(text, "<p>{}</p>")}</body></html>'


def tei(text):
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{paragraphs(text, "<p>{}</p>")}</body></text></TEI>'


def epub(text):
    container = '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>'
    item = '<item id="one" href="one.xhtml" media-type="application/xhtml+xml"/>'
    package = f'<package><manifest>{item}</manifest><spine><itemref idref="one"/></spine></package>'
    parts = {"META-INF/container.xml": container, "book.opf": package, "one.xhtml": html(text)}
    return zipped({"mimetype": "application/epub+zip", **parts})


def rows(text):
    """A spreadsheet's cell holds 32,767 characters, so a long text takes several rows."""
    parts = text.split("\n\n")
    cells = ("\n\n".join(parts[first : first + 20]) for first in range(0, len(parts), 20))
    return [("author", "title", "text"), *(("Ann", f"Row {number}", cell) for number, cell in enumerate(cells))]


def delimited(text, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows(text))
    return file.getvalue()


def rtf(text):
    escaped = "".join(chr(byte) if byte < 128 else rf"\'{byte:02x}" for byte in text.encode("cp1252"))
    return r"{\rtf1\ansi " + escaped.replace("\n\n", r"\par ") + "}"


def xlsx(text):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows(text):
        workbook.active.append(row)
    workbook.save(file)
    return file.getvalue()


def pdf(browser, text):
    printer = browser.new_page()
    printer.set_content(html(text))
    printed = printer.pdf()
    printer.close()
    return printed


def mail(text):
    return f"From: Ann <ann@example.org>\nSubject: Note\nContent-Type: text/plain; charset=utf-8\n\n{text}\n"


def every_format(browser, text):
    """For paragraphs of text in Windows-1252, without braces or backslashes."""
    return {
        "a.txt": text.encode("cp1252"),
        "b.docx": docx(text),
        "c.odt": odt(text),
        "d.rtf": rtf(text),
        "e.pdf": pdf(browser, text),
        "f.epub": epub(text),
        "g.html": html(text),
        "h.xml": tei(text),
        "i.md": f"*{text}*",
        "j.eml": mail(text),
        "k.mbox": "From ann@example.org Mon Jan  1 10:00:00 2024\n" + mail(text),
        "l.csv": delimited(text, ","),
        "m.tsv": delimited(text, "\t"),
        "n.xlsx": xlsx(text),
        "o.zip": zipped({"o.txt": text.encode("utf-16")}),
    }
