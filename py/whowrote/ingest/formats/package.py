"""Formats that are zips inside, told apart by what they hold."""

import zipfile
from io import BytesIO

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats import docx, epub, odt, xlsx
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.zips import read_member


def read(data: bytes) -> list[Piece]:
    archive = zipfile.ZipFile(BytesIO(data))
    limits.check_file_size(sum(info.file_size for info in archive.infolist() if "media/" not in info.filename))
    names = archive.namelist()
    kind = read_member(archive, "mimetype") if "mimetype" in names else b""
    if "META-INF/container.xml" in names:
        return epub.read(archive)
    if b"opendocument.text" in kind:
        return odt.read(archive)
    if any(name.startswith("word/") for name in names):
        return docx.read(archive)
    if "xl/workbook.xml" in names:
        return xlsx.read(archive, data)
    remedy = "Save it as .xlsx or .csv" if b"spreadsheet" in kind else "Export it as .docx or .pdf, or name a zip .zip"
    raise WhowroteError("unsupported", f"is not a text format that is read. {remedy}.")
