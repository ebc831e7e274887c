"""Times the questions that are asked about living people, on their blog posts, through each door."""

import time
from dataclasses import dataclass
from pathlib import Path

import people
from cases import read_corpus
from page_speed import CAN_ASK, READY, first_visit, seconds_after_click, seconds_to_read, wait
from process_speed import HERE, WHOWROTE, run
from speed_tables import FIRST

STUDENTS, ACCOUNTS = 30, 100
ANSWER = ":is([data-testid=verdict], [data-testid=comparison], [data-testid=summary])"
LIBRARY = """
import sys, time, whowrote
ask = getattr(whowrote, sys.argv[1])
started = time.perf_counter()
ask(*sys.argv[2:4], **dict(zip(["reference"], sys.argv[5:])))
print(time.perf_counter() - started)
"""


@dataclass(frozen=True)
class Job:
    """`sides` has a folder for each of the page's controls, in the order of the command's arguments."""

    name: str
    question: str
    sides: dict[str, Path]
    reference: Path | None = None

    @property
    def arguments(self):
        return (*self.sides.values(), *(("--reference", self.reference) if self.reference else ()))


def jobs(corpora: Path, folder: Path) -> list[Job]:
    def job(name, question, **sides):
        for side, texts in sides.items():
            for number, (author, text) in enumerate(texts):
                path = folder / name / side / (f"{author}/{author}_work {number}.txt" if author else f"{number}.txt")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8")
        folders = {side: folder / name / side for side in sides}
        reference = folders.pop("reference", None)
        return Job(name, question, folders, reference)

    posts = read_corpus(corpora / "people/measure/blogs.jsonl.xz")
    case = next(people.SUITES["check-reference"](posts))
    asked = [(None, question.text) for question in case.questions]
    students = people.people(posts, earlier=3, words=600, asked=600, most=STUDENTS)
    earlier = [(one.name, text) for one in students for text in one.earlier]
    accounts = people.people(posts, earlier=1, words=800, asked=100, most=ACCOUNTS)
    return [
        job("pair", "compare", first=case.known, second=asked[:1]),
        job("class", "check", earlier=earlier, submitted=[(one.name, one.later[0]) for one in students]),
        job("accounts", "link", accounts=[(one.name, one.earlier[0]) for one in accounts]),
        job("reference", "attribute", known=case.known, questioned=asked, reference=case.reference),
    ]


def command(job):
    yield "command line", FIRST, run(*WHOWROTE, job.question, *job.arguments, "--json")[1]


def library(job):
    yield "library", FIRST, float(run("-c", LIBRARY, job.question, *job.arguments)[0])


def lambdag(python, job):
    yield "LambdaG", FIRST, run(HERE / "baseline_lambdag.py", *job.arguments, python=python)[1]


def page(site, job):
    with first_visit(site) as (tab, _):
        tab.get_by_test_id(f"question-{job.question}").check()
        started = time.perf_counter()
        for side, folder in job.sides.items():
            seconds_to_read(tab, f"{side}-files", sorted(folder.rglob("*.txt")))
        if job.reference:
            with tab.expect_file_chooser() as chooser:
                tab.get_by_role("button", name="Add reference authors").dispatch_event("click")
            chooser.value.set_files(sorted(job.reference.rglob("*.txt")))
            wait(tab, CAN_ASK, READY)
        reading = time.perf_counter() - started
        yield "page", FIRST, reading + seconds_after_click(tab, CAN_ASK, ANSWER)
