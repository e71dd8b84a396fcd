"""Offering, co-signing and exporting deals. A deal always goes one-to-one."""

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.deals import views
from muretai_tui.chat.model import Deal, Proposal, Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.store import deals, peers
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.wire import lenient
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.content import writer
from muretai_tui.wire.content.kinds import DealMessage
from muretai_tui.wire.deal import check_returned, co_sign, make_offer, read_offer, read_receipt
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.signed import pair_context

_SHORTEST_PREFIX = 8


def listing(chat: Chat) -> list[Deal]:
    return [views.view(chat, row) for row in deals.every(chat.db)]


def to_sign(chat: Chat) -> list[Deal]:
    return [views.view(chat, row) for row in deals.unsigned(chat.db) if row.receipt["partyB"] == chat.me]


def _row(chat: Chat, terms_hash: str) -> deals.DealRow:
    wanted = terms_hash.strip().lower().removeprefix("deal:")
    if row := deals.get(chat.db, wanted):
        return row
    found = [row for row in deals.every(chat.db) if row.terms_hash.startswith(wanted)]
    if len(found) != 1 or len(wanted) < _SHORTEST_PREFIX:
        raise Refused(f"No one deal has the hash {terms_hash}.")
    return found[0]


def get(chat: Chat, terms_hash: str) -> Deal:
    return views.view(chat, _row(chat, terms_hash))


def in_turn(chat: Chat, turn: Turn) -> Deal:
    """The deal that this turn offers or signs."""
    if not isinstance(turn.content, DealMessage):
        raise Refused("That turn holds no deal.")
    return get(chat, turn.content.terms_hash)


def reach(chat: Chat, target: str, about: Proposal | None) -> int:
    """The key of the conversation to offer a deal in.

    With a proposal, `target` may name a member of its room.
    """
    try:
        return contacts.reach(chat, target).key
    except Refused:
        if about is None:
            raise
    key = about.conversation
    return contacts.start(chat, conversations.find_member(chat, key, target), via=key)


def offer(chat: Chat, key: int, terms: str, about: Proposal | None = None) -> Turn:
    """Sign terms and offer them.

    `key` is the conversation with the other party, or the room of the proposal that the deal is about.
    """
    if not terms.strip():
        raise Refused("A deal needs terms.")
    with chat.db.transaction():
        if chat.row(key).kind == "room":
            if about is None or about.deal_peer is None:
                raise Refused("A deal is between two. Name a contact, or a proposal that you are a party to.")
            key = contacts.start(chat, about.deal_peer, via=about.conversation)
        peer = chat.row(key).id
        context = peers.get(chat.db, chat.me, peer).context_id or pair_context(chat.me, peer)
        made = make_offer(chat.identity, peer, terms, context, about.turn_id if about else None, clock.now())
        deal = deals.DealRow(made["receipt"]["termsHash"], key, made["terms"], made["salt"], made["receipt"])
        deals.add(chat.db, deal)
        return writing.post(chat, key, writer.deal_offer(deal.receipt, deal.terms, deal.salt))


def sign(chat: Chat, terms_hash: str) -> Turn:
    with chat.db.transaction():
        deal = _row(chat, terms_hash)
        if deal.receipt["sigB"]:
            raise Refused("This deal is already signed by both parties.")
        if deal.receipt["partyA"] == chat.me:
            raise Refused("You offered this deal. It is for the other party to sign.")
        receipt = co_sign(chat.identity, deal.receipt)
        deals.set_receipt(chat.db, deal.terms_hash, receipt)
        return writing.post(chat, deal.conversation, writer.deal_receipt(receipt))


def export(chat: Chat, terms_hash: str, *, reveal: bool) -> Object:
    """A signed deal's receipt, which shows that two keys agreed.

    `reveal` adds the terms and the salt, which show to what.
    """
    deal = _row(chat, terms_hash)
    if not deal.receipt["sigB"]:
        raise Refused("This deal has not been co-signed, so there is no receipt yet.")
    return deal.receipt | ({"terms": deal.terms, "salt": deal.salt} if reveal else {})


def receive(chat: Chat, conversation: ConversationRow, message: DealMessage) -> str:
    """Take a peer's offer or receipt, and return its hash. Raises WireError if it does not count."""
    block = lenient.mapping(message.attached.deal)
    if block.get("kind") == "offer":
        receipt = read_offer(block, conversation.id, chat.me)
        if deals.get(chat.db, message.terms_hash):
            raise WireError("A deal with this hash is already known.")
        deal = deals.DealRow(message.terms_hash, conversation.key, block.get("terms"), block["salt"], receipt)
        deals.add(chat.db, deal)
    else:
        receipt = read_receipt(block.get("receipt"), co_signed=True)
        offered = deals.get(chat.db, message.terms_hash)
        if offered is None or (receipt["partyA"], receipt["partyB"]) != (chat.me, conversation.id):
            raise WireError("It is the receipt of a deal that you did not offer to its sender.")
        check_returned(receipt, offered.receipt)
        deals.set_receipt(chat.db, message.terms_hash, receipt)
    return message.terms_hash
