"""What a report says about its methods and their limits."""

from collections.abc import Sequence

from whowrote.present.answers import CAUTION
from whowrote.present.report.markup import Content, tag
from whowrote.results.attribution import MethodInfo

LIMITS = (
    CAUTION,
    "The answer is only as good as the known texts: they must really be by their authors, and like the questioned "
    "text in language, genre and period. The error rate is measured on them, and is too low if they differ.",
    "Editing, translation, co-writing, quotation and deliberate imitation can all hide or mimic a style.",
    "whowrote does not detect machine-written text.",
)
HOW_COMPARED = (
    "Each side is taken in turn as the known writer, and the other side is weighed against it and against other "
    "writers. The ratio is the geometric mean of the two. Passages that both have are left out."
)
HOW_CHECKED = (
    "A submission is weighed against its student’s earlier work, with the classmates’ earlier work to show what is "
    "usual. What all the submissions have in common counts for nobody. The assignment’s wording, and passages that "
    "another text has too, are left out."
)
HOW_LINKED = (
    "Each account is held out in turn and weighed against all the others, and a pair’s ratio is the geometric mean of "
    "its two. Passages that several accounts have are left out, and a pair that shares much rare vocabulary has its "
    "ratio lowered, since that may be its subject’s."
)
_DESCRIPTIONS = {
    "habits": (
        "Texts are cut into samples and described by their words, punctuation and letter groups, and by patterns of "
        "common words with the rare ones masked (Stamatatos 2017). What recurs across works weighs more than what "
        "marks one work, such as its names and subject. Ridge regression gives each candidate a score. Unless the "
        "authors have ample text, a small neural network, trained on other writers to tell style from subject, adds "
        "to it. Known works are then held out whole, to measure the error rate and to judge whether the best score "
        "is like an author’s own or like a stranger’s."
    ),
    "markov": (
        "Each author’s chance of writing each character after the one before it (Khmelev and Tweedie 2001), extended "
        "to a few before it, and smoothed with lower orders (Witten and Bell 1991) and with the authors’ mean. It is "
        "fitted on samples of equal size, a million words and marks at most in all."
    ),
    "hapax": (
        "The words that the questioned text uses once in a passage, scored by how often each author uses them, "
        "smoothed with the authors’ mean. It is fitted on samples of equal size, four million words and marks at most."
    ),
    "delta": "The distance between standardised frequencies of the commonest words (Burrows 2002).",
    "cosine-delta": "Delta by the angle between the standardised frequencies (Evert et al. 2017).",
    "imposters": (
        "How often a candidate stays nearest while features and rival authors are drawn at random "
        "(Koppel and Winter 2014)."
    ),
    "markov-classic": "The order-1 chain of the article “Authorship Attribution through Markov Chain”.",
    "hapax-classic": "The method that the article “NLTK in Action: Authorship Attribution” describes.",
}
_REFERENCES = {
    "Burrows 2002": (
        "Burrows, J. (2002). ‘Delta’: a measure of stylistic difference and a guide to likely authorship. "
        "Literary and Linguistic Computing 17(3), 267–287."
    ),
    "Eder et al. 2016": (
        "Eder, M., Rybicki, J. and Kestemont, M. (2016). Stylometry with R: a package for computational text analysis. "
        "The R Journal 8(1), 107–121."
    ),
    "Evert et al. 2017": (
        "Evert, S., Proisl, T., Jannidis, F., Reger, I., Pielström, S., Schöch, C. and Vitt, T. (2017). Understanding "
        "and explaining Delta measures for authorship attribution. Digital Scholarship in the Humanities "
        "32(suppl. 2), ii4–ii16."
    ),
    "Khmelev and Tweedie 2001": (
        "Khmelev, D. V. and Tweedie, F. J. (2001). Using Markov chains for identification of writers. "
        "Literary and Linguistic Computing 16(3), 299–307."
    ),
    "Koppel and Winter 2014": (
        "Koppel, M. and Winter, Y. (2014). Determining if two documents are written by the same author. "
        "Journal of the Association for Information Science and Technology 65(1), 178–187."
    ),
    "Stamatatos 2017": (
        "Stamatatos, E. (2017). Authorship attribution using text distortion. Proceedings of EACL 2017, 1138–1149."
    ),
    "Witten and Bell 1991": (
        "Witten, I. H. and Bell, T. C. (1991). The zero-frequency problem: estimating the probabilities of novel "
        "events in adaptive text compression. IEEE Transactions on Information Theory 37(4), 1085–1094."
    ),
}


def description(method: MethodInfo) -> str:
    return " ".join(filter(None, (_DESCRIPTIONS.get(method.name), method.caveat)))


def background_sentence(language: str) -> str:
    return (
        f"Statistics of other authors in the same language ({language}) show what is common and what is personal. "
        "They are computed from ELTeC, the European Literary Text Collection (CC BY 4.0), and from public collections "
        "of modern writing, which whowrote’s notices credit."
    )


def references_in(texts: Sequence[str]) -> list[str]:
    return [entry for key, entry in _REFERENCES.items() if any(key in text for text in texts)]


def described(methods: Sequence[MethodInfo], language: str | None) -> Content:
    """The first method is the one that gave the answer."""
    texts = [*map(description, methods)]
    chosen, *others = (
        tag("p", tag("b", f"{method.title}. "), text) for method, text in zip(methods, texts, strict=True)
    )
    cited = [tag("li", entry) for entry in references_in(texts)]
    return [
        chosen,
        tag("p", background_sentence(language)) if language else None,
        [tag("h3", "The methods beside it"), others] if others else None,
        [tag("h3", "References"), tag("ul.references", cited)] if cited else None,
    ]
