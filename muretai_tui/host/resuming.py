"""Letting a room go on that was paused because it came from a stale backup."""

from muretai_tui.host.sender import RoomSender
from muretai_tui.store import hosting, outbox, restores
from muretai_tui.store.database import Database
from muretai_tui.store.outbox import OutboxRow
from muretai_tui.wire import rpc


def resume(db: Database, room: hosting.Room) -> None:
    """Take the stored roster as checked, and tell the members what it is."""
    drop_unchecked_mail(db, room.me)
    sender = RoomSender.of(db, room)
    restores.remove(db, room.me, room.relay)
    sender.announce("The room was restored from a backup, and its earlier invites no longer work.")
    sender.queue()


def drop_unchecked_mail(db: Database, room: str) -> None:
    members = {member.did for member in hosting.roster(db, room)}
    for peer in [lane.peer for lane in outbox.lanes(db) if lane.me == room]:
        for row in outbox.whole_lane(db, room, peer):
            if not _is_still_due(row, members):
                outbox.remove(db, row.seq)


def _is_still_due(row: OutboxRow, members: set[str]) -> bool:
    """Turns go only to members. A notice's roster may be stale, so only one that removes its reader goes."""
    body = rpc.read_body(row.body.encode())
    group = body.hints.group if isinstance(body, rpc.Request) else None
    if group is None:
        return True
    if group.author != row.me:
        return row.peer in members
    return group.members is not None and all(member.did != row.peer for member in group.members)
