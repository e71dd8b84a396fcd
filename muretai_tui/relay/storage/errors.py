"""Why storage did not do what it was asked. The routes give each a status."""


class Declined(Exception):
    """A rule forbids the request. Nothing of it was written, and the rest of its commit goes on."""

    def __init__(self, reason: str, *, retry_after: int | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Full(Declined):
    """A quota is used up."""


class Crowded(Declined):
    """The rest of a quota is reserved by unfinished uploads, so a retry may work."""


class Outdated(Declined):
    """A newer card or listener has come first."""


class Unavailable(Exception):
    """The database failed, for this reason. A write may or may not have been committed."""


class DiskFull(Unavailable):
    pass
