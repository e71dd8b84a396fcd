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
    _drop_unsent_pages(sender, member)
    if not hosting.shares_history(sender.db, sender.did):
        sender.tell([member], "The room's history is off.", sender.roster, command_id)
        return
    for page in _pages(sender, after):
        sender.send_page(member, page, command_id)


def renew(sender: RoomSender, member: str) -> None:
    """Write the pages that wait for a member again, since the history has changed."""
    if pages := _drop_unsent_pages(sender, member):
        for page in _pages(sender, pages[0].after):
            sender.send_page(member, page, None)


def _drop_unsent_pages(sender: RoomSender, member: str) -> list[Page]:
    dropped = []
    for row in outbox.containing(sender.db, sender.did, '"history":{', member):
        body = rpc.read_body(row.body.encode())
        if isinstance(body, rpc.Request) and body.hints.history:
            outbox.remove(sender.db, row.seq)
            dropped.append(body.hints.history)
    return dropped


def _pages(sender: RoomSender, after: str | None) -> Iterator[Page]:
    start = room_history.position(sender.db, sender.did, after)
    after = through = after if start else None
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
