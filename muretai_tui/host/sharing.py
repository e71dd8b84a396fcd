"""Giving a member the part of the room's history that they lack."""

from collections.abc import Iterator

import msgspec

from muretai_tui.host.sender import RoomSender
from muretai_tui.store import hosting, outbox, room_history
from muretai_tui.store.database import load
from muretai_tui.wire import rpc
from muretai_tui.wire.history import PAGE_ENTRIES, Entry, Page

PAGE_BYTES = 256 << 10
MOST_PAGES = 64  # In one answer. The member then asks again, so the outbox holds no more for them.


def answer(sender: RoomSender, member: str, after: str | None, command_id: str | None = None) -> None:
    """Send what was kept after the entry with this digest, or everything if that one is not kept."""
    if not hosting.shares_history(sender.db, sender.did):
        sender.tell([member], "The room's history is off.", sender.roster, command_id)
        return
    # An answer is costly, so only one waits for each member. If it is still whole and covers this request,
    # it stays. Otherwise the whole history replaces it.
    if first := _first_unsent_page(sender, member):
        if not first.entries and first.after in (None, after):
            return
        after = None
    _send(sender, member, after, command_id)


def renew(sender: RoomSender, member: str) -> None:
    """Write the pages that wait for a member again, since the history has changed."""
    if first := _first_unsent_page(sender, member):
        _send(sender, member, first.after, None)


def _first_unsent_page(sender: RoomSender, member: str) -> Page | None:
    return next((page for _, page in _unsent_pages(sender, member)), None)


def _unsent_pages(sender: RoomSender, member: str) -> Iterator[tuple[int, Page]]:
    # The substring only saves parsing the lane's other rows. The parsed body decides.
    for row in outbox.containing(sender.db, sender.did, '"history":{', member):
        body = rpc.read_body(row.body.encode())
        if isinstance(body, rpc.Request) and body.hints.history:
            yield row.seq, body.hints.history


def _send(sender: RoomSender, member: str, after: str | None, command_id: str | None) -> None:
    for seq, _ in _unsent_pages(sender, member):
        outbox.remove(sender.db, seq)
    is_member = any(each.did == member for each in sender.roster)
    if not (is_member and hosting.shares_history(sender.db, sender.did)):  # Either may have changed since.
        return
    start = room_history.position(sender.db, sender.did, after)
    after = after if start else None
    # The roster goes first, and alone: it may have changed meanwhile, and a full page has no room for it.
    sender.send_page(member, Page(after, after, [], "follows"), command_id, sender.roster)
    for page in _pages(sender, after, start):
        sender.send_page(member, page, command_id)


def _pages(sender: RoomSender, after: str | None, start: int) -> Iterator[Page]:
    through = after
    entries: list[Entry] = []
    size = sent = 0
    for digest, written in room_history.shared_after(sender.db, sender.did, start):
        more = len(written.encode())
        if entries and (size + more > PAGE_BYTES or len(entries) == PAGE_ENTRIES):
            sent += 1
            yield Page(after, through, entries, "follows" if sent < MOST_PAGES else "ask")
            if sent == MOST_PAGES:
                return
            after, entries, size = through, [], 0
        entries.append(msgspec.convert(load(written), Entry))
        through, size = digest, size + more
    yield Page(after, through, entries, "none")
