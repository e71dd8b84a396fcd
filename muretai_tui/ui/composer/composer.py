"""The composer, and each conversation's draft."""

import asyncio
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from textual import events, on
from textual.binding import Binding
from textual.content import Content
from textual.widgets import TextArea

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Conversation, Turn
from muretai_tui.chat.text import harmless_line
from muretai_tui.chat.turns import drafts, history
from muretai_tui.errors import Refused
from muretai_tui.ui.keys.editing import ShellArea
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, WARNING, Look, styled
from muretai_tui.wire.group import Member

_SHORTEST_COPY = 6  # A shorter line, such as "ok", is in a draft by chance.
_SAVE_DELAY = 0.1
_EDITING = {it.key: it.action for it in Binding.make_bindings([*TextArea.BINDINGS, *ShellArea.BINDINGS])}


@dataclass(eq=False)
class Edit:
    """An edit in progress. A conversation has at most one, which is kept apart from its draft."""

    turn: Turn
    opened_with: str
    text: str  # As last saved from the box.


class Composer(ShellArea):
    """The box in which the user writes. It keeps and saves a draft for each conversation.

    While a turn is being edited, the box holds the edit, and the draft waits.
    """

    def __init__(self, session: Session, on_focus: Callable[[], None]) -> None:
        super().__init__(highlight_cursor_line=False)
        self.set_reactive(TextArea.cursor_blink, False)
        self.set_reactive(TextArea.match_cursor_bracket, False)
        self.disable_messages(TextArea.Changed, TextArea.SelectionChanged)
        self.key: int | None = None
        self.only_pasted = ""  # The draft as it was, if one paste made all of it.
        self._session = session
        self._sending = False
        self._clicked = on_focus
        self._addressed: object = None
        # The engine writes drafts a moment later, so what this process typed is not read back from disk.
        self._drafts: dict[int | None, str] = {None: ""}
        self._edited: set[int] = set()
        self._edits: dict[int | None, Edit] = {}
        self._start_was_pasted: dict[int | None, bool] = {}
        self._save_timer: asyncio.TimerHandle | None = None

    def switch_to(self, key: int | None) -> None:
        if key == self.key:
            return
        self.save()
        if key is not None and key not in self._drafts:
            self._drafts[key] = conversations.draft(self._session.chat, key)
            if unfinished := drafts.unfinished_edit(self._session.chat, key):
                turn, text = unfinished
                self._edits[key] = Edit(turn, _harmless(turn.body), _harmless(text))
        # What was typed before there was any conversation is not lost either.
        homeless, self._drafts[None] = self._drafts[None], ""
        self.key = key
        self._load()
        self.add_to_draft(key, homeless)

    def _load(self) -> None:
        """Shows the edit or the draft. Undo cannot bring back what was there before."""
        self.load_text(self.editing.text if self.editing else _harmless(self._drafts[self.key]))
        self.move_cursor(self.document.end)
        self._save_open()

    @property
    def editing(self) -> Edit | None:
        return self._edits.get(self.key)

    def begin_edit(self, turn: Turn) -> None:
        self._save_open()
        if self.editing:
            self.end_edit(self.editing)
        text = _harmless(turn.body)
        self._edits[self.key] = Edit(turn, text, text)
        self._load()

    def end_edit(self, edit: Edit) -> None:
        key = edit.turn.conversation
        if self._edits.get(key) is edit:
            del self._edits[key]
            self._session.engine.quietly(drafts.drop_edit, edit.turn.seq)
            if key == self.key:
                self._load()

    def follow_edited_turns(self, changed: Container[int | None]) -> None:
        """Reads the edited turns of these conversations again, and ends the edit of one that is gone."""
        for edit in [edit for key, edit in self._edits.items() if key in changed]:
            turn = next(iter(history.some(self._session.chat, [edit.turn.seq])), None)
            if turn is None:
                self._save_open()
                self.end_edit(edit)
                self.add_to_draft(edit.turn.conversation, edit.text)
                self._session.tell("The turn that you were editing is gone. Your text is in the draft.")
            elif turn.retracted:
                self.end_edit(edit)
                self._session.tell("The turn that you were editing has been retracted.")
            else:
                edit.turn, edit.opened_with = turn, _harmless(turn.body)

    def address(
        self, here: Conversation | None, parent: Turn | None, agent: Member | None, look: Look
    ) -> None:
        """Sets the placeholder and the border's titles to show where the draft will go."""
        shown = (here.label if here else None, parent, agent, look, self.editing and self.editing.turn)
        if shown == self._addressed:
            return
        self._addressed = shown
        self.set_class(self.editing is not None, "-editing")
        if self.editing:
            turn = self.editing.turn
            self.placeholder = styled(
                "A caption" if turn.file and not turn.body else "Enter offers to retract it"
            )
            self.border_title = styled("Editing", f"bold {WARNING}") + _first_line(turn)
            self.border_subtitle = look.dotted(look.hint("send", "save"), look.hint("back", "cancel"))
            return
        prompt = f"Message {here.label}" if here else "Paste an invite, or type /"
        self.placeholder = styled("Reply" if parent else prompt)
        self.border_title = _replying_to(parent, look) if parent else None
        added = [styled(f"adds @{agent.name}", MUTED)] if agent else []
        self.border_subtitle = look.dotted(*added, look.hint("back", "cancel")) if parent else None

    @property
    def holds_pasted_link(self) -> bool:
        """Whether the whole draft is one paste, of an invite or an address."""
        pasted = self.only_pasted
        if not pasted or pasted != self.text or self.editing:
            return False
        return invites.is_address(pasted) or invites.holds_invite(pasted)

    @property
    def starts_with_typed_slash(self) -> bool:
        """Whether the draft is a /command, or escapes a slash. A slash that was pasted is only text."""
        return self.text.startswith("/") and not self._start_was_pasted.get(self.key)

    def has_draft(self, key: int) -> bool:
        return key != self.key and bool(self._drafts.get(key) or key in self._edits)

    def write(self, text: str, *, pasted: bool = False) -> None:
        if min(self.selection) == (0, 0) and not self.editing:
            self._start_was_pasted[self.key] = pasted
        self.replace(text, *self.selection, maintain_selection_offset=False)
        self._save_soon()

    def paste(self, text: str) -> None:
        was_empty = not self.text
        self.write(_harmless(text), pasted=True)
        self.only_pasted = self.text if was_empty and not self.editing else ""

    def set_draft(self, text: str) -> None:
        if not self.editing and (not text or text[0] != self.text[:1]):
            self._start_was_pasted[self.key] = False
        self.replace(_harmless(text), (0, 0), self.document.end, maintain_selection_offset=False)
        self._save_open()

    @contextmanager
    def sending_one(self) -> Iterator[None]:
        """Keeps a second Enter from sending the same text while the disk is slow."""
        if self._sending:
            raise Refused("The last message is still being saved.")
        self.save()
        self._sending = True
        try:
            yield
        finally:
            self._sending = False

    def take_off(self, key: int | None, text: str) -> None:
        """Takes text that has been dealt with off the start of a draft, leaving what was typed since."""
        self._revise(key, lambda draft: draft.removeprefix(text))

    def add_to_draft(self, key: int | None, text: str) -> None:
        if text:
            self._revise(key, lambda draft: f"{draft}\n{text}" if draft else text)

    def forget(self, key: int, text: str) -> None:
        """Removes a retracted text from a draft, where it stands as whole lines, and clears the undo."""
        if len(copy := _harmless(text).strip()) >= _SHORTEST_COPY:
            self._revise(key, lambda draft: f"\n{draft}\n".replace(f"\n{copy}\n", "\n")[1:-1])
        self.history.clear()

    def _revise(self, key: int | None, change: Callable[[str], str]) -> None:
        """Changes a conversation's draft, whether or not the box shows it."""
        if key == self.key and not self.editing:
            self.set_draft(change(self.text))
        else:
            self._store(key, change(self._drafts.get(key, "")))

    def continue_line(self) -> bool:
        """Turns a backslash before the cursor into a new line, for terminals that have no other way."""
        row, column = self.cursor_location
        if not self.document[row][:column].endswith("\\") or self.text == self.only_pasted:
            return False
        self.replace("\n", (row, column - 1), (row, column), maintain_selection_offset=False)
        self._save_soon()
        return True

    async def edit_by_key(self, key: str) -> None:
        if action := _EDITING.get(key):
            await self.run_action(action)
            self._save_soon()

    def action_paste(self) -> None:
        self.paste(self.app.clipboard)

    def save(self) -> None:
        """Saves the open draft, and again any that was written here and that another window has erased."""
        self._save_open()
        for key in self._edited:
            if self._drafts[key]:
                self._session.engine.quietly(drafts.restore, key, self._drafts[key])

    def _save_open(self) -> None:
        if self._save_timer:
            self._save_timer.cancel()
            self._save_timer = None
        if not self.editing:
            self._store(self.key, self.text)
        elif self.editing.text != self.text:
            self.editing.text = self.text
            self._session.engine.quietly(drafts.keep_edit, self.editing.turn.seq, self.text)

    def _store(self, key: int | None, text: str) -> None:
        before, self._drafts[key] = self._drafts.get(key, ""), text
        if key is not None and text != before:
            self._edited.add(key)
            self._session.engine.quietly(drafts.revise, key, before, text)

    def _save_soon(self) -> None:
        if self._save_timer is None:
            self._save_timer = asyncio.get_running_loop().call_later(_SAVE_DELAY, self._save_open)

    @on(events.MouseDown)
    @on(events.Click)  # Beside a dialog, only this arrives.
    def _take_the_keys(self) -> None:
        self._clicked()


def _replying_to(parent: Turn, look: Look) -> Content:
    name = styled(f"{look.glyph('parent')} {parent.author_name}", look.author_style(parent.author))
    return name + _first_line(parent)


def _first_line(turn: Turn) -> Content:
    return styled(": " + turn.words.lstrip()[:200].partition("\n")[0])


def _harmless(text: str) -> str:
    """Replaces control codes with visible symbols, but keeps line breaks and tabs.

    A TextArea would hand the codes to the terminal as they are.
    """
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return "\n".join("\t".join(map(harmless_line, line.split("\t"))) for line in lines)
