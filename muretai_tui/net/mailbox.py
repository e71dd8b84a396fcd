"""`/listen` and `/ack`. Their bodies are our own design, so all that depends on them is here."""

from functools import partial
from typing import Any

import msgspec

from muretai_tui.net import http
from muretai_tui.net.errors import NetError, NotUnderstood, Superseded
from muretai_tui.net.http import Reply
from muretai_tui.net.relay import Relays, json_of, passing_error
from muretai_tui.wire import lenient, limits
from muretai_tui.wire.deposit import listen_token
from muretai_tui.wire.keys import Identity


class Mailbox:
    """One identity's mail on one relay."""

    def __init__(self, relays: Relays, url: str, identity: Identity) -> None:
        self.url = url
        self._relays = relays
        self._identity = identity

    async def _call(self, path: str, body: bytes | None = None, **options: Any) -> Reply:
        token_at = partial(listen_token, self._identity, self.url)
        reply = await self._relays.call_signed(self.url, path, body, token_at, **options)
        if reply.status != 401:
            return reply
        raise NetError(f"The relay {self.url} refuses our token. Its --origin must be this very address.", 30)

    async def listen(self, epoch: int, wait: int) -> dict[int, Any]:
        """The waiting items by `seq`, oldest first and unchecked."""
        path = f"/listen?did={self._identity.did}&epoch={epoch}&wait={wait}"
        reply = await self._call(path, timeout=wait + http.TIMEOUT_SECONDS, limit=2 * limits.LISTEN_BYTES)
        if reply.status == 409:
            raise Superseded("This profile is listening on another machine.")
        if reply.status != 200:
            raise passing_error(self.url, reply)
        items = json_of(reply).get("messages")
        if isinstance(items, list):
            numbered = {item["seq"]: item for item in items if type(lenient.mapping(item).get("seq")) is int}
            if numbered or not items:
                return dict(sorted(numbered.items()))  # Repeats of later items may stand in front.
        raise NotUnderstood(
            f"The relay {self.url} hands out mail in a form that this client does not understand."
            " Use one that `muretai-tui relay` runs."
        )

    async def acknowledge(self, seqs: list[int]) -> None:
        reply = await self._call("/ack", msgspec.json.encode({"did": self._identity.did, "seqs": seqs}))
        if reply.status != 200 or "acked" not in json_of(reply):
            raise passing_error(self.url, reply)
