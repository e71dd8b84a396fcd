"""Finding turns: by words and filters as they are typed, or those that mention the user."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.content import Content

from muretai_tui.chat import when
from muretai_tui.chat.changes import Feed
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Turn
from muretai_tui.chat.text import fold, visible_line
from muretai_tui.chat.turns import history, search_line
from muretai_tui.chat.turns.search import Query, Search
from muretai_tui.errors import Refused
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
_SLOW_SECONDS = 0.15  # A search that takes longer says so.
_HOW_TO_SEARCH = (
    "Type to search. Case and accents do not matter. Narrow it with from:raj, from:me, in:#deploys,"
    ' on:yesterday, after:monday, before:2031-03-25 or is:decision. "Quotes" find exact text.'
)


def excerpt(text: str, words: Sequence[str], ellipsis: str) -> Content:
    """One line of the text, from a little before the first hit, with the folded words marked."""
    text = " ".join(text.split())
    words = sorted({" ".join(words), *words} - {""}, key=len, reverse=True)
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

    _words: Sequence[str] = ()
    _words_are_sought = True  # Then the excerpt is of the whole text, in which they were found.
    _more = False
    _feed: Feed

    def read_on(self, before: int) -> None:
        """Finds the turns before this seq, and gives them to `add_turns`."""
        raise NotImplementedError

    def list_turns(self, turns: list[Turn], empty: str, words: Sequence[str] = ()) -> None:
        self._words, self._empty_words, self._more = words, empty, len(turns) == PAGE
        self.fill(self._items(turns), empty, select_first=True)
        self._count()

    def add_turns(self, turns: list[Turn]) -> None:
        self._more = len(turns) == PAGE
        self.rows.extend(self._items(turns))
        self._count()

    def reload(self) -> None:
        """Shows an edit of a listed turn, and drops one that was retracted. New turns do not come in."""
        super().reload()
        changed = self._feed.summarize().with_changed_turns
        listed = [row.item for row in self.rows.rows]
        if seqs := [turn.seq for turn in listed if turn.conversation in changed]:
            fresh = {turn.seq: turn for turn in history.some(self.session.chat, seqs)}
            now = [fresh.get(turn.seq, turn) for turn in listed]
            if any(new.words != old.words for new, old in zip(now, listed, strict=True)):
                self.fill(self._items([turn for turn in now if not turn.retracted]), self._empty_words)
                self._count()

    def _items(self, turns: list[Turn]) -> list[ListItem[Turn]]:
        keys = {turn.conversation for turn in turns}
        titles = {key: conversations.get(self.session.chat, key).label for key in keys}
        return [ListItem(turn.seq, turn, self._row(turn, titles[turn.conversation])) for turn in turns]

    def _row(self, turn: Turn, where: str) -> Content:
        moment = when.local_time(turn.timestamp, f"%d %b %Y {self.session.chat.config.time_format}")
        return Content.assemble(
            (self.session.glyph(turn.trust) + " ", TRUST[turn.trust].style),
            styled(turn.author_name, "bold"),
            styled(f"  {where}", PRIMARY),
            styled(f"  {moment}", MUTED),
            "\n  ",
            excerpt(
                turn.words if self._words_are_sought else turn.gist,
                self._words,
                self.session.glyph("ellipsis"),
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
            self.read_on(self.rows.rows[-1].item.seq)

    def hints(self) -> Iterable[Hint]:
        return self.choosing_hints("go to it")


class _Search(_Turns, Finder[Turn, Turn]):
    def __init__(self, session: Session, query: str, key: int | None) -> None:
        super().__init__("Search", query, "Words to find, in any script", "tall wide")
        self._feed = Feed(session.chat)
        self._picked = Query(keys=[] if key is None else [key])  # What the two pickers have chosen.
        self._query = self._picked
        # The search that is under way, and what shows its turns.
        self._under_way: tuple[Search, Callable[[list[Turn]], None]] | None = None

    def find(self, query: str) -> None:
        self._call_off()
        chat = self.session.chat
        try:
            self._query = search_line.read(chat, query, self._picked)
        except Refused as refusal:  # Most often a filter that is still being typed, so it is no alarm.
            self.frame.border_title = styled("Search")
            self.list_turns([], str(refusal))
            return
        if query or self._query.authors:
            self._start(None, self._list_found)
        else:
            self._list_found([], _HOW_TO_SEARCH)

    def read_on(self, before: int) -> None:
        if self._under_way is None:
            self._start(before, self.add_turns)

    def _start(self, before: int | None, show_turns: Callable[[list[Turn]], None]) -> None:
        search = Search(self.session.chat, self._query, before, PAGE)
        self._under_way = search, show_turns
        search.found.add_done_callback(lambda _: self.call_later(self._look_in_on, search))
        self.set_timer(_SLOW_SECONDS, partial(self._look_in_on, search))

    def _look_in_on(self, search: Search) -> None:
        if self._under_way and self._under_way[0] is search:
            if search.found.done():
                self.perform(self._show_found)
            else:
                self.frame.border_subtitle = styled(f"Searching{self.session.glyph('ellipsis')}")

    def _show_found(self) -> None:
        """Shows what the search under way finds, and waits for that if need be."""
        if self._under_way:
            (search, show_turns), self._under_way = self._under_way, None
            try:
                show_turns(history.newest_first(self.session.chat, search.found.result()))
            except Refused as refusal:  # Enter must not go to what an earlier query found.
                self.list_turns([], str(refusal))

    def _call_off(self) -> None:
        if self._under_way:
            self._under_way[0].call_off()
            self._under_way = None

    def _list_found(self, turns: list[Turn], empty: str = "") -> None:
        query = self._query
        self.frame.border_title = styled(f"Search {search_line.describe(self.session.chat, query)}")
        fewer = "words" if query == Query(words=query.words) else "words or filters"
        self._words_are_sought = bool(query.words)
        self.list_turns(turns, empty or f"Nothing found. Try fewer {fewer}.", query.words)

    def finish_finding(self) -> None:
        super().finish_finding()
        if self._under_way and self._under_way[1] == self._list_found:
            self.perform(self._show_found)

    def refresh_hints(self) -> None:
        if self._under_way is None:  # Or a frame is spent on them just before the turns come.
            super().refresh_hints()

    def on_unmount(self) -> None:
        self._call_off()

    def _find_as_picked(self, name: str) -> None:
        """Takes the typed filter of this name off the line, where it would overrule what was just picked."""
        self.input.value = search_line.without(self.input.value, name)
        self.find(self.input.value.strip())

    def hints(self) -> Iterable[Hint]:
        yield from super().hints()
        yield Hint("tab", "conversation", self._pick_conversation)
        yield Hint("ctrl+t", "author", self._pick_author)

    async def _pick_conversation(self) -> None:
        listed = conversations.listing(self.session.chat, hidden=True)
        choices = ["Every conversation", *(each.label for each in listed)]
        place = await pick(self.session, "Search in", choices)
        if place is not None:
            self._picked.keys = [listed[place - 1].key] if place else []
            self._find_as_picked("in")

    async def _pick_author(self) -> None:
        chat = self.session.chat
        keys = self._query.keys or [each.key for each in conversations.listing(chat, hidden=True)]
        # Those among the results come first, and may have left since.
        names = {row.item.author: row.item.author_name for row in self.rows.rows}
        names |= {member.did: member.name for key in keys for member in conversations.members(chat, key)}
        place = await pick(self.session, "Written by", ["Anyone", *names.values()])
        if place is not None:
            self._picked.authors = dict([list(names.items())[place - 1]]) if place else {}
            self._find_as_picked("from")


class _Mentions(_Turns):
    _words_are_sought = False

    def __init__(self, session: Session) -> None:
        super().__init__("Mentions of you", "tall wide")
        self._feed = Feed(session.chat)

    def read_on(self, before: int) -> None:
        self.add_turns(history.mentions(self.session.chat, before=before, limit=PAGE))

    def on_mount(self) -> None:
        self.list_turns(
            history.mentions(self.session.chat, limit=PAGE),
            "No one has mentioned you yet. Turns with @ and your name will be listed here.",
            fold(f"@{self.session.chat.config.name}").split(),
        )


async def search(session: Session, query: str, key: int | None = None) -> None:
    """Opens the search, and goes to the turn that is picked. With `key`, it starts in that conversation."""
    if turn := await show(session, _Search(session, query, key)):
        session.open(turn.conversation, turn.seq)


async def show_mentions(session: Session) -> None:
    if turn := await show(session, _Mentions(session)):
        session.open(turn.conversation, turn.seq)
