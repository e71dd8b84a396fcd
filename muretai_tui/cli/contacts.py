"""Contacts, and the requests of those who would become one."""

import click

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.session import Chat
from muretai_tui.cli.arguments import Commands, with_chat

commands = Commands()


@commands.group()
def contact() -> None:
    """Answer a request, or block or rename a contact."""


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
