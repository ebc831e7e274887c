"""What each method says about one text."""

from whowrote.errors import WhowroteError
from whowrote.methods import METHODS, PUBLISHED, method_named
from whowrote.present.candidates import ranked
from whowrote.present.copying import copying_findings, nothing_to_weigh
from whowrote.present.opinions import LONE_AUTHOR, agreement, summary
from whowrote.progress import track
from whowrote.results.opinions import Opinion, Opinions
from whowrote.study.question import Question
from whowrote.study.study import Study
from whowrote.tasks.case import decision_for
from whowrote.text.corpus import Text

_WITHOUT_A_SAY = {method.info.name for method in PUBLISHED}


def opinions(study: Study, text: Text) -> Opinions:
    study.require_authors()
    corpus, question = study.corpus, study.question(text)
    names = list(dict.fromkeys([method_named(study.settings.method).info.name, *METHODS]))
    if question.is_copied:
        return Opinions(question.name, True, nothing_to_weigh(corpus, question), ())
    heard = tuple(_opinion(study.using(name), question) for name in track(names, "Asking each method"))
    if len(corpus.authors) == 1:
        return Opinions(text.document.name, True, LONE_AUTHOR, heard)
    voices = [heard[0], *(opinion for opinion in heard[1:] if opinion.method.name not in _WITHOUT_A_SAY)]
    camps: dict[str, list[str]] = {}
    for opinion in voices:
        if opinion.author is not None:
            camps.setdefault(opinion.author, []).append(opinion.method.title)
    sentence = agreement(camps, classic_differs=any(opinion.author not in (None, *camps) for opinion in heard))
    return Opinions(text.document.name, len(camps) <= 1, sentence, heard, copying_findings(corpus, question))


def _opinion(study: Study, question: Question) -> Opinion:
    info = METHODS[study.settings.method].info
    try:
        decision = decision_for(study, question)
    except WhowroteError as refusal:
        return Opinion(info, None, refusal.message, ())
    candidates, best = ranked(decision.authors, decision.scores), decision.authors[: decision.tied]
    return Opinion(info, best[0] if len(best) == 1 else None, summary(best), candidates)
