"""What a method says when it has nothing to score."""

from whowrote.errors import WhowroteError
from whowrote.text.corpus import Text


def nothing_in_common(text: Text, cause: str) -> WhowroteError:
    return WhowroteError(
        "nothing-in-common",
        f"{text.document.name} {cause}, so this method has nothing to score. "
        "Use longer texts in one language, or another method.",
    )
