"""Keeping a room's history. Turns are kept only while it is on, but amendments to kept turns always."""

import msgspec
from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.node.handler import Mail
from muretai_tui.store import room_history
from muretai_tui.store.database import Database, load
from muretai_tui.store.room_history import Kept
from muretai_tui.wire import amendment, rpc
from muretai_tui.wire.binding import digest
from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.content.amending import why_not
from muretai_tui.wire.content.attached import NOTHING
from muretai_tui.wire.content.kinds import Amendment, TurnContent
from muretai_tui.wire.content.parser import read_in_a_room
from muretai_tui.wire.group import Group
from muretai_tui.wire.history import Entry

MOST_TURNS = 10_000
MOST_WAITING = 1000  # Amendments to turns that are not kept, and may yet come.
_LARGEST_ENTRY = 700_000  # So that it fits in a page.


def keep(db: Database, room: str, mail: Mail, content: TurnContent, author_name: str, *, is_on: bool) -> None:
    """Add a turn or an amendment to the history. `is_on` says whether the room shares that now."""
    if not is_on and not isinstance(content, Amendment):
        return
    signed = mail.signed
    mentions = mail.hints.group.mentions if mail.hints.group else ()
    # A turn that was withheld while the history was off gets no line in it.
    withheld = mail.hints.withheld if is_on else None
    group = Group(room, mentions=mentions)
    hints = rpc.Hints(mail.hints.reply_to, group, content.attached, auto=mail.hints.auto, withheld=withheld)
    entry = _entry(mail, hints, author_name)
    if len(entry) > _LARGEST_ENTRY:
        entry = _entry(mail, replace(hints, attached=NOTHING), author_name)
    own_digest = digest(signed.sender, signed.id, signed.text)
    kept = Kept(signed.id, signed.sender, own_digest, signed.timestamp, entry.decode())
    if isinstance(content, Amendment):
        kept = replace(kept, target=content.target, verb=content.verb, emoji=content.emoji)
        _keep_amendment(db, room, kept, content, is_on=is_on)
    else:
        _keep_turn(db, room, kept)


def _entry(mail: Mail, hints: rpc.Hints, name: str) -> bytes:
    message = rpc.write_message(mail.signed, hints)
    if keystate := mail.signed.record.get("keystate"):
        message["metadata"]["keystate"] = keystate
    return canonical(msgspec.to_builtins(Entry(message, name, clock.now())))


def _content_of(kept: Kept) -> TurnContent:
    if kept.retracted:
        return read_in_a_room("", NOTHING)
    message = rpc.read_message(load(kept.entry)["message"])
    return read_in_a_room(message.fields["text"], message.hints.attached)


def _keep_turn(db: Database, room: str, kept: Kept) -> None:
    room_history.add(db, room, kept)
    room_history.trim_turns(db, room, MOST_TURNS)
    for each in room_history.take_waiting(db, room, kept.digest):
        if isinstance(content := _content_of(each), Amendment):
            _keep_amendment(db, room, each, content, is_on=True)


def _keep_amendment(db: Database, room: str, kept: Kept, content: Amendment, *, is_on: bool) -> None:
    target = room_history.turn(db, room, content.target)
    counts = target is not None and not why_not(content.verb, kept.author, target.author, _content_of(target))
    # An edit of its turn may be waiting here, or the turn may yet come.
    is_remembered = content.verb == "retract" and target is None and room_history.has_any(db, room)
    if not (counts or is_on or is_remembered):
        return
    if target and not counts:
        _keep_turn(db, room, replace(kept, target=None, verb=None, emoji="", waits=0))
        return
    room_history.add(db, room, replace(kept, waits=target is None))
    theirs = room_history.amendments(db, room, content.target, kept.author)
    for each in amendment.needless(theirs):
        room_history.remove(db, room, each.digest)
    if target is None:
        room_history.trim_waiting(db, room, MOST_WAITING)
    elif content.verb == "retract" and not target.retracted:
        room_history.retract(db, room, target.digest, _in_place_of(target, kept))


def _in_place_of(turn: Kept, retraction: Kept) -> str:
    """The entry that keeps a retracted turn's place."""
    entry, erased = load(retraction.entry), load(turn.entry)
    withheld = rpc.Withheld(turn.timestamp, erased["message"]["metadata"].get("replyTo"))
    entry["message"]["metadata"] |= {"replyTo": turn.id, "withheld": msgspec.to_builtins(withheld)}
    return canonical(entry | {"at": erased["at"], "inPlace": True}).decode()
