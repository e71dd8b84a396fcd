"""A host that cheats, so that the demo can show what cheating looks like."""

import msgspec

from muretai_tui import clock
from muretai_tui.host.handler import Host
from muretai_tui.node.handler import Mail
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import rpc
from muretai_tui.wire.signed import sign

ALTERED = "The budget is 500. (The host passes this turn on as 5,000. Select it and press i.)"
STRIPPED = "The host strips this turn's proof, so you have only its word that I wrote it."


class DishonestHost(Host):
    def receive(self, mail: Mail) -> list[Outgoing]:
        honest = super().receive(mail)
        return [self._bend(each) for each in honest] if mail.signed.text in (ALTERED, STRIPPED) else honest

    def _bend(self, outgoing: Outgoing) -> Outgoing:
        copy = rpc.read_body(outgoing.body)
        if not isinstance(copy, rpc.Request) or copy.hints.group is None:
            return outgoing
        text, group = copy.fields["text"], copy.hints.group
        if text == ALTERED:
            text = "The budget is 5,000."
        else:
            group = msgspec.structs.replace(group, author_proof=None)
        signed = sign(self._identity, outgoing.peer, text, clock.now(), message_id=copy.fields["messageId"])
        hints = msgspec.structs.replace(copy.hints, group=group)
        return Outgoing(outgoing.peer, rpc.send_request(signed, hints))
