"""What `--db` names: an SQLite file, or a PostgreSQL database by its URL.

No part of a URL is ever shown, since in a mistyped one any part may be the password.
"""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from muretai_tui.errors import Refused

MALFORMED = (
    "The database's URL is malformed. One looks like postgresql://USER:PASSWORD@HOST:5432/NAME,"
    " with any of @ / ? # & % in the password percent-encoded."
)
# Another URL, psql's `key=value` form, or a blank. As a file's name, it would start a relay with no mail.
_NO_FILE = re.compile(r"""(?i)://|^postgres(ql)?:|^[\s'"]*((host|hostaddr|port|dbname|user|service)\s*=|$)""")


@dataclass(frozen=True)
class PostgresUrl:
    secret: str = field(repr=False)

    def __str__(self) -> str:
        return "PostgreSQL"


def may_hold_password(text: str) -> bool:
    found = re.search(r"(?is)..:.*@|password\s*=", text)  # A drive's letter is no scheme.
    return bool(found) and not os.path.exists(text)  # noqa: PTH110  Path's raises on a long name.


def read_database(text: str) -> Path | PostgresUrl:
    if url := re.fullmatch(r"(?i)postgres(?:ql)?://((?:[^@/?#]*@)?[^@?#]*(?:\?[^#]*)?)", text.strip()):
        return PostgresUrl(f"postgresql://{url[1]}")
    if may_hold_password(text) or _NO_FILE.search(text):
        raise Refused(MALFORMED)
    return Path(text)
