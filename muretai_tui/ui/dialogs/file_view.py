"""A shared text file or diff in the reader."""

import asyncio
from collections.abc import Iterable

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat.files import receiving
from muretai_tui.chat.model import Turn
from muretai_tui.chat.turns import history
from muretai_tui.ui.dialogs.kit.dialog import Dialog, Hint, show
from muretai_tui.ui.reader.rows import wrap_whole
from muretai_tui.ui.reader.widget import Reader
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.colours import without_colours
from muretai_tui.ui.style.look import MUTED, WARNING, styled

# The reader lays out every line at once, and the screen waits for that.
_MOST_LINES = 10_000
_MOST_CHARS = 250_000
_CUT = "This is only the start of the file. Save it to read the rest."


class _FileView(Dialog[None]):
    def __init__(self, session: Session, turn: Turn, text: str) -> None:
        super().__init__(receiving.file_of(turn).name, "tall reader side")
        self._turn = turn
        shown = "\n".join(text[:_MOST_CHARS].split("\n")[:_MOST_LINES])
        cut = _CUT if shown != text else ""
        self._end = cut if text else "The file is empty."
        self._warnings = [receiving.caution(turn), cut]
        if (plain := without_colours(shown)) != shown:
            self._warnings.append("Its colour codes are left out.")
        self._reader = Reader(plain, session.look, self._head, self._tail)

    def body(self) -> ComposeResult:
        yield self._reader

    def _head(self, width: int) -> list[Content]:
        lines = [styled(f"From {self._turn.author_name}", MUTED)]
        lines += (styled(warning, WARNING) for warning in self._warnings if warning)
        return [*(part for line in lines for part in wrap_whole(line, width)), Content()]

    def _tail(self, width: int) -> list[Content]:
        return wrap_whole(styled(self._end, WARNING), width) if self._end else []

    def reload(self) -> None:
        if not any(turn.file for turn in history.some(self.session.chat, {self._turn.seq})):
            self.session.tell("That file's turn has been taken back.")
            self.finish()

    def on_reader_moved(self) -> None:
        self.frame.border_subtitle = styled(self._reader.position, MUTED)
        self.refresh_hints()

    def hints(self) -> Iterable[Hint]:
        if not self._reader.at_end:
            yield Hint("space", "page", self._reader.page)
        if self._reader.has_files_to_jump_to:
            yield Hint("] [", "files")

    def other_key(self, event: events.Key) -> None:
        self._reader.move_by_key(event.key)


async def view_file(session: Session, turn: Turn, data: bytes) -> None:
    text = await asyncio.to_thread(receiving.as_text, receiving.file_of(turn), data)
    await show(session, _FileView(session, turn, text.removesuffix("\n")))
