import runpy

import pytest
from playwright.sync_api import expect

from page.documents import docx, every_format, pdf
from page.driving import open_ready, paste_case, upload, verdicts, wait_for_state, wait_until, wait_until_offline_ready
from page.inspecting import open_tab
from sitebuild import page as page_builder
from sitebuild.files import ROOT
from whowrote.present.findings import no_background
from whowrote.storage.project import open_project

NO_STATISTICS = no_background().message


def test_every_format_is_read_after_the_server_has_stopped(browser, page, host):
    sentence = "Le café était déjà fermé quand elle est arrivée à la gare avec sa sœur aînée."
    files = every_format(browser, sentence) | {"p.pdf": (ROOT / "tests/unit/ingest/aes_secured.pdf").read_bytes()}
    open_ready(page, host.url)
    wait_until_offline_ready(page)
    host.stop()
    upload(page, "questioned", files)
    assert page.get_by_test_id("skipped").all_inner_texts() == []
    with page.expect_download() as download:
        page.get_by_test_id("save-project").click()
    read = open_project(download.value.path().read_bytes()).used("questioned")
    assert [document.text for document in read] == [sentence] * len(files)


def test_word_and_pdf_files_are_attributed_after_the_server_has_stopped(browser, page, host, case, federalist):
    open_ready(page, host.url)
    paste_case(page, *case)
    assert verdicts(page) == ["Hamilton"]
    wait_until_offline_ready(page)
    expect(page.get_by_test_id("offline")).to_have_text("This page now works offline.")
    host.stop()

    page.reload()
    wait_for_state(page)
    page.get_by_test_id("questioned-text").fill("")
    upload(page, "questioned", {"a.docx": docx(case[1]), "b.pdf": pdf(browser, federalist["Jay"][4])})
    assert verdicts(page)[0] == "Hamilton"
    expect(page.get_by_test_id("verdict").last).to_contain_text("Jay")
    expect(page.get_by_text(NO_STATISTICS)).to_have_count(0)


def test_an_answer_does_without_statistics_that_cannot_be_fetched_and_the_next_tries_again(page, host, case):
    def asked_for():
        return {path.rpartition("/")[2][:2] for _, path in host.requests if "/reference/" in path}

    host.missing = "/reference/"
    open_ready(page, host.url)
    wait_until_offline_ready(page)
    assert asked_for() == set()
    expect(page.get_by_test_id("offline")).to_contain_text("after a first answer")
    paste_case(page, *case)
    assert len(verdicts(page)) == 1
    for tab in "Evidence", "Along the text", "Answer":
        expect(open_tab(page, tab).get_by_text(NO_STATISTICS)).to_be_visible()

    host.missing = None
    page.get_by_test_id("questioned-text").fill(case[1] + " Amen.")
    expect(page.get_by_test_id("verdict")).to_have_count(0)
    assert verdicts(page) == ["Hamilton"]
    expect(page.get_by_text(NO_STATISTICS)).to_have_count(0)
    assert asked_for() == {"en"}


def test_a_new_release_replaces_the_old_one_whole(context, page, host, tmp_path, monkeypatch):
    bundle = page_builder._bundle
    monkeypatch.setattr(page_builder, "_bundle", lambda *arguments: bundle(*arguments, "--banner:js=self.isNext=true;"))
    build = runpy.run_path(ROOT / "build.py")
    next_release = build["build"]()
    build["write"](next_release, tmp_path)

    def releases():
        return page.evaluate("() => caches.keys()")

    def stored_files(release):
        urls = page.evaluate("async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)", release)
        return {url.removeprefix(host.url) for url in urls}

    open_ready(page, host.url)
    wait_until_offline_ready(page)
    (old,) = releases()
    old_files = stored_files(old)
    page.get_by_test_id("questioned-text").fill("Typed before the upgrade.")

    host.folder = tmp_path
    newer = context.new_page()
    newer.add_init_script("navigator.serviceWorker.oncontrollerchange = () => { window.isTakenOver = true; };")
    open_ready(newer, host.url)
    wait_until(newer, lambda: newer.evaluate("() => window.isTakenOver"))
    assert stored_files(old) == old_files, "a tab that is still open keeps its files"
    newer.close()

    host.stop()
    page.reload()
    wait_for_state(page)
    assert page.evaluate("() => self.isNext") and page.workers[0].evaluate("() => self.isNext")
    expect(page.get_by_test_id("questioned-text")).to_have_value("Typed before the upgrade.")
    wait_until(page, lambda: old not in releases())
    (new,) = releases()
    on_demand = ("examples/", "reference/", "service-worker.js")
    assert {name for name in next_release if not name.startswith(on_demand)} <= stored_files(new) <= set(next_release)


@pytest.mark.parametrize(("question", "box"), [("attribute", "known-text"), ("compare", "first-text")])
def test_the_language_and_the_encoder_are_fetched_while_the_user_pastes(page, host, case, question, box):
    open_ready(page, host.url)
    page.get_by_test_id(f"question-{question}").check()
    page.get_by_test_id(box).first.fill(case[1])
    for name in ("/reference/en-", "/reference/encoder"):
        wait_until(page, lambda name=name: any(name in path for _, path in host.requests), seconds=30)
