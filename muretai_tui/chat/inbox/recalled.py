"""Taking in a page of a room's history: each turn is verified, and stored in its place without ringing."""

from muretai_tui import clock
from muretai_tui.chat.conversations import names
from muretai_tui.chat.inbox.content import take_turn
from muretai_tui.chat.rooms import catching_up
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import Recalled, Relayed, record_report
from muretai_tui.node.incoming.keystates import current_keystate
from muretai_tui.store import conversations, places, turns
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.wire import lenient, rpc
from muretai_tui.wire.content.kinds import Amendment
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.history import Entry, Page
from muretai_tui.wire.keys import is_did
from muretai_tui.wire.proof import Verdict
from muretai_tui.wire.signed import Signed, verify


def take_page(chat: Chat, row: ConversationRow, envelope: Signed, page: Page) -> None:
    # It may answer another machine's question, or come after a page that was lost. Then we ask again.
    if row.history_asked is None or row.state != "active" or page.after not in (None, row.history_read):
        return
    known = conversations.last_names(chat.db, row.key)
    last = turns.with_digest(chat.db, row.key, page.after) if page.after else None
    floor, forged = last.place if last else 0, 0
    for entry in page.entries:
        try:
            floor = _take_entry(chat, row, envelope, entry, floor)
        except WireError:
            forged += 1
    # Their answers count from now on, and no host may make a member of whom no one is told.
    if former := conversations.last_names(chat.db, row.key).keys() - known:
        called = names.in_conversation(chat, row.key)
        listed = ", ".join(sorted(called[did] for did in former))
        record_report(chat, row, f"The room's history has turns by former members: {listed}.")
    if forged:
        record_report(chat, row, f"Turns left out of the room's history, since their proofs fail: {forged}.")
    row = conversations.update(chat.db, row.key, history_read=page.through)
    if page.rest == "ask":
        catching_up.ask(chat, row)
    else:
        conversations.update(chat.db, row.key, history_asked=None if page.rest == "none" else clock.now())


def _take_entry(chat: Chat, row: ConversationRow, envelope: Signed, entry: Entry, floor: float) -> float:
    """Store a turn behind the place `floor`, unless it is here. Returns the floor for the next one."""
    message = rpc.read_message(entry.message)
    author, turn_id = message.fields.get("from"), lenient.identifier(message.fields.get("messageId"))
    if not is_did(author) or turn_id is None:
        raise WireError("It has no author or no id.")
    held = turns.by_author(chat.db, row.key, turn_id, author)
    if held and held.is_verified and not message.hints.withheld:
        return max(floor, held.place) if held.kind == "message" else floor
    signed = verify(message.fields, current_keystate(chat.db, chat.me, author, message.keystate), clock.now())
    if signed.to != envelope.sender:
        raise WireError("It was signed for another room.")
    withheld = message.hints.withheld
    if withheld or not _is_retraction(signed):  # That may be of a turn that was never shared.
        conversations.add_former_member(chat.db, row.key, author, lenient.label(entry.name))
    arrived = max(0, min(entry.at, clock.now()))
    floor, place = places.by_arrival(chat.db, row.key, floor, arrived)
    if withheld and not entry.in_place:  # Its turn never reached the host, and may be older than others.
        by_time = places.among_authors(
            chat.db, row.key, author, withheld.timestamp, message.hints.reply_to or ""
        )
        place = min(filter(None, (place, by_time)), default=None)
    relayed = Relayed(author, Verdict("verified", signed), Recalled(arrived, place))
    take_turn(chat, row, envelope, message.hints, relayed)
    return max(place or 0, floor)


def _is_retraction(signed: Signed) -> bool:
    content = read_content(signed.text)
    return isinstance(content, Amendment) and content.verb == "retract"
