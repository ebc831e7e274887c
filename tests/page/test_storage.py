"""Most of these need no Python, so its download is refused to keep them quick."""

import json

import pytest
from playwright.sync_api import expect

from page.driving import paste_case, stored, verdicts, wait_for_state, wait_until, wait_until_stored
from page.inspecting import button

LETTER = "A confidential letter, signed by nobody."


@pytest.fixture
def tab(context, host):
    host.missing = r"/python/"

    def open_tab(text=None):
        page = context.new_page()
        page.goto(host.url)
        if text:
            before = (
                len(stored(page, "sources")) if page.evaluate("async () => (await indexedDB.databases()).length") else 0
            )
            questioned(page).fill(text)
            wait_until_stored(page, before + 1)
        return page

    return open_tab


def questioned(page):
    return page.get_by_test_id("questioned-text")


def keep_on_device(page):
    before = len(secrets(page))
    page.get_by_test_id("keep").click()
    wait_until(page, lambda: len(secrets(page)) > before)


def secrets(page):
    return [work["secret"] for work in stored(page, "works") if work["secret"]]


def warns_on_leaving(page):
    return page.evaluate("() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_work_survives_a_reload_in_mid_analysis(page, site, case):
    page.goto(site)
    paste_case(page, *case)
    wait_until_stored(page, 3)
    page.get_by_test_id("attribute").click()
    wait_for_state(page, "working")
    page.reload()
    expect(questioned(page)).to_have_value(case[1])
    expect(page.get_by_test_id("known-author").last).to_have_value("Jay")
    assert verdicts(page) == ["Hamilton"]


def test_by_default_work_is_encrypted_and_ends_with_the_tab(tab):
    first = tab(LETTER)
    assert "confidential" not in json.dumps([stored(first, "works"), stored(first, "sources")])
    assert secrets(first) == []
    assert warns_on_leaving(first)
    first.close()
    later = tab()
    expect(questioned(later)).to_have_value("")
    assert not warns_on_leaving(later)


def test_kept_work_is_there_on_a_later_visit_until_the_choice_is_undone(tab):
    first = tab(LETTER)
    keep_on_device(first)
    wait_until(first, lambda: not warns_on_leaving(first))
    first.close()
    later = tab()
    expect(questioned(later)).to_have_value(LETTER)
    later.get_by_test_id("kept").uncheck()
    wait_until(later, lambda: secrets(later) == [])


@pytest.mark.parametrize("is_promised", [True, False])
def test_a_browser_that_may_drop_kept_work_is_pointed_out(context, tab, is_promised):
    context.add_init_script(f"navigator.storage.persist = async () => {json.dumps(is_promised)};")
    page = tab(LETTER)
    expect(page.get_by_test_id("storage-risk")).to_have_count(0)
    keep_on_device(page)
    expect(button(page, "Save a project file to be safe")).to_have_count(0 if is_promised else 1)


def test_a_phone_that_cannot_warn_on_leaving_says_so(context, tab):
    context.add_init_script("Object.defineProperties(navigator, { standalone: {}, maxTouchPoints: { value: 5 } });")
    expect(tab(LETTER).get_by_test_id("storage-risk")).to_contain_text("no warning")


def test_a_browser_that_is_too_old_is_told_so_at_once(context, tab):
    context.add_init_script("delete Map.groupBy;")
    expect(tab().get_by_test_id("problem")).to_contain_text("Safari 17.4")


def test_two_tabs_keep_their_own_work(tab):
    first = tab(LETTER)
    keep_on_device(first)
    expect(tab().get_by_test_id("kept-elsewhere")).to_be_visible()
    second = tab("Another text.")
    for page, text in ((first, LETTER), (second, "Another text.")):
        page.reload()
        expect(questioned(page)).to_have_value(text)


def test_a_duplicated_tab_works_on_a_copy(tab):
    first = tab(LETTER)
    with first.expect_popup() as opening:
        first.evaluate("() => { open(location.href); }")
    copy = opening.value
    expect(questioned(copy)).to_have_value(LETTER)
    questioned(copy).fill("Changed in the copy.")
    wait_until_stored(copy, 2)
    first.reload()
    expect(questioned(first)).to_have_value(LETTER)


def test_an_example_does_not_overwrite_work(tab, host):
    page = tab(LETTER)
    page.goto(host.url + "?example=federalist")
    expect(page.get_by_text("Federalist No. 49").first).to_be_attached()
    page.goto(host.url)
    expect(questioned(page)).to_have_value(LETTER)


def test_undoing_the_close_of_an_example_keeps_what_was_typed_since(tab):
    page = tab(LETTER)
    page.get_by_test_id("example-brontes").click()
    expect(button(page, "Back to my texts")).to_be_visible()
    questioned(page).fill("Added to the example.")
    button(page, "Back to my texts").click()
    questioned(page).fill("Typed since.")
    button(page, "Undo").click()
    expect(questioned(page)).to_have_value("Added to the example.")
    button(page, "Back to my texts").click()
    expect(questioned(page)).to_have_value("Typed since.")


def test_forgetting_removes_everything_that_was_stored(tab):
    earlier = tab("Kept from an earlier visit.")
    keep_on_device(earlier)
    page = tab(LETTER)
    earlier.close()
    page.get_by_test_id("forget").click()
    page.get_by_test_id("confirm-forget").click()
    expect(page.get_by_text("Everything is forgotten.")).to_be_visible()
    expect(questioned(page)).to_have_value("")
    assert stored(page, "works") == stored(page, "sources") == []


@pytest.mark.parametrize(
    ("method", "error", "message"),
    [("IDBObjectStore.prototype.put", "QuotaExceededError", "is full"), ("indexedDB.open", "SecurityError", "not let")],
)
def test_storage_that_fails_is_reported_while_the_work_goes_on(context, tab, method, error, message):
    context.add_init_script(f"{method} = () => {{ throw new DOMException('', '{error}'); }};")
    page = tab()
    questioned(page).fill(LETTER)
    expect(page.get_by_test_id("storage-problem")).to_contain_text(message)
    expect(questioned(page)).to_have_value(LETTER)
    assert warns_on_leaving(page)


def test_work_stored_by_a_newer_version_is_left_alone(tab):
    page = tab(LETTER)
    page.evaluate("""async () => {
      const [{ name }] = await indexedDB.databases();
      const opened = await new Promise((resolve) => { indexedDB.open(name, 99).onsuccess = resolve; });
      opened.target.result.close();
    }""")
    page.reload()
    expect(page.get_by_test_id("storage-problem")).to_contain_text("newer version")
    assert len(stored(page, "sources")) == 1


def test_work_kept_by_version_1_opens_whole(context, host, tab):
    """Never change what this stores: it is what people's browsers hold."""

    def entry(identifier, title=""):
        return {"id": identifier, "author": None, "title": title, "name": title, "source": ""}

    author = {"id": "a", "name": "Zoë", "role": "candidate", "guessed": False}
    outline = {
        "authors": [
            {**author, "texts": [{**entry("file", "First essay"), "removed": []}], "draft": entry("typed")},
            {**author, "id": "b", "name": "", "role": "comparison", "texts": [], "draft": entry("blank")},
            {**author, "id": "c", "role": "excluded", "texts": [], "draft": entry("aside")},
        ],
        "questioned": {"texts": [], "draft": entry("asked")},
        "settings": {"method": "delta"},
        "example": None,
    }
    sources = {"file": "From a file.", "typed": "Typed, with café.", "asked": LETTER, "aside": "Set aside."}
    writer = context.new_page()
    writer.goto(host.url + "third-party-notices.txt")
    writer.evaluate(
        """async ([outline, sources]) => {
          const key = await crypto.subtle.importKey("raw", new Uint8Array(32).fill(1), "AES-GCM", false, ["encrypt"]);
          const iv = new Uint8Array(12);
          const seal = async (text) =>
            ({ iv, data: await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, new TextEncoder().encode(text)) });
          const work = { id: "w", changed: 0, outline: await seal(outline), secret: "01".repeat(32) };
          for (const id in sources) sources[id] = await seal(sources[id]);
          const request = indexedDB.open("whowrote /some/sub-path/", 1);
          request.onupgradeneeded = () => {
            request.result.createObjectStore("works", { keyPath: "id" }).put(work);
            const store = request.result.createObjectStore("sources");
            for (const id in sources) store.put(sources[id], ["w", id]);
          };
          await new Promise((resolve) => { request.onsuccess = resolve; });
          request.result.close();
        }""",
        [json.dumps(outline), sources],
    )
    page = tab()
    expect(questioned(page)).to_have_value(LETTER)
    expect(page.get_by_test_id("known-author").first).to_have_value("Zoë")
    expect(page.get_by_test_id("known-text").first).to_have_value(sources["typed"])
    expect(page.get_by_test_id("text")).to_contain_text("First essay")
    page.get_by_test_id("known-text").nth(1).fill("Added since.")
    wait_until_stored(page, 5)
    page.reload()
    expect(page.get_by_test_id("known-text").last).to_have_value("Set aside.")
    parts = [part.input_value() for part in page.get_by_label("Part played by").all()]
    assert parts == ["candidate", "comparison", "excluded"]
    expect(page.get_by_text("Settings (1 changed)")).to_be_visible()
