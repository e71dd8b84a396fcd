from datetime import UTC, datetime

import pytest

from muretai_tui.chat.when import countdown, local_time, parse_due, parse_duration
from muretai_tui.errors import Refused

NOW = datetime(2031, 1, 15, 12, 0).timestamp()  # A Wednesday, in whatever zone this is.


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("2h", (15, 14, 0)),
        ("in 1 hour 30 min", (15, 13, 30)),
        ("+1.5d", (17, 0, 0)),
        (" Tomorrow  17:00", (16, 17, 0)),
        ("tomorrow at 5pm", (16, 17, 0)),
        ("today", (15, 23, 59)),
        ("17.30", (15, 17, 30)),
        ("9am", (16, 9, 0)),
        ("12am", (16, 0, 0)),
        ("fri, 12:15 pm", (17, 12, 15)),
        ("wednesday", (22, 23, 59)),
        ("2031-01-20", (20, 23, 59)),
        ("2031-01-20 08:00", (20, 8, 0)),
        ("2031-01-20T08:00", (20, 8, 0)),
        ("2031/01/20 08:00", (20, 8, 0)),
        ("20/01/2031 08:00", (20, 8, 0)),
        ("1/20/2031 8am", (20, 8, 0)),
        ("20.01.2031", (20, 23, 59)),
        ("20 Jan 2031 8am", (20, 8, 0)),
        ("January 20, 2031", (20, 23, 59)),
    ],
)
def test_a_deadline_as_typed(typed, moment):
    assert parse_due(typed, NOW) == datetime(2031, 1, *moment).timestamp()


@pytest.mark.parametrize("typed", ["2031-01-20T08:00:00Z", "2031-01-20 17:00+09:00", "2031-01-20 08:00 UTC"])
def test_a_deadline_with_its_zone(typed):
    assert parse_due(typed, NOW) == datetime(2031, 1, 20, 8, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "5",
        "0m",
        "-2h",
        "2 months",
        "03/04/2031",
        "25:00",
        "13pm",
        "2031-02-30",
        "today 9:00",
        "999999999w",
    ],
)
def test_a_deadline_that_is_unclear_past_or_absurd_is_refused(typed):
    with pytest.raises(Refused, match="deadline"):
        parse_due(typed, NOW)


def test_lengths_of_time():
    assert [parse_duration(typed) for typed in ("7d", "90 s", "1h30m")] == [604_800, 90, 5400]
    with pytest.raises(Refused, match="not a length of time"):
        parse_duration("7")


def test_a_countdown_and_a_time_beyond_the_calendar():
    assert [countdown(NOW + seconds, NOW) for seconds in (30, 7200, -300, 3 * 86_400)] == [
        "due in under a minute",
        "due in 2 h",
        "overdue by 5 min",
        "due in 3 days",
    ]
    assert local_time(2**53, "%H:%M") == "??:??"
