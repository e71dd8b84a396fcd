"""Finding out, from the card at the relay, that this is an older copy of a room or a person."""

import logging

from muretai_tui import clock
from muretai_tui.chat.backups import rosters
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import catching_up
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import record_alarm
from muretai_tui.host.sender import RoomSender
from muretai_tui.net.errors import NetError
from muretai_tui.net.relay import Relays
from muretai_tui.node.invites import revoke_those
from muretai_tui.store import conversations, hosting, restores
from muretai_tui.wire.card import Card

log = logging.getLogger(__name__)

_PAUSED = "is paused, and its invites are revoked: it may have changed since this copy of it was made."
_WHAT_TO_DO = "Remove whoever should not be a member. Then use /resume, or: muretai-tui room resume"


class Staleness:
    """Compares each identity with its card, before it takes or sends any mail.

    A person is compared after a restore. A room is in every process, since a copied folder or a machine's
    snapshot is a backup too.
    """

    def __init__(self, chat: Chat, relay_client: Relays) -> None:
        self._chat = chat
        self._db = chat.db
        self._relays = relay_client
        self._current: set[tuple[str, str]] = set()

    def forget(self, me: str | None = None) -> None:
        """Compare this identity again, or else every one, since another machine may have had it."""
        self._current = {address for address in self._current if me not in (None, address[0])}

    async def check(self, me: str, url: str) -> None:
        """Raise NetError while `me` may not use the relay `url`. A paused room may use none."""
        if (me, url) in self._current:
            return
        room = hosting.get(self._db, me)
        if room is None:
            if restores.get(self._db, me, url):
                self._compare_person(url, await self._relays.own_card(url, me))
        else:
            if not (room.closed or (me, room.relay) in self._current or restores.is_stale(self._db, me)):
                self._compare_room(me, await self._relays.own_card(room.relay, me))
            if restores.is_stale(self._db, me) and not room.closed:
                raise NetError(f"#{room.name} {_PAUSED} {_WHAT_TO_DO} {me}")
            self._current.add((me, room.relay))
        self._current.add((me, url))

    def _is_stale(self, me: str, url: str, card: Card | None) -> bool:
        restore = restores.get(self._db, me, url)
        if card is None:
            # A relay that has lost the card cannot vouch for a backup. The local one is new in a new home.
            # An older version gave a room no stamp, and a private one no card.
            had_it = restore and restore.published and (restore.changed or me == self._chat.me)
            return bool(had_it) and not settings.is_local(self._chat, url)
        return card.changed > (restore.changed if restore else restores.stamp(self._db, me))

    def _revoke_restored_invites(self, me: str, url: str, card: Card | None) -> None:
        if restore := restores.get(self._db, me, url):
            revoke_those(self._db, me, lambda each: each.relay == url and each.serial <= restore.serial)
        restores.advance_stamp(self._db, me, clock.now(), beyond=card.changed if card else 0)

    def _compare_person(self, url: str, card: Card | None) -> None:
        me = self._chat.me
        with self._db.transaction():
            if restores.get(self._db, me, url) is None:  # Another task was first.
                return
            catching_up.after_restore(self._chat, url)
            if self._is_stale(me, url, card):
                self._revoke_restored_invites(me, url, card)
                settings.note_ended_invite(self._chat, url)
                log.warning("An invite may have been used since the backup, so yours on %s are revoked.", url)
            restores.remove(self._db, me, url)

    def _compare_room(self, me: str, card: Card | None) -> None:
        with self._db.transaction():
            room = hosting.get(self._db, me)
            if room is None or restores.is_stale(self._db, me):  # It has moved, or another task was first.
                return
            if card and card.ts > room.card_ts:  # Or the relay would refuse the next cards as old.
                hosting.update(self._db, me, card_ts=int(card.ts))
                RoomSender.of(self._db, room).renew_card()
            if self._is_stale(me, room.relay, card):
                self._pause(room, card)
            else:
                restores.remove(self._db, me, room.relay)

    def _pause(self, room: hosting.Room, card: Card | None) -> None:
        restores.mark(self._db, room.me)  # A copied folder has no such note yet.
        self._revoke_restored_invites(room.me, room.relay, card)
        restores.set_stale(self._db, room.me)
        subject = f"paused {room.me} {restores.stamp(self._db, room.me)}"
        for row in conversations.with_peer(self._db, room.me):
            rosters.doubt(self._chat, row)
            record_alarm(self._chat, row, subject, f"This room {_PAUSED}", None)
