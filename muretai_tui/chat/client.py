"""The one front door. The commands, the app, the agent and the demo all reach the network through it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar

from muretai_tui import clock
from muretai_tui.chat.backups import rosters
from muretai_tui.chat.changes import Change, Feed
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.files import receiving, sending
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Attempt, Connection, Draft, Invitation, Turn
from muretai_tui.chat.profile import settings
from muretai_tui.chat.proposals import offers, proposals, upkeep
from muretai_tui.chat.rooms import catching_up, commanding, rooms
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import history, writing
from muretai_tui.errors import Refused
from muretai_tui.store import erasing
from muretai_tui.store.outbox import Wanted, every_lane
from muretai_tui.wire.address import base_url
from muretai_tui.wire.invite import find_card, read_invite

if TYPE_CHECKING:
    from muretai_tui.chat.network import Network
    from muretai_tui.host.handler import Host

P = ParamSpec("P")
T = TypeVar("T")
Target = int | str  # A conversation's key; or its name, its id, or a DID that has no conversation yet.

ANSWER_SECONDS = 1.0  # Long enough for an inviter who is online to answer a claim.
HOST_SECONDS = 10  # For a host's answer that a person is waiting to read.
_LAST_MAIL_SECONDS = 1.5


class Client:
    """An open profile on one asyncio loop. To read, pass `chat` to the functions of this package.

    Writing only stores a turn in the outbox. It leaves during `deliver`, `sync`, `wait_for` or `running`.
    """

    def __init__(
        self, profile: Profile, on_change: Callable[[], None] = lambda: None, host: "type[Host] | None" = None
    ) -> None:
        """`on_change` is called after any commit or change of connection. `host` runs the hosted rooms."""
        self.chat = Chat(profile)
        self._on_change = on_change
        self._host = host
        self._started_network: Network | None = None
        self._watchers: list[asyncio.Event] = []
        self._runners = 0
        self._run: asyncio.Task[None] | None = None
        self._wanted: Wanted = every_lane  # What the run sends.

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        if self._started_network:
            await self._started_network.close()
        self.chat.close()

    @property
    def _network(self) -> "Network":
        if self._started_network is None:
            from muretai_tui.chat.network import Network

            self._started_network = Network(self.chat, self._changed, self._host)
        return self._started_network

    def _changed(self) -> None:
        for watcher in self._watchers:
            watcher.set()
        self._on_change()

    # Writing

    def write(self, change: Callable[Concatenate[Chat, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call any function of this package that changes something, then wake the outbox and followers."""
        result = change(self.chat, *args, **kwargs)
        with suppress(Refused):  # The change itself is stored. If this fails, it is done later.
            upkeep.settle(self.chat)
            erasing.finish(self.chat.db)
        if self._started_network:
            self._started_network.runtime.wake()
        else:
            self._changed()
        return result

    def send(self, to: Target, text: str, reply_to: str | None = None, *, auto: bool = False) -> Turn:
        return self._write_turn(lambda: writing.send(self.chat, self._key(to), text, reply_to, auto=auto))

    async def send_file(self, to: Target, path: Path, caption: str = "", reply_to: str | None = None) -> Turn:
        file = await asyncio.to_thread(sending.seal, path)
        return self._write_turn(lambda: sending.send(self.chat, self._key(to), file, caption, reply_to))

    def propose(self, to: Target, draft: Draft) -> Turn:
        return self._write_turn(lambda: offers.propose(self.chat, self._key(to), draft))

    def offer_deal(self, to: str, terms: str, proposal_id: str | None = None) -> Turn:
        """Offer a deal. With a proposal, `to` may also be its room or a member of that room."""
        about = proposals.find(self.chat, proposal_id) if proposal_id else None
        return self._write_turn(
            lambda: deals.offer(self.chat, deals.reach(self.chat, to, about), terms, about)
        )

    def _key(self, target: Target) -> int:
        return target if isinstance(target, int) else contacts.reach(self.chat, target).key

    def _write_turn(self, compose: Callable[[], Turn]) -> Turn:
        def at_once(chat: Chat) -> Turn:
            with chat.db.transaction():  # A turn that is refused starts no conversation.
                return compose()

        return self.write(at_once)

    # Moving mail once

    async def deliver(self, key: int | None = None) -> list[Refused]:
        """Try once to send what waits for one conversation, or for any. Returns what stood in the way.

        It raises nothing: what is in the outbox will leave, and no one should think of sending it again.
        """
        if key is None:
            return await self._flush(every_lane)
        try:
            while True:
                recipients = conversations.recipients(self.chat, key)
                errors = await self._flush(_lanes_to(recipients))
                # Before a member-only room's turn leaves, the waiting mail is taken, which may add a member.
                if conversations.recipients(self.chat, key) <= recipients:
                    return errors
        except Refused as error:
            return [error]

    async def deliver_turn(self, turn: Turn) -> Attempt:
        key = turn.conversation
        errors = await self.deliver(key)
        if not errors and rosters.is_in_doubt(self.chat, key):  # A host that runs confirms at once.
            await self.wait_for(
                lambda: history.turn(self.chat, turn.seq).delivery != "queued", ANSWER_SECONDS, about=key
            )
            errors = await self.deliver(key)
        return Attempt(history.turn(self.chat, turn.seq), errors[0] if errors else None)

    async def compare_as_host(self, key: int) -> None:
        """Pause a room that is hosted here if it is a stale copy. Call it first: a change would hide that."""
        if room := commanding.hosted_room(self.chat, key):
            with suppress(Refused):  # What stands in the way is said when its mail is to leave.
                await self._network.staleness.check(room.me, room.relay)

    async def deliver_as_host(self, key: int) -> list[Refused]:
        """Try once to send what a room that is hosted here has for its members."""
        room = self.chat.row(key).peer
        return await self._flush(lambda lane: lane.me == room)

    async def publish_cards(self) -> None:
        """Try once. A card that stays behind leaves with the next mail."""
        await self._flush(lambda lane: lane.is_card)

    async def _flush(self, wanted: Wanted) -> list[Refused]:
        try:
            return await self._network.runtime.flush(wanted)
        except Refused as error:
            return [error]
        finally:
            self._let_others_listen()

    async def sync(self) -> list[Refused]:
        """Send, take the mail and run hosted rooms until all is quiet. Returns what stood in the way."""
        settings.listen_at_home(self.chat)
        try:
            return await self._network.runtime.sync()
        finally:
            self._let_others_listen()

    def _let_others_listen(self) -> None:
        """A client that stays open, but does not run, must keep no other process from the mail."""
        if not self._runners:
            self._network.runtime.let_others_listen()

    # Moving mail for a while

    @asynccontextmanager
    async def running(
        self, *, about: int | None = None, sync_at_end: bool = False, quick: bool = False
    ) -> AsyncIterator[None]:
        """Listen, host and send in the background. Nested calls share the outermost run.

        A short run should name the conversation that it is `about`. It then sends none of the user's
        other mail: a door's reply can be slow, and would be lost if the run ended first.

        At the end, what is in the outbox gets a moment to leave. With `sync_at_end` it also passes through a
        room that is hosted here, but mail may then be taken that no follower sees any more.

        With `quick`, what the profile's other processes write is seen at once, which costs processor time.
        """
        if self._run is None:
            self._wanted = self._lanes_about(about)
            self._run = asyncio.create_task(self._network.run(self._wanted))
        self._runners += 1
        watch = asyncio.create_task(self._network.runtime.watch_closely()) if quick else None
        try:
            yield
        finally:
            if watch:
                watch.cancel()
            self._runners -= 1
            if not self._runners:
                await self._wind_down(sync_at_end)

    def _lanes_about(self, key: int | None) -> Wanted:
        """The conversation's lanes and those of the rooms that are hosted here, or else every lane."""
        if key is None:
            return every_lane
        own_lanes = _lanes_to(conversations.recipients(self.chat, key))
        return lambda lane: lane.me != self.chat.me or own_lanes(lane)

    async def _wind_down(self, sync: bool) -> None:
        run, self._run = self._run, None
        runtime = self._network.runtime
        state = self.connection.state
        if run:
            run.cancel()
            await asyncio.wait([run])
        await runtime.stop_listening()
        if state != "offline":
            last_mail = runtime.sync() if sync and state == "online" else runtime.flush(self._wanted)
            with suppress(TimeoutError, Refused):
                await asyncio.wait_for(last_mail, _LAST_MAIL_SECONDS)
        self._let_others_listen()

    @property
    def connection(self) -> Connection:
        return self._started_network.connection if self._started_network else Connection("connecting")

    def reconnect(self, *, take_over: bool = False) -> None:
        """Try every relay again now. Taking over also wins the mail back from another machine."""
        if take_over:
            self._network.staleness.forget()
            with suppress(Refused):  # A database that cannot be written is the runtime's to report.
                catching_up.after_taking_over(self.chat)
        self._network.runtime.reconnect(take_over=take_over)

    # Waiting and following

    async def wait_for(
        self, find: Callable[[], T | None], seconds: float, *, about: int | None = None
    ) -> T | None:
        """Run until `find` gives something true, and return that, or else None when the time is up.

        It is asked again after every change, whichever process of the profile made it. `about` is as for
        `running`.
        """
        if found := find():
            return found
        async with self.running(about=about):
            deadline = asyncio.get_running_loop().time() + seconds
            with self._watching() as changed:
                while not (found := find()):
                    left = deadline - asyncio.get_running_loop().time()
                    if left <= 0:
                        return None
                    await _wait_for_change(changed, left)
        return found

    def follow(self, at_least_every: float | None = None) -> AsyncIterator[list[Change]]:
        """The changes from now on, in order, as they are made by any process. Use it while `running`.

        A batch may be empty: the first comes at once, and others when the connection changes.
        """
        return self._follow(Feed(self.chat), at_least_every)

    async def _follow(self, feed: Feed, at_least_every: float | None) -> AsyncIterator[list[Change]]:
        with self._watching() as changed:
            while True:
                yield feed.take()
                while more := feed.take():
                    yield more
                await _wait_for_change(changed, at_least_every)

    @contextmanager
    def _watching(self) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._watchers.append(changed)
        try:
            yield changed
        finally:
            self._watchers.remove(changed)

    async def wait_until_let_in(self, key: int) -> None:
        """Give an inviter or a host who is online a moment to answer."""
        await self.wait_for(
            lambda: conversations.get(self.chat, key).status != "pending", ANSWER_SECONDS, about=key
        )

    async def wait_for_welcome(self, target: str, *, names_members: bool) -> None:
        """Take a room's welcome from the relay first, if the turn that is about to be written needs it."""
        with suppress(Refused):
            room = conversations.find(self.chat, target)
            needs_admission = room.room_type is not None and room.room_type.join == "request"
            if room.kind == "room" and (names_members or needs_admission):
                await self.wait_until_let_in(room.key)

    # Files

    async def fetch_file(self, seq: int) -> bytes:
        """A turn's file, checked against what was signed."""
        from muretai_tui.chat.files import fetching

        return await fetching.fetch(self.chat, self._network.relays, seq)

    async def download(self, turn: Turn, place: str) -> Path:
        """Fetch a turn's file, and save it as a new file or in a folder. Returns where it is."""
        file = receiving.file_of(turn)
        receiving.check_place(file, place)
        return await asyncio.to_thread(receiving.save, file, await self.fetch_file(turn.seq), place)

    # Invites

    async def look_up(self, text: str) -> Invitation:
        """Verify whatever was pasted: an invite in any of its forms, or the address of a door."""
        return await self._network.lookup.pasted(text)

    async def invite_card(self, text: str) -> Any:
        return await self._network.lookup.invite_card(text)

    async def shorten(self, link: str) -> str:
        """Leave an invite with its relay, in exchange for a short link."""
        card = find_card(link)
        invite = read_invite(card, clock.now())
        if reason := invites.why_not_short(invite.room.type if invite.room else None):
            raise Refused(reason)
        return await self._network.relays.shorten(base_url(invite.relay or ""), card)

    async def find_rooms(self, query: str) -> list[Invitation]:
        return await self._network.lookup.public_rooms(query)

    async def find_room(self, did: str) -> Invitation:
        return await self._network.lookup.public_room(did)

    async def check_relay(self, url: str) -> None:
        """Raise Refused if the relay is down. If it is the local relay, this starts it."""
        await self._network.relays.check_health(url)

    async def room_invite(self, key: int, uses: int | None = None, seconds: int | None = None) -> str:
        """A link to a room. If it is hosted elsewhere, this asks its host and waits."""
        if link := self.write(rooms.own_invite, key, uses, seconds):
            return link
        request = self.write(rooms.request_invite, key, uses, seconds)
        if link := await self.wait_for(
            lambda: rooms.requested_invite(self.chat, request), HOST_SECONDS, about=key
        ):
            return link
        raise Refused(
            "The room's host has not answered. When it does, the link will be a notice in the room."
        )


def _lanes_to(peers: set[str]) -> Wanted:
    return lambda lane: lane.peer in peers


async def _wait_for_change(changed: asyncio.Event, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await changed.wait()
    changed.clear()
