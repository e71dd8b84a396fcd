"""Profiles that are full of proposals and deals, every step of them really signed."""

import time
from contextlib import closing

from msgspec.structs import replace

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.inbox.handler import Inbox
from muretai_tui.chat.invites import invites
from muretai_tui.chat.proposals import wording
from muretai_tui.chat.turns.record import Effect, record_turn
from muretai_tui.node.handler import Mail
from muretai_tui.store import outbox, turns
from muretai_tui.store import proposals as stored
from muretai_tui.wire import rpc
from muretai_tui.wire.binding import digest
from muretai_tui.wire.content import writer
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.coordination import Block
from muretai_tui.wire.deal import make_offer
from muretai_tui.wire.deposit import make_deposit
from muretai_tui.wire.keys import timed_id
from muretai_tui.wire.signed import pair_context, sign
from tests.bench import data
from tests.world import accept, key_of, sync

_OPEN, _DEALS, _DAY = 200, 500, 86_400


def befriend(inviter, guest):
    accept(guest, invites.create(inviter))
    assert [sync(chat) for chat in (guest, inviter, guest)] == [[]] * 3


def _signed(author, reader, content, reply_to=None):
    now = time.time()
    signed = sign(author, reader.did, content.text, now, message_id=timed_id(now))
    return signed, rpc.Hints(reply_to, attached=content.attached)


def _ask(author, reader, goal):
    block = Block("propose", goal, due=int(time.time()) + _DAY, on_timeout="cancel", ask=True)
    content = writer.step(wording.heading("propose", goal), replace(block, audience=(reader.did,)))
    return _signed(author, reader, content)


def _digest(step):
    return digest(step.sender, step.id, step.text)


def ask_deposit(author, reader, goal):
    request = rpc.send_request(*_ask(author, reader, goal))
    return make_deposit(author, reader.did, reader.enc_pub, timed_id(time.time()), request)


class Pair:
    """A profile's conversation with one peer. Use it inside a transaction."""

    def __init__(self, chat, peer, relay):
        self._chat, self._me, self._peer, self._relay = chat, chat.identity, peer, relay
        self._inbox, self._row = Inbox(chat), chat.row(key_of(chat, peer.did))

    def _store(self, signed, hints, parent=None):
        if signed.sender == self._peer.did:
            self._inbox.receive(Mail(signed, hints, relay=self._relay.url))
        else:
            content = read_content(signed.text, hints.attached)
            record_turn(
                self._chat, self._row, signed, hints, content, Effect(answers=parent), delivery="received"
            )
        return signed

    def _step(self, author, parent, verb, goal, block):
        reader = self._peer if author is self._me else self._me
        block = replace(block, parent=_digest(parent))
        content = writer.step(wording.heading(verb, goal), block)
        return self._store(*_signed(author, reader, content, parent.id), block.parent)

    def add_open(self, goal):
        """Returns the id of an ask that waits for the user."""
        asked = self._store(*_ask(self._peer, self._me, goal))
        self._inbox.before_commit(self._relay.url)
        return asked.id

    def add_finished(self, number):
        """One in seven is the user's own. Of every eleven, one is declined and one is cancelled."""
        asker, approver = (self._peer, self._me) if number % 7 else (self._me, self._peer)
        goal = f"Deploy build {number} to production"
        asked = self._store(*_ask(asker, approver, goal))
        if number % 11 == 0:
            self._step(approver, asked, "decline", goal, Block("cancel", brief="Not on a Friday."))
        elif number % 11 == 1:
            self._step(asker, asked, "cancel", goal, Block("cancel"))
        else:
            accepted = self._step(approver, asked, "approve", goal, Block("accept"))
            confirm = Block("confirm", accepts=(_digest(accepted),))
            confirmed = self._step(asker, accepted, "confirm", goal, confirm)
            self._step(asker, confirmed, "complete", goal, Block("complete"))

    def add_deal(self, number):
        """The peer offers it, and the user signs it."""
        chat, context = self._chat, pair_context(self._me.did, self._peer.did)
        made = make_offer(self._peer, chat.me, f"Job {number}, for 40 euros.", context, None, time.time())
        offer = writer.deal_offer(made["receipt"], made["terms"], made["salt"])
        self._store(*_signed(self._peer, self._me, offer))
        receipt = deals.sign(chat, made["receipt"]["termsHash"])
        outbox.remove_lane(chat.db, chat.me, self._peer.did)
        turns.set_delivery(chat.db, receipt.seq, "received", None)


def fill(home, relay, peers, finished):
    """The conversation with the first peer, which the app opens, holds half of everything."""
    with closing(data.new_profile(home, home.name, relay)) as chat:
        for peer in peers:
            befriend(peer, chat)
        first, *others = (Pair(chat, peer.identity, relay) for peer in peers)
        pairs = [pair for other in others for pair in (other, first)]
        with chat.db.transaction():
            for number in range(finished):
                pairs[number % len(pairs)].add_finished(number)
            for number in range(_DEALS):
                pairs[number % len(pairs)].add_deal(number)
            for number in range(_OPEN):
                pairs[number % len(pairs)].add_open(f"Release open{number:03}")
            conversations.mark_all_read(chat)
            conversations.mark_opened(chat, key_of(chat, peers[0].me))
        # A step that did not count would leave its proposal unfinished, or out of the list.
        assert len(stored.decided(chat.db, [], finished + 1)) == finished
        assert len(stored.every(chat.db, None, unfinished=True)) == len(waiting.decisions(chat)) == _OPEN
        return chat.identity
