import pytest
from playwright.sync_api import expect

from page.driving import paste_case, verdicts, wait_for_state

# Lets a test hold back the user's calls, so that Python seems to work for as long as the test needs.
HOLD_CALLS = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (!(window.holding && message.task === "attribute")) post.call(this, message);
};
"""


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
    app.evaluate(f"() => {{ {HOLD_CALLS} window.holding = true; }}")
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

    app.evaluate("() => { window.holding = false; }")
    app.get_by_test_id("retry").click()
    wait_for_state(app)
    assert verdicts(app) == ["Hamilton"]
