"""What each method says about one text."""

from whowrote.errors import WhowroteError
from whowrote.methods import METHODS, PUBLISHED, method_named
from whowrote.present.candidates import ranked
from whowrote.present.copying import copying_findings, nothing_to_weigh
from whowrote.present.wording import listed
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
        sentence = "With one known author every method ranks that author first, so their agreement says nothing."
        return Opinions(text.document.name, True, sentence, heard)
    voices = [heard[0], *(opinion for opinion in heard[1:] if opinion.method.name not in _WITHOUT_A_SAY)]
    camps: dict[str, list[str]] = {}
    for opinion in voices:
        if opinion.author is not None:
            camps.setdefault(opinion.author, []).append(opinion.method.title)
    sentence = _sentence(camps)
    if camps and any(opinion.author not in (None, *camps) for opinion in heard):
        sentence += " A method marked “as published” names someone else; those have known biases, and no say here."
    return Opinions(text.document.name, len(camps) <= 1, sentence, heard, copying_findings(corpus, question))


def _opinion(study: Study, question: Question) -> Opinion:
    info = METHODS[study.settings.method].info
    try:
        decision = decision_for(study, question)
    except WhowroteError as refusal:
        return Opinion(info, None, refusal.message, ())
    candidates, best = ranked(decision.authors, decision.scores), decision.authors[: decision.tied]
    if len(best) > 1:
        return Opinion(info, None, f"A tie between {listed(best)}", candidates)
    return Opinion(info, best[0], f"Most like {best[0]}", candidates)


def _sentence(camps: dict[str, list[str]]) -> str:
    if not camps:
        return "No method prefers one author to the others."
    if len(camps) > 1:
        sides = "; ".join(f"{author} comes first by {listed(titles)}" for author, titles in camps.items())
        return (
            f"The methods disagree: {sides}. They count different things, and part most often on short texts, "
            "close candidates, or a text by none of them. The answer rests on the first method listed."
        )
    ((author, titles),) = camps.items()
    if len(titles) == 1:
        return f"Only {titles[0]} prefers an author: {author}."
    return (
        f"The methods agree that {author} is nearest. They read the same text, so they are not independent "
        "witnesses, and someone is nearest even when no candidate wrote it."
    )
