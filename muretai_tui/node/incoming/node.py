"""One identity's incoming mail: verify it and hand it over, in one transaction."""

import json
import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from muretai_tui import clock
from muretai_tui.net.errors import NetError
from muretai_tui.node.faults import as_refusal
from muretai_tui.node.handler import Handler, Mail, NoRoom
from muretai_tui.node.incoming.keystates import current_keystate
from muretai_tui.node.incoming.opener import Opener
from muretai_tui.node.incoming.opening import Opened, open_item, sender_of
from muretai_tui.node.load import CommitLoad
from muretai_tui.store import erasing, outbox, peers, relays, seen, strangers, unreadable
from muretai_tui.store.database import Database
from muretai_tui.store.errors import StoreError
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import lenient, limits, rpc
from muretai_tui.wire.card import attached_card
from muretai_tui.wire.errors import BAD_SIGNATURE, REPLAYED, UNKNOWN_METHOD, WRONG_RECIPIENT, WireError
from muretai_tui.wire.group import Group
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.signed import Signed, pair_context, verify

log = logging.getLogger(__name__)

# A refusal, or an answer to a repeat, is left unsent while so much already waits for that peer.
MOST_WAITING = 2000
MOST_WAITING_FOR_STRANGER = 200
_REASON_CHARS = 500


class Node:
    """One identity on the network. It verifies mail for its handler, and queues what the handler sends."""

    def __init__(self, db: Database, identity: Identity, handler: Handler) -> None:
        self.db = db
        self.identity = identity
        self.did = identity.did
        self.handler = handler
        self.load = CommitLoad()
        # This commit's senders who may be strangers or partly forgotten. No other needs those checks.
        self._watched: set[str] = set()

    def queue(self, messages: list[Outgoing]) -> None:
        outbox.add(self.db, self.did, messages, clock.now())
        self.load.add(messages)

    def take(self, items: Sequence[Any], relay: str, opener: Opener) -> int:
        """Commit as many of these items as fit in one commit, and return how many that was.

        Only then may they be acknowledged.
        """
        taken = 0
        self.load = CommitLoad()
        with self.db.transaction_in_parts():
            if not relays.listens(self.db, self.did, relay):
                raise NetError("This identity has moved away, and its mail is left for its new home.")
            relays.give_out(self.db, self.did, relay)
            pins = {did: peers.get(self.db, self.did, did).enc_pub for did in set(map(sender_of, items))}
            self._watched = strangers.among(self.db, self.did, pins)
            self._watched |= seen.partly_forgotten(self.db, self.did, pins)
            with closing(opener.open(self.identity, items, pins)) as opened:
                for item, ahead in zip(items, opened, strict=True):
                    self._guarded(item, None, partial(self._take_one, item, ahead, relay))
                    taken += 1
                    if self.load.full:
                        break
            self.handler.before_commit(relay)
        erasing.finish(self.db)
        return taken

    def take_reply(self, door: str, message: Any) -> str | None:
        """Commit a door's reply. Returns why it was set aside, if it was."""

        def take() -> None:
            request = rpc.read_message(message)
            signed = self._verify(request, door)
            if signed.context_id != pair_context(self.did, door):
                raise WireError("It belongs to another conversation.")
            if seen.first_sight(self.db, signed):
                with self.db.transaction():
                    self.handler.receive(Mail(signed, request.hints))
                    self.handler.before_commit(None)

        return self._guarded(message, door, take)

    def _guarded(self, item: Any, door: str | None, take: Callable[[], None]) -> str | None:
        """Call `take`.

        If it fails, set the item aside and return why. No item may hold up those behind it, so only a failure
        of the database is raised.
        """
        try:
            take()
        except StoreError:
            raise
        except Exception as error:
            reason = str(as_refusal(error))
        else:
            return None
        reason = reason.encode(errors="replace").decode()
        log.info("Set aside: %s", reason)
        try:
            kept = json.dumps(item)[: limits.BODY_BYTES]
        except RecursionError:
            kept = reason
        unreadable.set_aside(self.db, self.did, door or sender_of(item), kept, reason, clock.now())
        return reason

    def _take_one(self, item: Any, ahead: Opened | None, relay: str) -> None:
        peer = peers.get(self.db, self.did, sender_of(item))
        # An earlier item may have changed the pin.
        if ahead and ahead.key == peer.enc_pub:
            opened = ahead
        else:
            opened = open_item(self.identity, item, peer.enc_pub)
        if isinstance(opened.body, rpc.Request):
            self._take_request(opened.body, opened, peer, relay)
        elif opened.key != peer.enc_pub:
            raise WireError("A response came under a key that is not pinned.")
        elif not opened.deposit.is_signed():  # A response has no signature, and a relay can return our own.
            raise WireError("A response came in a deposit that its sender did not sign.")
        else:
            with self.db.transaction():
                self.handler.answered(opened.deposit.sender, opened.body)

    def _take_request(self, request: rpc.Request, opened: Opened, peer: peers.Peer, relay: str) -> None:
        sender = opened.deposit.sender
        key = opened.key
        if peer.enc_pub is None:
            strangers.meet(self.db, self.did, sender)
            self._watched.add(sender)
        try:
            signed = self._verify(request, sender, opened.signed)
            if key != peer.enc_pub and request.claim is None:
                self._pin(request, sender, peer, relay, key)
            if sender in self._watched and seen.may_be_forgotten(self.db, signed):
                raise WireError("The message is too old to be told from one that was refused.", REPLAYED)
            mail = Mail(signed, request.hints, request.claim, request.id, relay, key, opened.proof)
            if seen.first_sight(self.db, signed):
                self._hand_over(mail, peer)
            elif response := self._response_to_repeat(mail):
                self._respond(opened, peer, relay, response)
        except WireError as error:
            refusal = self._refusal(error, request.hints.group, sender)
            if refusal.code is not None:
                self._respond(
                    opened, peer, relay, rpc.error_response(request.id, refusal.code, refusal.reason)
                )
            raise

    def _hand_over(self, mail: Mail, peer: peers.Peer) -> None:
        signed = mail.signed
        try:
            with self.db.transaction():
                if signed.context_id and signed.context_id != peer.context_id:
                    peers.pin(self.db, self.did, signed.sender, context_id=signed.context_id)
                answers = self.handler.receive(mail)
                if signed.sender in self._watched and strangers.holds(self.db, self.did, signed.sender):
                    seen.keep_briefly(self.db, signed, None, clock.now())
                    if self._has_backlog(signed.sender):
                        answers = [answer for answer in answers if answer.peer != signed.sender]
                self.queue(answers)
        except StoreError:
            raise
        except Exception as error:  # It stays seen, so that a replay cannot succeed later.
            refusal = self._refusal(error, mail.hints.group, signed.sender)
            seen.keep_briefly(self.db, signed, refusal, clock.now())
            self._watched.add(signed.sender)
            raise

    def _response_to_repeat(self, mail: Mail) -> bytes | None:
        """The response that the message had the first time, which may have been lost."""
        if self._is_copy(mail.hints.group, mail.signed.sender):
            return None
        if refusal := seen.refusal_of(self.db, mail.signed):
            return rpc.error_response(mail.request_id, refusal.code, refusal.reason) if refusal.code else None
        return mail.received().body if self.handler.was_received(mail) else None

    def _refusal(self, error: Exception, group: Group | None, sender: str) -> seen.Refusal:
        author_is_told = isinstance(error, NoRoom) and group is not None and group.host is None
        is_told = author_is_told or not self._is_copy(group, sender)
        code = error.code if is_told and isinstance(error, WireError) else None
        return seen.Refusal(lenient.label(str(error), _REASON_CHARS), code)

    def _respond(self, opened: Opened, peer: peers.Peer, relay: str, response: bytes) -> None:
        sender = opened.deposit.sender
        if self._has_backlog(sender) or not opened.deposit.is_signed():
            return
        if opened.key == peer.enc_pub and peer.relay:
            self.queue([Outgoing(sender, response)])
        else:
            self.queue([Outgoing(sender, response, relay=relay, enc_pub=opened.key)])

    def _has_backlog(self, peer: str) -> bool:
        most = MOST_WAITING_FOR_STRANGER if strangers.holds(self.db, self.did, peer) else MOST_WAITING
        return outbox.count_lane(self.db, self.did, peer) >= most

    def _is_copy(self, group: Group | None, sender: str) -> bool:
        """Whether the message is a re-emitted or fanned-out copy. Those get no answer."""
        if group is None or group.room_id == self.did:
            return False
        return group.host == sender or (group.host is None and group.author is not None)

    def _verify(self, request: rpc.Request, sender: str, ahead: Signed | None = None) -> Signed:
        if request.method not in (rpc.SEND, rpc.CLAIM):
            raise WireError("The method is not served here.", UNKNOWN_METHOD)
        if request.fields.get("from") != sender:
            raise WireError("The message is not from the one who deposited it.", BAD_SIGNATURE)
        signed = ahead if request.keystate is None else None  # A KeyState that comes along is to be pinned.
        if signed is None:
            keystate = current_keystate(self.db, self.did, sender, request.keystate)
            signed = verify(request.fields, keystate, clock.now())
        if signed.to != self.did:
            raise WireError("The message is addressed to someone else.", WRONG_RECIPIENT)
        if request.claim and signed.text != rpc.CLAIM:
            raise WireError("The claim's signed text is not a claim.", BAD_SIGNATURE)
        return signed

    def _pin(self, request: rpc.Request, sender: str, peer: peers.Peer, relay: str, key: str) -> None:
        """Pin the key under which a message opened, or refuse the message.

        `from_enc` is unsigned, so it is trusted only on first contact, or if something signed names it.
        """
        keystate = peers.keystate(self.db, self.did, sender)
        named_by_keystate = keystate and keystate.is_same_as(request.keystate) and keystate.enc_pub == key
        card = attached_card(request.hints.card, sender)
        if peer.enc_pub and not named_by_keystate and not (card and card.enc_pub == key):
            raise WireError("The box was sealed under another key than the one pinned for its sender.")
        peers.pin(self.db, self.did, sender, enc_pub=key, relay=peer.relay or relay)
