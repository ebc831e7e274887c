import random
import zipfile
from io import BytesIO

import pytest
from hypothesis import given, strategies as st

import specimens
from specimens import epub, pdf, tei, zipped
from whowrote.errors import WhowroteError
from whowrote.ingest import limits, read_files, read_paths

FILES = specimens.in_every_format(["The tide was out, and we walked.", "Nobody else had come so far."])
COMPOUND = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)
LAUGHS = '<!DOCTYPE TEI [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;"><!ENTITY c "&b;&b;&b;">]>'
DRM = {"META-INF/encryption.xml": '<encryption><CipherReference URI="book/part%200.xhtml"/></encryption>'}


@pytest.mark.parametrize(
    ("name", "data", "code", "hint"),
    [
        ("a.txt", b"", "empty", "no words"),
        ("a.pdf", b"", "empty", "no words"),
        ("a.txt", b" \n... ", "empty", "no words"),
        ("a.txt", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary", "image"),
        ("a.doc", COMPOUND, "legacy", ".docx"),
        ("a.xls", COMPOUND, "legacy", ".xlsx"),
        ("a.docx", COMPOUND + "EncryptedPackage".encode("utf-16-le"), "password", "password"),
        ("a.pdf", pdf([[], []]), "scan", "OCR"),
        ("a.epub", epub("<p>Locked</p>", others=DRM), "password", "DRM"),
        ("a.pptx", zipped({"ppt/slide.xml": "<a/>"}), "unsupported", ".pdf"),
        ("a.css", b"p { color: red }", "unsupported", ".txt"),
        ("a.tar.gz", b"\x1f\x8b", "unsupported", "Unpack"),
        ("a.gdoc", b'{"doc_id": "abc"}', "unsupported", "link"),
        ("a.csv", b"author,essay,comment\nAnn,One two,Very good\n", "ambiguous", "columns 2 and 3"),
        ("a.csv", b"Ann,A short story\nBen,Three four\n", "no-header", "author, title and text"),
        ("a.zip", zipped({".DS_Store": "x"}), "empty", "empty"),
        ("a.csv", b"Ann,One two\nBen,Three four\n", "no-header", "author, title and text"),
        ("a.csv", b"author,text\nAnn,One\nBen,Two, three\n", "ragged", "line 3"),
        ("a.csv", b'author,text\nAnn,"One\nBen,Two\n', "ragged", "line 2"),
        ("a.xml", b"<post>\nAT&T rules</post>", "damaged", "line 2"),
        ("a.xml", tei("<p>&c;</p>", LAUGHS), "entities", "entities"),
        ("a.xml", tei("<hi>" * 1001 + "deep" + "</hi>" * 1001), "too-deep", "1,000"),
        *(
            (f"a.{s}", FILES[s][:-25], "damaged", "cut short")
            for s in ("docx", "odt", "epub", "xlsx", "zip", "xml", "rtf")
        ),
        ("a.pdf", FILES["pdf"][:300], "damaged", "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause_and_the_others_still_load(name, data, code, hint):
    reading = read_files([(name, data), ("good.txt", b"Fine words.")])
    (skipped,) = reading.skipped
    assert [document.name for document in reading.documents] == ["good.txt"]
    assert (skipped.code, skipped.message.split()[0]) == (code, name)
    assert hint in skipped.message


def test_a_file_in_two_encodings_is_mended_or_pointed_out():
    sentence = "“It’s late,” she said, and left the café. " * 9
    files = [("a.txt", sentence.encode() + sentence.encode("cp1252")), ("b.txt", sentence.encode() * 2)]
    mixed, sound = read_files(files).documents
    assert mixed.text == sound.text
    reading = read_files(files, clean=False)
    assert [(finding.code, finding.message.split()[0]) for finding in reading.skipped] == [("garbled", "a.txt")]


def test_an_external_entity_is_not_fetched(tmp_path):
    (tmp_path / "other.txt").write_text("private")
    prolog = f'<!DOCTYPE TEI [<!ENTITY other SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    (document,) = read_files([("a.xml", tei("<p>Mine &other;</p>", prolog))]).documents
    assert document.text == "Mine"
    assert "entities" in [removal.kind for removal in document.removed]


def test_a_file_past_the_limit_is_never_read():
    class Huge:
        size = limits.FILE_BYTES + 1

        def read(self):
            pytest.fail("it was read")

    assert read_files([("film.txt", Huge())]).skipped[0].code == "too-large"


def test_limits_on_a_batch(monkeypatch):
    monkeypatch.setattr(limits, "BATCH_BYTES", 10_000)
    monkeypatch.setattr(limits, "TEXTS", 3)
    reading = read_files([("all.zip", zipped({"a.txt": "a " * 4000, "b.txt": "b " * 3000, "c.txt": "words"}))])
    assert [document.name for document in reading.documents] == ["b.txt", "c.txt"]
    (finding,) = reading.skipped
    assert finding.message.startswith("“a.txt” was left out, since the files pass the limit")
    with pytest.raises(WhowroteError, match="pass the limit of 3 texts"):
        read_files([("all.zip", zipped(dict.fromkeys("abcd", "words")))])


def test_zips_nest_only_so_deep():
    data = zipped({"a.txt": "words"})
    for _ in range(limits.ARCHIVE_DEPTH - 1):
        data = zipped({"inner.zip": data})
    assert read_files([("a.zip", data)]).documents
    assert read_files([("a.zip", zipped({"inner.zip": data}))]).skipped[0].code == "too-deep"


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(WhowroteError, match="nowhere cannot be opened"):
        read_paths([tmp_path / "nowhere"])


def test_names_are_one_line_without_control_codes():
    (document,) = read_files([("a.csv", b'author,text\n"A\x1b[2J\nB",' + b"Some words. " * 40)]).documents
    assert document.author == "A [2J B"


def mutated(data, chance):
    """Damage the bytes, or in a zip mostly those of one of its files."""
    if data.startswith(b"PK") and chance.random() < 0.8:
        archive = zipfile.ZipFile(BytesIO(data))
        parts = {name: archive.read(name) for name in archive.namelist()}
        name = chance.choice(list(parts))
        return zipped(parts | {name: mutated(b" " + parts[name], chance)[1:]})
    for _ in range(chance.randint(1, 4)):
        start, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        patch = chance.choice([b"", chance.randbytes(2), data[other : other + 30] * chance.choice([1, 50])])
        data = data[:start] + patch + data[start + chance.choice([0, 1, 8]) :]
    return data


@pytest.mark.parametrize("suffix", FILES)
@given(seed=st.integers())
def test_damaged_files_give_documents_or_one_line(suffix, seed):
    reading = read_files([(f"a.{suffix}", mutated(FILES[suffix], random.Random(seed)))])
    assert reading.documents or reading.skipped
    assert all(document.text.encode() for document in reading.documents)
    assert all(finding.message.isprintable() for finding in reading.skipped)
