"""The inputs that are timed, as folders that the peers, the command line and the page can all take."""

from dataclasses import dataclass
from pathlib import Path

from cases import SUITES, Case, read_corpus
from playwright.sync_api import sync_playwright

from page.documents import every_format
from page.driving import launch_options

SOURCES = {
    "pasted": ("pasted", "novels-en"),
    "books": ("books", "austen-twain-doyle"),
    "shelf": ("books", "novels-en"),
    "files": ("news", "news"),
    "german": ("books", "novels-de"),
}
"""Each input's suite and corpus."""
FORMAT_WORDS = 50_000
_ONE_MORE_WORDS = 1000


@dataclass(frozen=True)
class Workload:
    name: str
    case: Case
    folder: Path

    @property
    def known(self) -> Path:
        return self.folder / "known"

    @property
    def questioned(self) -> Path:
        return self.folder / "questioned"

    @property
    def fits_a_map(self):
        """A map is refused past 1,000 texts."""
        return self.name != "files"

    @property
    def first_questioned(self) -> Path:
        return self.questioned / "0.txt"

    @property
    def texts(self) -> list[tuple[str | None, str]]:
        return [*self.case.known] + [(None, question.text) for question in self.case.questions]

    @property
    def one_more(self) -> str:
        """A passage that has not been asked about as a text of its own."""
        words = self.case.questions[0].text.split()
        return " ".join(words[len(words) // 2 :][:_ONE_MORE_WORDS])

    def wrong(self, attribution: dict) -> int:
        """How many questioned texts do not have their author ranked first."""
        right = sum(
            bool(answer["candidates"])
            and answer["candidates"][0]["author"] == self.case.questions[int(Path(answer["name"]).stem)].author
            for answer in attribution["results"]
        )
        return len(self.case.questions) - right


def workload(name: str, corpora: Path, folder: Path, share: float = 1) -> Workload:
    """Write an input into the folder, or only a share of its authors."""
    suite, corpus = SOURCES[name]
    case = next(SUITES[suite](read_corpus(corpora / f"{corpus}.zip")))
    authors = sorted({author for author, _ in case.known})
    authors = authors[: round(share * len(authors))]
    questions = [question for question in case.questions if question.author in authors]
    case = Case([work for work in case.known if work[0] in authors], questions[:1] if name == "pasted" else questions)
    # The page is given loose files, so their names must tell the author too.
    files = {f"known/{author}/{author}_work {n}.txt": text for n, (author, text) in enumerate(case.known)}
    files |= {f"questioned/{n}.txt": question.text for n, question in enumerate(case.questions)}
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    return Workload(name, case, folder)


def format_files(corpora: Path, folder: Path) -> list[Path]:
    """The same stretch of a novel in every format."""
    book = next(iter(read_corpus(corpora / "austen-twain-doyle.zip").values())).replace("\r", "")
    paragraphs, words = [], 0
    for paragraph in book[len(book) // 20 :].split("\n\n"):
        if words < FORMAT_WORDS and paragraph.strip():
            paragraphs.append(" ".join(paragraph.split()))
            words += len(paragraph.split())
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        files = every_format(browser, "\n\n".join(paragraphs).encode("cp1252", "replace").decode("cp1252"))
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return [folder / name for name in files]
