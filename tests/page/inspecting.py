"""Ways to look at what the page shows and saves."""

import csv
import io
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

from page.driving import wait_for_state

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
HOSTILE = "<img src=x onerror=alert(1)>"
TABS = ["Answer", "Evidence", "Reliability", "Along the text", "Map and tree", "Keywords"]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def cards(page):
    """Each card's name, with the titles that it lists."""
    return {
        card.locator(".name").input_value(): card.get_by_test_id("text").locator("bdi").all_inner_texts()
        for card in page.get_by_test_id("card").all()
    }


def open_project(page, data):
    """In place of other work."""
    earlier = page.get_by_test_id("card").first.element_handle()
    page.get_by_test_id("open-project").set_input_files({"name": "saved.zip", "mimeType": "", "buffer": data})
    earlier.wait_for_element_state("hidden")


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


def saved_rows(control):
    """The CSV file that a button saves, header first."""
    return list(csv.reader(io.StringIO(downloaded(control).decode("utf-8-sig"))))


def data_of(chart):
    """A chart's data table, as saved."""
    toggle = chart.get_by_role("button", name="Data of")
    toggle.click()
    rows = saved_rows(chart.get_by_role("button", name="CSV of"))
    toggle.click()
    return rows


def words_of_svg(chart):
    """Save the chart, which must be well-formed and hold no markup of the user's."""
    picture = ElementTree.fromstring(downloaded(chart.get_by_role("button", name="SVG of")))
    assert not any(part.tag.endswith("img") or "onerror" in part.attrib for part in picture.iter())
    return "".join(picture.itertext())


def resize(page, width):
    """Charts are drawn again a frame or two later."""
    page.set_viewport_size({"width": width, "height": 720})
    page.evaluate("async () => { for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame) }")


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
