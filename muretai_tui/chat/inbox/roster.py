"""Following a host's roster, and reporting its changes in this client's own words."""

from muretai_tui.chat.conversations import names
from muretai_tui.chat.inbox import copies
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import record_report
from muretai_tui.host.roster import MOST_WAITING
from muretai_tui.store import conversations, outbox, pending, turns
from muretai_tui.store.conversations import Row
from muretai_tui.wire.group import Group, Member


def follow(chat: Chat, row: Row, group: Group | None) -> tuple[Row, bool]:
    """The conversation as it now is, and whether a change was reported."""
    members = group.members if group else None
    if row.ending == "left":
        return row, False
    if members is None:
        # Any word from the inviter is acceptance, but in a room with a waiting list only a roster is.
        if row.status == "pending" and not (row.type and row.type.join == "request"):
            row = conversations.update(chat.db, row.key, status="active", note=None)
        return row, False
    if all(member.did != chat.me for member in members):
        # One who is not in yet cannot be removed. A request that could end could also come back accepted.
        if row.status == "request" or (row.status == "pending" and members):
            return row, False
        return _end(chat, row, members), True
    revision = conversations.names_revision(chat.db)
    before = chat.derived(("roster", row.key), revision, lambda: conversations.roster(chat.db, row.key))
    joining = row.status in ("pending", "closed") or not before
    if members == before and not joining:
        return row, False
    called_before = names.in_conversation(chat, row.key)
    conversations.set_roster(chat.db, row.key, members)
    if row.status in ("pending", "closed"):
        row = conversations.update(chat.db, row.key, status="active", ending=None, note=None)
    if joining:
        changes = ["You were added." if row.status == "request" else "You joined."]
    else:
        changes = _changes(before, members, called_before, names.in_conversation(chat, row.key))
    for change in changes:
        record_report(chat, row, change)
    for member in members:
        pending.remove_join_request(chat.db, row.key, member.did)
    for did in {member.did for member in before} - {member.did for member in members}:
        _withhold_copies(chat, row, did)
    copies.release(chat, row)
    return row, bool(changes)


def _changes(
    before: tuple[Member, ...], after: tuple[Member, ...], was: names.Names, now: names.Names
) -> list[str]:
    old, new = ({member.did: member for member in roster} for roster in (before, after))
    changes = [f"{was[did]} is no longer a member." for did in old if did not in new]
    for did, member in new.items():
        if did not in old:
            changes.append(f"{now[did]} joined.")
            continue
        if member.name != old[did].name:
            changes.append(f"{was[did]} now goes by {now[did] if now[did] != was[did] else member.name}.")
        if member.role != old[did].role:
            role = {"owner": "the owner", "admin": "an admin", "member": "a member"}[member.role]
            changes.append(f"{now[did]} is now {role}.")
    return changes


def _end(chat: Chat, row: Row, members: tuple[Member, ...]) -> Row:
    if row.status == "closed":
        return row
    note = "You were removed from the room." if members else "The room was closed."
    conversations.set_roster(chat.db, row.key, members)
    record_report(chat, row, note)
    return conversations.update(
        chat.db, row.key, status="closed", ending="removed" if members else "closed", note=note
    )


def _withhold_copies(chat: Chat, row: Row, did: str) -> None:
    """Copies that still wait for a member who has been removed never leave."""
    for copy in outbox.copies_for(chat.db, did, row.key):
        outbox.remove(chat.db, copy.seq)
        if copy.turn and not outbox.holds_turn(chat.db, copy.turn):
            turns.update(chat.db, copy.turn, delivery="sent", note=None)


def note_request(chat: Chat, row: Row, did: str, name: str) -> None:
    waiting = [each for key, each, _ in pending.join_requests(chat.db) if key == row.key]
    if did not in waiting and len(waiting) < MOST_WAITING:
        pending.add_join_request(chat.db, row.key, did, name)
        record_report(chat, row, f"{names.newcomer(chat, row.key, did, name)} asks to join.")
