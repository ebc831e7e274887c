"""Files that are not texts to analyse: word lists and tables of frequencies."""

from os import PathLike
from pathlib import Path

from whowrote.ingest.decoding import decode
from whowrote.ingest.limits import check_file_size
from whowrote.ingest.refusals import naming
from whowrote.results.exploration import FrequencyTable
from whowrote.storage.stylo import read_table


def read_word_list(path: str | PathLike[str]) -> str:
    data = _content(path)
    with naming(str(path)):
        return decode(data)


def read_frequencies(path: str | PathLike[str]) -> FrequencyTable:
    """Read stylo's table_with_frequencies.txt, or the same table as CSV."""
    return read_table(_content(path), str(path))


def _content(path: str | PathLike[str]) -> bytes:
    file = Path(path).expanduser()
    with naming(str(path)):
        check_file_size(file.stat().st_size)
        return file.read_bytes()
