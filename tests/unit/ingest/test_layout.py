import pytest

from specimens import mail, zipped
from whowrote.ingest import read_files, read_paths


def read(paths):
    return read_files([(path, b"Some words.") for path in paths.split()]).documents


@pytest.mark.parametrize(
    ("paths", "authors"),
    [
        ("Ann/a.txt Ben/b.txt", "Ann Ben"),
        ("all/books/Ann/early/a_b.txt all/books/Ben/b.txt all/books/README", "Ann Ben None"),
        ("Ann_Tides.txt Ben_Hills_2.txt", "Ann Ben"),
        ("all/Ann_Tides.txt all/Ben_Hills.txt", "Ann Ben"),
        ("all/ann_1.txt all/ann_2.txt all/ben_1.txt", "ann ann ben"),
        ("all/Ann_Hills.txt all/Ann_Tides.txt", "Ann Ann"),
        ("Ann/Hills_12.txt Ann/Tides_7.txt", "Ann Ann"),
        ("Ann/Salt_and_Sand.txt Ann/Wind_and_Rain.txt", "Ann Ann"),
        ("Ann/essay_1.txt Ann/essay_2.txt Ann/letter_1.txt", "Ann Ann Ann"),
        ("known/Ann/Sea_One.txt known/Ann/Sky_Two.txt", "Ann Ann"),
        ("study/corpus/Ann_A.txt study/corpus/Ben_B.txt study/wordlist.txt", "Ann Ben"),
        ("Ann_12_assignsubmission_file_/a.txt Ann_34_assignsubmission_file_/b.txt", "Ann Ann"),
        ("Essay_1_ann_attempt_2024-03-04-10-00-00_a.txt Essay_1_ben_attempt_2024-03-04-11-00-00_b.txt", "ann ben"),
        ("submissions/leeann_123_456_a.txt submissions/wuben_LATE_124_457_b.txt", "leeann wuben"),
        ("Ann/IMG_20240304_103000_1.txt Ben/b.txt", "Ann Ben"),
        ("x/reference_set/Ann_A.txt x/test_set/Ben_B.txt", "Ann Ben"),
        ("Ann/post.html Ann/post_files/advert.html Ben/old_files/b.txt", "Ann Ben"),
        ("a.txt 2024_03.txt", "None None"),
        ("Ann/a.txt ann/b.txt", "Ann Ann"),
        ("Ann/a.txt Ann/.DS_Store Ann/~$a.docx __MACOSX/Ann/._a.txt Ann/Thumbs.db", "Ann"),
    ],
)
def test_authors_are_guessed_from_paths(paths, authors):
    assert " ".join(str(document.author) for document in read(paths)) == authors


def test_stylos_sets_give_the_sides():
    found = read("x/primary_set/Ann_Tides.txt x/secondary_set/Ben_Mr.Hill.txt")
    assert [(d.author, d.title, d.side) for d in found] == [("Ann", "Tides", "known"), ("Ben", "Mr.Hill", "questioned")]


def test_each_zip_has_its_own_layout():
    files = [("Ann.zip", zipped({"a.txt": "One"})), ("more.zip", zipped({"Ben\\b.txt": "Two", "Cy/c.txt": "Three"}))]
    assert [document.author for document in read_files(files).documents] == ["Ann", "Ben", "Cy"]


def test_finders_unmarked_and_decomposed_names():
    data = zipped({"Zoe??/a.txt": "One"}).replace(b"Zoe??", "Zoe\u0301".encode())
    assert read_files([("a.zip", data)]).documents[0].author == "Zoé"


@pytest.mark.parametrize(
    ("path", "encoding"),
    [
        ("García/Canción.txt", "cp850"),
        ("Чехов/Дама.txt", "cp866"),
        ("老舍/骆驼祥子.txt", "gbk"),
        ("漱石/こころ.txt", "cp932"),
    ],
)
def test_names_in_a_zip_from_windows(path, encoding):
    blank = "?" * len(path.encode(encoding))
    data = zipped({blank: "One"}).replace(blank.encode(), path.encode(encoding))
    (document,) = read_files([("a.zip", data)]).documents
    assert f"{document.author}/{document.title}.txt" == path


def test_mail_takes_its_folders_name_unless_senders_differ():
    files = {"A/1.eml": mail("One"), "inbox/2.eml": mail("Two"), "inbox/3.eml": mail("Three", "Ben <b@example.org>")}
    assert [document.author for document in read_files(files.items()).documents] == ["A", "Ann", "Ben"]


def test_a_folder_that_links_to_itself_is_read_once(tmp_path):
    (tmp_path / "a.txt").write_text("One")
    (tmp_path / "again").symlink_to(tmp_path)
    assert [document.name for document in read_paths([tmp_path]).documents] == ["a.txt"]
