"""Finding turns by their words, and by who wrote them, where and when."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import msgspec

from muretai_tui.chat import when
from muretai_tui.chat.conversations import names
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.chat.turns import history
from muretai_tui.store import conversations, search
from muretai_tui.store.database import Database

MOST_WORDS = 20


class Query(msgspec.Struct, kw_only=True):
    """What a turn must have to be found. A field that is left out rules out nothing."""

    words: list[str] = []  # All of these, folded.
    keys: list[int] = []  # Any of these conversations.
    authors: dict[str, str] = {}  # Any of these DIDs, each with its name.
    # Local days, by the time that the author signed. `after` and `before` leave out the day itself.
    after: date | None = None
    on: date | None = None
    before: date | None = None
    decisions: bool = False  # Only the steps of proposals and asks, and deals.


def words_of(text: str) -> list[str]:
    """The words to find, taken literally but for case and accents. Very many are sought as one phrase."""
    words = fold(text).split()
    return words if len(words) <= MOST_WORDS else [fold(text).strip()]


def authors_called(chat: Chat, author: str, keys: Sequence[int]) -> dict[str, str]:
    """Those who have this name, or else one that starts so, in these conversations or else in all."""
    wanted = fold(author.strip().removeprefix("@"))
    keys = keys or [row.key for row in conversations.every(chat.db)]
    everyone = sorted({item for key in keys for item in names.in_conversation(chat, key).items()})
    exact = {did: name for did, name in everyone if fold(name.removesuffix(names.suffix_of(did))) == wanted}
    return exact or {did: name for did, name in everyone if fold(name).startswith(wanted)}


def find(chat: Chat, query: Query, *, before: int | None = None, limit: int = 50) -> list[Turn]:
    """The turns that match, newest first, from before the seq `before`. An empty query finds none."""
    return history.newest_first(chat, _seqs(chat.db, query, before, limit))


class Search:
    """As `find`, but on a thread and a connection of its own. `found` gives the turns' seqs."""

    def __init__(self, chat: Chat, query: Query, before: int | None, limit: int) -> None:
        self._called_off = threading.Event()
        searcher = ThreadPoolExecutor(1, "searcher")
        self.found = searcher.submit(self._run, chat.db.path, query, before, limit)
        searcher.shutdown(wait=False)

    def call_off(self) -> None:
        self._called_off.set()

    def _run(self, path: Path, query: Query, before: int | None, limit: int) -> list[int]:
        with closing(Database(path)) as db:
            db.give_up_when(self._called_off.is_set)
            return _seqs(db, query, before, limit)


def _seqs(db: Database, query: Query, before: int | None, limit: int) -> list[int]:
    if query == Query():
        return []
    day = timedelta(days=1)
    starts = (query.on, query.after and query.after + day)
    ends = (query.before, query.on and query.on + day)
    return search.find(
        db,
        words=query.words,
        keys=query.keys,
        authors=query.authors,
        since=max((when.start_of(each) for each in starts if each), default=None),
        until=min((when.start_of(each) for each in ends if each), default=None),
        decisions=query.decisions,
        before=before,
        limit=limit,
    )
