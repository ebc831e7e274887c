import hashlib
import tomllib
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest

from scribes import corpus_of, prose, scriptorium, text_of
from whowrote.api.reporting import report as report_on
from whowrote.errors import WhowroteError
from whowrote.methods import METHODS
from whowrote.present.report.dossier import MOST_IN_FULL
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.tasks.evidence import evidence
from whowrote.tasks.report import report
from whowrote.tasks.transitions import transitions


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def count(self, tag):
        return sum(name == tag for name, _ in self.elements)


CORPUS, LETTER = scriptorium(works=3), text_of(prose("Ben", 600, work=9))


def test_holds_the_answer_every_method_and_the_record():
    page = Page(report(Study(CORPUS, [LETTER], settings=Settings(markov_order=2))))
    answer = attribute(Study(CORPUS, [LETTER], settings=Settings(markov_order=2))).results[0]
    version = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]["version"]
    expected = [
        "Who wrote “letter.txt”?",
        answer.sentence,
        "an error rate of",
        "not proof",
        "Burrows, J. (2002)",
        "16(3), 299",
    ]
    expected += ["markov order2", f"whowrote {version}", *(method.info.title for method in METHODS.values())]
    for text in (LETTER, *CORPUS.texts):
        expected.append(f"{text.document.name}{text.words}{hashlib.sha256(text.document.source.encode()).hexdigest()}")
    assert [part for part in expected if part not in page.text] == []
    assert page.count("figure") == 1 + 2 * (1 + len(CORPUS.authors))


def test_holds_the_habits_and_the_shaded_text():
    page, found = Page(report(Study(CORPUS, [LETTER]))), evidence(Study(CORPUS), LETTER)
    assert f"{found.habits[0].label}Ben" in page.text
    assert f"{found.habits[0].pull:.3f}{float(f'{found.habits[0].questioned_rate:.2g}'):g}" in page.text
    assert LETTER.document.text in page.text


def test_a_heatmap_colours_the_pairs_that_were_seen():
    result = transitions(Study(CORPUS), LETTER)
    cells = [attributes for tag, attributes in Page(report(Study(CORPUS, [LETTER]))).elements if tag == "td"]
    start = cells.index({"class": "corner"}) + 1
    counts = [int(cell.get("title", "0").split()[0]) for cell in cells[start : start + len(result.states) ** 2]]
    assert tuple(counts) == result.questioned.counts


@pytest.mark.parametrize("texts", [1, 2])
def test_names_and_texts_stay_text_and_nothing_is_fetched(texts):
    odd = "\"'></title></style><img src=x onerror=alert(1)>&amp;"
    corpus = corpus_of(**{odd: [f"{odd} {prose('Ann', 600, work)}" for work in range(2)], "Ben": prose("Ben", 600)})
    questioned = [text_of(f"{odd} {prose('Ann', 300, 5 + work)}", name=f"{odd}{work}") for work in range(texts)]
    html = report(Study(corpus, questioned, settings=Settings(exclude_words=(odd,))))
    page = Page(html)
    assert odd in page.text
    assert not {tag for tag, _ in page.elements} & {"img", "script", "link", "iframe", "object", "svg"}
    attributes = {(name, value) for _, pairs in page.elements for name, value in pairs.items()}
    assert not {name for name, _ in attributes} & {"src", "onerror"}
    assert all(value.startswith("#") for name, value in attributes if name == "href")
    assert "url(" not in html
    assert "@import" not in html


def test_without_excerpts_no_passage_is_quoted():
    copied = " ".join(CORPUS.texts[0].document.text.split()[:80])
    text = text_of(f"{copied} {prose('Ben', 500, work=9)}")
    words = text.document.text.split()
    passages = [" ".join(words[start : start + 6]) for start in range(len(words) - 5)]
    full, bare = (Page(report(Study(CORPUS, [text]), excerpts)).text for excerpts in (True, False))
    assert any(passage in full for passage in passages)
    assert not any(passage in bare for passage in passages)


def test_fewer_long_texts_are_set_out_in_full(monkeypatch):
    monkeypatch.setattr("whowrote.tasks.report.WORDS_IN_FULL", 250)
    questioned = [text_of(prose("Ann", 100, work), name=f"note {work}.txt") for work in range(10, 15)]
    assert Page(report(Study(CORPUS, questioned, settings=Settings(method="hapax")))).count("section") == 3


def test_many_texts_are_all_listed_and_the_first_set_out_in_full():
    questioned = [text_of(prose("Ann", 100, work), name=f"note {work}.txt") for work in range(10, 13 + MOST_IN_FULL)]
    page = Page(report(Study(CORPUS, questioned, settings=Settings(method="hapax"))))
    assert page.count("section") == MOST_IN_FULL
    assert page.count("figure") == MOST_IN_FULL * (1 + 2 * 3)
    assert page.text.count(questioned[-1].document.name) >= 2


@pytest.mark.parametrize(
    ("known", "source"),
    [
        ({"Ann": prose("Ann", 500)}, prose("Ann", 200, work=9)),
        ({"Ann": "The cat sat.", "Ben": "A dog ran."}, "The dog."),
        ({"Ann": prose("Ann", 500), "Ben": prose("Ben", 500)}, prose("Ann", 500)),
        ({name: prose(name, 500, script="Chinese") for name in ("Ann", "Ben")}, prose("Ann", 200, 9, "Chinese")),
    ],
    ids=["one author", "tiny", "copied", "Chinese"],
)
def test_thin_cases_get_a_report_with_no_gap_in_it(known, source):
    page = Page(report(Study(corpus_of(**known), [text_of(source)])))
    assert page.count("figure") >= 2
    assert not {"nan", "inf", "None", "nan%"} & set(page.text.replace("None of", "").split())


@pytest.mark.parametrize("texts", [1, 2])
def test_a_lone_candidate_is_not_made_to_look_like_a_winner(texts):
    corpus = corpus_of(Ann=[prose("Ann", 600, work) for work in range(3)])
    questioned = [text_of(prose("Ben", 400, work)) for work in range(texts)]
    found = attribute(Study(corpus, questioned))
    against = replace(found, results=tuple(replace(answer, likelihood_ratio=1 / 26.4) for answer in found.results))
    page = Page(report(Study(corpus, questioned), attribution=against))
    assert "1 to 26, moderate support for someone else" in page.text
    assert [
        claim for claim in ("Most like", "99%", "The chance that", "Delta", "Add another") if claim in page.text
    ] == []


def test_the_evidence_and_the_pull_map_compare_the_chosen_authors():
    *_, first, second = (one.author for one in attribute(Study(CORPUS, [LETTER])).results[0].candidates)
    page = Page(report(Study(CORPUS, [LETTER]), first=first, second=second))
    assert f"Between {first} and {second}," in page.text
    assert f"Pull between {first} and {second}" in page.text


def test_there_must_be_a_questioned_text():
    with pytest.raises(WhowroteError, match="no questioned text"):
        report(Study(CORPUS, []))


def test_the_library_tells_of_skipped_files_and_gives_each_file_its_own_digest(tmp_path):
    files = {"Ann_One.txt": prose("Ann", 400) + " café\r\n", "Ben_Two.txt": prose("Ben", 400), "Ben_Blank.txt": " "}
    for name, source in files.items():
        (tmp_path / name).write_bytes(source.encode())
    html = report_on(tmp_path, prose("Ann", 200, work=9))
    assert "Ben_Blank.txt is empty" in html
    assert hashlib.sha256((tmp_path / "Ann_One.txt").read_bytes()).hexdigest() in html
