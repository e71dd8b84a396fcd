"""Everything that needs a decision from the user."""

import math

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Conversation, Deal, Decision, JoinRequest, Proposal
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat


def decisions(chat: Chat) -> list[Decision]:
    """List what waits for the user's decision, soonest deadline first.

    A stranger's proposal is left out until their request is accepted, but their deal is not.
    """
    known = {each.key: each for each in conversations.listing(chat, hidden=True) if each.status != "closed"}
    subjects: list[Proposal | Deal | JoinRequest] = [
        proposal
        for proposal in proposals.listing(chat, unfinished=True)
        if proposal.needs_me and _is_active(known.get(proposal.conversation))
    ]
    subjects += deals.to_sign(chat)
    subjects += rooms.join_requests(chat)
    found = [Decision(known[each.conversation], each) for each in subjects if each.conversation in known]
    found += [Decision(each, each) for _, each in sorted(known.items()) if each.status == "request"]
    return sorted(found, key=_deadline)


def _is_active(conversation: Conversation | None) -> bool:
    return conversation is not None and conversation.status == "active"


def _deadline(decision: Decision) -> float:
    due = decision.subject.due if isinstance(decision.subject, Proposal) else None
    return math.inf if due is None else due
