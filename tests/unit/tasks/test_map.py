import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from exploring import corpus_texts, prose, shelf, text
from whowrote.errors import WhowroteError
from whowrote.results import to_json
from whowrote.settings import CHOICES, Settings
from whowrote.storage.stylo import read_table
from whowrote.tasks.classify import classify, split_table
from whowrote.tasks.cluster import cluster
from whowrote.tasks.map import map_table, map_texts
from whowrote.tasks.survey import frequency_table

STYLO = Settings(preset="stylo")
ENGLISH = Settings(preset="stylo", stylo_language="English")  # that of the table which stylo made


@pytest.fixture
def stylos_table(shared):
    return read_table((shared / "bench/stylo_federalist_frequencies.txt").read_bytes(), "table")


def test_the_preset_reproduces_stylos_table_from_the_raw_files(shared, stylos_table):
    table = frequency_table(corpus_texts(shared, "federalist", clean=False), ENGLISH)
    assert (table.items, table.features) == (stylos_table.items, stylos_table.features)
    assert np.array(table.values) == pytest.approx(np.array(stylos_table.values), rel=5e-6)


def test_the_preset_reproduces_stylos_distances_from_texts_and_from_its_table(shared, stylos_table):
    for found, tolerance in [
        (map_texts(corpus_texts(shared, "federalist", clean=False), ENGLISH), 5e-7),
        (map_table(stylos_table, STYLO), 2e-6),  # the table is rounded
    ]:
        paper = {int(item.title[-2:]): number for number, item in enumerate(found.items)}
        distances = [found.distances.values[paper[49]][paper[other]] for other in (1, 10, 2)]
        assert distances == pytest.approx([1.136942, 0.917999, 1.137959], abs=tolerance)


def test_the_german_novels_fall_into_their_authors(shared):
    found = cluster(corpus_texts.__wrapped__(shared, "novels-de"), 24, Settings())
    pairs = [(item.author, number) for number, group in enumerate(found.groups) for item in group]
    assert found.agreement == pytest.approx(adjusted_rand_score(*zip(*pairs, strict=True)))
    assert found.agreement >= 0.95


def test_texts_without_authors_are_grouped():
    found = cluster([text(prose(a, w), None, f"{a}.{w}") for w in range(3) for a in range(3)], 3, Settings())
    assert [{item.title[0] for item in group} for group in found.groups] == [{"0"}, {"1"}, {"2"}]
    assert found.agreement is None


@pytest.mark.parametrize("distance", CHOICES["distance"])
@pytest.mark.parametrize(("authors", "works"), [(2, 1), (4, 3)])
def test_trees_are_laid_out_without_crossings(distance, authors, works):
    found = map_texts(shelf(authors, works), Settings(distance=distance))
    to_json(found)
    for tree in found.tree, found.consensus:
        rows_under = {number: [] for number in range(len(tree.nodes))}
        for row, at in enumerate(tree.order):
            assert tree.nodes[at].row == row
            while at is not None:
                rows_under[at].append(row)
                at = tree.nodes[at].parent
        for node, rows in zip(tree.nodes, rows_under.values(), strict=True):
            assert rows == list(range(rows[0], rows[-1] + 1))
            assert rows[0] <= node.row <= rows[-1]
            assert node.height <= (tree.height if node.parent is None else tree.nodes[node.parent].height)
        whole_authors = [node for at, node in enumerate(tree.nodes) if node.author and len(rows_under[at]) == works]
        assert len(whole_authors) == authors


def test_each_text_gives_points_to_its_three_nearest_in_each_tree():
    found = map_texts(shelf(), Settings())
    assert sum(edge.weight for edge in found.edges) == 9 * (3 + 2 + 1) * len(found.feature_counts)
    heaviest = sorted(found.edges, key=lambda edge: -edge.weight)[:9]
    assert all(edge.source[:8] == edge.target[:8] for edge in heaviest)


def test_samples_and_namesakes_get_labels_of_their_own():
    texts = [text(prose(0, 0, 100)), text(prose(1, 0, 50))]
    labels = [item.label for item in frequency_table(texts, Settings(sample_words=50)).items]
    assert labels == ["A_work_1", "A_work_2", "A_work_1 (2)"]


@pytest.mark.parametrize("texts", [[], ["one text"], ["same words", "Same words!"]])
def test_there_must_be_two_texts_that_differ(texts):
    with pytest.raises(WhowroteError) as refusal:
        map_texts([text(words) for words in texts], Settings())
    assert refusal.value.code == "too-few-texts"


def test_a_table_gives_what_its_texts_give():
    texts, settings = shelf(), Settings(features=40, culling=100, exclude_words="e", distance="eder")
    from_table = map_table(frequency_table(texts, Settings()), settings)
    assert np.array(from_table.distances.values) == pytest.approx(np.array(map_texts(texts, settings).distances.values))
    assert [f.code for f in map_table(frequency_table(texts, Settings()), Settings(ngram=2)).findings] == [
        "ignored-settings"
    ]


def test_rows_of_a_table_are_ranked_with_z_scores_from_the_known_rows():
    table = read_table(b"A_1 A_2 B_1 B_2 Q_x\nw 6 5 3 2 5\nx 3 4 5 6 3\ny 1 1.5 3 2 2\nz 2 2.5 1 .5 2", "table")
    (result,) = classify(*split_table(table, "Q"), STYLO).results
    assert [(one.author, round(-one.score, 6)) for one in result.candidates] == [("A", 0.429701), ("B", 1.227791)]
