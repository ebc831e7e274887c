"""The words for a cross-validation."""

from whowrote.evaluation.cross_validation import CrossValidation
from whowrote.present.wording import counted, roughly


def error_sentence(tested: CrossValidation | None) -> str:
    if tested is None:
        return "No error rate could be measured here: that takes two authors with two separate works each."
    wrong = tested.share(~tested.right)
    return (
        f"In tests on these authors’ own works, the first choice was wrong for {wrong.count:,} of "
        f"{counted(wrong.total, 'held-out passage')} of about {roughly(tested.words)} words "
        f"({wrong.share:.0%}; it could be up to {wrong.high:.0%}).{_caveats(tested)}"
    )


def accuracy_sentence(tested: CrossValidation | None, guess: float) -> str:
    if tested is None:
        return (
            "No accuracy can be measured here. It takes two authors who each have two separate works, "
            "since passages of one work resemble each other for reasons besides their author."
        )
    right = tested.share(tested.right)
    return (
        f"With its work held out, the true author ranked first for {right.count:,} of {right.total:,} passages "
        f"of about {roughly(tested.words)} words: {right.share:.0%} "
        f"(95% interval {right.low:.0%} to {right.high:.0%}). Guessing would get {guess:.0%}.{_caveats(tested)}"
    )


def _caveats(tested: CrossValidation) -> str:
    unscored = f" The method could not score {counted(tested.unscored, 'other passage')}."
    halved = " With two works an author, each test learnt from only one, which overstates errors."
    return unscored * bool(tested.unscored) + halved * tested.is_halved
