"""A person's handler: sorts mail, takes direct messages and claims, and follows own turns' delivery."""

import msgspec

from muretai_tui.chat.conversations import contacts, names
from muretai_tui.chat.deals import deals
from muretai_tui.chat.inbox import copies, hosted, requests
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import writing
from muretai_tui.chat.turns.record import record_report, record_turn
from muretai_tui.node import invites
from muretai_tui.node.handler import Mail
from muretai_tui.store import conversations, outbox, pending, turns
from muretai_tui.store.conversations import Row
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import lenient, rpc
from muretai_tui.wire.canonical import parse
from muretai_tui.wire.commands import read_command
from muretai_tui.wire.errors import WireError


class Inbox:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self._db = chat.db

    def receive(self, mail: Mail) -> list[Outgoing]:
        sender, group = mail.signed.sender, mail.hints.group
        if sender == self._chat.me:
            raise WireError("The message is from this profile's own key.")
        if mail.claim:
            self._take_claim(mail, mail.claim)
            return [mail.accepted()]
        rows = conversations.with_peer(self._db, sender)
        room = next((row for row in rows if row.kind == "room"), None)
        if mail.relay is None:  # A door speaks only for itself.
            self._take_direct(mail)
        elif group and group.host is None:
            copies.receive(self._chat, mail, group)
        elif group:
            hosted.receive(self._chat, mail, group, rows)
        elif room and all(row.kind == "room" for row in rows):
            hosted.take_notice(self._chat, room, mail, None)
        else:
            self._take_direct(mail)
            return [mail.received()]
        return []

    def _take_claim(self, mail: Mail, claim: rpc.Claim) -> None:
        sender = mail.signed.sender
        row = contacts.direct_row(self._chat, sender)
        if row and row.ending == "blocked":
            raise requests.turned_away()
        known = row is not None and row.status == "active"
        issued = invites.redeem(self._db, mail, claim, belongs=known)
        row = row or contacts.add_direct(self._chat, sender, issued.relay, "active")
        row = conversations.update(
            self._db,
            row.key,
            status="active",
            ending=None,
            note=None,
            hidden=False,
            name=claim.name or row.name,
            relay=issued.relay if row.route == "relay" else None,
        )
        if not known:
            record_report(self._chat, row, f"{names.titles(self._chat)[row.key]} accepted your invite.")

    def _take_direct(self, mail: Mail) -> None:
        row = contacts.direct_row(self._chat, mail.signed.sender)
        if row is None:
            requests.make_room_for_request(self._chat)
            row = contacts.add_direct(self._chat, mail.signed.sender, mail.relay, "request")
        elif row.status == "pending" or row.ending == "refused":  # Any word from the inviter is acceptance.
            row = conversations.update(self._db, row.key, status="active", ending=None, note=None)
        row = requests.admit_turn(self._chat, row)
        deal = {} if mail.hints.deal is None else deals.receive(self._chat, row, mail.hints.deal)
        record_turn(self._chat, row, mail.signed, msgspec.structs.replace(mail.hints, group=None), **deal)

    def answered(self, peer: str, response: rpc.Response) -> None:
        request_id = str(response.id)
        ask = pending.ask(self._db, request_id)
        for row in conversations.with_peer(self._db, peer):
            if ask and ask.conversation == row.key:
                self._close_ask(row, ask, response)
            turn = turns.by_author(self._db, row.key, request_id, self._chat.me)
            if turn and turn.delivery in ("queued", "sent") and not row.member_only:
                delivery = "received" if response.refusal is None else "failed"
                turns.update(self._db, turn.seq, delivery=delivery, note=response.refusal)

    def _close_ask(self, row: Row, ask: pending.Ask, response: rpc.Response) -> None:
        pending.remove_ask(self._db, ask.id)
        word = (read_command(ask.text) or (ask.text,))[0]
        result = lenient.mapping(response.result)
        refusal = "The invite was not accepted." if result.get("accepted") is False else response.refusal
        joining = word in (rpc.CLAIM, "/join")
        if refusal is None:
            # A room's roster, not its answer to /join, shows that we are in.
            if word == rpc.CLAIM and row.status == "pending":
                conversations.update(self._db, row.key, status="active", note=None)
        elif not ask.quiet:
            if joining and row.status == "pending":
                conversations.update(self._db, row.key, status="closed", ending="refused", note=refusal)
            record_report(
                self._chat, row, f"Not accepted: {refusal}" if joining else f"{word} was refused: {refusal}"
            )

    def settled(self, row: outbox.Row, failure: str | None) -> None:
        turn = turns.get(self._db, row.turn) if row.turn else None
        if turn is None:
            if failure and isinstance(body := rpc.read_body(row.body.encode()), rpc.Request):
                self.answered(row.peer, rpc.Response(body.id, refusal=failure))
            return
        if turn.delivery != "queued":  # Its response overtook this.
            return
        deposited = turn.copies + (failure is None)
        waiting = outbox.holds_turn(self._db, turn.seq)
        missed = turn.note if turn.note and turn.note.startswith(_MISSED) else None
        if failure and row.peer != self._chat.row(turn.conversation).peer:
            failure = f"{_MISSED} {names.in_conversation(self._chat, turn.conversation)[row.peer]}: {failure}"
        delivery = "queued" if waiting else "sent" if deposited else "failed"
        turns.update(self._db, turn.seq, copies=deposited, delivery=delivery, note=failure or missed)

    def delayed(self, row: outbox.Row, reason: str) -> None:
        turn = turns.get(self._db, row.turn) if row.turn else None
        if turn and turn.delivery in ("queued", "sent") and not (turn.note or "").startswith(_MISSED):
            turns.update(self._db, turn.seq, note=reason)

    def copies(self, row: outbox.Row) -> list[Outgoing] | None:
        turn = turns.get(self._db, row.turn or 0)
        if turn is None:
            return []
        conversation = self._chat.row(turn.conversation)
        joined = bool(conversations.roster(self._db, conversation.key))
        if conversation.status == "closed" and not (joined and conversation.ending == "left"):
            turns.update(self._db, turn.seq, delivery="failed", note=conversation.note)
            return []
        if not joined:
            return None
        hints = rpc.read_message(parse(row.body)["params"]["message"]).hints
        try:
            return writing.fan_out(self._chat, conversation, turn.text, turn.id, hints, turn.seq)
        except WireError as error:  # With the roster, it is too large.
            turns.update(self._db, turn.seq, delivery="failed", note=str(error))
            return []

    def tidy(self) -> list[Outgoing]:
        copies.drop_stale(self._chat)
        return []


_MISSED = "Not delivered to"
