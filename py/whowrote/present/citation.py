"""How to cite whowrote. A test holds this to CITATION.cff."""

from whowrote.errors import WhowroteError
from whowrote.version import __version__

AUTHORS = "The whowrote authors"
TITLE = "whowrote: authorship attribution with a measured error rate"
YEAR = 2027


def citation(style: str = "text") -> str:
    """As "text", or as "bibtex"."""
    if style == "text":
        return f"{AUTHORS} ({YEAR}). {TITLE}. Version {__version__}. Computer software."
    if style != "bibtex":
        raise WhowroteError("bad-setting", f"There is no style of citation {style!r}. Choose text or bibtex.")
    fields = {"author": f"{{{AUTHORS}}}", "title": f"{{{TITLE}}}", "year": YEAR, "note": f"Version {__version__}"}
    return "@misc{whowrote,\n" + "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items()) + "}"
