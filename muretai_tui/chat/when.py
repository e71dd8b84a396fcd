"""Times as people type and read them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from muretai_tui.errors import Refused
from muretai_tui.wire.times import utc_moment

_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), 86_400),
    **dict.fromkeys(("w", "week", "weeks"), 604_800),
}
_AMOUNT = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) ?([a-z]+) ?")
_CLOCK = re.compile(r"(?:^| )(?:at )?(\d{1,2})(?:[:.](\d\d))? ?(am|pm)?$")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Countries differ on which of two numbers before the year is the day, so both readings are tried.
_DAY_FORMS = (
    *(
        mark.join(order)
        for mark in "/-."
        for order in (("%Y", "%m", "%d"), ("%d", "%m", "%Y"), ("%m", "%d", "%Y"))
    ),
    *("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"),
)
_END_OF_DAY = time(23, 59)
_FURTHEST_SECONDS = 100 * 365 * 86_400
_YEARS = range(1900, 9999)  # A day at either end of the calendar has no timestamp.


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())


def _duration(text: str) -> int | None:
    parts = _AMOUNT.findall(text)
    if not parts or _AMOUNT.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        return None
    return int(sum(float(amount) * _UNITS[unit] for amount, unit in parts))


def parse_duration(text: str) -> int:
    seconds = _duration(_tidy(text))
    if not seconds:
        raise Refused(f"“{text}” is not a length of time. Write it like 30m, 2h or 7d.")
    return seconds


def _weekday(word: str) -> int | None:
    return next((at for at, name in enumerate(_WEEKDAYS) if len(word) >= 3 and name.startswith(word)), None)


def _readings(word: str) -> list[date]:
    """Every day that a written date could mean, earliest first."""
    readings = set()
    for form in _DAY_FORMS:
        with suppress(ValueError):
            readings.add(datetime.strptime(word.replace(",", ""), form).date())
    with suppress(ValueError):
        readings.add(date.fromisoformat(word))
    return sorted(readings)


def _day(word: str, today: date) -> date:
    if word == "today":
        return today
    if word == "tomorrow":
        return today + timedelta(days=1)
    if (weekday := _weekday(word)) is not None:
        days_ahead = (weekday - today.weekday()) % 7
        return today + timedelta(days=days_ahead or 7)  # Today's own name means next week.
    readings = _readings(word)
    if len(readings) != 1:
        raise ValueError(word)
    return readings[0]


def _days_ago(word: str, today: date) -> int | None:
    if (weekday := _weekday(word.removeprefix("last "))) is not None:
        return (today.weekday() - weekday) % 7 or 7  # Today's own name means last week.
    seconds = _duration(word.removesuffix(" ago"))
    if seconds and seconds % 86_400 == 0 and seconds < _FURTHEST_SECONDS:
        return seconds // 86_400
    return {"yesterday": 1, "today": 0, "tomorrow": -1}.get(word)


def parse_day(text: str, now: float) -> date:
    """A local day, looking back: a weekday, or a date with no year, is the last such day."""
    word, today = _tidy(text), date.fromtimestamp(now)
    if (ago := _days_ago(word, today)) is not None:
        return today - timedelta(days=ago)
    lately = [day for back in (0, 1) for day in _readings(f"{word} {today.year - back}") if day <= today]
    readings = _readings(word) or lately[:1]
    if len(readings) > 1:
        first, second = readings
        raise Refused(
            f"“{text}” could be {first.day} {first:%B} or {second.day} {second:%B}, since countries differ"
            f" on which number is the month. Write {first} or {second}."
        )
    if not readings or readings[0].year not in _YEARS:
        raise Refused(f"“{text}” is not a day. Write it like today, yesterday, monday, 7d or 2031-03-25.")
    return readings[0]


def _present_zone() -> tzinfo:
    """For times that the system cannot make local. On Windows, those are before 1970 and after 3000."""
    return datetime.now().astimezone().tzinfo or UTC


def _timestamp(moment: datetime) -> float:
    try:
        return moment.timestamp()
    except OSError:
        return moment.replace(tzinfo=_present_zone()).timestamp()


def start_of(day: date) -> float:
    return _timestamp(datetime.combine(day, time.min))


def _moment(text: str, now: datetime) -> datetime:
    """Parse a day, a time or both. A day alone means its end, and a time alone its next occurrence."""
    clock = _CLOCK.search(text)
    if clock is None:
        if re.match(r"\d{4}-\d\d-\d\d[t ]", text):
            return datetime.fromisoformat(text.upper().replace(" UTC", "Z"))
        return datetime.combine(_day(text, now.date()), _END_OF_DAY)
    hour = int(clock[1])
    minute, am_or_pm = clock[2], clock[3]
    if am_or_pm:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour %= 12
        if am_or_pm == "pm":
            hour += 12
    elif not minute:  # A bare number is not a time.
        raise ValueError(text)
    at = time(hour, int(minute or 0))
    day = text[: clock.start()].removesuffix(",")
    if not day:
        day = "today" if at > now.time() else "tomorrow"
    return datetime.combine(_day(day, now.date()), at)


def parse_due(text: str, now: float) -> int:
    typed = _tidy(text)
    try:
        seconds = _duration(typed.removeprefix("in ").removeprefix("+"))
        due = now + seconds if seconds else _timestamp(_moment(typed, datetime.fromtimestamp(now)))
    except (ValueError, OverflowError) as error:
        raise Refused(
            f"“{text}” is not a deadline that has one reading."
            " Write it like 2h, tomorrow 17:00, friday 9am or 2031-03-25 17:00."
        ) from error
    if due <= now:
        raise Refused(f"The deadline “{text}” has already passed.")
    if due > now + _FURTHEST_SECONDS:
        raise Refused(f"The deadline “{text}” is more than a hundred years away.")
    return int(due)


def countdown(due: float, now: float) -> str:
    seconds = abs(due - now)
    minutes = round(seconds / 60)
    if seconds < 60:
        span = "under a minute"
    elif minutes < 100 and minutes != 60:
        span = f"{minutes} min"
    elif minutes < 48 * 60:
        span = f"{round(minutes / 60)} h"
    else:
        span = f"{round(minutes / 1440):,} days"
    return f"due in {span}" if due > now else f"overdue by {span}"


def utc_time(timestamp: float) -> str:
    return local_time(timestamp, "%Y-%m-%d %H:%M:%S UTC", UTC)


def _in_zone(timestamp: float, zone: tzinfo | None) -> datetime:
    try:
        return datetime.fromtimestamp(timestamp, zone)
    except OSError:
        return utc_moment(timestamp).astimezone(zone or _present_zone())


def local_time(timestamp: float, time_format: str, zone: tzinfo | None = None) -> str:
    try:
        return _in_zone(timestamp, zone).strftime(time_format)
    except (ValueError, OverflowError):
        return "??:??"
