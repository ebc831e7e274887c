"""The report: one HTML file with no script and no request, for the page, the command line and the library."""

from collections import Counter
from collections.abc import Sequence
from importlib.resources import files

from whowrote.errors import WhowroteError
from whowrote.methods import METHODS
from whowrote.present.report.answers import answers_table
from whowrote.present.report.details import MOST_IN_FULL, Details
from whowrote.present.report.heatmaps import colour_rules
from whowrote.present.report.markup import Content, Html, bullets, named, table, tag
from whowrote.present.report.methods import LIMITS, described
from whowrote.present.report.record import settings_record, texts_record
from whowrote.present.wording import counted
from whowrote.results.attribution import Answer, Attribution, Outcome
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.text.corpus import Corpus

_HEAD = Html(
    '<meta charset="utf-8">'
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
)
_OUTCOMES: dict[Outcome, str] = {"none": "none of these", "unsure": "can’t tell", "copied": "copied from a known text"}
_MOST_NAMES = 8


def report(
    study: Study,
    excerpts: bool = True,
    attribution: Attribution | None = None,
    first: str | None = None,
    second: str | None = None,
) -> str:
    """Without `excerpts` no passage is quoted. An `attribution` of these very texts spares working it out again.

    The evidence and the pull maps compare `first` with `second`, or else each text's nearest candidates.
    """
    corpus, questioned, settings = study.corpus, study.questioned, study.settings
    if not questioned:
        raise WhowroteError("no-questioned", "There is no questioned text to report on. Add one.")
    attribution = attribution or attribute(study)
    answers = attribution.results
    subject = f"“{answers[0].name}”" if len(answers) == 1 else f"these {len(answers):,} texts"
    details = Details(study, attribution, excerpts, (first, second))
    beside = METHODS.values() if details.has_rivals else ()
    others = [method.info for method in beside if method.info.name != attribution.method.name]
    body = [
        tag("p.kicker", "whowrote: authorship report"),
        tag("h1", "Who wrote ", named(subject), "?"),
        _question(corpus, answers, excerpts),
        tag("h2", "The answer" if len(answers) == 1 else "The answers"),
        details.answer(answers[0]) if len(answers) == 1 else _totals(answers),
        tag("h2", "Findings and limits"),
        bullets(finding.message for finding in attribution.findings) or tag("p", "The checks found nothing amiss."),
        tag("div.limits", bullets(LIMITS)),
        [tag("h2", "Text by text"), answers_table(answers, MOST_IN_FULL)] if len(answers) > 1 else None,
        details.sections(questioned),
        tag("h2", "Method"),
        described([attribution.method, *others], attribution.language),
        tag("h2", "Settings and version"),
        settings_record(settings),
        tag("h2", "The texts"),
        _amounts(corpus),
        texts_record(corpus, questioned),
    ]
    style = files(__name__).joinpath("style.css").read_text(encoding="utf-8") + colour_rules()
    head = tag("head", _HEAD, tag("title", f"Who wrote {subject}?"), tag("style", Html(style)))
    return "<!doctype html>\n" + tag("html", head, tag("body", tag("main", body)), lang="en") + "\n"


def _question(corpus: Corpus, answers: Sequence[Answer], excerpts: bool) -> Html:
    *names, last = map(named, sorted(corpus.authors))
    listed = [[[", " * (place > 0), name] for place, name in enumerate(names)], " and " * bool(names), last]
    asked = f"{counted(len(answers), 'questioned text')} ({counted(sum(one.words for one in answers), 'word')})"
    known = f"{counted(len(corpus.texts), 'known text')} ({counted(sum(one.words for one in corpus.texts), 'word')})"
    return tag(
        "p",
        f"This report compares {asked} with {known} by ",
        listed if len(corpus.authors) <= _MOST_NAMES else f"{len(corpus.authors):,} authors, who are listed at the end",
        ".",
        None if excerpts else " It quotes no passage, and names only habits of a few words at most.",
    )


def _totals(answers: Sequence[Answer]) -> Html:
    named_authors = Counter(answer.verdict for answer in answers if answer.verdict).most_common()
    lines: list[tuple[int, Content]] = [(count, ["most like ", named(author)]) for author, count in named_authors]
    if len(lines) > _MOST_NAMES:
        rest = lines[_MOST_NAMES - 1 :]
        lines[_MOST_NAMES - 1 :] = [(sum(count for count, _ in rest), f"most like one of {len(rest):,} others")]
    outcomes = Counter(answer.outcome for answer in answers)
    lines += [(outcomes[outcome], words) for outcome, words in _OUTCOMES.items() if outcomes[outcome]]
    return tag("div.answer", (tag("p", tag("b", counted(count, "text")), ": ", words) for count, words in lines))


def _amounts(corpus: Corpus) -> Html:
    rows = (
        [named(author), f"{len(texts):,}", f"{sum(text.words for text in texts):,}"]
        for author, texts in sorted(corpus.by_author.items())
    )
    return table(("Candidate", "Texts", "Words"), rows, numbers=(1, 2))
