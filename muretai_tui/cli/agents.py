"""Coding agents: setting one up, and the three ways to bring it in."""

import asyncio
import json
import logging
import os
import shlex
import shutil
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import click

from muretai_tui import garbage
from muretai_tui.agents.hook import decide, decision, read_request
from muretai_tui.chat.agents import approvers, enrolment
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.gate import Gate, NotLetIn
from muretai_tui.chat.model import Conversation
from muretai_tui.chat.proposals import asking, wording
from muretai_tui.chat.proposals.offers import TooLong
from muretai_tui.chat.session import Profile
from muretai_tui.chat.when import parse_duration
from muretai_tui.cli.arguments import Commands, DashTolerantCommand, with_client
from muretai_tui.cli.output import log_to_stderr, remark, result, result_json
from muretai_tui.cli.serving import ConnectionNotes, unless_signalled, until_stopped
from muretai_tui.errors import Refused

commands = Commands()

log = logging.getLogger(__name__)

_WHERE_PROFILES_ARE = ("MURETAI_TUI_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
_STANDS = "There is no decision, so the agent's own prompt stands."


@commands.command("add-agent")
@click.argument("name")
@click.option("--room", metavar="TARGET", help="Bring it into this room too.")
@with_client
async def add_agent(client: Client, name: str, room: str | None) -> None:
    """Make a profile for an agent, with you as its approver.

    It prints the agent's DID, and the lines to paste for hook, acp and mcp.
    """
    profile = Profile(name.strip().removeprefix("@"))
    place = conversations.find(client.chat, room) if room is not None else None
    did, unfinished = await enrolment.add_agent(client, profile, place)
    result(did)
    where = f", and a member of {place.label}" if place else ""
    remark(" ".join(unfinished) or f"{profile.name} is your contact{where}. You approve what it asks.")
    for line in _recipes(profile, place):
        remark(line)


def _own_command(profile: Profile) -> str:
    """This program, from any folder. Without -P, Python would look for it in the agent's folder first."""
    script = shutil.which("muretai-tui", path=sysconfig.get_path("scripts"))
    program = [script] if script else [sys.executable, "-P", "-m", "muretai_tui"]
    homes = [
        f"{name}={Path(path).expanduser().absolute()}"
        for name in _WHERE_PROFILES_ARE
        if (path := os.environ.get(name))
    ]
    return shlex.join([*(["env", *homes] if homes else []), *program, "--profile", profile.name])


def _recipes(profile: Profile, room: Conversation | None) -> list[str]:
    command = _own_command(profile)
    hook = {
        "type": "command",
        "command": f"{command} hook" + (f" {shlex.quote(room.peer or '')}" if room else ""),
        "timeout": 600,
    }
    return [
        "",
        "To be asked here for a session, put this in Claude Code's settings.json or Codex's hooks.json:",
        "  " + json.dumps({"hooks": {"PermissionRequest": [{"matcher": "*", "hooks": [hook]}]}}),
        "",
        "To prompt it from the chat, run this in the folder that it is to work in:",
        f"  {command} acp -- gemini --acp",
        "",
        "To give a session tools for chatting and asking (also with codex, in place of claude):",
        f"  claude mcp add muretai -- {command} mcp",
    ]


class _NeverExitsTwo(DashTolerantCommand):
    """To an agent, a hook's exit status of 2 is a denial. A mistake in its arguments must not be one."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise click.ClickException(error.format_message()) from error


@commands.command(cls=_NeverExitsTwo)
@click.argument("target", required=False)
@click.option("--timeout", default="9m", metavar="TIME", show_default=True, help="How long to wait.")
@with_client
async def hook(client: Client, target: str | None, timeout: str) -> None:
    """Be Claude Code's or Codex's PermissionRequest hook.

    It asks the approvers in TARGET, or else the first of them directly. Without their answer it prints
    nothing, and the agent's own prompt stands.
    """
    approvers.required(client.chat)
    seconds = parse_duration(timeout)
    if sys.stdin.isatty():
        raise Refused("An agent runs this, with its request on stdin. add-agent prints how to set that up.")
    try:
        gate = Gate(client, read_request(sys.stdin.buffer).question(client.chat, seconds))
        key = (
            client.write(asking.place_called, target)
            if target
            else client.write(approvers.first_ones_conversation)
        )
        garbage.started()
        ask = await unless_signalled(decide(client.chat, gate, key))
    except (TooLong, NotLetIn) as refusal:
        remark(f"{refusal} {_STANDS}")
        return
    if verdict := decision(client.chat, ask):
        result_json(verdict)
    else:
        former = ", who is no longer an approver" if ask.outcome == "approved" else ""
        remark(f"{wording.how_it_ended(ask)}{former}. {_STANDS}")


def _need_extra(module: str) -> None:
    if find_spec(module) is None:
        raise Refused(
            f"{module} needs the agents extra. In muretai-tui's source folder, run:"
            f" {shlex.quote(sys.executable)} -m pip install '.[agents]'"
        )


async def _watch_connection(client: Client) -> None:
    notes = ConnectionNotes()
    async for _ in client.follow():
        notes.tell_news(client.connection)
        approvers.required(client.chat)


@commands.command(cls=click.Command, context_settings={"allow_interspersed_args": False})
@click.option(
    "--cwd",
    "folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True),
    default=".",
    metavar="DIR",
    help="The folder that the agent works in.  [default: this one]",
)
@click.option("--anyone", is_flag=True, help="Let every member prompt it. Only approvers ever approve.")
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@with_client
async def acp(client: Client, folder: str, anyone: bool, command: tuple[str, ...]) -> None:
    """Make an Agent Client Protocol agent a member.

    COMMAND starts it, such as: gemini --acp
    """
    approvers.required(client.chat)
    _need_extra("acp")
    from muretai_tui.agents.acp.member import Member

    program = shutil.which(command[0])  # Found from here, since it is started in another folder.
    member = Member(
        client,
        [str(Path(program).absolute()) if program else command[0], *command[1:]],
        folder,
        anyone=anyone,
    )
    log_to_stderr()
    name, who = client.chat.config.name, "Any member" if anyone else "An approver"
    log.info(
        "%s (%s) works in %s. %s may prompt it, in a room with @%s.", name, client.chat.me, folder, who, name
    )
    if program is None:
        log.warning("There is no program called %s.", command[0])
    await until_stopped(client, member.run(), _watch_connection(client))
    log.info("Stopped.")


@commands.command()
@with_client
async def mcp(client: Client) -> None:
    """Serve this profile as MCP tools, on stdin and stdout."""
    approvers.required(client.chat)
    _need_extra("mcp")
    from muretai_tui.agents.mcp_server import Tools, make_server

    tools = Tools(client)
    serving = asyncio.create_task(make_server(client, tools).run_stdio_async())

    async def serve() -> None:
        try:
            await asyncio.shield(serving)
        finally:
            await tools.cancel_asks()

    await until_stopped(client, serve())
    if not serving.done():  # A signal. The library reads stdin on a thread that cannot be ended.
        await client.close()
        os._exit(0)
