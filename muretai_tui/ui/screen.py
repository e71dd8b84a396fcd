"""The main screen. It holds the open conversation and the selection, and keeps its widgets in step."""

from contextlib import suppress
from datetime import date

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen

from muretai_tui import clock
from muretai_tui.chat.changes import Summary
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Conversation, Proposal, Turn
from muretai_tui.errors import Refused
from muretai_tui.ui.composer.completion import Completion
from muretai_tui.ui.composer.composer import Composer
from muretai_tui.ui.composer.replies import Replies
from muretai_tui.ui.frame import footer
from muretai_tui.ui.frame.footer import Footer, Hints
from muretai_tui.ui.frame.header import Header
from muretai_tui.ui.frame.listing import Listing
from muretai_tui.ui.frame.side import Side
from muretai_tui.ui.frame.sidebar import Sidebar
from muretai_tui.ui.keys.commands import Commands
from muretai_tui.ui.keys.letters import Letters
from muretai_tui.ui.keys.typeahead import Typeahead
from muretai_tui.ui.preferences import Preferences
from muretai_tui.ui.proposals.approval import Approval
from muretai_tui.ui.proposals.countdown import SpentClick
from muretai_tui.ui.session import MAIL, Session
from muretai_tui.ui.style.lines import Clicked
from muretai_tui.ui.timeline.pane import Pane
from muretai_tui.ui.timeline.panes import Panes
from muretai_tui.ui.timeline.reading import Reading
from muretai_tui.ui.timeline.setting import Setting
from muretai_tui.ui.timeline.window import ThreadWindow, Window
from muretai_tui.wire.coordination import Option

_AIRY_HEIGHT = 30
_KINDS = {"room": "This works only in a room.", "direct": "This works only in a one-to-one conversation."}


class MainScreen(Screen[None], inherit_bindings=False):
    """The screen with the list, the pane and the composer. Every action is given it."""

    AUTO_FOCUS = ""

    def __init__(self, session: Session, preferences: Preferences, typeahead: Typeahead, label: str) -> None:
        super().__init__()
        self.session = session
        self.preferences = preferences
        self.typeahead = typeahead
        self.look, self.keymap = preferences.look, preferences.keymap
        self.conversation: Conversation | None = None
        self.browsing = False  # The keys act on the selected turn, and not on the draft.
        self.openings = 0  # Lets an action tell whether its dialog opened a conversation.
        self.composer: Composer = Composer(session, self.to_composer)
        self.header = Header(self.look, label)
        self.sidebar = Sidebar(self.look, self.composer.has_draft)
        self.panes = Panes(Setting(self.look, me=session.chat.me, today=_today()))
        self.side = Side(self)
        self.footer = Footer(self.look)
        self.completion = Completion(self.composer)
        self.replies = Replies(session.chat, self.composer, self.panes)
        self.commands = Commands(self)
        self.letters = Letters()
        self.approval = Approval(session, self._approval_ended)
        self.reading = Reading(session)
        self._listing = Listing(session.chat)
        self._window: Window | None = None
        self._last_size = Size()

    @property
    def pane(self) -> Pane:
        """The pane that the keys act on."""
        return self.panes.active

    @property
    def thread(self) -> ThreadWindow | None:
        return self.panes.active_thread

    @property
    def has_keys(self) -> bool:
        return self.app.screen is self or self.side.parked

    def compose(self) -> ComposeResult:
        yield from (self.header, self.footer, self.sidebar, self.panes.main, self.composer)

    def on_mount(self) -> None:
        self._fit()
        self.reload()

    def on_resize(self, event: events.Resize) -> None:
        if event.size != self._last_size:  # Textual tells of the first size three times.
            self._last_size = event.size
            self.rearrange()

    def on_screen_suspend(self) -> None:
        self.interrupt()
        self.session.withdraw(MAIL)

    # Conversations

    def need_conversation(self, kind: str = "") -> Conversation:
        if self.conversation is None:
            raise Refused("There is no conversation yet. Start one with /accept, /invite or /room.")
        if kind and self.conversation.kind != kind:
            raise Refused(_KINDS[kind])
        return self.conversation

    def open(self, key: int, seq: int | None = None) -> None:
        self._enter(conversations.get(self.session.chat, key))
        self.openings += 1
        self.session.withdraw(MAIL)
        self.session.engine.submit(conversations.mark_opened, key)
        if seq is not None:
            self.jump_to(seq)
        self.reload()

    def open_another(self) -> None:
        self._enter(None)
        self.reload()

    def _enter(self, here: Conversation | None) -> None:
        self.interrupt()
        self.side.leave_conversation()
        self.reading.kept_unread = None
        self.conversation = here = self.reading.as_read(here) if here else None
        self._window = Window(self.session.chat, here.key) if here else None
        if self._window and here and here.unread:
            self.reading.mark_unwatched(self._window, here, watching=False)
        self.browsing = False
        self.panes.show_thread(None)
        self.pane.show(self._window)
        self._fit()
        self.composer.switch_to(here.key if here else None)
        self._read_members()

    def reload(self) -> None:
        """Reads again what has changed. It moves neither the selection nor the view."""
        self.preferences.follow(self.session.chat.config)
        self.look, self.keymap = self.preferences.look, self.preferences.keymap
        changed = self._listing.catch_up()
        self.composer.follow_edited_turns(changed.with_changed_turns)
        self.replies.follow_edited_turns(changed.with_changed_turns)
        before = self.conversation
        self.reading.follow(self.session.engine.connection)
        known = {key: self.reading.as_read(each) for key, each in self._listing.by_key.items()}
        if before and before.key in known:
            self._follow_changes(before, known[before.key], changed)
        else:
            self._find_another(before, known)
        self.sidebar.set_listing(
            each for each in known.values() if not each.hidden or each == self.conversation
        )
        self.panes.set(today=_today())
        self.header.note_deliveries(self.session, self.conversation if self.pane.setting.hosted else None)
        self._draw()

    def _follow_changes(self, before: Conversation, here: Conversation, changed: Summary) -> None:
        self.conversation = here
        if self._window and here.unread and not before.unread:
            self.reading.mark_unwatched(self._window, here, watching=self.is_reading)
        if changed.conversations:
            self._read_members()
        if changed.conversations or here.key in changed.with_changed_turns:
            for window in filter(None, (self._window, self.panes.thread)):
                window.expire()
            self.pane.keep_selection()

    def _find_another(self, gone: Conversation | None, known: dict[int, Conversation]) -> None:
        if self.composer.editing:  # Its turn has gone with the conversation.
            self.composer.end_edit(self.composer.editing)
        # What is being typed must not find itself addressed to whoever happens to write first.
        draft = self.composer.text
        if not draft:
            self._enter(known.get(conversations.last_opened(self.session.chat) or 0))
        elif gone:
            self._enter(None)
            self.composer.set_draft(draft)
            self.session.tell(f"{gone.label} was deleted. Your draft goes to the next one that you open.")

    def _read_members(self) -> None:
        here = self.conversation
        members = tuple(conversations.members(self.session.chat, here.key)) if here else ()
        # The host of a member-only room is sent no turns, so it picks none up.
        hosted = bool(here and here.route == "host" and (not here.room_type or here.room_type.host_can_read))
        self.panes.set(members=members, hosted=hosted, in_a_room=bool(here and here.kind == "room"))

    @property
    def is_reading(self) -> bool:
        return self.panes.main in self._watched and self.panes.main.shows_end

    @property
    def _watched(self) -> list[Pane]:
        return self.panes.shown if self.app.app_focus and self.side.main_in_view else []

    @property
    def on_screen(self) -> set[int] | None:
        """The seqs of the turns in view, or None if a dialog covers them."""
        return {seq for pane in self.panes.shown for seq in pane.in_view} if self.side.main_in_view else None

    def on_pane_scrolled(self) -> None:
        self.mark_read()

    def mark_read(self) -> None:
        for pane in self._watched if self.conversation else ():
            self.reading.saw(self.need_conversation().key, pane.in_view)
        if self.is_reading and self.conversation and self.reading.mark(self.conversation):
            self.conversation = self.reading.as_read(self.conversation)
            self.sidebar.set_listing(map(self.reading.as_read, self.sidebar.listing))
            self._draw_frame()

    async def mark_unread(self, turn: Turn) -> None:
        await self.reading.mark_unread(turn)
        self.reload()
        if self._window and self.conversation and self.conversation.key == turn.conversation:
            self.reading.mark_unwatched(self._window, self.conversation, watching=False)

    # Turns

    def jump_to(self, seq: int) -> None:
        """Selects a turn that the user asked for by name, and shows it even if it is muted."""
        if self._window:
            self._window.unmute([seq])
        self.select(seq)

    def select(self, seq: int, *, afresh: bool = False) -> None:
        if self.thread and self.thread.rows and not self.thread.holds(seq):
            self.close_thread()
        self.pane.select(seq, afresh=afresh)
        self.browsing = self.pane.selection is not None

    def to_composer(self, *, keep_selection: bool = False) -> None:
        self.browsing = False
        if not keep_selection:
            self.pane.deselect()
        self._show_focus()

    # The right-hand pane

    def open_thread(self, seq: int) -> None:
        if self.side.parked:
            self.side.close()
        thread = ThreadWindow(self.session.chat, self.need_conversation().key, seq)
        width, height = self.pane.size
        self.panes.right.expect_size(self.side.width or width, max(1, height - 1))
        self.panes.show_thread(thread)
        thread.cover(None, 1)
        self.select(seq)
        self.rearrange()

    def close_thread(self) -> None:
        if self.panes.thread:
            self.browsing &= self.thread is None
            self.panes.show_thread(None)
            self.rearrange()

    @property
    def has_two_panes(self) -> bool:
        return self.panes.main.display and bool(self.panes.thread or self.side.dialogs)

    def switch_pane(self) -> None:
        """Moves the keys between the conversation and what stands to its right."""
        panes = self.panes
        self.interrupt()
        if self.side.dialogs:
            self.app.screen.post_message(SpentClick())
            self.side.park(not self.side.parked)
            panes.activate(panes.main)
        else:
            panes.activate(panes.main if self.thread else panes.right)
        self.to_composer()
        self.rearrange()

    # Replying

    def reply_to(self, turn: Turn | None) -> None:
        self.replies.choose(self.composer.key, turn)
        self.to_composer()

    def sent(self, turn: Turn) -> None:
        self.replies.choose(turn.conversation, None)
        if self._window and self._window.key == turn.conversation:
            self.reading.kept_unread = None
            self.to_composer()
            if self.thread:
                self.thread.expire()
                self.pane.scroll_to_turn(turn.seq)
            else:
                self._window.mark_new(None)
                self.pane.follow()

    # Approving

    def interrupt(self) -> None:
        """Calls off whatever a key has started but not yet done."""
        self.cancel_approval()
        self.letters.forget()

    def start_approval(self, proposal: Proposal, choice: Option | None) -> None:
        if selection := self.pane.selection:
            self.approval.start(proposal, choice)
            self.session.withdraw(MAIL)  # It may cover the card.
            self.browsing = selection.approving = True
            self.pane.reveal(end=True)

    def cancel_approval(self) -> bool:
        if not self.approval.cancel():
            return False
        self.to_composer()
        self.session.tell("Cancelled. Nothing was sent.")
        return True

    def _approval_ended(self, sent: bool) -> None:
        selection = self.pane.selection
        if selection and selection.approving and not self.approval.pending:
            self.to_composer()
            if not sent:
                self.reload()
                self.select(selection.turn.seq, afresh=True)
        self.reload()

    # The mouse

    def on_pane_picked(self, picked: Pane.Picked) -> None:
        if picked.pane is not self.pane and picked.pane in self.panes.shown:
            self.switch_pane()
        selected = self.pane.selection.turn.seq if self.pane.selection else None
        if picked.seq is not None and picked.seq != selected:
            self.select(picked.seq)
        self.browsing = self.pane.selection is not None
        self.show_mode()

    def on_clicked(self, clicked: Clicked) -> None:
        if clicked.action == "candidate":
            self.completion.accept(int(clicked.argument))
            self.show_mode()
        elif clicked.action != "conversation":
            self.commands.run(clicked.action, clicked.argument)
        else:
            with suppress(Refused):  # It was deleted after the list was drawn.
                self.open(int(clicked.argument))

    # Drawing

    def rearrange(self) -> None:
        self._fit()
        self._draw()

    def _fit(self) -> None:
        width, side = self.app.size.width, self.side
        listed = self.sidebar.fit(width)
        side.arrange()
        if self.panes.thread and not (side.width or self.thread):  # It has no room, and no keys either.
            self.panes.show_thread(None)
        self.panes.arrange(self, side, width - side.width - listed)

    def _draw(self) -> None:
        panes, look, here = self.panes, self.look, self.conversation
        compact = self.session.chat.config.layout == "compact"
        panes.set(look=look, compact=compact, airy=self.app.size.height >= _AIRY_HEIGHT and not compact)
        panes.draw(here, self.session.engine.connection, others=bool(self.sidebar.listing))
        self.set_class(look.ascii, "-ascii")
        self.mark_read()
        self._draw_frame()

    def _draw_frame(self) -> None:
        header, sidebar, here = self.header, self.sidebar, self.conversation
        sidebar.show(here.key if here else None, self.look)
        header.look, header.conversation, header.in_thread = self.look, here, not self.panes.main.display
        header.connection = self.session.engine.connection
        header.counts = None if sidebar.display else (sidebar.waiting, sidebar.unread_elsewhere)
        header.redraw()
        self.show_mode()

    def show_mode(self) -> None:
        """Updates the focus, the composer's labels, the completions and the footer.

        It runs after every key, so it repaints nothing that has not changed.
        """
        pane, composer = self.pane, self.composer
        self.browsing &= pane.selection is not None
        self._show_focus()
        composer.address(self.conversation, self.replies.parent, self.replies.agent, self.look)
        self.completion.update(
            pane.setting.members, pane.setting.me, self.keymap, in_a_room=pane.setting.in_a_room
        )
        showing = self.completion.candidates and not self.browsing
        overlay = self.completion.lines(pane.size.width, self.look) if showing else []
        if overlay or pane.overlay:
            pane.overlay = overlay
            pane.redraw()
        self.footer.show(self._hints(), self.look)

    def _hints(self) -> Hints:
        if self.approval.pending:
            return footer.WHILE_APPROVING
        if self.side.has_keys:
            return footer.IN_THE_SIDE
        if self.browsing:
            return footer.on_a_turn(lambda name: self.keymap.actions[name].applies(self))
        if self.completion.candidates:
            return footer.WHILE_COMPLETING
        if self.composer.editing:
            return footer.WHILE_EDITING
        if self.composer.holds_pasted_link:
            return footer.FOR_A_PASTED_LINK
        first = {
            "select": self.pane.rows,
            "other-pane": self.has_two_panes,
            "next": self.sidebar.unread_elsewhere,
            "threads": self._window and self._window.first_new and not self._window.new_seen,
        }
        return footer.while_writing(name for name, applies in first.items() if applies)

    def _show_focus(self) -> None:
        is_writing = self.app.app_focus and not (self.browsing or self.side.has_keys)
        wanted = self.composer if is_writing else None
        if self.focused is not wanted:
            self.set_focus(wanted, scroll_visible=False)


def _today() -> date:
    return date.fromtimestamp(clock.now())
