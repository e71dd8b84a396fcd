"""Finding turns: by their words as they are typed, or those that mention the user."""

import re
import time
from collections.abc import Callable, Iterable

from textual.content import Content

from muretai_tui.chat import when
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Turn
from muretai_tui.chat.text import fold, visible_line
from muretai_tui.chat.turns import history
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.drawing import HIT
from muretai_tui.ui.dialogs.kit.lists import Finder, ListDialog, ListItem
from muretai_tui.ui.dialogs.kit.matching import folded
from muretai_tui.ui.dialogs.kit.questions import pick
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, PRIMARY, plural, styled
from muretai_tui.ui.style.marks import TRUST

PAGE = 50
_LEAD = 20  # Characters shown before the first hit.
_EXCERPT = 240
_SLOW_SECONDS = 0.08  # Longer than the gap between two keys.


def excerpt(text: str, query: str, ellipsis: str) -> Content:
    """One line of the text, from a little before the first hit, with the hits marked."""
    text = " ".join(text.split())
    words = sorted({fold(query), *fold(query).split()} - {""}, key=len, reverse=True)
    pattern = re.compile("|".join(map(re.escape, words)) or "(?!)")
    start = 0
    whole = fold(text)
    if first := pattern.search(whole):
        at = first.start() if len(whole) == len(text) else min(folded(text)[1][first.start() :], default=0)
        start = at - _LEAD if at > 2 * _LEAD else 0
    shown = (ellipsis if start else "") + visible_line(text[start : start + _EXCERPT])
    searched, places = folded(shown)
    content = Content(shown)
    for hit in pattern.finditer(searched):
        content = content.stylize(HIT, places[hit.start()], places[hit.end() - 1] + 1)
    return content


class _Turns(ListDialog[Turn, Turn]):
    """A list of turns, newest first, read a page at a time as the user nears the end."""

    _session: Session
    _read: Callable[[int | None], list[Turn]]
    _words = ""
    _words_are_sought = True  # Then the excerpt is of the whole text, in which they were found.
    _more = False

    def list_turns(self, read: Callable[[int | None], list[Turn]], empty: str, words: str = "") -> None:
        self._read, self._words = read, words
        self.fill(self._page(None), empty, select_first=True)
        self._count()

    def _page(self, before: int | None) -> list[ListItem[Turn]]:
        turns = self._read(before)
        self._more = len(turns) == PAGE
        keys = {turn.conversation for turn in turns}
        titles = {key: conversations.get(self._session.chat, key).label for key in keys}
        return [ListItem(turn.seq, turn, self._row(turn, titles[turn.conversation])) for turn in turns]

    def _row(self, turn: Turn, where: str) -> Content:
        moment = when.local_time(turn.timestamp, f"%d %b %Y {self._session.chat.config.time_format}")
        return Content.assemble(
            (self._session.glyph(turn.trust) + " ", TRUST[turn.trust].style),
            styled(turn.author_name, "bold"),
            styled(f"  {where}", PRIMARY),
            styled(f"  {moment}", MUTED),
            "\n  ",
            excerpt(
                turn.body if self._words_are_sought else turn.gist,
                self._words,
                self._session.glyph("ellipsis"),
            ),
        )

    def _count(self) -> None:
        found = len(self.rows.rows)
        count = f"{found:,}+ turns" if self._more else plural(found, "turn")
        self.frame.border_subtitle = styled(count) if found else None

    def on_mount(self) -> None:
        self.watch(self.rows, "scroll_y", self._page_on, init=False)

    def _page_on(self) -> None:
        if self._more and self.rows.scroll_y >= self.rows.max_scroll_y - 4 > 0:
            self.rows.extend(self._page(self.rows.rows[-1].item.seq))
            self._count()

    def hints(self) -> Iterable[Hint]:
        if self.rows.selected:
            yield Hint("enter", "go to it", lambda: self.finish(self.rows.selected))
            yield Hint("up down", "move")


class _Search(_Turns, Finder[Turn, Turn]):
    def __init__(self, session: Session, query: str, key: int | None) -> None:
        super().__init__("Search", query, "Words to find, in any script", "tall wide")
        self._session = session
        self._key = key
        self._author: tuple[str, str] | None = None  # The DID and the name.

    def find(self, query: str) -> None:
        chat, key, author = self._session.chat, self._key, self._author
        where = "everywhere" if key is None else f"in {conversations.get(chat, key).label}"
        self.frame.border_title = styled(f"Search {where}" + (f", by {author[1]}" if author else ""))

        def read(before: int | None) -> list[Turn]:
            did = author[0] if author else None
            return history.search(chat, query, conversation=key, author=did, before=before, limit=PAGE)

        if query:
            wider = ", or widen the search" if key is not None or author else ""
            empty = f"Nothing found. Try fewer words{wider}."
        else:
            empty = "Type to search. Case and accents do not matter."
        started = time.monotonic()
        self.list_turns(read, empty, query)
        took = time.monotonic() - started
        self.patience = took if took > _SLOW_SECONDS else 0

    def hints(self) -> Iterable[Hint]:
        yield from super().hints()
        yield Hint("tab", "conversation", self._pick_conversation)
        yield Hint("ctrl+t", "author", self._pick_author)

    async def _pick_conversation(self) -> None:
        listed = conversations.listing(self._session.chat, hidden=True)
        choices = ["Every conversation", *(each.label for each in listed)]
        place = await pick(self._session, "Search in", choices)
        if place is not None:
            self._key = listed[place - 1].key if place else None
            self.find(self.input.value.strip())

    async def _pick_author(self) -> None:
        chat = self._session.chat
        listed = conversations.listing(chat, hidden=True)
        keys = [each.key for each in listed if self._key in (None, each.key)]
        # Those among the results come first, and may have left since.
        names = {row.item.author: row.item.author_name for row in self.rows.rows}
        names |= {member.did: member.name for key in keys for member in conversations.members(chat, key)}
        place = await pick(self._session, "Written by", ["Anyone", *names.values()])
        if place is not None:
            self._author = list(names.items())[place - 1] if place else None
            self.find(self.input.value.strip())


class _Mentions(_Turns):
    _words_are_sought = False

    def __init__(self, session: Session) -> None:
        super().__init__("Mentions of you", "tall wide")
        self._session = session

    def on_mount(self) -> None:
        self.list_turns(
            lambda before: history.mentions(self._session.chat, before=before, limit=PAGE),
            "No one has mentioned you yet. Turns with @ and your name will be listed here.",
            f"@{self._session.chat.config.name}",
        )


async def search(session: Session, query: str = "", key: int | None = None) -> None:
    """Opens the search, and goes to the turn that is picked. With `key`, it starts in that conversation."""
    if turn := await show(session, _Search(session, query, key)):
        session.open(turn.conversation, turn.seq)


async def show_mentions(session: Session) -> None:
    if turn := await show(session, _Mentions(session)):
        session.open(turn.conversation, turn.seq)
