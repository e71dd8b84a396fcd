"""The composer's own keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.ui.keys.table import Group, Outcome

if TYPE_CHECKING:
    from muretai_tui.ui.screen import MainScreen

group = Group("Writing")


@group.action(
    "send", "Send the draft, or run it if it is a /command", "enter", scope="composer", takes="TEXT"
)
def send(screen: MainScreen, text: str) -> Outcome:
    composer = screen.composer
    if text:
        return _send(screen, text, draft=None)
    if composer.continue_line() or (screen.completion.picked and screen.completion.accept()):
        return None
    draft = composer.text
    if draft.startswith("/") and not draft.startswith("//"):
        screen.commands.run_draft()
        return None
    return _send(screen, draft.removeprefix("/").rstrip(), draft) if draft.strip() else None


async def _send(screen: MainScreen, text: str, draft: str | None) -> None:
    """The draft stays in the composer until the turn is on disk."""
    composer, key, parent = screen.composer, screen.need_conversation().key, screen.reply_target
    if composer.sending:
        raise Refused("The last message is still being saved.")
    composer.save()
    composer.sending = True
    try:
        turn = await screen.session.run(
            writing.send, key, text, parent.id if parent else None, clear_draft=bool(draft)
        )
    finally:
        composer.sending = False
    composer.take_off(key, draft or "")
    screen.sent(turn)


@group.action("newline", "Start a new line; so does \\ then Enter", "ctrl+j,shift+enter", scope="composer")
def newline(screen: MainScreen, _: str) -> None:
    screen.composer.write("\n")


@group.action("complete", "Complete an @name or a /command", "tab", scope="composer")
def complete(screen: MainScreen, _: str) -> None:
    screen.completion.accept()


@group.action(
    "select",
    "Select the latest turn in view",
    "up",
    scope="composer",
    applies=lambda screen: screen.composer.cursor_at_start_of_text,
)
def select(screen: MainScreen, _: str) -> None:
    if (seq := screen.pane.neighbour(0)) is not None:
        screen.select(seq)


@group.action("editor", "Write the draft in $EDITOR", "ctrl+o")
def editor(screen: MainScreen, _: str) -> None:
    from muretai_tui.ui.composer.editor import edit

    screen.to_composer()
    screen.composer.save()
    screen.composer.set_draft(edit(screen.app, screen.composer.text))


@group.action("back", "Back: to the composer, out of a reply or a thread, to the end", "escape")
def back(screen: MainScreen, _: str) -> None:
    if screen.completion.dismiss():
        return
    if screen.replying and not screen.browsing:
        screen.reply_to(None)
    elif screen.thread:
        screen.close_thread()
    elif screen.pane.selection:
        screen.to_composer()
    else:
        screen.pane.follow()
