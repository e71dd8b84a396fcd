"""A profile's runtime with its inbox and its hosted rooms. Only `Client` uses this, and only when it must:
importing it loads the HTTP client.
"""

import asyncio
import itertools
from collections.abc import Callable
from contextlib import suppress

from muretai_tui.chat.backups.staleness import Staleness
from muretai_tui.chat.inbox.handler import Inbox
from muretai_tui.chat.invites.lookup import Lookup
from muretai_tui.chat.model import Connection
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.host.handler import Host
from muretai_tui.net.errors import Superseded
from muretai_tui.net.http import Http
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.relay import CLOCK_TOLERANCE_SECONDS, Relays
from muretai_tui.node.backoff import pause_after
from muretai_tui.node.faults import as_refusal
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.runtime import Runtime
from muretai_tui.store import hosting, relays
from muretai_tui.store.outbox import Wanted
from muretai_tui.wire.keys import Identity

_FAULT_SHOWN_SECONDS = 60


class Network:
    """A profile's nodes, their runtime and the relay client."""

    def __init__(self, chat: Chat, changed: Callable[[], None], host: type[Host] | None = None) -> None:
        self._chat = chat
        self._changed = changed
        self._host = host or Host
        self._nodes = {chat.me: Node(chat.db, chat.identity, Inbox(chat))}
        self._fault: Refused | None = None
        self.relays = Relays(Http(lambda: chat.config.proxy), LocalRelay(chat.profile.home))
        self.lookup = Lookup(chat, self.relays)
        self.staleness = Staleness(chat, self.relays)
        self.runtime = Runtime(
            chat.profile, chat.db, self.relays, self._current_nodes, changed, self.staleness.check
        )

    def _current_nodes(self) -> dict[str, Node]:
        """The nodes by DID: one for the person, and one for each room that is hosted here."""
        db = self._chat.db
        hosted = hosting.seeds(db)
        self._nodes = {
            did: node for did, node in self._nodes.items() if did in hosted or did == self._chat.me
        }
        for did in hosted.keys() - self._nodes.keys():
            self.staleness.forget(did)  # It may have been here before.
            identity = Identity(bytes.fromhex(hosted[did]))
            self._nodes[did] = Node(db, identity, self._host(db, identity))
        return self._nodes

    async def close(self) -> None:
        await self.runtime.close()
        await self.relays.http.close()

    async def run(self, wanted: Wanted) -> None:
        """Listen, host and send until cancelled. After a fault it says so, and starts again."""
        for failures in itertools.count(1):
            try:
                self._changed()  # Writing may block, so what stands in the way is said first.
                with suppress(Refused):  # A database that cannot be written is the runtime's to report.
                    settings.listen_at_home(self._chat)
                    settings.renew_cards(self._chat)
                self._changed()
                await self.runtime.run(wanted)
            except Exception as error:
                fault = as_refusal(error)
                self._show_fault(fault)
                await asyncio.sleep(pause_after(fault, failures))

    def _show_fault(self, fault: Refused) -> None:
        def withdraw() -> None:
            if self._fault is fault:
                self._fault = None
                self._changed()

        self._fault = fault
        # Through the loop, so that a fault in whoever is told cannot keep the mail from starting again.
        loop = asyncio.get_running_loop()
        loop.call_soon(self._changed)
        loop.call_later(_FAULT_SHOWN_SECONDS, withdraw)

    @property
    def connection(self) -> Connection:
        with suppress(Refused):
            if pid := self.runtime.process_in_the_way():
                stopped = f"Process {pid} is stopped, and holds up this profile's mail. Continue or end it."
                return Connection("connecting", None, stopped)
        listeners = list(self.runtime.listeners.values())
        warning = self._warning()
        if self.runtime.shared:
            detail = "Another process of this profile is listening."
            return Connection("shared", detail, warning, live_since=self.runtime.awake_since)
        errors = [listener.error for listener in listeners if listener.error]
        if superseded := [error for error in errors if isinstance(error, Superseded)]:
            return Connection("elsewhere", str(superseded[0]), warning)
        if errors:  # The local relay is always up, which is no comfort to one whose mail comes elsewhere.
            with suppress(Refused):
                in_use = relays.given_out(self._chat.db)
                listeners = [listener for listener in listeners if listener.mailbox.url in in_use]
        first_error = str(errors[0]) if errors else None
        if any(listener.connected for listener in listeners):
            return Connection("online", None, self._restarted() or first_error or warning, self._live_since())
        return Connection("offline" if errors else "connecting", first_error, warning)

    def _live_since(self) -> float | None:
        own = (each for (me, _), each in self.runtime.listeners.items() if me == self._chat.me)
        moments = [listener.live_since for listener in own if listener.error is None]
        return None if None in moments else max(filter(None, moments), default=None)

    def _restarted(self) -> str | None:
        return f"{self._fault}. Mail was stopped and started again." if self._fault else None

    def _warning(self) -> str | None:
        if self.runtime.trouble:
            return str(self.runtime.trouble)
        return self._restarted() or self.runtime.shortage or self._clock_warning()

    def _clock_warning(self) -> str | None:
        for url, offset in self.relays.clock_offsets.items():
            if abs(offset) > CLOCK_TOLERANCE_SECONDS:
                side = "behind" if offset > 0 else "ahead of"
                return f"This machine's clock is {abs(offset) / 60:.0f} min {side} the relay {url}."
        return None
