"""Making, accepting and revoking invites."""

from contextlib import suppress

import click

from muretai_tui.chat import issuer, json_fields
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites, issued
from muretai_tui.chat.model import Invitation
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.when import parse_duration
from muretai_tui.cli.arguments import Commands, json_option, text_or_stdin, with_client
from muretai_tui.cli.delivery import report_obstacles
from muretai_tui.cli.output import remark, result, result_json
from muretai_tui.errors import Refused
from muretai_tui.wire.invite import Invite

commands = Commands()

_TO_REACH_OTHERS = "To reach others, first use: muretai-tui set relay URL"
_A_ROOM_STAYS = "A room keeps its relay. To reach others, create a new one after: muretai-tui set relay URL"


@commands.command()
@click.option("--room", "target", metavar="TARGET", help="Invite to this room, not to a direct conversation.")
@click.option("--uses", type=click.IntRange(1), metavar="N", help="How many can accept it.  [default: 1]")
@click.option("--expires", metavar="TIME", help="How long it lasts, such as 2h.  [default: 7d]")
@click.option(
    "--short", is_flag=True, help="Print a short link. The relay keeps the invite, and could use it."
)
@with_client
async def invite(
    client: Client, target: str | None, uses: int | None, expires: str | None, short: bool
) -> None:
    """Print a link that lets someone write to you, or join a room."""
    seconds = None if expires is None else parse_duration(expires)
    if target is None:
        link = client.write(invites.create, uses, seconds)
        relay = settings.current_relay(client.chat)
    else:
        room = conversations.find(client.chat, target)
        if short and (reason := invites.why_not_short(room.room_type)):
            raise Refused(reason)
        link = await client.room_invite(room.key, uses, seconds)
        relay = room.relay or ""
    result(await _shortened(client, link) if short else link)
    if settings.is_local(client.chat, relay):
        with suppress(Refused):  # Asking starts it, which a guest from another home cannot do.
            await client.check_relay(relay)
        remark("This invite works only on this machine (from another home, only while this profile runs).")
        remark(_TO_REACH_OTHERS if target is None else _A_ROOM_STAYS)


async def _shortened(client: Client, link: str) -> str:
    try:
        short = await client.shorten(link)
    except Refused as refusal:
        remark(f"{refusal} This is the whole link instead.")
        return link
    remark(invites.RELAY_COULD_USE_IT)
    return short


def _room_key(client: Client, target: str | None) -> int | None:
    return None if target is None else conversations.find(client.chat, target).key


@commands.command("invites")
@click.option("--room", "target", metavar="TARGET", help="Those to this room (admin), not those to you.")
@json_option
@with_client
async def list_invites(client: Client, target: str | None, as_json: bool) -> None:
    """List the invites that can still be used."""
    key = _room_key(client, target)
    live = await issuer.live_invites(client, key)
    for each in live:
        if as_json:
            result_json(json_fields.of_invite(each))
        else:
            result("  ".join([each.id, *issued.in_words(client.chat, key, each)]))
    if not live:
        remark("No invite is live.")


@commands.command()
@click.argument("which", nargs=-1, required=True, metavar="ID|LINK")
@click.option("--room", "target", metavar="TARGET", help="The room that it is to (admin).")
@with_client
async def revoke(client: Client, which: tuple[str, ...], target: str | None) -> None:
    """End an invite. Those who have used it stay.

    A LINK of - is read from stdin.
    """
    done = await issuer.revoke(client, text_or_stdin(" ".join(which)), _room_key(client, target))
    remark(issuer.revocation_in_words(done))


async def join(client: Client, invitation: Invitation) -> None:
    """Say what is being accepted, accept it, and print the conversation's id."""
    what = {"person": "An invite from", "room": "The room", "door": "The door of"}[invitation.kind]
    remark(f"{what} {invitation.name} ({invitation.did}), at {invitation.address}.")
    if invitation.room:
        remark(rooms.describe_type(invitation.room.type, shares_history=invitation.room.shares_history))
        if isinstance(invitation.source, Invite):
            remark(invites.AS_IT_WAS)
    for warning in invitation.warnings:
        remark(warning)
    key = client.write(invites.accept, invitation)
    errors = await client.deliver(key)
    if not errors:
        await client.wait_until_let_in(key)
    conversation = conversations.get(client.chat, key)
    if conversation.status == "closed":
        raise Refused(conversation.note)
    result(conversation.id)
    report_obstacles(errors)
    if conversation.note and not errors:
        remark(f"{conversation.note} The answer comes when the app, sync or serve runs.")


@commands.command()
@click.argument("link", nargs=-1, required=True, metavar="LINK")
@with_client
async def accept(client: Client, link: tuple[str, ...]) -> None:
    """Accept an invite, or add a door by its address.

    It prints the conversation's id. A LINK of - is read from stdin.
    """
    pasted = text_or_stdin(" ".join(link))
    await join(client, await client.look_up(pasted))
