import runpy
from xml.sax.saxutils import escape

from playwright.sync_api import expect

from page.driving import open_ready, paste_case, upload, verdicts, wait_for_state, wait_until, wait_until_offline_ready
from sitebuild import page as page_builder
from sitebuild.files import ROOT, zipped


def docx(text):
    paragraphs = "".join(
        f"<w:p><w:r><w:t>{escape(' '.join(part.split()))}</w:t></w:r></w:p>" for part in text.split("\n\n")
    )
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return zipped(
        {"word/document.xml": f'<w:document xmlns:w="{namespace}"><w:body>{paragraphs}</w:body></w:document>'}
    )


def pdf(browser, text):
    printer = browser.new_page()
    printer.set_content("".join(f"<p>{escape(part)}</p>" for part in text.split("\n\n")))
    printed = printer.pdf()
    printer.close()
    return printed


def test_word_and_pdf_files_are_attributed_after_the_server_has_stopped(browser, page, host, case, federalist):
    open_ready(page, host.url)
    paste_case(page, *case)
    assert verdicts(page) == ["Hamilton"]
    wait_until_offline_ready(page)
    host.stop()

    page.reload()
    wait_for_state(page)
    page.get_by_test_id("questioned-text").fill("")
    upload(page, "questioned", {"a.docx": docx(case[1]), "b.pdf": pdf(browser, federalist["Jay"][4])})
    assert verdicts(page) == ["Hamilton", "Jay"]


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
