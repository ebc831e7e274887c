"""The main flow beyond a desktop Chromium."""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from page.driving import PATIENCE_MS, open_ready, paste_case

PASTE = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new InputEvent('input', { bubbles: true }));"


@pytest.fixture
def firefox():
    browser, driver = shutil.which("firefox") or shutil.which("firefox-esr"), shutil.which("geckodriver")
    if not (browser and driver):
        pytest.skip("needs Firefox and geckodriver on the PATH")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as session:
        yield session


@pytest.fixture
def display():
    """WebKitGTK has no headless mode."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb on the PATH")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def webkit(display):
    if not (driver := shutil.which("WebKitWebDriver")):
        pytest.skip("needs WebKitWebDriver on the PATH")
    service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as session:
        yield session


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_main_flow_online_and_offline(engine, request, host, case, tmp_path):
    session = request.getfixturevalue(engine)

    def found(test_id, further=""):
        selector = f"[data-testid={test_id}]{further}"
        return WebDriverWait(session, 120, 0.1).until(lambda _: session.find_elements("css selector", selector))

    def ask():
        found("attribute", ":enabled")[0].click()
        assert [verdict.get_attribute("data-author") for verdict in found("verdict")] == ["Hamilton"]
        assert found("heatmap")
        assert "could not be fetched" not in session.find_element("id", "panel").text

    known, questioned = case
    session.get(host.url)
    for card, (author, text) in enumerate(known.items()):
        found("known-author")[card].send_keys(author)
        session.execute_script(PASTE, found("known-text")[card], text)
    found("status", "[data-state=ready]")
    (tmp_path / "unsigned.txt").write_text(questioned, "utf-8")
    found("questioned-files")[0].send_keys(str(tmp_path / "unsigned.txt"))
    ask()
    assert any("/reference/" in path for _, path in host.requests)

    is_stored = "return navigator.serviceWorker.controller !== null"  # it takes control once all is stored
    WebDriverWait(session, 120, 0.1).until(lambda _: session.execute_script(is_stored))
    host.stop()
    before = found("status")[0]
    session.execute_script("setTimeout(() => location.reload())")  # the driver's own reload skips the service worker
    WebDriverWait(session, 120, 0.1).until(staleness_of(before))
    found("status", "[data-state=ready]")
    ask()


def test_the_main_flow_on_a_slow_touch_phone(new_context, playwright, site, case):
    phone = {key: value for key, value in playwright.devices["Pixel 5"].items() if key != "default_browser_type"}
    page = new_context(**phone).new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    open_ready(page, site)
    paste_case(page, *case)
    page.get_by_test_id("attribute").tap()
    expect(page.get_by_test_id("verdict")).to_have_attribute("data-author", "Hamilton")
    expect(page.get_by_test_id("heatmap").first).to_be_visible()
    assert page.evaluate("() => document.documentElement.scrollWidth") <= phone["viewport"]["width"]
