"""Timestamps as dates."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def utc_moment(timestamp: float) -> datetime:
    """By arithmetic, since on Windows `datetime.fromtimestamp` knows only the years from 1970 to 3000."""
    return _EPOCH + timedelta(seconds=timestamp)
