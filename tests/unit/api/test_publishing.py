"""DataFrames, figures, trees and paragraphs hold the same values as the results that they come from."""

import csv
import io
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import whowrote
from scribes import printed
from whowrote.__main__ import main
from whowrote.present.figures import PICTURES
from whowrote.present.figures.canvas import saved
from whowrote.present.frames import TABLES
from whowrote.results.notebook import Displayed, Drawn

ODD = "O'Hara $\\frac$ <b>"
WRITERS = ("Ann", "_Ben", ODD)
KNOWN = {writer: [printed(writer, 900, work) for work in (0, 1)] for writer in WRITERS}
LETTER = printed("Ann", 800, 2)
ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def study():
    return whowrote.load(KNOWN, {"Letter": LETTER})


@pytest.fixture(scope="module")
def results(study):
    table, attribution = whowrote.frequencies(study), whowrote.attribute(study)
    found = [
        *(table, attribution, attribution.results[0], whowrote.validate(study, words=250)),
        *(whowrote.classify(table, "Letter"), whowrote.cluster(study, 3), whowrote.concordance(study, query=",")),
        *(task(study) for task in (whowrote.evidence, whowrote.rolling, whowrote.opinions, whowrote.transitions)),
        *(task(study) for task in (whowrote.hapaxes, whowrote.text_map, whowrote.keywords)),
        whowrote.compare(KNOWN["Ann"], LETTER, reference={name: KNOWN[name] for name in WRITERS[1:]}),
        whowrote.check(KNOWN, whowrote.read_text(LETTER, author="Ann")),
        whowrote.link(KNOWN | {"Ann again": LETTER}),
    ]
    return {type(result).__name__: result for result in found}


def test_every_result_has_its_tables_and_pictures(results):
    assert {*Displayed.__subclasses__(), *Drawn.__subclasses__()} - {Drawn} == set(TABLES)
    assert set(Drawn.__subclasses__()) == set(PICTURES)
    for kind, tables in TABLES.items():
        result = results[kind.__name__]
        chief, *_ = map(result.to_frame, tables)
        assert len(chief) > 0, kind
        assert result.to_frame().equals(chief)


def test_frames_hold_the_values_of_the_csv_and_the_result(results):
    attribution, table = results["Attribution"], results["FrequencyTable"]
    rows = list(csv.DictReader(io.StringIO(whowrote.attribution_csv(attribution).removeprefix("\ufeff"))))
    frame = attribution.to_frame("candidates")
    assert list(frame) == list(rows[0])
    assert frame["score"].tolist() == [float(row["score"]) for row in rows]
    assert attribution.to_frame()[["text", "nearest", "words"]].values.tolist() == [["Letter", "Ann", 800]]
    words = re.findall(r"\w+", LETTER.lower())
    assert table.to_frame().loc["Letter", words[0]] == pytest.approx(100 * words.count(words[0]) / 800)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("kind", "picture"), [(kind.__name__, one) for kind in PICTURES for one in PICTURES[kind]])
def test_each_figure_is_drawn_with_names_as_they_are(results, kind, picture):
    words = " ".join(ElementTree.fromstring(saved(results[kind].figure(picture), "svg")).itertext())
    assert ("Ann" if kind in ("Comparison", "Keywords") else ODD) in words or results[kind].headline in words


def test_figures_draw_the_results_values(results):
    text_map, rolling = results["TextMap"], results["Rolling"]
    dots = np.concatenate([one.get_offsets() for one in text_map.figure().axes[0].collections])
    assert sorted(map(tuple, dots.tolist())) == sorted(zip(text_map.x.scores, text_map.y.scores, strict=True))
    figure = rolling.figure()
    assert figure.axes[1].lines[0].get_ydata().tolist() == [window.scores[0] for window in rolling.windows]
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_a_missing_package_or_part_is_named(results, monkeypatch):
    with pytest.raises(whowrote.WhowroteError, match="Choose from map, tree"):
        results["TextMap"].figure("pie")
    with pytest.raises(whowrote.WhowroteError, match="Choose from answers"):
        results["Attribution"].to_frame("rows")
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(whowrote.WhowroteError, match="plots"):
        results["TextMap"].figure()


def test_newick_has_the_trees_groups_and_heights(results):
    text_map = results["TextMap"]
    stack, groups = [[]], []
    for name, bracket, length in re.findall(r"(?:'((?:[^']|'')*)'|([()]))(?::([\d.e-]+))?", whowrote.newick(text_map)):
        if bracket == "(":
            stack.append([])
            continue
        leaves = stack.pop() if bracket else [(name.replace("''", "'"), 0)]
        groups.append({label.rpartition("_")[0] for label, _ in leaves if len(leaves) == 2})
        stack[-1] += [(label, depth + float(length or 0)) for label, depth in leaves]
    assert dict(stack[0]) == pytest.approx({item.label: text_map.tree.height for item in text_map.items}, rel=1e-4)
    assert {ODD} in groups
    assert re.search(r"\)1[,)]", whowrote.newick(text_map, consensus=True))


def test_the_paragraph_has_the_parameters_that_were_used():
    known = KNOWN | {"Ann": [work.upper() for work in KNOWN["Ann"]]}
    study = whowrote.load(known, {"Letter": LETTER}, method="delta", features=5000, culling=100)
    shared = set.intersection(*(set(re.findall(r"\w+", work.lower())) for own in KNOWN.values() for work in own))
    paragraph = whowrote.methods_paragraph(study)
    assert "6 texts (5,400 words) by 3 authors" in paragraph
    assert f"Burrows’s Delta on the {len(shared)} commonest words found in 100% of the texts" in paragraph
    assert "Literary and Linguistic Computing 17(3)" in paragraph
    assert "lower case" not in paragraph
    study = whowrote.load(study, settings=whowrote.Settings())
    rate = whowrote.attribute(study).results[0].error_rate
    assert f"wrong for {rate.count} of {rate.total}" in whowrote.methods_paragraph(study)
    assert "compared in lower case" in whowrote.methods_paragraph(study)


def test_the_paragraph_describes_its_result_and_no_other(study, results):
    for kind, words in {"Rolling": "windows of about 250", "TextMap": "ward.D2", "Keywords": "Zeta"}.items():
        assert words in whowrote.methods_paragraph(study, results[kind])
    assert "Letter" not in whowrote.methods_paragraph(study, results["Validation"])
    for other in whowrote.attribute(study, method="markov"), whowrote.attribute(study, LETTER), results["Evidence"]:
        with pytest.raises(whowrote.WhowroteError):
            whowrote.methods_paragraph(study, other)


def test_the_citation_is_that_of_the_cff_file(capsys):
    cff = (ROOT / "CITATION.cff").read_text("utf-8")
    fields = re.findall(r'^(?:title|version|  - name): "?([^"\n]+)', cff, re.MULTILINE)
    assert len(fields) == 3
    for flags in [], ["--bibtex"]:
        assert main(["cite", *flags]) == 0
        printed_out = capsys.readouterr().out
        assert all(field in printed_out for field in fields)


def test_commands_write_figures_and_replace_only_their_own(study, tmp_path):
    study.save(tmp_path / "study.whowrote.zip")

    def run(command, flag, name, *more):
        return main([command, str(tmp_path / "study.whowrote.zip"), flag, str(tmp_path / name), *more])

    for command, flag, name, start in [
        ("attribute", "--figure", "a.PDF", b"%PDF"),
        ("rolling", "--figure", "r.png", b"\x89PNG"),
        ("map", "--figure", "m.svg", b"<?xml"),
        ("map", "--newick", "m.nwk", b"("),
        ("keywords", "--methods", "k.txt", b"The analysis"),
    ]:
        assert [run(command, flag, name), run(command, flag, name)] == [0, 0]
        assert (tmp_path / name).read_bytes().startswith(start)
    (tmp_path / "essay.pdf").write_bytes(b"%PDF-1.4 an essay")
    assert run("attribute", "--figure", "essay.pdf") == 1
    with pytest.raises(SystemExit):
        run("attribute", "--figure", "a.gif")


def test_the_documented_examples_run(tmp_path, monkeypatch):
    rows = [(writer, f"Work {work}", printed(writer, 600, work)) for writer in ("Ann", "Ben") for work in range(3)]
    with (tmp_path / "texts.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("author", "title", "text"), *rows, ("unknown", "Letter", LETTER)])
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", (ROOT / "docs/scholars.md").read_text("utf-8"), re.DOTALL):
        exec(example, names)
    assert names["answers"][["text", "nearest"]].values.tolist() == [["Letter", "Ann"]]
    assert "Cosine Delta on the 300 commonest words" in names["paragraph"]
    assert (tmp_path / "ranking.pdf").read_bytes().startswith(b"%PDF")
    assert names["accuracies"].tolist() == [1, 1, 1]
    assert names["own"].predict([LETTER]).tolist() == ["Ann"]
