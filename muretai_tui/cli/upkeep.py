"""Keeping a profile safe and well."""

import asyncio
from pathlib import Path

import click

from muretai_tui.chat.backups import backups
from muretai_tui.chat.session import Chat
from muretai_tui.cli.arguments import FILE, Commands, chosen_profile, with_chat
from muretai_tui.cli.output import remark, result, result_text
from muretai_tui.errors import Refused

commands = Commands()


@commands.command()
@click.argument("file", type=FILE)
@with_chat
def backup(chat: Chat, file: Path) -> None:
    """Write the whole profile to a new FILE. The app may be running."""
    backups.back_up(chat, file)
    remark(f"{file} holds your keys and history, unencrypted. Keep it as safe as the profile itself.")


@commands.command()
@click.argument("file", type=FILE)
@click.option("--no-rooms", is_flag=True, help="Leave the hosting of rooms with the machine that has it.")
def restore(file: Path, no_rooms: bool) -> None:
    """Make a profile from a backup, and print its DID. It overwrites none."""
    result(backups.restore(chosen_profile(), file, with_rooms=not no_rooms))
    remark("Use one copy at a time: each message goes only to the one that takes it first.")


@commands.group()
def key() -> None:
    """Export this profile's key."""


@key.command("export")
@click.argument("file", type=FILE, required=False)
def export_key(file: Path | None) -> None:
    """Print the secret key as a muretai key file, or write it to a new FILE."""
    if file:
        backups.export_key(chosen_profile(), file)
    else:
        click.echo(backups.exported_key(chosen_profile()), nl=False)
    remark("Whoever has this key can read your mail and sign as you.")


@commands.command()
def doctor() -> None:
    """Check the profile and its relays, and say what to mend."""
    from muretai_tui.chat.profile.doctor import examine

    checks = asyncio.run(examine(chosen_profile()))
    for check in checks:
        result(f"{check.verdict:8}{check.subject}: {check.text}")
        if check.remedy:
            result_text(f"    {check.remedy}")
    if problems := sum(check.verdict == "problem" for check in checks):
        raise Refused(f"{problems} of {len(checks)} checks found a problem.")
