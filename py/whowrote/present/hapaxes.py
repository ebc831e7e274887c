"""What is said and shown of the hapax method's words."""

from whowrote.present.display import Table, names, numbers
from whowrote.present.rounding import figure
from whowrote.present.wording import counted
from whowrote.results.hapaxes import Hapaxes


def hapax_sentence(found: int, scored: int, passage_tokens: int) -> str:
    return (
        f"{found:,} words occur just once in some passage of about {passage_tokens} words and marks, and "
        f"{scored:,} of them are in the authors’ samples. Those that tell the authors apart most come first."
    )


def hapaxes_view(result: Hapaxes) -> Table:
    words = result.words
    rates = (
        numbers(
            author,
            (1e6 * word.probabilities[place] for word in words),
            figure,
            notes=(counted(word.counts[place], "use") for word in words),
        )
        for place, author in enumerate(result.authors)
    )
    columns = (
        names("Word", (word.word for word in words), "query"),
        names("Favours", (word.favours for word in words), "author", blank="A tie"),
        *rates,
    )
    note = (
        "Each author’s probability is per million words, from equal samples mixed with the authors’ mean. "
        "Uses are counted in all their texts."
    )
    return Table("Words used once", columns, note)
