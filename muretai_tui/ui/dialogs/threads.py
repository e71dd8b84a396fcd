"""A conversation's threads, with what is unread in each."""

from collections.abc import Callable, Iterable

from textual.content import Content

from muretai_tui.chat.model import Turn
from muretai_tui.chat.turns.threads import Thread
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.lists import ListDialog, ListItem
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, PRIMARY, WARNING, Look, plural, styled
from muretai_tui.ui.style.marks import TRUST

_EXCERPT = 200


class _Threads(ListDialog[Thread, Thread]):
    def __init__(self, label: str, read: Callable[[], list[Thread]], look: Look) -> None:
        super().__init__(f"Threads in {label}", "tall wide side of-conversation")
        self._read = read
        self._look = look
        self._order: dict[int, int] = {}

    def reload(self) -> None:
        threads = self._read()
        # Threads keep the order in which they were first listed, so that nothing moves under the user's hand.
        for thread in threads:
            self._order.setdefault(thread.root.seq, len(self._order))
        threads.sort(key=lambda thread: self._order[thread.root.seq])
        empty = f"No one has replied to a turn here. Select one, and press {self._look.keys['reply']}."
        self.fill((ListItem(it.root.seq, it, self._row(it)) for it in threads), empty)
        unread = sum(bool(thread.unread) for thread in threads)
        count = f"{unread:,} of {plural(len(threads), 'thread')} unread"
        self.frame.border_subtitle = styled(count) if threads else None

    def _row(self, thread: Thread) -> Content:
        look, root, latest = self._look, thread.root, thread.latest
        bell = f"{look.glyph('bell')} " if thread.mentioned else ""
        count = "all" if len(thread.unread) > thread.replies else f"{len(thread.unread):,}"
        new = styled(f"{bell}{count} new", f"bold {WARNING if bell else PRIMARY}")
        return Content.assemble(
            styled(look.glyph(root.trust) + " ", TRUST[root.trust].style),
            styled(root.author_name, look.author_style(root.author) if root.trust == "verified" else "bold"),
            styled(f"  {_excerpt(root)}", "" if thread.unread else MUTED),
            "\n  ",
            look.dotted(
                new if thread.unread else None,
                styled(plural(thread.replies, "reply", "replies"), MUTED),
                styled(f"the last at {look.time_of(latest)}", MUTED),
            ),
        )

    def hints(self) -> Iterable[Hint]:
        return self.choosing_hints("read it")


def _excerpt(turn: Turn) -> str:
    return " ".join(turn.gist[:_EXCERPT].split())


async def choose_thread(
    session: Session, label: str, read: Callable[[], list[Thread]], look: Look
) -> Thread | None:
    return await show(session, _Threads(label, read, look))
