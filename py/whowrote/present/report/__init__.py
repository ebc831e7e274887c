"""The report: one HTML file with no script and no request, for the page, the command line and the library."""

from whowrote.present.answers import attribution_view
from whowrote.present.report.answers import answer_in_full, answers_table
from whowrote.present.report.dossier import Dossier
from whowrote.present.report.frame import framed
from whowrote.present.report.grounds import grounds
from whowrote.present.report.markup import Html, bullets, named, tag
from whowrote.present.report.methods import LIMITS, described
from whowrote.present.report.record import amounts, settings_record, texts_record
from whowrote.present.wording import counted

_MOST_NAMES = 8


def written(dossier: Dossier) -> str:
    attribution = dossier.attribution
    answers, view = attribution.results, attribution_view(attribution)
    in_full = [
        (answer, answer_in_full(dossier, answer, shown), grounds(dossier, found))
        for answer, shown, found in zip(answers, view.answers, dossier.grounds, strict=False)
    ]
    if view.table is None:
        subject, (_, opening, sections) = f"“{answers[0].name}”", in_full[0]
    else:
        subject = f"these {len(answers):,} texts"
        opening = [tag("div.answer", tag("p.headline", view.summary)), answers_table(view.table, answers, len(in_full))]
        sections = [
            tag("section", tag("h2", named(answer.name), id=f"text-{number}"), told, why)
            for number, (answer, told, why) in enumerate(in_full, 1)
        ]
    body = [
        tag("h1", "Who wrote ", named(subject), "?"),
        _question(dossier),
        tag("h2", "The answer" if dossier.is_single else "The answers"),
        opening,
        tag("h2", "Findings and limits"),
        bullets(finding.message for finding in attribution.findings) or tag("p", "The checks found nothing amiss."),
        tag("div.limits", bullets(LIMITS)),
        sections,
        tag("h2", "Method"),
        described([attribution.method, *dossier.other_methods], attribution.language),
        tag("h2", "Settings and version"),
        settings_record(dossier.settings),
        tag("h2", "The texts"),
        amounts(dossier.corpus),
        texts_record(dossier.corpus, dossier.questioned),
    ]
    return framed(f"Who wrote {subject}?", body)


def _question(dossier: Dossier) -> Html:
    corpus, answers = dossier.corpus, dossier.attribution.results
    *names, last = map(named, sorted(corpus.authors))
    listed = [[[", " * (place > 0), name] for place, name in enumerate(names)], " and " * bool(names), last]
    asked = f"{counted(len(answers), 'questioned text')} ({counted(sum(one.words for one in answers), 'word')})"
    known = f"{counted(len(corpus.texts), 'known text')} ({counted(sum(one.words for one in corpus.texts), 'word')})"
    return tag(
        "p",
        f"This report compares {asked} with {known} by ",
        listed if len(corpus.authors) <= _MOST_NAMES else f"{len(corpus.authors):,} authors, who are listed at the end",
        ".",
        None if dossier.excerpts else " It quotes no passage, and names only habits of a few words at most.",
    )
