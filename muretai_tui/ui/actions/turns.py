"""Actions on the selected turn."""

from muretai_tui.chat.conversations import attention, conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Turn
from muretai_tui.chat.turns import history, unsent
from muretai_tui.errors import Refused
from muretai_tui.ui.actions.amending import STILL_EDITING
from muretai_tui.ui.actions.group import ActionGroup, always, never
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.timeline.extras import Selection
from muretai_tui.ui.timeline.links import links_in
from muretai_tui.wire.content.kinds import Amendment, PlainText, SharedFile

group = ActionGroup("On a selected turn")


@group.turn_action("up", "Select the turn above", "up,k", hesitates=never, in_waiting=True)
def up(screen: MainScreen, selection: Selection, _: str) -> None:
    if (seq := screen.pane.neighbour(-1)) is not None:
        screen.select(seq)


@group.turn_action("down", "Select the turn below", "down,j", hesitates=never, in_waiting=True)
def down(screen: MainScreen, selection: Selection, _: str) -> None:
    if (seq := screen.pane.neighbour(1)) is None:
        screen.to_composer()
    else:
        screen.select(seq)


def _is_message(screen: MainScreen, turn: Turn) -> bool:
    return turn.kind == "message"


@group.turn_action("reply", "Reply", "r", fits=_is_message, needs="a message", hesitates=never)
def reply(screen: MainScreen, selection: Selection, _: str) -> None:
    if screen.composer.editing:
        raise Refused(STILL_EDITING)
    screen.reply_to(selection.turn)


@group.turn_action(
    "thread",
    "Open the whole thread as a tree",
    "t",
    fits=lambda screen, turn: _is_message(screen, turn) and not screen.thread,
    needs="a message outside a thread's tree",
)
def thread(screen: MainScreen, selection: Selection, _: str) -> None:
    screen.open_thread(selection.turn.seq)


@group.turn_action(
    "parent",
    "Jump to the turn that it answers",
    "p",
    fits=lambda screen, turn: turn.parent,
    needs="a reply whose original is here",
    hesitates=never,
)
def parent(screen: MainScreen, selection: Selection, _: str) -> None:
    if selection.turn.parent:
        screen.jump_to(selection.turn.parent.seq)


@group.turn_action("inspect", "Inspect the proof: who signed what", "i")
def inspect(screen: MainScreen, selection: Selection, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.inspector import inspect

    return inspect(screen.session, selection.turn.seq)


@group.turn_action(
    "expand",
    "Unfold a long turn, a card or muted turns, or fold again",
    "e",
    fits=lambda screen, turn: screen.pane.can_unfold(turn.seq),
    needs="a folded turn",
    in_waiting=True,
)
def expand(screen: MainScreen, selection: Selection, _: str) -> None:
    screen.pane.toggle_fold(selection.turn.seq)


@group.turn_action("as-written", "Show the text exactly as it was written, or rendered again", "w")
def as_written(screen: MainScreen, selection: Selection, _: str) -> None:
    screen.pane.toggle_as_written(selection.turn.seq)


@group.turn_action("unread", "Mark unread from here", "u")
async def unread(screen: MainScreen, selection: Selection, _: str) -> None:
    await screen.mark_unread(selection.turn)
    screen.session.tell("Marked unread. It stays so until you come back to this conversation, or write here.")


def _is_anothers(screen: MainScreen, turn: Turn) -> bool:
    in_a_room = screen.conversation is not None and screen.conversation.kind == "room"
    return in_a_room and _is_message(screen, turn) and turn.author != screen.session.chat.me


@group.action(
    "mute",
    "Mute its author in this room, or unmute them",
    "!",  # No word starts with it.
    scope="turn",
    takes="NAME",
    applies=lambda screen: bool(screen.pane.selection and _is_anothers(screen, screen.pane.selection.turn)),
    hesitates=always,
    needs="another member's turn in a room",
)
async def mute(screen: MainScreen, name: str) -> None:
    chat, key, selection = screen.session.chat, screen.need_conversation("room").key, screen.pane.selection
    if name:
        did = conversations.find_member(chat, key, name)
    elif selection and _is_anothers(screen, selection.turn):
        did, name = selection.turn.author, selection.turn.author_name
    else:
        raise Refused("/mute needs a member's name, or one of their turns selected.")
    is_muted = did not in attention.muted_in(chat, key)
    screen.to_composer()  # First: a turn that is still selected at the redraw would not fold with the rest.
    await screen.session.run(attention.set_muted, key, did, is_muted)
    screen.session.tell(
        f"{name} is muted here. /mute {name} undoes it." if is_muted else f"{name} is unmuted."
    )


@group.turn_action(
    "copy", "Copy the text", "y", fits=lambda screen, turn: turn.body, needs="a turn with text"
)
def copy(screen: MainScreen, selection: Selection, _: str) -> None:
    screen.session.copy(selection.turn.body)
    screen.session.tell("Copied the text.")


def _links(screen: MainScreen, turn: Turn) -> list[str]:
    links = links_in(turn.body)
    if proposal := screen.pane.proposal_of(turn):
        links += (ref for option in proposal.offer.options for ref in option.refs)
        links += (ref for event in proposal.events for ref in event.refs)
    return list(dict.fromkeys(links))


@group.turn_action("link", "Copy the link", "l", fits=_links, needs="a turn with a link")
def link(screen: MainScreen, selection: Selection, _: str) -> Outcome:
    links = _links(screen, selection.turn)
    if len(links) > 1:
        return _choose(screen, links)
    screen.session.copy(links[0])
    screen.session.tell("Copied the link.")
    return None


@group.turn_action(
    "open",
    "See a link in full and open it, or preview an invite",
    "o",
    fits=_links,
    needs="a link",
    in_waiting=True,
)
def open_link(screen: MainScreen, selection: Selection, _: str) -> Outcome:
    turn = selection.turn
    if turn.own or not invites.holds_invite(turn.body):
        return _choose(screen, _links(screen, turn))
    from muretai_tui.ui.dialogs.invites import accept_invite

    return accept_invite(screen.session, turn.body)


def _choose(screen: MainScreen, links: list[str]) -> Outcome:
    from muretai_tui.ui.dialogs.links import choose_link

    return choose_link(screen.session, links)


def _unsent(screen: MainScreen, turn: Turn) -> bool:
    return turn.delivery in ("queued", "failed")


@group.turn_action(
    "retry", "Send a queued or failed turn again", "R", fits=_unsent, needs="a queued or failed turn"
)
async def retry(screen: MainScreen, selection: Selection, _: str) -> None:
    await screen.session.run(unsent.retry, selection.turn.seq)
    screen.session.engine.retry_now()


@group.turn_action(
    "discard", "Discard a queued or failed turn", "x", fits=_unsent, needs="a queued or failed turn"
)
async def discard(screen: MainScreen, selection: Selection, _: str) -> None:
    composer = screen.composer
    turn = history.turn(screen.session.chat, selection.turn.seq)  # The selection misses tries at sending.
    if turn.delivery == "queued" and turn.may_have_left and not (turn.irrevocable or turn.deposited):
        from muretai_tui.ui.dialogs.kit.questions import confirm

        doubt = "A try at sending it got no answer, so it may have arrived. This removes only your copy."
        if not await confirm(screen.session, "Discard this turn?", doubt, "discard"):
            return
    await screen.session.run(unsent.discard, turn.seq)
    screen.to_composer()
    if typed := _as_typed(turn):
        composer.add_to_draft(turn.conversation, "/" + typed if typed.startswith("/") else typed)
        screen.session.tell("Discarded. Its text is back in the composer.")


def _as_typed(turn: Turn) -> str:
    if isinstance(turn.content, Amendment) and turn.content.verb == "edit":
        return turn.content.body
    return turn.body if isinstance(turn.content, PlainText | SharedFile) else ""
