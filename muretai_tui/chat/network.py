"""A profile's use of the network, on one asyncio loop. Importing this loads the HTTP client."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.inbox.handler import Inbox
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Connection, Invitation
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.host.handler import Host
from muretai_tui.net import door, guard
from muretai_tui.net.errors import Superseded, Unreachable
from muretai_tui.net.http import Http
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.relay import Relays
from muretai_tui.node.incoming.node import Node
from muretai_tui.node.runtime import Runtime
from muretai_tui.store import hosting, relays
from muretai_tui.wire.address import typed_url
from muretai_tui.wire.invite import find_card, find_short_link, read_invite
from muretai_tui.wire.keys import Identity, decode_did

T = TypeVar("T")

CLOCK_TOLERANCE_SECONDS = 90
_INVITE_SECONDS = 10


class Network:
    def __init__(
        self, chat: Chat, changed: Callable[[], None] = lambda: None, host: type[Host] = Host
    ) -> None:
        self._host = host
        self.chat = chat
        self.http = Http()
        self.relays = Relays(self.http, LocalRelay(chat.profile.home))
        self._nodes = {chat.me: Node(chat.db, chat.identity, Inbox(chat))}
        self.runtime = Runtime(chat.profile, chat.db, self.relays, self._current_nodes, self._on_change)
        self._changed = changed
        self._watchers: list[asyncio.Event] = []

    def _on_change(self) -> None:
        for watcher in self._watchers:
            watcher.set()
        self._changed()

    async def changes(self, at_least_every: float | None = None) -> AsyncIterator[None]:
        """Once now, and then after any commit or change of connection, for as long as `run` runs."""
        watcher = asyncio.Event()
        self._watchers.append(watcher)
        try:
            while True:
                watcher.clear()
                yield
                with suppress(TimeoutError):
                    async with asyncio.timeout(at_least_every):
                        await watcher.wait()
        finally:
            self._watchers.remove(watcher)

    def _current_nodes(self) -> dict[str, Node]:
        db, hosted = self.chat.db, hosting.seeds(self.chat.db)
        self._nodes = {did: node for did, node in self._nodes.items() if did in hosted or did == self.chat.me}
        for did in hosted.keys() - self._nodes.keys():
            identity = Identity(bytes.fromhex(hosted[did]))
            self._nodes[did] = Node(db, identity, self._host(db, identity))
        return self._nodes

    async def close(self) -> None:
        await self.runtime.close()
        await self.http.close()

    async def run(self) -> None:
        """Listen, host and send until cancelled."""
        with suppress(Refused):  # A database that cannot be written is the runtime's to report.
            settings.listen_at_home(self.chat)
            settings.renew_cards(self.chat)
        await self.runtime.run()

    async def alongside(self, work: Awaitable[T]) -> T:
        """Run for as long as `work` takes."""
        running, working = asyncio.create_task(self.run()), asyncio.ensure_future(work)
        try:
            await asyncio.wait((running, working), return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                running.result()
            return working.result()
        finally:
            running.cancel()
            working.cancel()
            await asyncio.gather(running, working, return_exceptions=True)

    async def until(self, happened: Callable[[], bool], seconds: float) -> None:
        """Run until something has happened, but no longer than this."""
        if not happened():
            await self.alongside(wait_for(happened, seconds))

    async def sync(self) -> list[Refused]:
        settings.listen_at_home(self.chat)
        return await self.runtime.sync()

    async def deliver(self, key: int | None = None) -> list[Refused]:
        """Try once to send what waits for one conversation, or for any."""
        if key is None:
            return await self.runtime.flush()
        row = self.chat.row(key)
        fanned = conversations.members(self.chat, key) if row.fans_out else []
        errors = await self.runtime.flush({row.peer or "", *(member.did for member in fanned)})
        if (
            row.member_only and conversations.members(self.chat, key) != fanned
        ):  # The mail changed the roster.
            return await self.deliver(key)
        return errors

    @property
    def connection(self) -> Connection:
        runtime = self.runtime
        listeners = list(runtime.listeners.values())
        errors = [listener.error for listener in listeners if listener.error]
        warning = str(runtime.trouble) if runtime.trouble else self._clock_warning()
        if runtime.shared:
            return Connection("shared", "Another process of this profile is listening.", warning)
        if superseded := [error for error in errors if isinstance(error, Superseded)]:
            return Connection("elsewhere", str(superseded[0]), warning)
        if errors:  # The local relay is always up, which is no comfort to one whose mail comes elsewhere.
            with suppress(Refused):
                in_use = relays.given_out(self.chat.db)
                listeners = [listener for listener in listeners if listener.mailbox.url in in_use]
        if any(listener.connected for listener in listeners):
            return Connection("online", None, str(errors[0]) if errors else warning)
        return Connection("offline" if errors else "connecting", str(errors[0]) if errors else None, warning)

    def _clock_warning(self) -> str | None:
        for url, offset in self.relays.clock_offsets.items():
            if abs(offset) > CLOCK_TOLERANCE_SECONDS:
                side = "behind" if offset > 0 else "ahead of"
                return f"This machine's clock is {abs(offset) / 60:.0f} min {side} the relay {url}."
        return None

    async def look_up(self, text: str) -> Invitation:
        """Verify whatever was pasted: an invite in any of its forms, or the address of a door."""
        card = find_card(text)
        if card is None and (link := find_short_link(text)):
            card = await door.fetch_invite(self.http, link)
        if card is None:
            return invites.preview_card(self.chat, await door.fetch_door(self.http, _site(text), clock.now()))
        invitation = invites.preview(self.chat, read_invite(card, clock.now()))
        with suppress(Unreachable):  # Offline, the claim waits, and the guard judges the name when it leaves.
            await guard.allowed_addresses(invitation.address, guard.system_resolver)
        return invitation

    def _own_relays(self) -> list[str]:
        listened = [url for me, url in relays.listened(self.chat.db) if me == self.chat.me]
        return list(dict.fromkeys([settings.current_relay(self.chat), *listened]))

    async def find_rooms(self, query: str) -> list[Invitation]:
        """Public rooms on the profile's relays. To find none while the current relay is down is a failure."""
        urls = self._own_relays()
        answers = await asyncio.gather(
            *(self.relays.rooms(url, query) for url in urls), return_exceptions=True
        )
        found: dict[str, Invitation] = {}
        for url, cards in zip(urls, answers, strict=True):
            for card in cards if isinstance(cards, list) else ():
                if card.did != self.chat.me:
                    found.setdefault(card.did, invites.preview_card(self.chat, card, url))
        if not found and isinstance(answers[0], BaseException):
            raise answers[0]
        return list(found.values())

    async def find_room(self, did: str) -> Invitation:
        decode_did(did)
        failures = []
        for url in self._own_relays():
            try:
                card = await self.relays.card(url, did)
            except Refused as error:
                failures.append(error)
                continue
            if card.room is None or card.room.type.visibility != "public":
                raise Refused("That DID is not a public room, or the room has closed.")
            return invites.preview_card(self.chat, card, url)
        raise failures[0]

    async def room_invite(self, key: int, uses: int | None, seconds: int | None) -> str:
        """If the room is hosted elsewhere, the runtime must be running to bring the host's answer."""
        if link := rooms.own_invite(self.chat, key, uses, seconds):
            return link
        request = rooms.request_invite(self.chat, key, uses, seconds)
        self.runtime.wake()
        if link := await wait_for(lambda: rooms.requested_invite(self.chat, request), _INVITE_SECONDS):
            return link
        raise Refused(
            "The room's host has not answered. When it does, the link will be a notice in the room."
        )


async def wait_for(find: Callable[[], T | None], seconds: float) -> T | None:
    """Watch the database, to which this process or another may write what is awaited."""
    deadline = asyncio.get_running_loop().time() + seconds
    while not (found := find()) and asyncio.get_running_loop().time() < deadline:
        await asyncio.sleep(0.05)
    return found


def _site(text: str) -> str:
    typed = text.strip().strip("<>\"'")
    if typed.lower().startswith("agent:") or typed.rstrip("/#").endswith(("/invitation", "/i")):
        raise Refused("This invite was cut short. Copy the whole link again.")
    if len(typed.split()) != 1 or not any(mark in typed for mark in ".:"):
        raise Refused(
            "This is neither an invite nor a web site's address. An invite starts with agent://invite"
        )
    return typed_url(
        typed.partition("#")[0].partition("?")[0].removesuffix("/.well-known/agent-card.sig.json")
    )
