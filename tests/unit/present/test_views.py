import ast
import re
from pathlib import Path

import pytest

import whowrote
from scribes import corpus_of, prose, scriptorium, text_of
from whowrote.present.answers import attribution_view
from whowrote.present.maps import map_view
from whowrote.present.palette import LIGHT, author_colours
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.tasks.map import map_texts
from whowrote.tasks.validate import validate

CORPUS = scriptorium(works=3)


def test_no_percentage_stands_beside_an_answer_that_does_not_rest_on_it():
    sources = prose("Ben", 900, 9), CORPUS.texts[0].document.text, prose("Ben", 20, 9), prose("Ben", 900, 9, "Greek")
    result = attribute(Study(CORPUS, tuple(map(text_of, sources))))
    view = attribution_view(result)
    columns = {column.label: column.texts for column in view.table.columns}
    assert [answer.outcome for answer in result.results] == ["author", "copied", "unsure", "unsure"]
    assert columns["Chance"][1:] == ("–",) * 3
    assert columns["Nearest"][:2] == ("Ben", "–")
    assert f"is {columns['Chance'][0]}." in result.results[0].lead
    assert not any("%" in bar.note or bar.author for shown in view.answers[1:] for bar in shown.bars)


def test_the_lead_has_one_figure_which_is_the_first_bars_and_the_bars_add_up():
    result = attribute(Study(CORPUS, (text_of(prose("Ben", 900, 9)),)))
    answer, bars = result.results[0], attribution_view(result).answers[0].bars
    assert re.findall(r"(?:over )?\d+%", answer.lead) == [bars[0].note]
    assert answer.sentence == " ".join((answer.lead, *answer.details))
    assert (bars[-1].label, sum(bar.length for bar in bars)) == ("Someone else", pytest.approx(1))


@pytest.mark.parametrize("words", [12, 410, 800])
def test_reliability_opens_on_the_answers_own_test(words):
    text = text_of(prose("Ben", words, 9))
    answer, tested = attribute(Study(CORPUS, (text,))).results[0], validate(Study(CORPUS), text=text)
    assert tested.words == answer.tested_words <= words
    assert tested.sentence.startswith(answer.details[-1])
    assert tested.right in [row.right for row in tested.by_length]


def test_a_pasted_text_is_named_with_its_author():
    source = prose("Ann", 400)
    result = whowrote.attribute({"Ann": source, "Ben": prose("Ben", 400)}, source)
    title = result.results[0].overlaps[0].title
    assert result.results[0].headline == f"Copied from {title} by Ann"
    assert f"{title} by Ann" in attribution_view(result).answers[0].overlaps[0]
    pasted = [text_of(prose("Ann", 90), "Ann", "Pasted text"), text_of(prose("Ben", 900), "Ben", "Pasted text")]
    assert map_texts(pasted, Settings()).findings[0].message.startswith("Pasted text by Ann has fewer")


def test_a_map_of_two_texts_has_no_negative_variance():
    view = map_view(map_texts(corpus_of(Ann=prose("Ann", 500), Ben=prose("Ben", 500)).texts, Settings()))
    assert (view.x.name, view.y.name) == ("Component 1 (100.0% of the variance)", "Component 2 (0.0% of the variance)")


def test_samples_are_called_samples():
    assert map_view(map_texts(CORPUS.texts, Settings(sample_words=400))).basis.startswith("18 samples.")
    assert map_view(map_texts(CORPUS.texts, Settings())).basis.startswith("9 texts.")


def test_two_authors_shown_together_never_share_a_colour():
    order = [f"Writer {number}" for number in range(12)]
    assert author_colours(order)[order[10]] == LIGHT.authors[0]
    assert [author_colours(order, (order[0], order[10]))[order[at]] for at in (0, 10)] == list(LIGHT.authors[:2])


def test_tasks_and_decisions_leave_their_sentences_to_present():
    package, sentences = Path(whowrote.__file__).parent, []
    for path in [*package.glob("tasks/**/*.py"), *package.glob("decision/**/*.py")]:
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        stages = [node.args[-1] for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "track"]
        strings = [node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings + stages]
        sentences += [
            (path.name, node.value) for node in strings if re.search(r"[A-Z]\w* \w+|\w+ \w+\.", str(node.value))
        ]
    assert sentences == []
