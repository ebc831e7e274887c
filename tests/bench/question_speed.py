"""Times the questions that are asked about living people, on their blog posts and mails, through each door."""

import tempfile
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import batched, chain, zip_longest
from pathlib import Path

import people
from cases import read_corpus
from page_speed import CAN_ASK, READY, first_visit, memory, seconds_after_click, seconds_to_read, wait
from process_speed import HERE, WHOWROTE, run
from speed_tables import FIRST, PEAK

STUDENTS, ACCOUNTS = 30, 100
LARGER = 10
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
    texts: list[tuple[str | None, str]]
    reference: Path | None = None

    @property
    def arguments(self):
        return (*self.sides.values(), *(("--reference", self.reference) if self.reference else ()))


@dataclass(frozen=True)
class Jobs:
    """Writes each job's texts into the folder. Only a mailing list has writers enough for the large ones."""

    corpora: Path
    folder: Path

    @cached_property
    def _posts(self):
        return read_corpus(self.corpora / "people/measure/blogs.jsonl.xz")

    @cached_property
    def _mails(self):
        return read_corpus(self.corpora / "people/learn/en-help.jsonl.xz")

    @cached_property
    def _blogger(self):
        case = next(people.SUITES["check-reference"](self._posts))
        return case, [(None, question.text) for question in case.questions]

    def usual(self):
        case, asked = self._blogger
        yield self._job("pair", "compare", first=case.known, second=asked[:1])
        yield self._class("class", self._posts, STUDENTS)
        yield self._job("accounts", "link", accounts=_accounts(self._posts, ACCOUNTS))
        yield self._job("chat", "link", accounts=[(None, _chat(_accounts(self._posts, ACCOUNTS)))])

    def large(self, share=1):
        yield self._class("school", self._mails, round(share * LARGER * STUDENTS))
        yield self._job("forum", "link", accounts=_accounts(self._mails, round(share * LARGER * ACCOUNTS)))

    def with_reference(self):
        case, asked = self._blogger
        return self._job("reference", "attribute", known=case.known, questioned=asked, reference=case.reference)

    def _class(self, name, files, size):
        students = people.people(files, earlier=3, words=600, asked=600, most=size)
        earlier = [(one.name, text) for one in students for text in one.earlier]
        return self._job(name, "check", earlier=earlier, submitted=[(one.name, one.later[0]) for one in students])

    def _job(self, name, question, **sides):
        home = Path(tempfile.mkdtemp(prefix=name, dir=self.folder))
        for side, texts in sides.items():
            for number, (author, text) in enumerate(texts):
                path = home / side / (f"{author}/{author}_work {number}.txt" if author else f"{number}.txt")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8")
        folders = {side: home / side for side in sides}
        reference = folders.pop("reference", None)
        return Job(name, question, folders, [text for texts in sides.values() for text in texts], reference)


def _accounts(files, size):
    return [(one.name, one.earlier[0]) for one in people.people(files, earlier=1, words=800, asked=100, most=size)]


def _chat(accounts):
    """As WhatsApp exports it, with everyone taking turns."""
    said = [[(name, " ".join(words)) for words in batched(text.split(), 16, strict=False)] for name, text in accounts]
    messages = filter(None, chain.from_iterable(zip_longest(*said)))
    return "".join(
        f"{datetime(2024, 1, 13) + timedelta(minutes=number):%d/%m/%Y, %H:%M} - {name}: {text}\n"
        for number, (name, text) in enumerate(messages)
    )


def command(job):
    _, seconds, megabytes = run(*WHOWROTE, job.question, *job.arguments, "--json")
    yield "command line", FIRST, seconds
    yield "command line", PEAK, megabytes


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
        wait(tab, READY)
        yield from memory(tab)
