"""Picking a reaction, and asking before a retraction."""

from collections.abc import Iterable

from textual.content import Content

from muretai_tui.chat.model import Turn
from muretai_tui.chat.turns.amending import COPIES_MAY_REMAIN
from muretai_tui.ui.dialogs.kit.dialog import Hint, Question, show
from muretai_tui.ui.dialogs.kit.drawing import opening, paragraph
from muretai_tui.ui.dialogs.kit.lists import Finder, ListItem
from muretai_tui.ui.session import Session
from muretai_tui.ui.style import emojis
from muretai_tui.ui.style.look import MUTED, PRIMARY, styled
from muretai_tui.wire.emojis import one_emoji

_MOST_LISTED = 100
_NAMES_SHOWN = 3


class _Reactions(Finder[str, str]):
    def __init__(self, turn: Turn) -> None:
        title = "React (this is not an approval)" if turn.binding else "React"
        super().__init__(title, "", "A shortcode, such as tada", "narrow short tall")
        self._there = turn.reactions

    def find(self, query: str) -> None:
        if not query:
            found = {emoji: emojis.name_of(emoji) for emoji in (*self._there, *emojis.common())}
        elif typed := one_emoji(query):
            found = {typed: emojis.name_of(typed)}
        else:
            found = emojis.matching(query)
        rows = (ListItem(emoji, emoji, self._row(emoji, found[emoji])) for emoji in [*found][:_MOST_LISTED])
        self.fill(rows, "No emoji has such a shortcode. Try fewer letters.", select_first=True)

    def _is_own(self, emoji: str) -> bool:
        return self.session.chat.me in self._there.get(emoji, ())

    def _row(self, emoji: str, code: str) -> Content:
        others = [name for did, name in self._there.get(emoji, {}).items() if did != self.session.chat.me]
        names = ["you"] * self._is_own(emoji) + others
        more = f" +{len(names) - _NAMES_SHOWN:,}" if len(names) > _NAMES_SHOWN else ""
        who = styled(f"  {', '.join(names[:_NAMES_SHOWN])}{more}", PRIMARY if self._is_own(emoji) else MUTED)
        return styled(code if self.session.look.ascii else f"{emoji} {code}") + who

    def hints(self) -> Iterable[Hint]:
        if emoji := self.rows.selected:
            yield from self.choosing_hints("take it back" if self._is_own(emoji) else "react")


async def pick_reaction(session: Session, turn: Turn) -> str | None:
    return await show(session, _Reactions(turn))


async def confirm_retraction(session: Session, turn: Turn) -> bool:
    meaning = "Every version of it is erased here, and each member's app is asked to do the same."
    content = opening(turn.words, session.glyph("ellipsis")), paragraph(meaning), paragraph(COPIES_MAY_REMAIN)
    return bool(
        await show(session, Question("Retract this turn?", "retract", *content, classes="narrow grave"))
    )
