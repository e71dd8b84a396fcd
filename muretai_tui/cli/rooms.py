"""Creating, finding, running and moving rooms."""

from collections.abc import Callable
from pathlib import Path

import click
import msgspec

from muretai_tui.chat import issuer, json_fields
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import commanding, rooms, transfer
from muretai_tui.chat.session import Chat
from muretai_tui.chat.when import parse_duration
from muretai_tui.cli.arguments import FILE, FREE_TEXT, Command, Commands, json_option, with_chat, with_client
from muretai_tui.cli.delivery import report_command, report_obstacles
from muretai_tui.cli.invites import join
from muretai_tui.cli.output import remark, result, result_json
from muretai_tui.wire.group import ROLES, Role
from muretai_tui.wire.roomtype import AXES, NAMED_TYPES

commands = Commands()

_HOSTED_HERE = "This profile hosts the room whenever the app, sync or serve runs. Otherwise posts wait."


@commands.group()
def room() -> None:
    """Create, find, join, run and move rooms."""


async def _command(client: Client, key: int, act: Callable[..., None], *arguments: object) -> None:
    if as_host := commanding.acts_as_host(client.chat, key):
        await client.compare_as_host(key)
    client.write(act, key, *arguments)
    if not as_host:
        report_command(await client.deliver(key), conversations.get(client.chat, key))
    elif commanding.is_paused(client.chat, key):
        remark("Done. The room is paused, since this copy is out of date, until: muretai-tui room resume")
    else:
        report_obstacles(await client.deliver_as_host(key))


def _axis_options(command: Command) -> Command:
    for axis, values in reversed(AXES.items()):
        meanings = " ".join(f"{value}: {meaning}." for value, meaning in values.items())
        command = click.option(f"--{axis}", type=click.Choice(list(values)), help=meanings)(command)
    return command


@room.command()
@click.argument("name")
@click.option(
    "--type",
    "named_type",
    type=click.Choice(list(NAMED_TYPES)),
    default="default",
    help="A named mix of the four axes below, each of which overrides it.",
)
@_axis_options
@click.option("--topic", default="", help="What the room is for.")
@click.option("--owner", metavar="DID", help="Host the room for this owner, without being a member.")
@click.option("--idle", default="24h", metavar="TIME", help="How long an ephemeral room may be idle.")
@click.option("--share-history", is_flag=True, help="Let new members read the earlier turns.")
@with_client
async def create(
    client: Client,
    /,
    name: str,
    named_type: str,
    topic: str,
    owner: str | None,
    idle: str,
    share_history: bool,
    **axes: str | None,
) -> None:
    """Create a room that this profile hosts, and print its DID."""
    chosen = {axis: value for axis, value in axes.items() if value}
    room_type = msgspec.structs.replace(NAMED_TYPES[named_type], **chosen)
    key = client.write(
        rooms.create,
        name,
        room_type,
        topic,
        owner=owner,
        idle_seconds=parse_duration(idle),
        share_history=share_history,
    )
    made = conversations.get(client.chat, key)
    result(made.id)
    remark(rooms.describe_type(room_type, shares_history=share_history))
    if room_type.host_can_read and not share_history:
        remark("New members cannot read earlier turns. To keep them from now on: room share-history")
    remark(_HOSTED_HERE)
    if settings.is_local(client.chat, made.relay or ""):
        remark("It is on the local relay, so only profiles on this machine can join.")
    if room_type.visibility == "public":
        report_obstacles(await client.deliver())


@room.command()
@click.argument("query", default="")
@json_option
@with_client
async def find(client: Client, query: str, as_json: bool) -> None:
    """List the public rooms on this profile's relays."""
    found = await client.find_rooms(query)
    for each in found:
        facts = json_fields.of_public_room(each)
        if as_json:
            result_json(facts)
        else:
            about = f"members: {facts['members']} · join: {facts['join']} · {facts['confidentiality']}"
            about += " · history shared" if facts.get("history") else ""
            result(f"{each.did}  #{each.name}  ({about})  {facts['topic']}".rstrip())
    if not found:
        remark("No public room matches.")


@room.command("join")
@click.argument("did")
@with_client
async def join_public(client: Client, did: str) -> None:
    """Join a public room, or ask to."""
    await join(client, await client.find_room(did.strip()))


@room.command()
@click.argument("target")
@with_client
async def leave(client: Client, target: str) -> None:
    """Leave a room. Its history stays."""
    key = conversations.find(client.chat, target).key
    client.write(rooms.leave, key)
    report_obstacles(await client.deliver(key))


@room.command()
@click.argument("target")
@with_client
async def close(client: Client, target: str) -> None:
    """Close a room for everyone (owner or host)."""
    key = conversations.find(client.chat, target).key
    await _command(client, key, rooms.close)


@room.command(context_settings=FREE_TEXT)
@click.argument("target")
@click.argument("text", nargs=-1, required=True, metavar="TEXT")
@with_client
async def topic(client: Client, target: str, text: tuple[str, ...]) -> None:
    """Set the topic; an empty TEXT clears it (admin)."""
    key = conversations.find(client.chat, target).key
    await _command(client, key, rooms.set_topic, " ".join(text))


@room.command("share-history")
@click.argument("target")
@click.argument("setting", type=click.Choice(["on", "off"]))
@with_client
async def share_history(client: Client, target: str, setting: str) -> None:
    """Let new members read the turns that are posted while this is on (owner or host)."""
    key = conversations.find(client.chat, target).key
    rooms.check_sharing(client.chat, key)
    await issuer.look_for_command(client, key, "/share-history")
    await _command(client, key, rooms.share_history, setting == "on")


def _command_about_a_person(
    name: str, act: Callable[[Chat, int, str], None], summary: str, afterwards: str = ""
) -> None:
    @room.command(name, help=f"{summary} (admin). WHO is a name or a DID.")
    @click.argument("target")
    @click.argument("who")
    @with_client
    async def command(client: Client, target: str, who: str) -> None:
        key = conversations.find(client.chat, target).key
        did = rooms.find_person(client.chat, key, who)
        await _command(client, key, act, did)
        if afterwards:
            remark(afterwards.format(did=did))


_command_about_a_person(
    "kick",
    rooms.kick,
    "Remove a member",
    "That removes {did}. Another's link that they hold still lets a new key in: see invites --room",
)
_command_about_a_person("admit", rooms.admit, "Let in one who asked, or who was removed")
_command_about_a_person("refuse", rooms.refuse, "Turn down a request to join")


@room.command("role")
@click.argument("target")
@click.argument("who")
@click.argument("role", type=click.Choice(ROLES))
@with_client
async def set_role(client: Client, target: str, who: str, role: Role) -> None:
    """Change a member's role (owner or host). WHO is a name or a DID."""
    key = conversations.find(client.chat, target).key
    await _command(client, key, rooms.set_role, conversations.find_member(client.chat, key, who), role)


@room.command()
@click.argument("target")
@with_client
async def resume(client: Client, target: str) -> None:
    """Let a room go on that was restored from a stale backup."""
    key = conversations.find(client.chat, target).key
    members = conversations.members(client.chat, key)
    client.write(rooms.resume, key)
    report_obstacles(await client.deliver_as_host(key))
    remark(f"Its members are: {', '.join(each.name for each in members)}.")


@room.command("export")
@click.argument("target")
@click.argument("file", type=FILE)
@with_chat
def export_room(chat: Chat, target: str, file: Path) -> None:
    """Stop hosting a room, and write it to FILE."""
    hosted = conversations.find(chat, target)
    transfer.export_room(chat, hosted.key, file)
    remark(f"This profile no longer hosts the room. {file} holds its key: import it once, then delete it.")
    if settings.is_local(chat, hosted.relay or ""):
        remark("The room keeps its relay, which is the local one, so its new host must be on this machine.")


@room.command("import")
@click.argument("file", type=FILE)
@with_chat
def import_room(chat: Chat, file: Path) -> None:
    """Host a room that was exported, and print its DID."""
    result(conversations.get(chat, transfer.import_room(chat, file)).id)
    remark(_HOSTED_HERE)


@commands.command()
@click.argument("name")
@click.argument("members", nargs=-1, required=True, metavar="MEMBER...")
@with_chat
def group(chat: Chat, name: str, members: tuple[str, ...]) -> None:
    """Start a group of contacts that has no host, and print its id."""
    key = rooms.create_group(chat, name, [conversations.find(chat, member).id for member in members])
    result(conversations.get(chat, key).id)
    remark("Its members learn of it from its first turn, and are its members for good.")
