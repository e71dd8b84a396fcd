"""Telling the user: the bell, a toast, the desktop, and the count in the window's title."""

import os
import shutil
import time

from muretai_tui.chat import changes, notifications
from muretai_tui.chat.changes import Summary
from muretai_tui.chat.model import Alert, Turn
from muretai_tui.chat.proposals import upkeep
from muretai_tui.chat.text import visible_line
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.ui.compat import write_to_terminal
from muretai_tui.ui.session import MAIL, Session

QUIET_SECONDS = 2.0
_BACKLOG_TURNS = 20
_MOST_AT_ONCE = 3
_SAVE_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"
# notify-send reads backslashes in a body as escapes, and the desktop reads markup there.
_AS_PLAIN_TEXT = str.maketrans({"\\": "\\\\", "&": "&amp;", "<": "&lt;", ">": "&gt;"})


class Notifier:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._told: set[int] = set()  # The conversations already announced in this burst of mail.
        self._burst_ends = 0.0
        self._title: str | None = None
        self._toasted: Turn | None = None

    def announce(self, changed: Summary, reading: int | None, on_screen: set[int] | None) -> bool:
        """Rings for new turns, once for each burst of them. Returns whether a backlog is coming in.

        `on_screen` holds the turns in view. It is None under a dialog, which may be something to agree to.
        """
        if not changed.with_changed_turns:  # An edit is no new turn, but may add a mention.
            return False
        self._withdraw_old_words(changed)
        backlog = changed.new_turns >= _BACKLOG_TURNS
        now = time.monotonic()
        if now > self._burst_ends:
            self._told.clear()
        alerts = [
            alert
            for alert in changes.alerts(self._session.chat, changed)
            if alert.conversation.key != reading or alert.latest.mentioned
        ]
        for alert in alerts:
            key = alert.conversation.key
            if key not in self._told and len(self._told) < _MOST_AT_ONCE:
                toast = on_screen is not None and alert.latest.seq not in on_screen
                self._tell(alert, ring=not self._told, toast=toast, desktop=key != reading)
                self._told.add(key)
        if backlog or alerts:
            self._burst_ends = now + QUIET_SECONDS
        return backlog

    def _withdraw_old_words(self, changed: Summary) -> None:
        shown = self._toasted
        if shown is None or shown.conversation not in changed.with_changed_turns:
            return
        if [turn.words for turn in history.some(self._session.chat, [shown.seq])] != [shown.words]:
            self._session.withdraw(MAIL)
            self._toasted = None

    async def report_overdue(self) -> None:
        session = self._session
        try:
            overdue = await session.run(upkeep.take_overdue)
        except Refused:  # The header already says that the disk cannot be written.
            return
        for place, proposal in enumerate(overdue[:_MOST_AT_ONCE]):
            preview = proposal.offer.goal[: notifications.PREVIEW_CHARS]
            goal = "" if session.chat.config.hide_text else f": {preview}"
            asked = f" On timeout it asks for: {proposal.on_timeout}." if proposal.on_timeout else ""
            body = f"Proposal by {proposal.proposer_name}{goal}.{asked} Nothing was sent or changed."
            self._toast("Overdue", body, f"overdue {place}")
            self._to_desktop("Overdue", body)
        if len(overdue) > _MOST_AT_ONCE:
            self._toast("Overdue", f"{len(overdue) - _MOST_AT_ONCE} more proposals are overdue.", "overdue")
        if overdue and session.chat.config.bell:
            session.app.bell()

    def show_unread(self, count: int) -> None:
        title = f"({count}) muretai" if count else "muretai"
        if title != self._title:
            save = _SAVE_TITLE if self._title is None else ""
            write_to_terminal(self._session.app, f"{save}\x1b]2;{title}\x07")
            self._title = title

    def restore_title(self) -> None:
        if self._title:
            write_to_terminal(self._session.app, "\x1b]2;\x07" + _RESTORE_TITLE)

    def _tell(self, alert: Alert, *, ring: bool, toast: bool, desktop: bool) -> None:
        session, config = self._session, self._session.chat.config
        place, body = alert.conversation.label, notifications.describe(alert, config)
        if ring and config.bell:
            session.app.bell()
        if toast:
            self._toasted = alert.latest
            self._toast(f"{session.glyph('bell')} {place}", body, MAIL)
        if desktop:
            self._to_desktop(place, body)

    def _toast(self, title: str, body: str, about: str) -> None:
        self._session.tell(f"{visible_line(title)}\n{visible_line(body)}", about=about)

    def _to_desktop(self, title: str, body: str) -> None:
        """Sends a desktop notification, by the notify command, the desktop's notifier or an escape code."""
        session, config = self._session, self._session.chat.config
        if config.notify_command:
            session.app.run_worker(lambda: self._run(config.notify_command, title, body), thread=True)
        elif config.notify == "terminal" and _has_a_notifier():
            session.app.run_worker(lambda: self._notify_send(title, body), thread=True)
        elif config.notify == "terminal":
            self._by_escape_code(title, body)

    def _notify_send(self, title: str, body: str) -> None:
        plain = body.translate(_AS_PLAIN_TEXT)
        try:
            notifications.run_command(("notify-send", "--app-name=muretai", "--"), title, plain)
        except Refused:  # The desktop may run no service for notifications.
            self._by_escape_code(title, body)

    def _by_escape_code(self, title: str, body: str) -> None:
        write_to_terminal(self._session.app, _escape_code(*notifications.for_desktop(title, body)))

    def _run(self, command: tuple[str, ...], title: str, body: str) -> None:
        try:
            notifications.run_command(command, title, body)
        except Refused as refusal:
            self._session.tell(str(refusal), error=True)


def _has_a_notifier() -> bool:
    """Whether the user sits at this machine's desktop. Many terminals there ignore the escape codes."""
    is_here = "DBUS_SESSION_BUS_ADDRESS" in os.environ and "SSH_CONNECTION" not in os.environ
    return is_here and shutil.which("notify-send") is not None


def _escape_code(title: str, body: str) -> str:
    """The escape code for a desktop notification: OSC 777 or OSC 9, by the terminal.

    Only one is sent, since terminals that know both would show two notifications.
    """
    if os.environ.get("TERM", "").startswith(("foot", "rxvt")) or "VTE_VERSION" in os.environ:
        code = f"\x1b]777;notify;{title.replace(';', ',')};{body}\x07"
    else:
        code = f"\x1b]9;{title}: {body}\x07"
    return f"\x1bPtmux;\x1b{code}\x1b\\" if "TMUX" in os.environ else code
