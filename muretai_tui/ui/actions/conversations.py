"""Actions on people and rooms: starting conversations, managing them, and checking keys."""

from typing import get_args

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Notify
from muretai_tui.chat.rooms import commanding, rooms
from muretai_tui.errors import Refused
from muretai_tui.ui.actions.asking import ask, choose, confirm
from muretai_tui.ui.actions.group import ActionGroup
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.screen import MainScreen

group = ActionGroup("People and rooms")


@group.action("accept", "Accept an invite, a door's address, or this request", "ctrl+g", takes="LINK")
async def accept(screen: MainScreen, link: str) -> None:
    from muretai_tui.ui.dialogs.invites import accept_invite

    composer, here = screen.composer, screen.conversation
    draft, openings = composer.text, screen.openings
    drafted = not link and (invites.holds_invite(draft) or invites.is_address(draft))
    if not (link or drafted) and here and (here.status == "request" or here.blocked):
        return await screen.session.run(contacts.accept, here.key)
    lifted = drafted and composer.only_pasted == draft
    if lifted:
        composer.set_draft("")
    await accept_invite(screen.session, draft if drafted else link)
    # A link that was only looked at goes back into the draft: it may be meant for someone else.
    if lifted and screen.openings == openings:
        composer.paste(draft)
    return None


@group.action("refuse", "Turn down this request")
def refuse(screen: MainScreen, _: str) -> Outcome:
    return screen.session.run(contacts.decline, screen.need_conversation().key)


@group.action("block", "Block this contact or stranger")
def block(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs import endings

    return endings.block(screen.session, screen.need_conversation())


def _room_with_invites(screen: MainScreen) -> int | None:
    here = screen.conversation
    return here.key if here and here.route == "host" and (here.status == "active" or here.hosting) else None


@group.action("invite", "Make an invite to this room, or else to you")
def invite(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.invites import make_invite

    return make_invite(screen.session, _room_with_invites(screen))


@group.action("invite-me", "Make an invite to talk to you one-to-one")
def invite_me(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.invites import make_invite

    return make_invite(screen.session, None)


@group.action("invites", "List and revoke the live invites to this room, or else to you")
def live_invites(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.live_invites import show_live_invites

    return show_live_invites(screen.session, _room_with_invites(screen))


@group.action("my-invites", "List and revoke the live invites to you")
def my_invites(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.live_invites import show_live_invites

    return show_live_invites(screen.session, None)


@group.action("revoke", "Revoke an invite by its link or id", takes="LINK")
async def revoke(screen: MainScreen, which: str) -> None:
    from muretai_tui.chat import issuer

    if typed := which or await ask(screen, "The invite's link or id", ""):
        here = _room_with_invites(screen)
        done = await screen.session.ask(lambda client: issuer.revoke(client, typed, likely_room=here))
        screen.session.tell(issuer.revocation_in_words(done))


@group.action("room", "Create a room", takes="NAME")
def room(screen: MainScreen, name: str) -> Outcome:
    from muretai_tui.ui.dialogs.rooms import create_room

    return create_room(screen.session, name)


@group.action("find", "Find public rooms", takes="TEXT")
def find(screen: MainScreen, query: str) -> Outcome:
    from muretai_tui.ui.dialogs.rooms import find_rooms

    return find_rooms(screen.session, query)


@group.action("group", "Start a group of contacts, with no host")
def create_group(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.rooms import create_group

    return create_group(screen.session)


@group.action("members", "Members, or this contact", "f3")
def members(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.members import show_members

    return show_members(screen.session, screen.need_conversation().key)


@group.action("topic", "Set this room's topic", takes="TEXT")
async def topic(screen: MainScreen, text: str) -> None:
    here = screen.need_conversation("room")
    new = text or await ask(screen, "Topic", here.topic)
    is_unedited = not text and new == here.topic  # Then it is the host's text, and not ours to sign.
    if new is not None and not is_unedited:
        await screen.session.run(rooms.set_topic, here.key, new)


@group.action("share-history", "Let new members read earlier turns: on or off", takes="on/off")
async def share_history(screen: MainScreen, typed: str) -> None:
    here = screen.need_conversation("room")
    rooms.check_sharing(screen.session.chat, here.key)
    now = "on" if here.shares_history else "off"
    chosen = await choose(screen, f"Share history? Now: {now}", ("on", "off"), typed.lower())
    meaning = (
        "From now on the host keeps what is said here, and whoever joins later can read it."
        " What was said while it was off stays out. Every member is told."
    )
    if chosen == now:
        screen.session.tell(f"Sharing history is {now} already.")
    elif chosen == "off" or (
        chosen and await confirm(screen, f"Share {here.label}'s history?", meaning, "share")
    ):
        from muretai_tui.chat import issuer

        await screen.session.ask(lambda client: issuer.look_for_command(client, here.key, "/share-history"))
        await screen.session.run(rooms.share_history, here.key, chosen == "on")


@group.action("rename", "Rename this contact", takes="NAME")
async def rename(screen: MainScreen, name: str) -> None:
    here = screen.need_conversation("direct")
    if new := name or await ask(screen, "Your name for this contact", here.name):
        await screen.session.run(contacts.rename, here.key, new)


@group.action("notify", "What rings here: all, mentions or nothing", takes="LEVEL")
async def notify(screen: MainScreen, level: str) -> None:
    here = screen.need_conversation()
    levels: tuple[Notify, ...] = get_args(Notify)
    if chosen := await choose(screen, f"What should ring? Now: {here.notify}", levels, level):
        await screen.session.run(conversations.set_notify, here.key, chosen)
        screen.session.tell(f"{here.name} rings for: {chosen}.")


@group.action("leave", "Leave this room")
def leave(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs import endings

    return endings.leave(screen.session, screen.need_conversation("room"))


@group.action("close", "Close this room for everyone")
def close(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs import endings

    here = screen.need_conversation("room")
    if here.role != "owner" and not here.hosting:
        raise Refused("Only its owner can close a room. /leave leaves it, and /hide hides it.")
    return endings.close(screen.session, here)


@group.action("resume", "Let this room go on after a restore from a stale backup")
def resume(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs import endings

    here = screen.need_conversation("room")
    if not commanding.is_paused(screen.session.chat, here.key):
        raise Refused("This room is not paused.")
    return endings.resume(screen.session, here)


@group.action("hide", "Hide this conversation until its next turn, or show it again")
async def hide(screen: MainScreen, _: str) -> None:
    here = screen.need_conversation()
    await screen.session.run(conversations.hide, here.key, not here.hidden)
    if not here.hidden:
        screen.open_another()
        screen.session.tell(f"{here.name} is hidden. {screen.look.keys['go']} still finds it.")


@group.action("delete", "Delete this conversation and its history")
async def delete(screen: MainScreen, _: str) -> None:
    here = screen.need_conversation()
    meaning = "Its history and its deals are erased from this profile."
    if not conversations.must_leave_first(here):
        if await confirm(screen, f"Delete {here.name}?", meaning, "Delete"):
            await screen.session.run(conversations.delete, here.key)
        return
    meaning = f"You are still a member, so you leave it first. {meaning}"
    if await confirm(screen, f"Leave and delete {here.name}?", meaning, "Leave and delete"):
        await screen.session.run(rooms.leave, here.key)
        await screen.session.run(conversations.delete, here.key)


@group.action("check", "Compare a safety number, to be sure of someone's key", takes="NAME")
async def check(screen: MainScreen, name: str) -> None:
    from muretai_tui.chat.conversations import checks
    from muretai_tui.ui.dialogs.check import check_key

    did = checks.find(screen.session.chat, name) if name else await _someone_here(screen)
    if did:
        await check_key(screen.session, did)


async def _someone_here(screen: MainScreen) -> str | None:
    """The DID of the contact, of the selected turn's author, or else of a member whom the user picks."""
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
