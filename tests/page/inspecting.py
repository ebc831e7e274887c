"""Ways to look at what the page shows and saves."""

from pathlib import Path

from playwright.sync_api import expect

from page.driving import wait_for_state

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
TABS = ["Answer", "Evidence", "Reliability", "Along the text", "Map and tree", "Keywords"]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def upload(page, test_id, files):
    """Choose files given as {name: text or bytes}, and wait until they are read."""
    contents = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    payloads = [{"name": name, "mimeType": "", "buffer": data} for name, data in contents.items()]
    page.get_by_test_id(test_id).set_input_files(payloads)
    expect(page.get_by_test_id("attribute")).to_be_enabled()


def open_tab(page, name):
    """Return the tab's panel once all its work is done."""
    page.get_by_role("tab", name=name).click()
    panel = page.get_by_role("tabpanel", name=name)
    expect(panel).to_be_visible()
    expect(panel.locator(".waiting")).to_have_count(0)
    wait_for_state(page)
    expect(panel.get_by_test_id("problem")).to_have_count(0, timeout=1)
    return panel


def downloaded(control):
    with control.page.expect_download() as download:
        control.click()
    return Path(download.value.path()).read_bytes()


def serious_faults(page):
    """What axe-core rates serious or critical, in either colour scheme."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text('utf-8')} }}")
    faults = []
    for scheme, options in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        options = options | {"resultTypes": ["violations"], "preload": False}
        for fault in page.evaluate("async (options) => (await axe.run(options)).violations", options):
            if fault["impact"] in ("serious", "critical"):
                faults.append((scheme, fault["id"], fault["nodes"][0]["html"], fault["nodes"][0]["failureSummary"]))
    return faults
