"""The JSON that scripts read. A field that has been released stays, with its meaning."""

import msgspec

from muretai_tui.chat.model import Conversation, Deal, Event, Invitation, Proposal, Turn
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.coordination import Option
from muretai_tui.wire.group import Member
from muretai_tui.wire.live_invites import LiveInvite
from muretai_tui.wire.roomtype import write_room_info
from muretai_tui.wire.shared_file import FileRef


def of_conversation(conversation: Conversation, members: list[Member], checked: frozenset[str]) -> Object:
    return {
        "id": conversation.id,
        "kind": conversation.kind,
        "name": conversation.name,
        "status": conversation.status,
        "note": conversation.note,
        "unread": conversation.unread,
        "mentions": conversation.mentions,
        "members": [msgspec.to_builtins(each) | {"checked": each.did in checked} for each in members],
        "topic": conversation.topic,
        "type": msgspec.to_builtins(conversation.room_type),
        "shares_history": conversation.shares_history,
    }


def of_turn(turn: Turn, conversation: Conversation) -> Object:
    return {
        "id": turn.id,
        "conversation": conversation.id,
        "kind": turn.kind,
        "author": turn.author,
        "author_name": turn.author_name,
        "text": turn.text,
        "timestamp": turn.timestamp,
        "reply_to": turn.reply_to,
        "trust": turn.trust,
        "mentioned": turn.mentioned,
        "auto": turn.auto,
        "coordination": turn.content.attached.coordination,
        "binding": turn.binding,
        "delivery": turn.delivery,
        "note": turn.note,
        "current_text": turn.current_text,
        "edited": turn.edited,
        "retracted": turn.retracted,
        "reactions": {emoji: list(names) for emoji, names in turn.reactions.items()},
        "file": of_file(turn.file),
    }


def of_file(file: FileRef | None) -> Object | None:
    return {"name": file.name, "size": file.size, "sha256": file.sha256} if file else None


def of_proposal(proposal: Proposal, conversation: Conversation) -> Object:
    offer = proposal.leading_offer
    step = proposal.next
    due = proposal.due
    return {
        "id": proposal.id,
        "conversation": conversation.id,
        "state": proposal.state,
        "leading_turn": proposal.leading_turn,
        "offer": offer.id,
        "goal": offer.goal,
        "options": [
            each.id if each == Option(each.id) else msgspec.to_builtins(each) for each in offer.options
        ],
        "choice": proposal.choice.id if proposal.choice else None,
        "binding": proposal.binding,
        "due": int(due) if due is not None and due == int(due) else due,
        "on_timeout": proposal.on_timeout,
        "overdue": proposal.overdue,
        "next": step.type if step and proposal.needs_me else None,
        "brief": offer.brief,
        "proposer": proposal.proposer,
        "for": list(proposal.audience),
        "need": proposal.need,
        "ask": proposal.ask,
        "outcome": proposal.outcome,
        "approved_by": [event.author for event in proposal.approvals if not event.on_hosts_word],
        "declined_by": [event.author for event in proposal.declines if not event.on_hosts_word],
        "answers": [_of_answer(event) for event in proposal.answers],
    }


def _of_answer(event: Event) -> Object:
    return {
        "id": event.id,
        "author": event.author,
        "author_name": event.author_name,
        "type": event.type,
        "choice": event.choice.id if event.choice else None,
        "reason": event.reason,
        "timestamp": event.timestamp,
        "lapsed": event.lapse,
        "on_hosts_word": event.on_hosts_word,
        "checked": event.checked,
    }


def of_deal(deal: Deal) -> Object:
    return {
        "terms_hash": deal.terms_hash,
        "peer": deal.peer,
        "terms": deal.terms,
        "status": deal.status,
        "receipt": deal.receipt,
    }


def of_public_room(found: Invitation) -> Object:
    described = write_room_info(found.room, found.did) if found.room else {}
    return {"did": found.did, "name": found.name, "topic": "", **described}


def of_invite(invite: LiveInvite) -> Object:
    return {"id": invite.id, "uses_left": invite.uses_left, "expires": invite.expires, "by": invite.by}
