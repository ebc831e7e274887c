"""Who wrote it."""

from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from whowrote.errors import WhowroteError
from whowrote.evaluation.cross_validation import trials
from whowrote.methods import fitted, method_named
from whowrote.methods.habits.model import Habits
from whowrote.present.wording import counted, listed, roughly
from whowrote.progress import track
from whowrote.results.attribution import Answer, Attribution, Finding, Overlap, Rate
from whowrote.settings import Settings
from whowrote.tasks.findings import about_known, about_questioned, require_authors, require_words
from whowrote.tasks.original import is_copied
from whowrote.tasks.verdict import Verdict, calibrated, uncalibrated
from whowrote.text.corpus import Corpus, Text, memoized
from whowrote.text.overlap import Shared, shared_with_known, without

_TEST_LENGTHS = (100, 250, 500, 1000, 2500)
_TEST_WORDS = 50_000
_MOST_TESTS = 100
_MOST_OVERLAPS = 5
_EXCERPT_CHARACTERS = 300


def attribute(corpus: Corpus, questioned: Sequence[Text], settings: Settings) -> Attribution:
    """A text that the method cannot score is an error alone, and "can't tell" in a batch."""
    require_authors(corpus)
    if not questioned:
        raise WhowroteError("no-questioned", "There is no questioned text. Add one.")
    model = fitted(corpus, settings)
    answers, given = [], _answers_given(corpus, settings)
    for text in track(questioned, "Scoring"):
        try:
            answers.append(given.get(text) or given.setdefault(text, _answer(corpus, text, settings)))
        except WhowroteError as refusal:
            if len(questioned) == 1:
                raise
            answers.append(
                Answer(text.document.name, text.words, "unsure", None, "Can’t tell", refusal.message, (), ())
            )
    findings = (*about_known(corpus, settings), *about_questioned(corpus, questioned, settings), *_copying(answers))
    language = model.language if isinstance(model, Habits) else None
    return Attribution(method_named(settings.method).info, language, tuple(answers), findings)


@memoized
def _answers_given(corpus: Corpus, settings: Settings) -> WeakKeyDictionary[Text, Answer]:
    """So that one more questioned text does not score the others again."""
    return WeakKeyDictionary()


def _answer(corpus: Corpus, text: Text, settings: Settings) -> Answer:
    require_words(text)
    shared = shared_with_known(corpus, text)
    overlaps = tuple(_overlap(corpus, text, one) for one in shared[:_MOST_OVERLAPS])
    rest = without(text, shared)
    error_rate = None
    if is_copied(text, rest):
        verdict = _copied(_verdict(corpus, text, settings), overlaps, text.words - rest.words, text.words)
    else:
        verdict = _verdict(corpus, rest, settings)
        error_rate, tests = _error_rate(corpus, rest.words, settings)
        verdict = replace(verdict, sentence=f"{verdict.sentence} {tests}")
    return Answer(
        text.document.name,
        text.words,
        verdict.outcome,
        verdict.candidates[0].author if verdict.outcome == "author" else None,
        verdict.headline,
        verdict.sentence,
        verdict.advice,
        verdict.candidates,
        error_rate,
        verdict.likelihood_ratio,
        overlaps,
    )


def _verdict(corpus: Corpus, text: Text, settings: Settings) -> Verdict:
    model = fitted(corpus, settings)
    if isinstance(model, Habits):
        return calibrated(corpus, text, model)
    return uncalibrated(corpus, text, model.scores(text), method_named(settings.method).info)


def _error_rate(corpus: Corpus, words: int, settings: Settings) -> tuple[Rate | None, str]:
    """Lengths come in steps, so that one test serves many texts."""
    length = max((length for length in _TEST_LENGTHS if length <= 1.25 * words), default=_TEST_LENGTHS[0] // 2)
    tested = trials(corpus, settings, length, min(_TEST_WORDS // length, _MOST_TESTS))
    if tested is None:
        return None, "No error rate could be measured here: that takes two authors with two separate works each."
    wrong = tested.share(~tested.right)
    return wrong, (
        f"In tests on these authors’ own works, the first choice was wrong for {wrong.count:,} of "
        f"{counted(wrong.total, 'held-out passage')} of about {roughly(tested.words)} words "
        f"({wrong.share:.0%}; it could be up to {wrong.high:.0%}).{tested.caveat}"
    )


def _overlap(corpus: Corpus, text: Text, shared: Shared) -> Overlap:
    source, longest = corpus.texts[shared.source].document, int((shared.ends - shared.starts).argmax())
    excerpt = " ".join(text.tokens.excerpt(int(shared.starts[longest]), int(shared.ends[longest]))[:2000].split())
    if len(excerpt) > _EXCERPT_CHARACTERS:
        excerpt = excerpt[:_EXCERPT_CHARACTERS] + "…"
    return Overlap(source.author or "", source.title, shared.words, min(shared.words / text.words, 1.0), excerpt)


def _copied(whole: Verdict, overlaps: Sequence[Overlap], shared: int, words: int) -> Verdict:
    sources = listed([f"{overlap.title} by {overlap.author}" for overlap in overlaps])
    sentence = (
        f"{shared:,} of its {counted(words, 'word')} stand word for word in {sources}, and too few remain to judge "
        "the style. The scores include the shared words, and do not say who copied whom."
    )
    advice = "To test its style, remove that text from the known ones."
    return Verdict("copied", f"Copied from {overlaps[0].title}", sentence, whole.candidates, (advice,))


def _copying(answers: Sequence[Answer]) -> list[Finding]:
    names = sorted(answer.name for answer in answers if answer.overlaps)
    message = (
        "Passages of {} also stand in known texts, and cannot decide a verdict. "
        "Check whether they are quotations, or the same work twice."
    )
    return [Finding("overlap", message.format(listed(names)))] if names else []
