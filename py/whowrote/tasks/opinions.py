"""What each method says about one text."""

from dataclasses import replace

from whowrote.decision.ranking import leaders, ranked
from whowrote.errors import WhowroteError
from whowrote.methods import METHODS, PUBLISHED, fitted, method_named
from whowrote.present.wording import listed
from whowrote.progress import track
from whowrote.results.opinions import Opinion, Opinions
from whowrote.settings import Settings
from whowrote.tasks.findings import require_authors, require_words
from whowrote.tasks.original import is_copied
from whowrote.text.corpus import Corpus, Text
from whowrote.text.overlap import shared_with_known, without

_WITHOUT_A_SAY = {method.info.name for method in PUBLISHED}


def opinions(corpus: Corpus, text: Text, settings: Settings) -> Opinions:
    require_authors(corpus)
    require_words(text)
    rest = without(text, shared_with_known(corpus, text))
    weighed = text if is_copied(text, rest) else rest
    names = list(dict.fromkeys([method_named(settings.method).info.name, *METHODS]))
    heard = tuple(
        _opinion(corpus, weighed, replace(settings, method=name)) for name in track(names, "Asking each method")
    )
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
    return Opinions(text.document.name, len(camps) <= 1, sentence, heard)


def _opinion(corpus: Corpus, text: Text, settings: Settings) -> Opinion:
    info = METHODS[settings.method].info
    try:
        scores = fitted(corpus, settings).scores(text)
    except WhowroteError as refusal:
        return Opinion(info, None, refusal.message, ())
    candidates = ranked(corpus.authors, scores)
    best = [candidate.author for candidate in candidates[: int(leaders(scores).sum())]]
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
