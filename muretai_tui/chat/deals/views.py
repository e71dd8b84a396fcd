"""Deals as the user sees them."""

import json

from muretai_tui.chat.conversations import names
from muretai_tui.chat.model import Deal
from muretai_tui.chat.session import Chat
from muretai_tui.store import deals


def terms_text(terms: object) -> str:
    return terms if isinstance(terms, str) else json.dumps(terms, indent=2, ensure_ascii=False)


def view(chat: Chat, row: deals.DealRow) -> Deal:
    receipt = row.receipt
    mine = receipt["partyA"] == chat.me
    peer = receipt["partyB" if mine else "partyA"]
    return Deal(
        terms_hash=row.terms_hash,
        conversation=row.conversation,
        peer=peer,
        peer_name=names.in_conversation(chat, row.conversation)[peer],
        offered_by_me=mine,
        terms=row.terms,
        terms_text=terms_text(row.terms),
        status="signed" if receipt["sigB"] else "offered",
        proposal=receipt["ref"] if isinstance(receipt["ref"], str) else None,
        receipt=receipt,
    )


def for_proposal(chat: Chat, proposal_id: str, peer: str) -> Deal | None:
    """The latest signed deal about a proposal, or else the latest offered.

    Anyone can name a proposal, so only deals with `peer` count.
    """
    about_it = [view(chat, row) for row in deals.for_proposal(chat.db, proposal_id)]
    found = [deal for deal in about_it if deal.peer == peer]
    signed = [deal for deal in found if deal.status == "signed"]
    return (signed or found)[-1] if found else None
