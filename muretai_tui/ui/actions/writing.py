"""Actions in the composer."""

import difflib

from muretai_tui.chat.agents.badges import with_mention
from muretai_tui.chat.turns import drafts
from muretai_tui.errors import Refused
from muretai_tui.ui.actions.amending import save_edit
from muretai_tui.ui.actions.asking import may_send
from muretai_tui.ui.actions.group import ActionGroup
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.screen import MainScreen

group = ActionGroup("Writing")


@group.action(
    "send", "Send the draft, or run it if it is a /command", "enter", scope="composer", takes="TEXT"
)
def send(screen: MainScreen, text: str) -> Outcome:
    composer = screen.composer
    if text:
        return _send(screen, text, draft="")
    if composer.continue_line() or (screen.completion.picked and screen.completion.accept()):
        return None
    if composer.editing:
        return save_edit(screen, composer.editing)
    draft = composer.text
    if not composer.starts_with_typed_slash:
        return _send(screen, draft.rstrip(), draft) if draft.strip() else None
    if draft.startswith("//"):
        return _send(screen, draft[1:].rstrip(), draft)
    _run_as_command(screen, draft)
    return None


def _run_as_command(screen: MainScreen, draft: str) -> None:
    """Runs the draft as a /command, and puts the draft back if the command is refused."""
    composer, commands = screen.composer, screen.keymap.commands
    key = composer.key
    name, *rest = draft[1:].split(maxsplit=1) or [""]
    action = commands.get(name.lower())
    argument = "".join(rest).strip()
    if action is None:
        near = difflib.get_close_matches(name[:40], commands, 1)
        guess = f" Did you mean /{near[0]}?" if near else ""
        if name.lower() in ("kick", "remove", "role", "admit"):
            guess = " That is done in the list of /members."
        raise Refused(f"There is no command /{name[:40]}.{guess} To send it as text, start with //.")
    if argument and not action.takes:
        raise Refused(f"/{action.name} takes nothing after it, so nothing was done or sent.")

    def give_back() -> None:
        if composer.key == key and not (composer.text or composer.editing):
            composer.set_draft(draft)

    composer.set_draft("")
    screen.commands.run(action.name, argument, on_refusal=give_back)


async def _send(screen: MainScreen, text: str, draft: str) -> None:
    """Sends `text` to the open conversation. The draft stays in the composer until the turn is on disk."""
    composer = screen.composer
    key = screen.need_conversation().key
    parent = screen.replies.parent
    parent_id = parent.id if parent else None
    agent = screen.replies.agent
    if not await may_send(screen, text):
        if not draft:  # It came after /send, which has left the composer.
            composer.add_to_draft(key, f"/send {text}")
        return
    if agent:  # Only a signed mention prompts it.
        text = with_mention(text, agent)
    with composer.sending_one():
        turn = await screen.session.run(drafts.send, key, text, parent_id, draft)
    composer.take_off(key, draft)
    screen.sent(turn)


@group.action("newline", "Start a new line; so does \\ then Enter", "ctrl+j,shift+enter", scope="composer")
def newline(screen: MainScreen, _: str) -> None:
    screen.composer.write("\n")


@group.action("complete", "Complete an @name, a /command, a :shortcode: or a path", "tab", scope="composer")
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


@group.action("back", "Back: to the composer, out of an edit, a reply or a thread, to the end", "escape")
def back(screen: MainScreen, _: str) -> None:
    if screen.completion.dismiss():
        return
    if screen.composer.editing and not screen.browsing:
        screen.composer.end_edit(screen.composer.editing)
    elif screen.replies.chosen and not screen.browsing:
        screen.reply_to(None)
    elif screen.thread:
        screen.close_thread()
    elif screen.pane.selection:
        screen.to_composer()
    else:
        screen.pane.follow()
