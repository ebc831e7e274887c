"""What the page may ask for. The page's request and result types are generated from these functions' signatures."""

TASKS = {
    "attribute": "whowrote.tasks.attribute:attribute",
    "opinions": "whowrote.tasks.opinions:opinions",
    "transitions": "whowrote.tasks.transitions:transitions",
    "hapaxes": "whowrote.tasks.hapaxes:hapaxes",
    "validate": "whowrote.tasks.validate:validate",
    "evidence": "whowrote.tasks.evidence:evidence",
    "concordance": "whowrote.tasks.concordance:concordance",
    "rolling": "whowrote.tasks.rolling:rolling",
    "count": "whowrote.browser.texts:count",
    "preview": "whowrote.browser.texts:preview",
    "read": "whowrote.browser.files:read",
    "csv": "whowrote.output.tables:to_csv",
}
