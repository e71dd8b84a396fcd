"""Contacts, and the requests of those who would become one."""

import sys

import click

from muretai_tui.chat.conversations import checks, contacts, conversations
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import visible_line
from muretai_tui.cli.arguments import Commands, with_chat
from muretai_tui.cli.output import remark, result
from muretai_tui.errors import Refused

commands = Commands()


@commands.group()
def contact() -> None:
    """Answer a request, check a key, or block or rename a contact."""


@contact.command("accept")
@click.argument("target")
@with_chat
def accept_request(chat: Chat, target: str) -> None:
    """Accept a request, or lift a block."""
    contacts.accept(chat, conversations.find(chat, target).key)


@contact.command()
@click.argument("target")
@with_chat
def decline(chat: Chat, target: str) -> None:
    """Decline a request. Its sender may ask again."""
    contacts.decline(chat, conversations.find(chat, target).key)


@contact.command()
@click.argument("target")
@with_chat
def block(chat: Chat, target: str) -> None:
    """Refuse all direct messages from this key."""
    contacts.block(chat, contacts.reach(chat, target).key)


@contact.command()
@click.argument("target")
@click.argument("name")
@with_chat
def rename(chat: Chat, target: str, name: str) -> None:
    """Give a contact a name that only you see."""
    contacts.rename(chat, conversations.find(chat, target).key, name)


@contact.command()
@click.argument("target")
@click.option("--number", metavar="DIGITS", help="What they read out. If it differs, the command fails.")
@click.option("--undo", is_flag=True, help="Take an earlier check back.")
@with_chat
def check(chat: Chat, target: str, number: str | None, undo: bool) -> None:
    """Print the safety number that you share with someone, and record their key as checked.

    They must see the same number for you. TARGET is a contact, a fellow member or a DID. On a terminal, it
    first asks whether the numbers match.
    """
    if undo and number is not None:
        raise click.UsageError("Give --number or --undo, not both.")
    key = checks.of(chat, checks.find(chat, target))
    whose = f"The key of {key.name}, {key.did},"
    if undo:
        checks.undo(chat, key.did)
        remark(f"{whose} {'was not' if key.since is None else 'is no longer'} checked.")
        return
    result(" ".join(key.groups))
    if number is not None:
        same = checks.matches(key, number)
    elif sys.stdin.isatty():
        remark(checks.HOW)
        same = click.confirm(f"Does {visible_line(key.name)} see the same number for you?", err=True)
    else:
        remark("With no terminal to ask on, it is taken to match. If it does not, run this with --undo.")
        same = True
    if not same:
        earlier = "" if key.since is None else " The earlier check stands; --undo takes it back."
        raise Refused(
            f"Nothing was recorded. If the numbers differ, this may be someone else's key.{earlier}"
        )
    checks.record(chat, key.did)
    remark(f"{whose} is recorded as checked.")
