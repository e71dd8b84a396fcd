"""The people to whom an agent's profile answers."""

import re

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.model import Event, Proposal, Turn
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.store.config import checked_approvers, write_settings


def set_approvers(chat: Chat, typed: str) -> tuple[str, ...]:
    dids = checked_approvers(re.findall(r"[^\s,]+", typed))
    if chat.me in dids:
        raise Refused("That is this profile's own DID. Run this with --profile and the agent's name.")
    write_settings(chat.profile.config_path, approvers=dids)
    return dids


def required(chat: Chat) -> tuple[str, ...]:
    """The approvers. A profile with none is a person's, and no model may act under its key."""
    if dids := tuple(did for did in chat.config.approvers if did != chat.me):
        return dids
    raise Refused(
        f"The profile {chat.profile.name} has no approvers, so it is taken for a person's, and no model may"
        " act under its key. Name the agent's with --profile, or make one with: add-agent NAME"
    )


def wrote(chat: Chat, turn: Turn) -> bool:
    """Whether an approver wrote this turn, and not a model under their key."""
    return turn.trust == "verified" and not (turn.own or turn.auto) and turn.author in chat.config.approvers


def first_ones_conversation(chat: Chat) -> int:
    return contacts.start(chat, required(chat)[0])


def place_to_ask(chat: Chat, key: int) -> int:
    """This conversation if an approver is in it, or else the direct one with the first approver."""
    members = {member.did for member in conversations.members(chat, key)}
    return key if members.intersection(required(chat)) else first_ones_conversation(chat)


def have_granted(chat: Chat, ask: Proposal) -> bool:
    """Whether a program may go ahead. One who has been taken off the list meanwhile no longer counts."""
    approved_by = {event.author for event in ask.approvals}
    return ask.state == "completed" and not approved_by.isdisjoint(chat.config.approvers)


def decline_with_reason(chat: Chat, ask: Proposal) -> Event | None:
    signed = (event for event in ask.declines if event.signed and event.author in chat.config.approvers)
    return next((event for event in signed if event.reason), None)
