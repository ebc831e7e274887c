"""What every report has round its body: no script, no request, and its styles inside it."""

from importlib.resources import files

from whowrote.present.report.heatmaps import heatmap_rules
from whowrote.present.report.markup import Content, Html, tag

_HEAD = Html(
    '<meta charset="utf-8">'
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
)


def framed(title: str, body: Content) -> str:
    sheets = (files("whowrote.present").joinpath(name).read_text("utf-8") for name in ("report/style.css", "ratio.css"))
    head = tag("head", _HEAD, tag("title", title), tag("style", Html("".join(sheets) + heatmap_rules())))
    main = tag("main", tag("p.kicker", "whowrote: authorship report"), body)
    return "<!doctype html>\n" + tag("html", head, tag("body", main), lang="en") + "\n"
