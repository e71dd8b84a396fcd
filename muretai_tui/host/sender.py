"""Everything that a room says: notices, pages of history, its card and its invites."""

from typing import Self

import msgspec

from muretai_tui import clock
from muretai_tui.node import invites
from muretai_tui.node.outgoing.signing import sign_for
from muretai_tui.store import hosting, outbox, relays, restores, room_news
from muretai_tui.store.database import Database
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import rpc
from muretai_tui.wire.canonical import Object, canonical
from muretai_tui.wire.card import make_card, make_nameless_card
from muretai_tui.wire.commands import JoinSignal, read_command
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.group import Group, Member
from muretai_tui.wire.history import Page
from muretai_tui.wire.keys import Identity, timed_id
from muretai_tui.wire.roomtype import RoomInfo

_CHANGES_IN_WORDS = 50  # So that a notice stays within a turn's text. Its roster shows them all.


class RoomSender:
    """Writes a room's messages during one transaction, and gathers them in `out` for the outbox."""

    def __init__(self, db: Database, identity: Identity) -> None:
        self.db = db
        self.identity = identity
        self.did = identity.did
        self.out: list[Outgoing] = []

    @classmethod
    def of(cls, db: Database, room: hosting.Room) -> Self:
        return cls(db, Identity(bytes.fromhex(room.seed)))

    @property
    def room(self) -> hosting.Room:
        room = hosting.get(self.db, self.did)
        if room is None:
            raise WireError("The room is no longer hosted here.")
        return room

    @property
    def roster(self) -> tuple[Member, ...]:
        return hosting.roster(self.db, self.did)

    @property
    def admins(self) -> list[str]:
        return [member.did for member in self.roster if member.role != "member"]

    def _info(self) -> RoomInfo:
        room = self.room
        listed = msgspec.structs.replace(room.type, visibility="private") if room.closed else room.type
        members = 0 if room.closed else hosting.count_members(self.db, self.did)
        return RoomInfo(listed, members, room.topic, hosting.shares_history(self.db, self.did))

    def _card(self) -> Object:
        room = self.room
        changed = restores.stamp(self.db, self.did)
        return make_card(self.identity, room.name, room.relay, room.card_ts, self._info(), changed)

    def invite(self, uses: int | None, seconds: int | None, maker: str) -> str:
        room = self.room
        return invites.issue(
            self.db, self.identity, room.name, room.relay, uses, seconds, maker, self._info()
        )

    def renew_card(self) -> None:
        room = self.room
        ts = max(int(clock.now()), room.card_ts + 1)
        hosting.update(self.db, self.did, card_ts=ts)
        if room.type.visibility == "public":
            card = self._card()
        else:
            card = make_nameless_card(self.identity, ts, restores.stamp(self.db, self.did))
        relays.add(self.db, self.did, room.relay, card)

    def note_change(self) -> None:
        """Make every earlier backup of the room stale."""
        restores.advance_stamp(self.db, self.did, clock.now())
        self.renew_card()

    def send(self, recipients: list[str], text: str, turn_id: str, hints: rpc.Hints) -> None:
        for did in recipients:
            signed = sign_for(self.db, self.identity, did, text, turn_id)
            self.out.append(Outgoing(did, rpc.send_request(signed, hints)))

    def _notice(
        self, texts: dict[str, str], roster: tuple[Member, ...] | None, reply_to: str | None = None
    ) -> None:
        """Send each DID its text. The roster is most of each copy, so it is encoded once, and put in last."""
        group = Group(self.did, self.room.name, self.did, self.did, None if roster is None else ())
        hints, notice_id = rpc.Hints(reply_to, group, card=self._card()), timed_id(clock.now())
        members = b'"members":' + canonical(msgspec.to_builtins(roster))
        for did, text in texts.items():
            body = rpc.send_request(sign_for(self.db, self.identity, did, text, notice_id), hints)
            # No name or topic can match this, since its quotes would be escaped.
            self.out.append(Outgoing(did, body.replace(b'"members":[]', members)))

    def tell(
        self, recipients: list[str], text: str, roster: tuple[Member, ...] | None, reply_to: str | None = None
    ) -> None:
        """Send a notice for people to read."""
        self.announce_changes()
        self._notice(dict.fromkeys(recipients, _for_people(text)), roster, reply_to)

    def signal(self, admins: list[str], signal: JoinSignal) -> None:
        self.announce_changes()
        self._notice(dict.fromkeys(admins, signal.text), self.roster)

    def announce(self, text: str) -> None:
        """Tell every member at once."""
        self.note_change()
        roster = self.roster
        self.tell([member.did for member in roster], text, roster)

    def before_changing(self, did: str) -> None:
        """Announce any pending change to this person. Members compare rosters, so two could cancel out."""
        if room_news.is_about(self.db, self.did, did):
            self.announce_changes()

    def announce_later(self, did: str, text: str, *, joined: bool = False) -> None:
        """Let a change share one notice with those that follow it in this commit."""
        room_news.add(self.db, self.did, room_news.Change(did, text, joined, outbox.last_seq(self.db)))

    def see_off(self, did: str, text: str) -> None:
        """Tell a departing member at once, so that their notice shows no later change."""
        self._notice({did: _for_people(text)}, self.roster)
        self.announce_later(did, text)

    def announce_changes(self) -> None:
        """Send what `announce_later` has gathered: before any turn, any other roster and the commit."""
        changes = room_news.take(self.db, self.did)
        if not changes:
            return
        self.note_change()
        roster = self.roster
        # A newcomer is not told what happened before they came.
        welcomes = {change.did: change.text for change in changes if change.joined}
        told = " ".join(change.text for change in changes[:_CHANGES_IN_WORDS])
        if len(changes) > _CHANGES_IN_WORDS:
            told += f" Further changes: {len(changes) - _CHANGES_IN_WORDS}."
        self._notice({each.did: _for_people(welcomes.get(each.did, told)) for each in roster}, roster)
        # Responses go after the notice: a member who gets one expects their roster to show the change.
        self.out += outbox.take_responses(self.db, self.did, changes[0].outbox_seq)

    def queue(self) -> None:
        """Move `out` to the outbox, and then the pending notice, which moves later responses behind it."""
        outbox.add(self.db, self.did, self.out, clock.now())
        self.out = []
        self.announce_changes()
        outbox.add(self.db, self.did, self.out, clock.now())

    def send_page(
        self, member: str, page: Page, reply_to: str | None, roster: tuple[Member, ...] | None = None
    ) -> None:
        self.announce_changes()
        hints = rpc.Hints(reply_to, Group(self.did, "", self.did, self.did, roster), history=page)
        self.send([member], "Earlier turns of the room.", timed_id(clock.now()), hints)


def _for_people(text: str) -> str:
    """A notice may start with a name, so it gets a prefix if it would read as a command or a signal."""
    return f"Notice: {text}" if read_command(text) else text
