"""Making a profile, and its name and relay."""

from pathlib import Path
from typing import Literal

import click

from muretai_tui.chat import renaming
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.client import Client
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat, create_profile
from muretai_tui.cli.arguments import FILE, Commands, chosen_profile, json_option, with_chat, with_client
from muretai_tui.cli.delivery import report_obstacles
from muretai_tui.cli.output import remark, result, result_json

commands = Commands()


@commands.command()
def demo() -> None:
    """Try the app with scripted members, in a throwaway home."""
    from muretai_tui.cli.launch import open_demo

    open_demo()


@commands.command()
@click.option("--name", required=True, help="What others will see you as.")
@click.option("--relay", metavar="URL", help="Where your mail waits. Without it: on this machine only.")
@click.option("--key", type=FILE, metavar="FILE", help="Use a muretai key file instead of a new key.")
def init(name: str, relay: str | None, key: Path | None) -> None:
    """Make a profile, and print its DID."""
    result(create_profile(chosen_profile(), name, relay, key))


@commands.command()
@json_option
@with_chat
def whoami(chat: Chat, as_json: bool) -> None:
    """Print this profile's DID, name and relay."""
    facts = {
        "did": chat.me,
        "name": chat.config.name,
        "enc_pub": chat.identity.enc_pub,
        "relay": settings.current_relay(chat),
        "config": str(chat.profile.config_path),
    }
    if as_json:
        result_json(facts)
    else:
        for name, value in facts.items():
            result(f"{name:9}{value}")


@commands.command("set")
@click.argument("setting", type=click.Choice(["name", "relay", "approvers"]))
@click.argument("value")
@click.option("--forget", metavar="URL", help="Stop listening on this earlier relay, which is gone for good.")
@click.option("--everywhere", is_flag=True, help="Also tell your rooms and contacts of this name.")
@with_client
async def set_value(
    client: Client,
    setting: Literal["name", "relay", "approvers"],
    value: str,
    forget: str | None,
    everywhere: bool,
) -> None:
    """Change the name, the relay, or an agent's approvers.

    The relay "local" is the one on this machine, which starts by itself. Approvers are DIDs, with commas
    between them.
    """
    chat = client.chat
    if everywhere and setting != "name":
        raise click.UsageError("Only a name can be told everywhere.")
    if forget and setting != "relay":
        raise click.UsageError("Only a relay can be forgotten.")
    if setting == "approvers":
        is_agent = approvers.set_approvers(chat, value)
        kind = "an agent's: a model may act under its key" if is_agent else "a person's"
        remark(f"The profile {chat.profile.name} is now {kind}.")
        return
    settings.set_value(chat, setting, value)
    if everywhere:
        await _tell_name(client)
    else:
        remark(f"New invites and rooms use this {setting}. Existing conversations keep the one they have.")
        if setting == "name" and (whom := renaming.in_words(renaming.untold(chat))):
            remark(f"To tell {whom} as well, add --everywhere.")
    if setting == "name" and chat.config.approvers:
        remark(f"In every room, only @{chat.config.name} or its DID now prompts this agent.")
    if forget:
        settings.forget_relay(chat, forget)


async def _tell_name(client: Client) -> None:
    await client.sync()  # The mail may say that the user is no longer in a room.
    told = client.write(renaming.tell_everyone)
    if not told:
        remark("No room or contact is left to tell.")
        return
    remark(f"Telling {renaming.in_words(told)}. A room shows the name once its host has picked it up.")
    report_obstacles(await client.sync())
