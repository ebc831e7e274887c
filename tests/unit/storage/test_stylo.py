from contextlib import suppress

import pytest
from hypothesis import given, strategies as st

from whowrote.errors import WhowroteError
from whowrote.present.spreadsheets import frequencies_csv
from whowrote.results.exploration import Edge, FrequencyTable
from whowrote.storage.stylo import gephi_edges, read_table, stylo_table
from whowrote.tasks.survey import labelled

TABLE = FrequencyTable(labelled([("Brontë", "Jane_Eyre"), (None, "letter")]), ("the", "of"), ((5.5, 2.0), (4.0, 0.0)))


def test_the_table_has_stylos_form():
    assert stylo_table(TABLE) == '"Brontë_Jane_Eyre" "letter"\n"the" 5.5 4\n"of" 2 0\n'


@pytest.mark.parametrize("write", [stylo_table, frequencies_csv])
def test_awkward_names_come_back(write):
    items = labelled([("=cmd", 'a "b", c; d'), ("B", "back\\slash")])
    table = FrequencyTable(items, (' " ', "- a", "a,b"), ((1.0, 2.0, 1e-7), (0.0, 0.25, 3.0)))
    assert '"=cmd' not in write(table)
    assert read_table(write(table).encode(), "table") == table


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ('"Brontë_Jane_Eyre" "letter"\r\n"the" 5.5 4 \r\n"of"  2 0\r\n\r\n', "utf-8"),
        ("\tBrontë_Jane_Eyre\tletter\r\nthe\t5,5\t4\r\nof\t2\t0\r\n", "utf-16"),
        ("word;Brontë_Jane_Eyre;letter\nthe;5,5;4\nof;2;0\n;;\n", "utf-8-sig"),
        ("Brontë_Jane_Eyre,letter,\rthe,5.5,4\rof,2,0", "utf-8"),
    ],
)
def test_a_table_as_spreadsheets_save_it(content, encoding):
    assert read_table(content.encode(encoding), "table") == TABLE


def test_texts_may_be_in_rows():
    table = read_table(b"the of\nA_x 1 2\nB_y 3 4", "table")
    assert ([item.author for item in table.items], table.values) == (["A", "B"], ((1, 2), (3, 4)))


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"Just some prose.",
        b"A_1 B_1\nthe 1 NA",
        b"A_1 B_1\nthe 1 -2",
        b"A_1 B_1\nthe 1 inf",
        b"A_1 B_1\nthe 1 2\nof 1",
    ],
)
def test_what_is_not_a_table_is_refused(content):
    with pytest.raises(WhowroteError, match=r"^mine\.txt "):
        read_table(content, "mine.txt")


@given(st.text('a_1.,; \t\n"\\', max_size=30))
def test_any_file_gives_a_whole_table_or_a_refusal(content):
    with suppress(WhowroteError):
        table = read_table(content.encode(), "table")
        assert [len(row) for row in table.values] == [len(table.features)] * len(table.items)


def test_the_edge_list_has_gephis_columns():
    assert gephi_edges([Edge("A_1", "=B", 5)]).splitlines() == [
        '"Source","Target","Weight","Type"',
        '"A_1","\'=B",5,"undirected"',
    ]
