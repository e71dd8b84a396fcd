"""Checking someone's key."""

from muretai_tui.chat.conversations import conversations
from muretai_tui.errors import Refused
from muretai_tui.ui.actions.group import ActionGroup
from muretai_tui.ui.screen import MainScreen

group = ActionGroup("People and rooms")


@group.action("check", "Compare a safety number, to be sure of someone's key", takes="NAME")
async def check(screen: MainScreen, name: str) -> None:
    from muretai_tui.chat.conversations import checks
    from muretai_tui.ui.dialogs.check import check_key

    did = checks.find(screen.session.chat, name) if name else await _someone_here(screen)
    if did:
        await check_key(screen.session, did)


async def _someone_here(screen: MainScreen) -> str | None:
    """The other side, the selected turn's author, or else the member whom the user picks."""
    from muretai_tui.ui.dialogs.kit.questions import pick

    chat, here, selection = screen.session.chat, screen.need_conversation(), screen.pane.selection
    if here.kind == "direct":
        return here.id
    if selection and selection.turn.kind == "message" and selection.turn.author != chat.me:
        return selection.turn.author
    others = [member for member in conversations.members(chat, here.key) if member.did != chat.me]
    if not others:
        raise Refused("No one else is here. /check NAME finds someone elsewhere.")
    place = await pick(screen.session, "Whose key?", [member.name for member in others])
    return None if place is None else others[place].did
