"""A person's handler: it sorts their mail, and takes direct messages and claims."""

from collections.abc import Callable

import msgspec

from muretai_tui.chat import renaming
from muretai_tui.chat.conversations import contacts, life, names
from muretai_tui.chat.inbox import copies, hosted, outcomes, requests, resending
from muretai_tui.chat.inbox.content import take_turn
from muretai_tui.chat.profile import settings
from muretai_tui.chat.proposals import asking, upkeep
from muretai_tui.chat.rooms import catching_up
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.record import record_report
from muretai_tui.node import invites
from muretai_tui.node.handler import Mail
from muretai_tui.store import awaited, conversations, proposals, turns
from muretai_tui.store.outbox import OutboxRow, Outgoing
from muretai_tui.wire import lenient, rpc
from muretai_tui.wire.errors import WireError


class Inbox:
    """The node's handler for a person's own mail."""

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

    def was_received(self, mail: Mail) -> bool:
        sender = mail.signed.sender
        row = contacts.direct_row(self._chat, sender)
        return row is not None and turns.by_author(self._db, row.key, mail.signed.id, sender) is not None

    def _take_claim(self, mail: Mail, claim: rpc.Claim) -> None:
        sender = mail.signed.sender
        row = contacts.direct_row(self._chat, sender)
        if row and not life.allows(row, "peer_claims_invite"):
            raise requests.turned_away()
        known = row is not None and row.status == "active"
        issued = invites.redeem(self._db, mail, claim, belongs=known)
        settings.note_ended_invite(self._chat, issued.relay)
        row = row or contacts.add_direct(self._chat, sender, issued.relay, "active")
        relay = issued.relay if row.route == "relay" else None
        renaming.take_claim(self._chat, row, claim.name, mail.signed.timestamp, issued.serial)
        row = conversations.update(self._db, row.key, relay=relay)
        row = life.advance(self._chat, row, "peer_claims_invite")
        if not known:
            record_report(self._chat, row, f"{names.titles(self._chat)[row.key]} accepted your invite.")

    def _take_direct(self, mail: Mail) -> None:
        row = contacts.direct_row(self._chat, mail.signed.sender)
        if row is None:
            requests.make_room_for_request(self._chat, mail.signed.sender)
            row = contacts.add_direct(self._chat, mail.signed.sender, mail.relay, "request")
        row = requests.admit_turn(self._chat, life.advance(self._chat, row, "peer_writes"))
        take_turn(self._chat, row, mail.signed, msgspec.structs.replace(mail.hints, group=None))

    def before_commit(self, relay: str | None) -> None:
        upkeep.settle(self._chat, relay)

    def when_emptied(self, relay: str) -> Callable[[], None] | None:
        asks = proposals.behind_on(self._db, relay)

        def confirm_and_resend() -> None:
            for seq in asks:
                proposals.set_mail_behind(self._db, seq, None)
            resending.resend_overtaken(self._chat)

        return confirm_and_resend if asks or awaited.any_overtaken(self._db) else None

    def answered(self, peer: str, response: rpc.Response) -> None:
        outcomes.take_response(self._chat, peer, response)
        awaited.answer(self._db, peer, str(response.id))
        if follows := lenient.identifier(lenient.mapping(response.result).get("follows")):
            for row in conversations.with_peer(self._db, peer):
                catching_up.follow_turn(self._chat, row, follows)
        if response.refusal is not None:
            outcomes.note_refused_copy(self._chat, peer, str(response.id), response.refusal)

    def settled(self, row: OutboxRow, failure: str | None) -> None:
        if failure is None:
            resending.note_deposit(self._chat, row)
        outcomes.note_settled(self._chat, row, failure)

    def delayed(self, row: OutboxRow, reason: str) -> None:
        outcomes.note_delay(self._chat, row, reason)

    def copies(self, row: OutboxRow) -> list[Outgoing] | None:
        return outcomes.copies_for(self._chat, row)

    def tidy(self) -> list[Outgoing]:
        copies.drop_stale(self._chat)
        outcomes.forget_old_answers(self._chat)
        resending.forget_old(self._chat)
        catching_up.ask_again(self._chat)
        upkeep.settle(self._chat)
        asking.expire_abandoned(self._chat)
        return []
