"""Downloads of submissions, named as each system names them."""

import pytest

from specimens import zipped
from whowrote.ingest import read_files

WHEN = "attempt_2026-03-03-18-12-01"
RECEIPT = (
    "Name: Ann Lee (a_lee)\r\nAssignment: Essay 1\r\nCurrent Grade: Needs Grading\r\n\r\n"
    "Submission Field:\r\n{}\r\n\r\n"
    "Comments:\r\nSorry it is late.\r\n\r\nFiles:\r\n\tOriginal filename: a.txt\r\n"
)


def read(files):
    files = dict.fromkeys(files, "Words.") if isinstance(files, list) else files
    return read_files([("renamed.zip", zipped(files))])


@pytest.mark.parametrize(
    "students",
    [
        {"1/Ann Lee_12_assignsubmission_file/a.txt": "Ann Lee", "2/Ann Lee_34_assignsubmission_file_/b.txt": "Ann Lee"},
        {
            "Ann Lee_12_assignsubmission_file_a_1.txt": "Ann Lee",
            "Ann Lee_12_assignsubmission_onlinetext/o.html": "Ann Lee",
        },
        {f"{n}/Participant_10{n}_assignsubmission_file/a.txt": f"Participant 10{n}" for n in (1, 2)},
        {
            "1/leeann_1234_567_a.txt": "leeann",
            "1/raybo_LATE_1235_568_b_1_2.txt": "raybo",
            "2/leeann_1234_667_a.txt": "leeann",
        },
        {"de_la_cruzana_12_567_a.txt": "de_la_cruzana", "王芳_13_568_b.txt": "王芳"},
        {"leeann_12_567_a.txt": "leeann (12)", "leeann_13_568_a.txt": "leeann (13)"},
        {
            "anon_Ab3xZ_567_a.txt": "anon Ab3xZ",
            "LATE_anon_12345_568_a.txt": "anon 12345",
            "anon_qwert_text.html": "anon qwert",
        },
        {f"Essay_1_ann_{WHEN}_a.txt": "ann", f"Essay_1_bo_ray_{WHEN}_b_c.txt": "bo_ray"},
        {f"Essay_1_ann_{WHEN}_a.txt": "ann", f"Essay_2_ann_{WHEN}_a.txt": "ann"},
        {f"Essay 1_ann_lee_{WHEN}_a.txt": "ann_lee", f"Essay 2_ann_lee_{WHEN}_a.txt": "ann_lee"},
        {f"Essay 1_Student 1_{WHEN}_a.txt": "Student 1", f"Essay 1_Student 2_{WHEN}_a.txt": "Student 2"},
        {
            "1001-501 - Ann Lee-Wu - Mar 3, 2026 612 PM/essay.txt": "Ann Lee-Wu",
            "1001-502 - Ann Lee-Wu - 2026-03-09 1812 - Rain - final.txt": "Ann Lee-Wu",
            "1002-501 - Anonymous User 2- 3 March, 2026 6_12 PM - b.txt": "Anonymous User 2",
        },
    ],
    ids=lambda students: next(iter(students))[:30],
)
def test_students(students):
    reading = read(list(students))
    assert {document.name: document.author for document in reading.documents} == students
    assert (reading.skipped, reading.guess.assumed) == ((), ())


@pytest.mark.parametrize(
    ("ids", "authors"),
    [
        ({"Ann": (1, 2), "Bo": (3,)}, ["Ann (1)", "Ann (2)", "Bo"]),
        ({"Ann": (1, 2), "Bo": (3, 4)}, ["Ann", "Ann", "Bo", "Bo"]),
    ],
)
def test_two_ids_in_one_moodle_folder_are_namesakes_unless_most_have_two(ids, authors):
    reading = read([f"{name}_{each}_assignsubmission_file/a.txt" for name in ids for each in ids[name]])
    assert [document.author for document in reading.documents] == authors
    assert len(reading.guess.assumed) == 1


def test_only_what_a_student_typed_is_kept_of_the_systems_own_files():
    reading = read(
        {
            f"b/Essay 1_a_lee_{WHEN}.txt": RECEIPT.format("<p>Typed &amp; sent.</p>"),
            f"b/Essay 1_bray_{WHEN}.txt": RECEIPT.format("There is no student submission text data for this one."),
            "c/leeann_12_text.html": "<html><body><h1>Essay 1: Ann Lee</h1><div><h1>Rain</h1>It fell.</div></body>",
            "c/raybo_13_link.html": "<html><body><h1>Essay 1: Bo Ray</h1>This submission was a url</body>",
            "d/1-2 - Cy Wu - Mar 3, 2026 612 PM/index.html": "<p>My page.",
            "d/index.html": "<p>Wu, Cy",
        }
    )
    found = [(document.author, " ".join(document.text.split())) for document in reading.documents]
    assert found == [("a_lee", "Typed & sent."), ("leeann", "Rain It fell."), ("Cy Wu", "My page.")]
    assert not reading.skipped


def test_a_receipt_in_another_language_is_left_out_with_a_note():
    reading = read({"Opstel_ann_poging_2026-03-03-18-12-01.txt": "Naam: Ann"})
    assert (reading.documents, reading.skipped[0].code) == ((), "receipt")


def test_a_stray_file_in_a_download_is_nobodys():
    assert [d.author for d in read(["leeann_12_567_a.txt", "prompt.txt"]).documents] == ["leeann", None]
