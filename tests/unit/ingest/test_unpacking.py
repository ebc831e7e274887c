"""A bad file, link or folder costs only itself."""

import struct
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import pytest

from specimens import zipped
from whowrote.ingest import limits, read_files, read_paths


def outcome(reading):
    return [document.title for document in reading.documents], [finding.code for finding in reading.skipped]


@pytest.mark.parametrize(("large", "code"), [("film.mp4", "binary"), ("data.bin", "too-large")])
def test_a_large_zip_is_read_only_where_its_texts_are(monkeypatch, tmp_path, large, code):
    monkeypatch.setattr(limits, "BATCH_BYTES", 500_000)
    monkeypatch.setattr(limits, "FILE_BYTES", 300_000)
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for name, content in {"a.txt": "One.", large: bytes(900_000), "b.txt": "Two."}.items():
            archive.writestr(name, content)
    data, asked = (tmp_path / "all.zip").read_bytes(), []

    class Upload:
        size = len(data)

        def read(self, start, end):
            asked.append(end - start)
            return data[start:end]

    assert outcome(read_files([("all.zip", Upload()), ("c.txt", b"Three.")])) == (["a", "b", "c"], [code])
    assert sum(asked) < len(data) / 2
    assert outcome(read_paths([tmp_path / "all.zip"])) == (["a", "b"], [code])


def test_looping_links_and_closed_folders_are_skipped(monkeypatch, tmp_path):
    (tmp_path / "a.txt").write_text("One.")
    (tmp_path / "closed").mkdir()
    (tmp_path / "itself").symlink_to("itself")
    (tmp_path / "up").symlink_to(".")
    listing = Path.iterdir

    def guarded(path):  # Permissions do not bind the administrator, as whom tests may run.
        if path.name == "closed":
            raise PermissionError(13, "Permission denied", str(path))
        return listing(path)

    monkeypatch.setattr(Path, "iterdir", guarded)
    assert outcome(read_paths([tmp_path])) == (["a"], ["unreadable", "unreadable"])


def test_a_locked_zip_gets_one_message():
    locked = zipped({"a.txt": "One.", "b.txt": "Two."}).replace(b"\x14\x00\x00\x00\x08", b"\x14\x00\x01\x00\x08")
    assert outcome(read_files([("all.zip", locked), ("c.txt", b"Three.")])) == (["c"], ["password"])


def test_a_zips_unicode_path_field_is_believed():
    info, buffer = zipfile.ZipInfo("Bront#.txt"), BytesIO()
    field = struct.pack("<BI", 1, zlib.crc32(b"Bront\x89.txt")) + "Brontë.txt".encode()
    info.extra = struct.pack("<HH", 0x7075, len(field)) + field
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(info, "One.")
    assert outcome(read_files([("a.zip", buffer.getvalue().replace(b"Bront#", b"Bront\x89"))])) == (["Brontë"], [])


def test_stylos_output_is_not_read():
    names = "classify_config oppose_config freq_table_primary_set words_preferred distance_table_100mfw_0c"
    files = [(f"{name}.txt", b"the and of") for name in names.split()]
    files += [("corpus_CA_100_MFWs_Culled_0__Classic Delta_EDGES.csv", b"Source,Target"), ("Ann_Tides.txt", b"One.")]
    assert outcome(read_files(files)) == (["Tides"], [])
