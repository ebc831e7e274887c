"""When messages were sent, however their dates are written. Times only put messages in order and name their works."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import pairwise

DATE = r"(\d{1,4})(?:[./-] ?|年)(\d{1,2})(?:[./-] ?|月)(\d{1,4})"
_DATE_AND_CLOCK = re.compile(DATE + r"(?:\D{1,9}(\d\d?)[:.](\d\d)(?:[:.](\d\d))?\s?(?:([ap])\.? ?m)?)?", re.IGNORECASE)
_SPREADSHEET_DAYS = re.compile(r"[2-6]\d{4}(?:\.\d+)?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = re.compile(rf"(?i)\b({'|'.join(_MONTHS)})[a-z]*")
_DAY_AND_YEAR = re.compile(r"\D*(\d\d?)\D+(\d{4}|\d\d)(.*)")
_SINCE_1970 = re.compile(r"(\d{9,10})(?:\d{3})?(\.\d+)?")
# Where the year, the month and the day stand.
_ORDERS = ((2, 1, 0), (2, 0, 1), (0, 1, 2))


def time_of(stamp: str) -> datetime | None:
    """A time that can be read in only one way: ISO 8601, a mail's date, seconds since 1970 or Excel's days."""
    stamp = stamp.strip()
    if seconds := _SINCE_1970.fullmatch(stamp):
        return datetime(1970, 1, 1) + timedelta(seconds=float(seconds[1] + (seconds[2] or "")))
    if _SPREADSHEET_DAYS.fullmatch(stamp):
        return datetime(1899, 12, 30) + timedelta(seconds=round(float(stamp) * 86400))
    from email.utils import parsedate_to_datetime  # the page starts without it

    # Dates with AM or PM are no mail's, and its parser would misread them.
    for parse in (datetime.fromisoformat, parsedate_to_datetime)[: 1 if stamp.upper().endswith(("AM", "PM")) else 2]:
        with suppress(ValueError, OverflowError):
            time = parse(stamp)
            return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    return None


def times_of(stamps: Sequence[str]) -> list[datetime | None]:
    """Day and month are taken in the order that makes the most dates valid, and puts them closest together."""
    times = {stamp: time_of(stamp) for stamp in dict.fromkeys(stamps)}
    searched = ((stamp, _DATE_AND_CLOCK.search(_in_figures(stamp))) for stamp, time in times.items() if not time)
    written = {stamp: found for stamp, found in searched if found}
    readings = ([_in_order(found, order) for found in written.values()] for order in _ORDERS)
    times.update(zip(written, min(readings, key=_disorder), strict=True))
    return [times[stamp] for stamp in stamps]


def _in_figures(stamp: str) -> str:
    """“3 March 2026” and “Mar 3, 2026” as “2026-3-3”."""
    month = _MONTH.search(stamp)
    if not month or not (rest := _DAY_AND_YEAR.match(stamp)):
        return stamp
    return f"{int(rest[2]) + 2000 * (len(rest[2]) == 2)}-{_MONTHS.index(month[1].lower()) + 1}-{rest[1]}{rest[3]}"


def _in_order(found: re.Match[str], order: tuple[int, int, int]) -> datetime | None:
    year, month, day = (int(found[place + 1]) for place in order)
    hour, minute, second = (int(part or 0) for part in found.group(4, 5, 6))
    if found[7]:
        hour = hour % 12 + 12 * (found[7].lower() == "p")
    try:
        return datetime(year + 2000 * (year < 100), month, day, hour, minute, second)
    except ValueError:
        return None


def _disorder(times: list[datetime | None]) -> tuple[int, int]:
    return times.count(None), sum(abs(later - earlier).days for earlier, later in pairwise(filter(None, times)))
