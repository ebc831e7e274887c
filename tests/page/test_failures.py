import pytest
from playwright.sync_api import expect

from page.driving import hold_calls, open_ready, paste_case, release_calls, verdicts, wait_for_state
from page.inspecting import open_tab


def assert_texts_remain(page, case):
    expect(page.get_by_test_id("known-text").first).to_have_value(case[0]["Hamilton"])
    expect(page.get_by_test_id("questioned-text")).to_have_value(case[1])


@pytest.mark.parametrize("missing", [r"\.wasm$", r"libraries-\w+\.pack$", r"worker-\w+\.js$"])
def test_a_failed_download_is_reported(page, host, missing):
    host.missing = missing
    page.goto(host.url)
    wait_for_state(page, "failed")
    expect(page.get_by_text("Python could not be loaded").first).to_be_visible()


def test_trying_again_after_a_failed_start_keeps_the_texts(page, host, case):
    host.missing = r"\.wasm$"
    page.goto(host.url)
    paste_case(page, *case)
    wait_for_state(page, "failed")
    host.missing = None
    page.get_by_test_id("retry").click()
    wait_for_state(page)
    assert verdicts(page) == ["Hamilton"]


def test_a_start_that_hangs_is_given_up(page, site):
    page.clock.install()
    page.add_init_script("Worker.prototype.postMessage = () => {};")
    page.goto(site)
    wait_for_state(page, "loading")
    page.clock.fast_forward("01:01")
    wait_for_state(page, "failed")


def test_cancel_and_a_crash_each_end_the_worker_and_lose_nothing(app, case):
    hold_calls(app, "attribute")
    paste_case(app, *case)
    app.get_by_test_id("attribute").click()
    wait_for_state(app, "working")
    (first,) = app.workers
    first.evaluate("() => { setTimeout(() => { for (;;); }); }")
    with first.expect_event("close"):
        app.get_by_test_id("cancel").click()
    wait_for_state(app)
    assert_texts_remain(app, case)

    app.get_by_test_id("attribute").click()
    wait_for_state(app, "working")
    app.workers[0].evaluate("() => { setTimeout(() => { throw new Error('out of memory'); }); }")
    wait_for_state(app, "failed")
    expect(app.get_by_text("Python stopped").first).to_be_visible()
    assert_texts_remain(app, case)

    release_calls(app)
    app.get_by_test_id("retry").click()
    wait_for_state(app)
    assert verdicts(app) == ["Hamilton"]


def test_a_study_too_large_for_the_device_is_refused_and_the_texts_remain(page, site, case):
    page.add_init_script("Object.defineProperty(navigator, 'deviceMemory', { value: 0.125, configurable: true })")
    open_ready(page, site)
    paste_case(page, *case)
    page.get_by_test_id("attribute").click()
    expect(page.get_by_text("more memory than a browser tab has").first).to_be_visible()
    wait_for_state(page)
    assert_texts_remain(page, case)


def test_no_answer_waits_for_one_about_earlier_texts_or_for_a_tab_that_was_left(app, case):
    hold_calls(app, "attribute")
    paste_case(app, case[0], "The wrong text.")
    app.get_by_test_id("attribute").click()
    release_calls(app)
    paste_case(app, *case)
    assert verdicts(app) == ["Hamilton"]

    hold_calls(app, "validate")
    app.get_by_role("tab", name="Reliability").click()
    release_calls(app)
    expect(open_tab(app, "Keywords").get_by_test_id("keywords")).to_be_visible()


def test_files_being_read_cannot_land_in_an_example_or_outlast_forgetting(app):
    hold_calls(app, "read")
    app.get_by_test_id("known-files").set_input_files({"name": "Ann_A.txt", "mimeType": "text/plain", "buffer": b"Hi."})
    release_calls(app)
    expect(app.get_by_test_id("example-federalist")).to_be_disabled()
    with app.workers[0].expect_event("close"):
        app.get_by_test_id("forget").click()
        app.get_by_test_id("confirm-forget").click()
    expect(app.get_by_test_id("attribute")).to_be_enabled()
    expect(app.get_by_test_id("text")).to_have_count(0)
