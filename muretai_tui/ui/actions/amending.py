"""Editing, retracting and reacting to a turn."""

from collections.abc import Callable
from contextlib import suppress

from muretai_tui.chat.model import Turn
from muretai_tui.chat.turns import amending, history
from muretai_tui.errors import Refused
from muretai_tui.ui.actions.asking import may_send
from muretai_tui.ui.actions.group import ActionGroup
from muretai_tui.ui.composer.composer import Edit
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.timeline.extras import Selection
from muretai_tui.wire.amendment import Verb

group = ActionGroup("Changing a turn")

STILL_EDITING = "You are editing a turn. Save or cancel that first."
_OWN_CHAT = "a message of yours that is no step of a proposal, and no deal"


def _can(verb: Verb) -> Callable[[MainScreen, Turn], bool]:
    def fits(screen: MainScreen, turn: Turn) -> bool:
        with suppress(Refused):  # Another process has just deleted the conversation.
            return amending.why_not(screen.session.chat, turn, verb) is None
        return False

    return fits


@group.turn_action(
    "react",
    "React, or take a reaction back",
    "+",
    fits=_can("react"),
    needs="a message that was delivered, and is not retracted",
    takes="EMOJI",
)
async def react(screen: MainScreen, selection: Selection, typed: str) -> None:
    from muretai_tui.ui.dialogs.amending import pick_reaction

    session, turn = screen.session, selection.turn
    if typed:
        screen.to_composer()
    if emoji := amending.emoji_for(typed) if typed else await pick_reaction(session, turn):
        is_own = session.chat.me in history.turn(session.chat, turn.seq).reactions.get(emoji, ())
        await session.run(amending.react, turn.seq, emoji, remove=is_own)


@group.turn_action("edit", "Edit a turn of yours", "E", fits=_can("edit"), needs=_OWN_CHAT)
def edit(screen: MainScreen, selection: Selection, _: str) -> None:
    _begin(screen, selection.turn)


@group.action("edit-last", "Edit your last turn", "ctrl+r", scope="composer")
def edit_last(screen: MainScreen, _: str) -> None:
    if screen.thread:
        own = (history.turn(screen.session.chat, seq) for seq in screen.thread.tree.latest_first(own=True))
        turn = next((each for each in own if _can("edit")(screen, each)), None)
    else:
        turn = amending.last_editable(screen.session.chat, screen.need_conversation().key)
    if turn is None:
        raise Refused("You have no turn here that can be edited.")
    _begin(screen, turn)


def _begin(screen: MainScreen, turn: Turn) -> None:
    composer = screen.composer
    if not composer.editing or composer.text == composer.editing.opened_with:
        composer.begin_edit(turn)
    elif composer.editing.turn.seq != turn.seq:
        raise Refused(STILL_EDITING)
    screen.to_composer()
    screen.show_mode()
    screen.completion.dismiss()  # The text may end in a name, which no one is typing.


async def save_edit(screen: MainScreen, edit: Edit) -> None:
    """Sends what the composer holds as an edit. It stays there until that is on disk."""
    composer, text = screen.composer, screen.composer.text.rstrip()
    if text == edit.opened_with.rstrip():
        return composer.end_edit(edit)
    if not text:
        return await _retract(screen, edit.turn)
    if await may_send(screen, text, edit.turn.body):
        with composer.sending_one():
            await screen.session.run(amending.edit, edit.turn.seq, text)
        edit.opened_with = text
        if composer.editing is not edit or composer.text.rstrip() == text:  # Or more was typed meanwhile.
            composer.end_edit(edit)
    return None


@group.turn_action(
    "retract",
    "Retract a turn of yours: take it back",
    "X",
    fits=_can("retract"),
    needs=_OWN_CHAT,
    unselected="Your latest turn is selected. If it is the one, /retract again, or its key, retracts it.",
)
async def retract(screen: MainScreen, selection: Selection, _: str) -> None:
    await _retract(screen, selection.turn)


async def _retract(screen: MainScreen, turn: Turn) -> None:
    from muretai_tui.ui.dialogs.amending import confirm_retraction

    composer = screen.composer
    if not await confirm_retraction(screen.session, turn):
        return
    await screen.session.run(amending.retract, turn.seq)
    if composer.editing and composer.editing.turn.seq == turn.seq:
        composer.end_edit(composer.editing)
    for text in {turn.body, turn.text}:
        composer.forget(turn.conversation, text)
    screen.to_composer()
