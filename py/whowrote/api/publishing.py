"""What a paper needs besides the figures."""

from whowrote.errors import WhowroteError
from whowrote.study.study import Study
from whowrote.tasks.paragraph import Described, methods_paragraph as described


def methods_paragraph(study: Study, result: Described | None = None) -> str:
    """A paragraph with the study's real parameters, and its references, for a `result` that was made from the study.

    Without one it describes the attribution, or if no text is questioned, the validation.
    """
    if not isinstance(study, Study):
        raise WhowroteError("no-study", "A methods paragraph is written from a study. Give what whowrote.load returns.")
    return described(study, result)
