import json
import sys
from types import SimpleNamespace

import pytest

from sitebuild.files import zipped
from whowrote.browser import bridge, downloads
from whowrote.browser.tasks import TASKS
from whowrote.browser.text_store import TextStore
from whowrote.settings import Settings


def attachment(data):
    return SimpleNamespace(size=len(data or b""), read=lambda: data and SimpleNamespace(to_bytes=lambda: data))


def named(identifier, author=None, **more):
    return {"id": identifier, "author": author, "title": identifier, "name": identifier, **more}


def call(task, request, *attached):
    reply = bridge.handle(task, json.dumps(request), map(attachment, attached))
    return json.loads(reply["json"]) if reply["type"] == "result" else reply


def test_a_text_is_sent_once_and_replaced_by_an_edit():
    assert call("count", {"texts": [named("a", **{"$source": 0})]}, b"one two three") == [3]
    assert call("count", {"texts": [named("a", "Renamed")]}) == [3]
    assert call("count", {"texts": [named("a", **{"$source": 0})]}, "één".encode()) == [1]


def test_texts_are_held_even_if_their_call_is_refused():
    request = {"texts": [named("b", **{"$source": 0})], "settings": {"ngram": -1}}
    assert call("count", request, b"two words")["code"] == "bad-setting"
    assert call("count", {"texts": [named("b")]}) == [2]


def test_files_come_back_as_texts_that_are_already_held_and_an_unreadable_one_is_named():
    files = [{"path": f"Ann_{name}.txt", "file": {"$bytes": place}} for place, name in enumerate(["Letter", "Gone"])]
    request = json.dumps({"files": files, "side": "known", "settings": {}})
    reply = bridge.handle("read", request, [attachment(b"Dear Sir, I write."), attachment(None)])
    reading = json.loads(reply["json"])
    (text,) = reading["texts"]
    assert (text["author"], text["words"], reply["attached"][text["$source"]]) == ("Ann", 4, b"Dear Sir, I write.")
    assert call("count", {"texts": [named(text["id"])]}) == [4]
    assert ["Ann_Gone.txt" in finding["message"] for finding in reading["skipped"]] == [True]


def test_a_library_is_refused_until_it_can_be_fetched(monkeypatch, tmp_path):
    files = {}
    finder = downloads.WheelFinder(["not_installed"], files.get, str(tmp_path))
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, finder])
    assert call("warmUp", {"modules": ["not_installed"]})["code"] == "offline"
    files["not_installed"] = attachment(zipped({"not_installed/__init__.py": b"ANSWER = 42"})).read()
    assert call("warmUp", {"modules": ["not_installed"]}) is None
    assert sys.modules.pop("not_installed").ANSWER == 42


def test_a_fault_is_reported_as_one(monkeypatch):
    monkeypatch.setitem(TASKS, "broken", "builtins:abs")
    assert call("broken", {})["code"] == "fault"


@pytest.fixture
def text_store():
    text_store = TextStore()
    for identifier in "abq":
        text_store.put(identifier, f"The “text” called {identifier}.")
    return text_store


def test_a_corpus_lasts_until_its_own_texts_or_names_change(text_store):
    def corpus(*texts, settings=Settings()):  # noqa: B008
        return text_store.corpus(texts, (), settings)

    first = corpus(named("a", "Ann"), named("b", "Bo"))
    text_store.put("q", "Another question.")
    text_store.text(named("a"), Settings())
    assert corpus(named("b", "Bo"), named("a", "Ann")) is first

    renamed = corpus(named("a", "Anne"), named("b", "Bo"))
    assert sorted(renamed.authors) == ["Anne", "Bo"]
    assert all(new.tokens is old.tokens for new, old in zip(renamed.texts, first.texts, strict=True))

    text_store.put("a", "Edited.")
    assert corpus(named("a", "Anne"), named("b", "Bo")).by_author["Anne"][0].words == 1


def test_the_settings_decide_whether_a_text_is_cleaned(text_store):
    assert "“" not in text_store.text(named("a"), Settings()).document.text
    assert "“" in text_store.text(named("a"), Settings(preset="stylo")).document.text
