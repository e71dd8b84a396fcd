"""Following a host's roster, and reporting its changes in this client's own words."""

from typing import NamedTuple

from muretai_tui import clock
from muretai_tui.chat.conversations import life, names
from muretai_tui.chat.conversations.commands import MEMBERS, ask_for_members
from muretai_tui.chat.inbox import copies
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import amended
from muretai_tui.chat.turns.record import record_report
from muretai_tui.host.roster import MOST_WAITING
from muretai_tui.store import commands, conversations, join_requests, outbox, proposals, turns
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.wire.commands import JoinSignal
from muretai_tui.wire.group import Group, Member, hash_roster
from muretai_tui.wire.keys import timed_id

REACHED_NO_ONE = "Those it was for are no longer members."
_ASK_AGAIN_SECONDS = 300


class _Change(NamedTuple):
    text: str
    passage: turns.Passage | None = None
    member: str | None = None


def follow(
    chat: Chat, row: ConversationRow, group: Group | None, sent: float
) -> tuple[ConversationRow, bool]:
    """Apply the roster in a host's message. Returns the updated row, and whether a change was reported."""
    members = group.members if group else None
    if row.state == "left":
        return row, False
    if members is None:
        if group and group.members_hash:
            row = _follow_hash(chat, row, group.members_hash)
        # Any word from the inviter is acceptance, but in a room with a waiting list only a roster is.
        has_waiting_list = row.type is not None and row.type.join == "request"
        if not has_waiting_list:
            row = life.advance(chat, row, "claim_accepted")
        return row, False
    if all(member.did != chat.me for member in members):
        return _end(chat, row, members)
    before = _stored_roster(chat, row.key)
    joining = life.allows(row, "roster_lists_us")
    if members == before and not joining:
        return row, False
    joining |= all(member.did != chat.me for member in before)  # A turn may have let us in already.
    called_before = names.in_conversation(chat, row.key)
    was_here = bool(conversations.last_names(chat.db, row.key))
    conversations.set_roster(chat.db, row.key, members)
    row = life.advance(chat, row, "roster_lists_us")
    called = names.in_conversation(chat, row.key)
    if joining:
        # The host's time, since we may hear of it late. But never before we asked, whatever the host says.
        row = conversations.update(chat.db, row.key, joined=max(row.joined or 0, min(sent, clock.now())))
        changes = [_Change("You were added." if row.status == "request" else "You joined.")]
        if was_here:  # Or a host could add a reader unseen, by dropping us for a moment.
            since = _changes(before, members, called_before, called)
            changes += [change for change in since if change.member != chat.me]
    else:
        changes = _changes(before, members, called_before, called)
    for change in changes:
        record_report(chat, row, *change)
    for member in members:
        join_requests.remove(chat.db, row.key, member.did)
    for did in {member.did for member in before} - {member.did for member in members}:
        _withhold_copies(chat, row, did)
    copies.release(chat, row)
    proposals.unsettle(chat.db, row.key)  # An answer may have come before the roster that lets it count.
    return row, bool(changes)


def _stored_roster(chat: Chat, key: int) -> tuple[Member, ...]:
    revision = conversations.names_revision(chat.db)
    return chat.derived(("roster", key), revision, lambda: conversations.roster(chat.db, key))


def _follow_hash(chat: Chat, row: ConversationRow, members_hash: str) -> ConversationRow:
    """Ask for the roster if ours is not the host's, as when a notice was lost or went elsewhere."""
    revision = conversations.names_revision(chat.db)
    ours = chat.derived(
        ("roster hash", row.key), revision, lambda: hash_roster(_stored_roster(chat, row.key))
    )
    if ours == members_hash:
        return row
    row = life.advance(chat, row, "roster_lists_us")  # Only a member gets a copy.
    if row.state == "active" and not _has_just_asked(chat, row):
        ask_for_members(chat, row)
    return row


def _has_just_asked(chat: Chat, row: ConversationRow) -> bool:
    asked, now = commands.latest_starting(chat.db, row.key, MEMBERS), clock.now()
    # A command's id starts with its time.
    return bool(asked and timed_id(now - _ASK_AGAIN_SECONDS) < asked.id < timed_id(now + _ASK_AGAIN_SECONDS))


def _changes(
    before: tuple[Member, ...], after: tuple[Member, ...], was: names.Names, now: names.Names
) -> list[_Change]:
    old = {member.did: member for member in before}
    new = {member.did: member for member in after}
    changes = [_Change(f"{was[did]} is no longer a member.", "left", did) for did in old if did not in new]
    for did, member in new.items():
        if did not in old:
            changes.append(_Change(f"{now[did]} joined.", "joined", did))
            continue
        if member.name != old[did].name:
            name = now[did] if now[did] != was[did] else member.name
            changes.append(_Change(names.renamed_in_words(did, was[did], old[did].name, name)))
        if member.role != old[did].role:
            role = {"owner": "the owner", "admin": "an admin", "member": "a member"}[member.role]
            changes.append(_Change(f"{now[did]} is now {role}."))
    return changes


def _end(chat: Chat, row: ConversationRow, members: tuple[Member, ...]) -> tuple[ConversationRow, bool]:
    happening: life.Happening = "roster_drops_us" if members else "roster_is_empty"
    if not life.allows(row, happening):
        return row, False
    # Anyone new is left out, and so is reported if we come back.
    known = {member.did for member in conversations.roster(chat.db, row.key)}
    conversations.set_roster(chat.db, row.key, [member for member in members if member.did in known])
    row = life.advance(chat, row, happening)
    record_report(chat, row, row.note or "")
    return row, True


def _withhold_copies(chat: Chat, row: ConversationRow, did: str) -> None:
    """Drop the copies that still wait in the outbox for a member who has been removed."""
    for copy in outbox.copies_for(chat.db, did, row.key):
        outbox.remove(chat.db, copy.seq)
        turn = turns.row(chat.db, copy.turn or 0)
        if turn and not outbox.holds_turn(chat.db, turn.seq):
            if turn.copies:
                amended.set_delivery(chat, turn.seq, "sent", None)
            else:
                amended.set_delivery(chat, turn.seq, "failed", REACHED_NO_ONE)


def follow_join_signal(chat: Chat, row: ConversationRow, signal: JoinSignal) -> None:
    if not signal.waiting:
        join_requests.remove(chat.db, row.key, signal.did)
        return
    waiting = [did for key, did, _ in join_requests.every(chat.db) if key == row.key]
    if signal.did not in waiting and len(waiting) < MOST_WAITING:
        join_requests.add(chat.db, row.key, signal.did, signal.name)
        record_report(chat, row, f"{names.newcomer(chat, row.key, signal.did, signal.name)} asks to join.")
