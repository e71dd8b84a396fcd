"""Listing and revoking invites on any `Client`. For a room that is hosted elsewhere, that asks its host."""

from muretai_tui.chat.client import HOST_SECONDS, Client
from muretai_tui.chat.conversations import commands
from muretai_tui.chat.invites import issued
from muretai_tui.chat.rooms import commanding
from muretai_tui.errors import Refused
from muretai_tui.store.commands import CommandRow
from muretai_tui.wire.invite import holds_invite
from muretai_tui.wire.live_invites import LiveInvite, is_invite_id

_NO_ANSWER = "The room's host has not answered. Try again when it runs."


async def live_invites(client: Client, key: int | None) -> list[LiveInvite]:
    """The live invites to the room `key`, or to the user if that is None."""
    if key is None:
        return issued.own(client.chat)
    if (here := issued.of_hosted_room(client.chat, key)) is not None:
        return here
    command = await _command(client, key, "/invites", quiet=True)
    if command is None:
        raise Refused(_NO_ANSWER)
    return issued.listed_in(command)


async def revoke(
    client: Client, typed: str, key: int | None = None, *, likely_room: int | None = None
) -> bool:
    """End an invite, given its id or its link. Returns False if that still waits for the room's host.

    `key` is the room that it must be to. Without that, an id that is not known here goes to `likely_room`.
    """
    if len(set(filter(holds_invite, typed.split()))) > 1:  # Only the first would end.
        raise Refused("Revoke one invite at a time. Nothing was revoked.")
    wanted_id = typed.strip().lower()
    if is_invite_id(wanted_id):
        key = key or issued.room_with(client.chat, wanted_id, likely_room)
    elif (card := await client.invite_card(typed)) is not None:
        wanted_id, key = issued.identify(client.chat, card, key)
    else:
        raise Refused("This is neither an invite nor its id, which is 12 characters that `invites` lists.")
    if key is None:
        client.write(issued.revoke_own, wanted_id)
    else:
        await client.compare_as_host(key)
        if not client.write(issued.revoke_in_hosted_room, key, wanted_id):
            return await _command(client, key, "/revoke", wanted_id) is not None
    await client.publish_cards()
    return True


def revocation_in_words(done: bool) -> str:
    if done:
        return "The invite is revoked."
    return "The room's host has not answered yet. The invite works until it picks this up."


async def _command(
    client: Client, key: int, word: str, *arguments: str, quiet: bool = False
) -> CommandRow | None:
    """Send a command and wait until the host has carried it out. None if it has not in time."""
    commanding.check_role(client.chat, key, word)
    await look_for_command(client, key, word)
    return await _answer_to(client, key, client.write(commanding.send, key, word, *arguments, quiet=quiet))


async def look_for_command(client: Client, key: int, word: str) -> None:
    """Get the host's present card if its last one lacks this command, since it may have been upgraded."""
    if not commanding.is_known(client.chat, key, word) and not await _answer_to(
        client, key, client.write(commanding.send, key, commands.MEMBERS, quiet=True)
    ):
        raise Refused(f"{_NO_ANSWER} It is not known to take {word}, so that was not sent.")


async def _answer_to(client: Client, key: int, command_id: str) -> CommandRow | None:
    return await client.wait_for(lambda: commands.answered(client.chat, command_id), HOST_SECONDS, about=key)
