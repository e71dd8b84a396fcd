"""Getting one outbox row to where it goes: a relay, or a door."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from muretai_tui import clock
from muretai_tui.net import door
from muretai_tui.net.errors import NetError, Throttled, Undeliverable, Unreachable
from muretai_tui.net.relay import Relays
from muretai_tui.net.sharing import Slots
from muretai_tui.node.handler import RestoreCheck
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.outgoing.uploader import Uploader
from muretai_tui.store import outbox, peers, relays, turns
from muretai_tui.store.database import Database
from muretai_tui.store.outbox import OutboxRow
from muretai_tui.store.turns import TurnRow
from muretai_tui.wire import lenient, rpc
from muretai_tui.wire.address import base_url
from muretai_tui.wire.deposit import make_deposit
from muretai_tui.wire.errors import MEANINGS, RATE_LIMITED, REPLAYED
from muretai_tui.wire.signed import sign

_AT_ONCE = 8  # Deposits in flight to one relay.
_DOOR_RATE_SECONDS = 20


@contextmanager
def _leaving(db: Database, row: OutboxRow) -> Iterator[bool]:
    """Mark the row's turn as possibly sent, before sending it. Yields False if the row was discarded.

    The mark is cleared only if this was the turn's only row, and no connection was made.
    """
    turn = turns.row(db, row.turn) if row.turn else None
    if turn is None or turn.may_have_left:
        yield outbox.holds(db, row.seq)
        return
    # Plain chat is not worth a wait for the disk.
    with db.transaction() if turn.binding or turn.deal else db.unsynced_transaction():
        still_wanted = outbox.holds(db, row.seq)
        only_way = len(outbox.for_turn(db, turn.seq)) == 1
        if still_wanted:
            turns.set_may_have_left(db, turn.seq, True)
    try:
        yield still_wanted
    except Unreachable:
        if only_way:
            turns.set_may_have_left(db, turn.seq, False)
        raise


class Dispatcher:
    def __init__(self, client: Relays, check_restore: RestoreCheck, uploader: Uploader) -> None:
        self.uploader = uploader
        self._client = client
        self._check_restore = check_restore
        self._slots: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_AT_ONCE))
        self._publishing: defaultdict[tuple[str, str], asyncio.Lock] = defaultdict(asyncio.Lock)
        self._card_slots: defaultdict[str, Slots] = defaultdict(Slots)

    async def publish_card(self, node: Node, url: str) -> None:
        """Wait for a slot first: a host renews the cards of all its rooms as it starts."""
        async with self._card_slots[url].take():
            await self._publish_card_now(node, url)

    async def _publish_card_now(self, node: Node, url: str) -> None:
        await self._check_restore(node.did, url)
        if relays.waiting_card(node.db, node.did, url) is None:
            return
        async with self._publishing[node.did, url]:
            if card := relays.waiting_card(node.db, node.did, url):
                try:
                    published = await self._client.publish_card(url, card)
                except Undeliverable:
                    published = False
                with node.db.transaction():
                    relays.card_settled(node.db, node.did, url, card)
                    if published and not self._client.local.serves(url):
                        relays.give_out(node.db, node.did, url)

    async def deposit(self, node: Node, row: OutboxRow) -> None:
        url, enc_pub = await self._address(node, row)
        # The card goes first: whoever learns of us through this deposit may look it up.
        await self._publish_card_now(node, url)
        await self.uploader.store(node, row.turn, url)
        async with self._slots[url]:
            with _leaving(node.db, row) as still_wanted:
                if still_wanted:
                    body = row.body.encode()
                    deposit = make_deposit(node.identity, row.peer, enc_pub, row.deposit_id, body)
                    await self._client.deposit(url, deposit)

    async def _address(self, node: Node, row: OutboxRow) -> tuple[str, str]:
        if row.relay and row.enc_pub:
            return row.relay, row.enc_pub
        peer = peers.get(node.db, node.did, row.peer)
        url = peer.relay or row.relay
        if url is None:
            raise Undeliverable(f"No relay is known for {row.peer}.")
        if peer.enc_pub:
            return url, peer.enc_pub
        async with self._slots[url]:
            card = await self._client.card(url, row.peer)
        url = base_url(card.relay) if card.relay else url
        peers.pin(node.db, node.did, row.peer, enc_pub=card.enc_pub, relay=url)
        return url, card.enc_pub or ""

    async def knock(self, node: Node, row: OutboxRow) -> None:
        with _leaving(node.db, row) as still_wanted:
            if still_wanted and (turn := turns.row(node.db, row.turn or 0)):
                await self._knock(node, row, turn)

    async def _knock(self, node: Node, row: OutboxRow, turn: TurnRow) -> None:
        """Send a row to a door, and store the reply. It is signed again: a door wants a fresh timestamp."""
        url = peers.get(node.db, node.did, row.peer).door or ""
        queued = rpc.read_own_request(row.body)
        signed = sign(node.identity, row.peer, turn.text, clock.now(), message_id=queued.fields["messageId"])
        parent = turn.reply_to and turns.id_as_sent(node.db, turn.conversation, turn.reply_to)
        request = rpc.send_request(signed, msgspec.structs.replace(queued.hints, reply_to=parent))
        # Counted beforehand: the process may end while the door thinks.
        outbox.set_attempts(node.db, row.seq, row.attempts + 1)
        try:
            response = await door.knock(self._client.http, url, request)
        except (Unreachable, Throttled):
            outbox.set_attempts(node.db, row.seq, row.attempts)
            raise
        if response.code == RATE_LIMITED and (not row.attempts or door.proves_id_was_new(response)):
            _start_afresh(node, row, turn, queued.hints)
            raise NetError("The door takes no more messages this minute.", _DOOR_RATE_SECONDS)
        if response.code == REPLAYED and row.attempts and not door.blames_the_clock(response):
            return  # An earlier try arrived, and only its reply was lost.
        if response.refusal is not None:
            raise Undeliverable(_in_words(response, row))
        # Scripts look for the reply by the id that they were given.
        metadata = lenient.mapping(lenient.mapping(response.result).get("metadata"))
        if metadata.get("replyTo") == signed.id:
            metadata["replyTo"] = turn.id
        with node.db.transaction():
            outbox.remove(node.db, row.seq)
            node.handler.settled(row, None)
            if reason := node.take_reply(row.peer, response.result):
                node.handler.delayed(row, f"The door's reply was set aside. {reason}")
            else:
                node.handler.answered(row.peer, rpc.Response(turn.id, {"received": turn.id}))


def _start_afresh(node: Node, row: OutboxRow, turn: TurnRow, hints: rpc.Hints) -> None:
    """The door has taken no try of this turn, but may remember its id. So the next try gets a new one.

    The stored turn keeps its id and signature. A step of a proposal is also sent under that id, since answers
    to it sign the id.
    """
    with node.db.transaction():
        outbox.set_attempts(node.db, row.seq, 0)
        if not turn.binding:
            renamed = sign(node.identity, row.peer, turn.text, clock.now())
            outbox.rewrite(node.db, row.seq, rpc.send_request(renamed, hints))
            turns.set_envelope_id(node.db, turn.seq, renamed.id)


def _in_words(refusal: rpc.Response, row: OutboxRow) -> str:
    meaning = MEANINGS.get(int(refusal.code or 0), refusal.refusal)
    if door.blames_the_clock(refusal):
        meaning = "its clock and this machine's differ by too much"
    elif refusal.code == REPLAYED and "duplicate" in refusal.detail:
        meaning = "it has seen its id before"
    said = refusal.detail or refusal.refusal
    sentences = [f"The door refused the message: {meaning}."]
    if row.attempts:
        sentences.append("It may have taken an earlier try.")
    if said != meaning:
        sentences.append(f"It said: {said}")
    return " ".join(sentences)
