import pytest

from specimens import delimited, mail, xlsx, zipped
from whowrote import WhowroteError
from whowrote.ingest import read_files, read_paths
from whowrote.ingest.exclusions import Exclusions
from whowrote.results.layout import Layout


def reading_of(paths, **layout):
    names = paths.split("|" if "|" in paths else None)
    return read_files(
        [(name, b"\x89PNG\r\n\x1a\n\0\0" if "png" in name else b"Words.") for name in names], layout=Layout(**layout)
    )


def read(paths):
    return reading_of(paths).documents


def authors_in(reading):
    return ", ".join(str(document.author) for document in reading.documents)


@pytest.mark.parametrize(
    ("paths", "authors"),
    [
        ("Ann/a.txt Ben/b.txt", "Ann, Ben"),
        ("all/books/Ann/early/a_b.txt all/books/Ben/b.txt all/books/notes", "Ann, Ben, None"),
        ("Ann_Hills.txt Ann_Tides.txt Ben_Hills_2.txt Ben_Rain.txt", "Ann, Ann, Ben, Ben"),
        ("known_texts/Fox_2023.txt known_texts/Lee_essay.txt known_texts/Ray_essay.txt", "Fox, Lee, Ray"),
        ("Ann/Ann_Hills.txt Ann/Ann_Tides.txt", "Ann, Ann"),
        ("x/Ann Lee - Tides.txt|x/Ann Lee – Tor.txt|x/Bo - 2019 - Rain.txt|x/Bo - A_b.txt", "Ann Lee, Ann Lee, Bo, Bo"),
        ("Ann Lee - Tides.txt|Ray, Bo - Rain.txt", "Ann Lee, Ray, Bo"),
        ("ann_lee_-_high_tide.txt ann_lee_-_rain.txt bo_-_a.txt bo_-_b.txt", "ann lee, ann lee, bo, bo"),
        ("Ann_Sea - Copy.txt|Ann_Sky.txt|Bo_Sea.txt|Bo_Sky.txt", "Ann, Ann, Bo, Bo"),
        ("known/Ann/Sea_One.txt known/Ann/Sky_Two.txt", "Ann, Ann"),
        ("Ann/IMG_20240304_103000_1.txt Ben/diary_2023_2024_b.txt Cy/trip_20240304_103000_1.txt", "Ann, Ben, Cy"),
        ("x/reference_set/Ann_Essay.txt x/test_set/Ben_Essay.txt", "Ann, Ben"),
        ("Ann/post.html Ann/post_files/advert.html Ben/old_files/b.txt", "Ann, Ben"),
        ("1001/a.txt 1002/a.txt", "1001, 1002"),
        ("a.txt 2024_03.txt", "None, None"),
        ("essays/Lee.txt essays/Ray.txt", "None, None"),
        ("Ann/a.txt ann/b.txt", "Ann, Ann"),
        ("Ann/a.txt Ann/.DS_Store Ann/~$a.docx __MACOSX/Ann/._a.txt Ann/Thumbs.db", "Ann"),
        ("Lee_essay.txt Ray_essay.txt a.png b.png c.png", "Lee, Ray"),
    ],
)
def test_a_clear_layout_is_used_without_a_word(paths, authors):
    reading = reading_of(paths)
    assert (authors_in(reading), reading.guess.assumed) == (authors, ())


@pytest.mark.parametrize(
    ("paths", "authors"),
    [
        ("all/Ann_Tides.txt all/Ben_Hills.txt", "Ann, Ben"),
        ("all/ann_1.txt all/ann_2.txt all/ben_1.txt", "ann, ann, ben"),
        ("all/Ann_Hills.txt all/Ann_Tides.txt", "Ann, Ann"),
        ("Spring/Lee_essay.txt Spring/Ray_essay.txt", "Lee, Ray"),
        ("Great_Expectations.txt Pride_and_Prejudice.txt", "Great, Pride"),
        ("Ann/Hills_12.txt Ann/Tides_7.txt", "Ann, Ann"),
        ("Ann/Salt_and_Sand.txt Ann/Wind_and_Rain.txt", "Ann, Ann"),
        ("Lee/A_Letter.txt Lee/On_Rain.txt Lee/On_Tides.txt", "Lee, Lee, Lee"),
        ("Lee/Rain_draft.txt Lee/Rain_final.txt Lee/Sea_draft.txt Lee/Sea_final.txt", "Lee, Lee, Lee, Lee"),
        ("Lee/01 - Rain.txt|Lee/02 - Tides.txt", "Lee, Lee"),
        ("Ann/essay_1.txt Ann/essay_2.txt Ann/letter_1.txt", "Ann, Ann, Ann"),
        ("Ann/a.txt Ann/b.txt Ann/pictures/c.png", "Ann, Ann"),
        ("Ann_Lee_Essay1.txt Ann_Lee_Essay2.txt Ann_Ray_Essay1.txt", "Ann Lee, Ann Lee, Ann Ray"),
        ("Ann_Sea_1.txt Ann_Sky_1.txt Bo_Sea_1.txt Bo_Sea_2.txt", "Ann, Ann, Bo, Bo"),
        ("Essay1_Lee.txt Essay1_Ray.txt Essay2_Lee.txt", "Lee, Ray, Lee"),
        ("ENG101_Lee_Rain.txt ENG101_Ray_Rain.txt", "Lee, Ray"),
        ("1811_Ann_Sea.txt 1815_Ann_Sky.txt 1850_Bo_Rain.txt", "Ann, Ann, Bo"),
        ("Ferries - Ann Lee.txt|Rain - Bo Ray.txt|Tides - Ann Lee.txt", "Ann Lee, Bo Ray, Ann Lee"),
        ("Essay 1/Lee.txt|Essay 1/Ray.txt|Essay 2/Lee.txt", "Lee, Ray, Lee"),
        ("Week 1/Lee_sea.txt|Week 1/Ray_sky.txt|Week 2/Lee_rain.txt", "Lee, Ray, Lee"),
        ("2019/Ann/a.txt 2019/Ben/a.txt 2020/Ann/b.txt", "Ann, Ben, Ann"),
        ("essays/a.txt letters/b.txt", "essays, letters"),
    ],
)
def test_a_guess_is_said_to_be_one(paths, authors):
    reading = reading_of(paths)
    assert authors_in(reading) == authors
    (assumed,) = reading.guess.assumed
    assert all(f"“{document.author}”" in assumed.message for document in reading.documents)


def test_a_title_is_what_is_left_of_the_name():
    found = read("Ann - 2019 - High - Low.txt|Ann_1984.txt|Bo_Hills_2.txt|cy_-_on_rain.txt")
    assert [document.title for document in found] == ["High - Low", "1984", "Hills_2", "on rain"]


@pytest.mark.parametrize(
    ("author_from", "authors"),
    [
        ("folder:1", "April, June"),
        ("folder:2", "x, x"),
        ("folder:3", "None, None"),
        ("name", "a_Ann_Lee, b-Bo"),
        ("name:2", "Ann, Bo"),
        ("name:2-3", "Ann Lee, None"),
        ("name:last", "Lee, Bo"),
    ],
)
def test_one_choice_corrects_every_file(author_from, authors):
    reading = reading_of("x/April/a_Ann_Lee.txt x/June/b-Bo.txt", author_from=author_from)
    assert (authors_in(reading), reading.guess.assumed) == (authors, ())


def test_each_choice_offered_gives_its_example_and_differs_from_the_others():
    paths = "class/Ann_Lee_Essay1.txt class/Bo_Fox_Essay1.txt"
    choices = reading_of(paths).guess.choices
    results = [reading_of(paths, author_from=choice.author_from) for choice in choices]
    assert [reading.documents[0].author for reading in results] == [choice.example for choice in choices]
    assert len(set(map(authors_in, results))) == len(choices)
    assert {"class", "Ann", "Lee", "Ann Lee"} <= {choice.example for choice in choices}


@pytest.mark.parametrize("author_from", ["title", "name:0", "name:3-1", "folder:x"])
def test_an_unknown_choice_is_refused(author_from):
    with pytest.raises(WhowroteError, match="name:2"):
        reading_of("a.txt", author_from=author_from)


def test_a_read_me_is_nobodys_work():
    reading = read_files([("Ann.zip", zipped({"README.txt": "About", "a.txt": "One"}))])
    assert [(document.author, document.title) for document in reading.documents] == [("Ann", "a")]
    assert [finding.code for finding in reading.skipped] == ["read-me"]
    assert len(read("README.md")) == 1
    assert len(read("Ann/README.md Ben/README.md")) == 2


def test_an_empty_folder_gets_a_message(tmp_path):
    assert "is empty" in read_paths([tmp_path]).skipped[0].message
    assert "is empty" in read_files([("x/.DS_Store", b"")]).skipped[0].message


def test_an_excluded_author_does_not_change_the_layout(tmp_path):
    for name in ("Ann/Sea_One.txt", "Ann/Sky_Two.txt", "Ben/b.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Words.")
    assert authors_in(read_paths([tmp_path], exclude=Exclusions(["ben"]))) == "Ann, Ann"


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("metadata.csv", b"filename,author,title\n001.txt,Ann Lee,Tides\n002.txt,Bo Ray,Rain\n9.txt,Cy,Lost"),
        ("index.tsv", b"Title\tid\tAuthor name\nTides\t001\tAnn Lee\nRain\t002\tBo Ray"),
        ("list.csv", b"document;first name;last name;title\nx/001.TXT;Ann;Lee;Tides\nx\\002.txt;Bo;Ray;Rain"),
        ("books.xlsx", xlsx([["Books"], ["name", "writer", "title"], [1, "Ann Lee", "Tides"], [2, "Bo Ray", "Rain"]])),
        (
            "m.csv",
            delimited(
                [
                    ["file", "author", "title", "comment"],
                    ["001.txt", "Ann Lee", "Tides", "A fair copy"],
                    ["002.txt", "Bo Ray", "Rain", ""],
                ]
            ),
        ),
    ],
    ids=range(5),
)
def test_a_table_beside_the_files_names_their_authors(name, table):
    reading = read_files([(f"Study/{name}", table), *((f"Study/x/00{n}.txt", b"Words.") for n in (1, 2, 3))])
    assert [(d.author, d.title) for d in reading.documents] == [("Ann Lee", "Tides"), ("Bo Ray", "Rain"), (None, "003")]
    assert not reading.skipped


def test_a_list_of_files_may_need_its_column_chosen():
    files = [("metadata.csv", b"file,President\na.txt,Lee"), ("a.txt", b"Words.")]
    assert "“President”" in read_files(files).skipped[0].message
    assert authors_in(read_files(files, layout=Layout(author_column="president"))) == "Lee"


def test_a_table_of_texts_is_no_list_of_files():
    reading = read_files([("posts.csv", b"author,text\nAnn,One two"), ("Ann.txt", b"Words.")])
    assert [document.text for document in reading.documents] == ["Words.", "One two"]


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
