"""The words for things about the texts that could mislead. Each ends with its remedy."""

from collections.abc import Sequence

from whowrote.present.rounding import roughly
from whowrote.present.wording import counted, listed, whose
from whowrote.results.attribution import Finding
from whowrote.results.documents import Document


def short_questioned(texts: Sequence[str], enough: int) -> Finding:
    return Finding(
        "short-questioned",
        f"{_have(texts)} fewer than {enough} words, and mistakes are common at that length. "
        "Add more by the same writer if you can.",
    )


def foreign_questioned(texts: Sequence[str]) -> Finding:
    return Finding(
        "different-language",
        f"{_have(texts)} few of the known texts’ common words, and may be in another language. "
        "Compare texts in one language.",
    )


def sampled_questioned(texts: Sequence[str], most: int) -> Finding:
    return Finding(
        "sampled-questioned",
        f"{_have(texts)} more than {most:,} words, so that many were scored, spread evenly. "
        "To look for a change of hand, use the rolling analysis (“Along the text”), which reads it all.",
    )


def copying(texts: Sequence[str]) -> Finding:
    return Finding(
        "overlap",
        f"Passages of {listed(sorted(texts))} also stand in known texts, and cannot decide a verdict. "
        "Check whether they are quotations, or the same work twice.",
    )


def too_little_text(authors: Sequence[str], enough: int) -> Finding:
    return Finding(
        "too-little-text",
        f"{_have(authors)} fewer than {enough:,} known words. Add more; 5,000 an author is a good start.",
    )


def unequal_amounts(most: str, most_words: int, least: str, least_words: int) -> Finding:
    return Finding(
        "unequal-amounts",
        f"{most} has {counted(most_words, 'known word')} and {least} only {least_words:,}, "
        f"so less is known of {least}’s range. Add more by {least}.",
    )


def one_work(authors: Sequence[str]) -> Finding:
    return Finding(
        "one-text",
        f"{_have(authors)} only one known work, so its subject cannot be told from its author’s habits. "
        "Add works on other subjects.",
    )


def twins(first: Document, second: Document, words: int, *, is_duplicate: bool) -> Finding:
    same = first.author == second.author
    names = (
        f"{first.title} and {second.title}, both by {first.author},"
        if same
        else f"{whose(first.title, first.author)} and {whose(second.title, second.author)}"
    )
    remedy = "They are held out together in tests." if same else "Keep it with its true author only."
    if is_duplicate:
        remedy += " Keep one copy." * same
        return Finding("duplicate", f"{names} are the same text, or one holds the other. {remedy}")
    return Finding("shared-passages", f"{names} share {counted(words, 'word')} of text. {remedy}")


def more_twins(pairs: int) -> Finding:
    more = counted(pairs, "more pair")
    return Finding("shared-passages", f"Passages are also shared in {more} of known texts. Remove any copies.")


def parts_of_one_work(titles: Sequence[str], other_works: int) -> Finding:
    others = f", and so do the texts of {counted(other_works, 'other work')}" * (other_works > 0)
    return Finding(
        "parts-of-one-work",
        f"By their titles or the names in them, {listed(sorted(titles))} seem to be parts of one work{others}. "
        "A work’s parts count as one, and are held out together in tests. Add other works if you can.",
    )


def shared_assignments(count: int) -> Finding:
    return Finding(
        "shared-assignments",
        f"Several authors seem to write on the same {'subject' if count == 1 else f'{count:,} subjects'}, as in an "
        "assignment or a thread, so tests hold out each subject whole. A questioned text is drawn to whoever else "
        "wrote on its subject: leave out any known texts that are on it.",
    )


def foreign_known(texts: Sequence[Document], languages: Sequence[str]) -> Finding:
    found = f" ({listed(languages)} were found)" if len(languages) > 1 else ""
    return Finding(
        "different-language",
        f"{_have([whose(text.title, text.author) for text in texts])} few of the other known texts’ common words, and "
        f"may be in another language{found}. Language outweighs style, so keep to one.",
    )


def sampled(words: int) -> Finding:
    return Finding(
        "sampled",
        f"Up to about {roughly(words)} words of each author were used, spread evenly over their works, to save "
        "time and memory. To choose the words yourself, give shorter texts.",
    )


def no_background() -> Finding:
    return Finding(
        "no-reference",
        "Our statistics of other writers could not be fetched, so this answer does without them and is less sure. "
        "Go online and reload to use them.",
    )


def _have(names: Sequence[str]) -> str:
    return f"{listed(sorted(names))} {'has' if len(names) == 1 else 'have'}"
