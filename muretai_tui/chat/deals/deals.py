"""Offering, co-signing and exporting deals. A deal always goes one-to-one."""

from typing import Any

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.deals import views
from muretai_tui.chat.model import Deal
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.store import deals, peers
from muretai_tui.store.conversations import Row
from muretai_tui.wire import lenient, rpc
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.deal import check_returned, co_sign, make_offer, read_offer, read_receipt
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.signed import pair_context

_SHORTEST_PREFIX = 8


def listing(chat: Chat) -> list[Deal]:
    return [views.view(chat, row) for row in deals.every(chat.db)]


def _row(chat: Chat, terms_hash: str) -> deals.Row:
    wanted = terms_hash.strip().lower().removeprefix("deal:")
    if row := deals.get(chat.db, wanted):
        return row
    found = [row for row in deals.every(chat.db) if row.terms_hash.startswith(wanted)]
    if len(found) != 1 or len(wanted) < _SHORTEST_PREFIX:
        raise Refused(f"No one deal has the hash {terms_hash}.")
    return found[0]


def get(chat: Chat, terms_hash: str) -> Deal:
    return views.view(chat, _row(chat, terms_hash))


def _post(chat: Chat, deal: deals.Row, heading: str) -> Deal:
    hints = rpc.Hints(deal=deal.block(chat.me))
    writing.post(chat, deal.conversation, f"{heading}: deal:{deal.terms_hash}", hints, deal=deal.terms_hash)
    return views.view(chat, deal)


def reach(chat: Chat, target: str, proposal: str | None) -> int:
    """With a proposal, `target` may also name a member of its room who is not a contact."""
    try:
        return contacts.reach(chat, target).key
    except Refused:
        if not proposal:
            raise
    key = proposals.find(chat, proposal).conversation
    return contacts.start(chat, conversations.find_member(chat, key, target), via=key)


def offer(chat: Chat, key: int, terms: str, proposal: str | None = None) -> Deal:
    """`key` is the conversation with the other party, or the room of `proposal`."""
    if not terms.strip():
        raise Refused("A deal needs terms.")
    with chat.db.transaction():
        about = proposals.find(chat, proposal) if proposal else None
        if chat.row(key).kind == "room":
            if about is None or about.deal_peer is None:
                raise Refused("A deal is between two. Name a contact, or a proposal that you are a party to.")
            key = contacts.start(chat, about.deal_peer, via=about.conversation)
        peer = chat.row(key).id
        context = peers.get(chat.db, chat.me, peer).context_id or pair_context(chat.me, peer)
        made = make_offer(chat.identity, peer, terms, context, about.id if about else None, clock.now())
        deal = deals.Row(made["receipt"]["termsHash"], key, made["terms"], made["salt"], made["receipt"])
        deals.add(chat.db, deal)
        return _post(chat, deal, "Deal offered")


def sign(chat: Chat, terms_hash: str) -> Deal:
    with chat.db.transaction():
        deal = _row(chat, terms_hash)
        if deal.receipt["sigB"]:
            raise Refused("This deal is already signed by both parties.")
        if deal.receipt["partyA"] == chat.me:
            raise Refused("You offered this deal. It is for the other party to sign.")
        deals.set_receipt(chat.db, deal.terms_hash, co_sign(chat.identity, deal.receipt))
        return _post(chat, _row(chat, deal.terms_hash), "Deal signed")


def export(chat: Chat, terms_hash: str, *, reveal: bool) -> Object:
    """The receipt alone shows that two keys agreed. With the terms and the salt, it shows to what."""
    deal = _row(chat, terms_hash)
    if not deal.receipt["sigB"]:
        raise Refused("This deal has not been co-signed, so there is no receipt yet.")
    return deal.receipt | ({"terms": deal.terms, "salt": deal.salt} if reveal else {})


def receive(chat: Chat, conversation: Row, value: Any) -> dict[str, Any]:
    """Take the deal block of a direct message. Returns the turn's `deal`, or its `note` if it is bad."""
    block = lenient.mapping(value)
    try:
        if block.get("kind") == "offer":
            receipt = read_offer(block, conversation.id, chat.me)
            if deals.get(chat.db, receipt["termsHash"]):
                raise WireError("A deal with this hash is already known.")
            deals.add(
                chat.db,
                deals.Row(receipt["termsHash"], conversation.key, block.get("terms"), block["salt"], receipt),
            )
        else:
            receipt = read_receipt(block.get("receipt"), co_signed=True)
            offered = deals.get(chat.db, receipt["termsHash"])
            if offered is None or (receipt["partyA"], receipt["partyB"]) != (chat.me, conversation.id):
                raise WireError("It is the receipt of a deal that you did not offer to its sender.")
            check_returned(receipt, offered.receipt)
            deals.set_receipt(chat.db, offered.terms_hash, receipt)
    except WireError as error:
        return {"note": f"The deal in this turn does not count, and cannot be signed. {error}"}
    return {"deal": receipt["termsHash"]}
