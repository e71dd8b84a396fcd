"""Passing a member's turn on to the others. A retraction first takes its text out of the room's outbox."""

from msgspec.structs import replace

from muretai_tui.host import keeping, sharing
from muretai_tui.host.roster import not_allowed
from muretai_tui.host.sender import RoomSender
from muretai_tui.node.handler import Mail
from muretai_tui.store import erasing, hosting, outbox, room_history
from muretai_tui.store.hosting import Person
from muretai_tui.wire import lenient, rpc
from muretai_tui.wire.amendment import split_tag
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.content.kinds import Amendment
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.group import Group, for_copies
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.retraction import Retraction


def pass_on(sender: RoomSender, mail: Mail, author: Person) -> None:
    db, room, signed = sender.db, sender.did, mail.signed
    if not hosting.reserve_turn_id(db, room, signed.id):
        raise not_allowed("Another member has already used this message id.")
    shares_history = hosting.shares_history(db, room)
    follows = room_history.last_turn_id(db, room) if shares_history else None
    # A withheld turn's placeholder takes that turn's id, so the id must be unused, and is reserved too.
    if mail.hints.withheld and not hosting.reserve_turn_id(db, room, mail.hints.reply_to or signed.id):
        mail = replace(mail, hints=replace(mail.hints, withheld=None))
    content = read_content(signed.text, mail.hints.attached)
    keeping.keep(db, room, mail, content, author.name, is_on=shares_history)
    withheld: dict[str, rpc.Request] = {}
    if isinstance(content, Amendment) and content.verb == "retract":
        kept = room_history.turn(db, room, content.target)
        withheld = _withhold(
            sender, Retraction(author.did, content.target, kept.id if kept else mail.hints.reply_to)
        )
    sender.announce_changes()
    roster = sender.roster
    mentions = mail.hints.group.mentions if mail.hints.group else ()
    group = Group(room, sender.room.name, room, author.did, None, mentions, make_proof(signed))
    # A card or a page of history on a copy would be taken for the room's own.
    hints = replace(mail.hints, group=for_copies(group, roster), card=None, history=None, follows=follows)
    for member in roster:
        if turn := withheld.get(member.did):
            told = replace(hints, reply_to=turn.fields["messageId"], withheld=_where_it_stood(turn))
            sender.send([member.did], signed.text, signed.id, told)
        elif member.did != author.did:
            sender.send([member.did], signed.text, signed.id, hints)
    sender.out.append(mail.received(follows))


def _withhold(sender: RoomSender, retraction: Retraction) -> dict[str, rpc.Request]:
    """Erase each version of the text from the outbox. Returns the unsent turn's copy for each member."""
    withheld, with_pages = {}, set()
    for hint in retraction.hints:
        for row in outbox.containing(sender.db, sender.did, hint):
            body = rpc.read_body(row.body.encode())
            if not isinstance(body, rpc.Request):
                continue
            proof = _proof_in(body)
            if body.hints.history:
                with_pages.add(row.peer)
            elif retraction.covers(proof, body.hints.attached):
                outbox.remove(sender.db, row.seq)
                if not split_tag(proof["text"]):
                    withheld[row.peer] = body
    for member in with_pages:
        sharing.renew(sender, member)
    erasing.note_erasure(sender.db)
    return withheld


def _proof_in(copy: rpc.Request) -> Object:
    return lenient.mapping(copy.hints.group and copy.hints.group.author_proof)


def _where_it_stood(copy: rpc.Request) -> rpc.Withheld:
    return rpc.Withheld(_proof_in(copy)["timestamp"], copy.hints.reply_to)
