"""People, foreign peers and a real relay on loopback, for any test."""

import asyncio
import hashlib
import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import msgspec

from muretai_tui import clock
from muretai_tui.chat import changes
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat, Profile, create_profile
from muretai_tui.chat.turns import history
from muretai_tui.relay.server import RelayThread
from muretai_tui.relay.settings import Settings
from muretai_tui.store import relays, turns
from muretai_tui.store.config import checked_name, checked_relay, write_settings
from muretai_tui.store.files import write_private
from muretai_tui.store.keyfile import key_text
from muretai_tui.wire import box, rpc
from muretai_tui.wire.card import make_card
from muretai_tui.wire.content.attached import Attached
from muretai_tui.wire.deposit import listen_token, make_deposit
from muretai_tui.wire.group import Group, Member
from muretai_tui.wire.invite import find_card, make_link, read_invite
from muretai_tui.wire.keys import Identity, new_id
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.roomtype import RoomInfo, RoomType
from muretai_tui.wire.signed import sign

# Changes whenever a profile takes a message, queues one or sends one.
_TRAFFIC = """SELECT (SELECT count(*) FROM seen), (SELECT count(*) FROM outbox),
    (SELECT seq FROM sqlite_sequence WHERE name = 'outbox')"""


def identity_of(seed):
    return Identity(hashlib.sha256(seed.encode()).digest())


@cache
def _new_database():
    """Made once and copied: making one runs every migration, and the tests need thousands."""
    with TemporaryDirectory() as home:
        profile = Profile(home=Path(home))
        create_profile(profile, "anyone")
        return profile.database_path.read_bytes()


def eventually(check, seconds=15):
    """The first true value that `check` gives."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return value


def with_client(chat, work):
    """Run `await work(client)` for this profile, in a thread, so that it serves in an async test too."""

    async def run():
        async with Client(chat.profile) as client:
            return await work(client)

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, run()).result(60)


def sync(chat):
    """Returns what stood in the way."""
    return with_client(chat, lambda client: client.sync())


def accept(chat, link):
    return invites.accept(chat, invites.preview(chat, read_invite(find_card(link), clock.now())))


def key_of(chat, target):
    return conversations.find(chat, target).key


def messages(chat, target):
    return [turn for turn in history.whole(chat, key_of(chat, target)) if turn.kind == "message"]


def turns_since(chat, serial=0):
    """The turns of any conversation that were added or replaced after this point of the log."""
    feed, found = changes.Feed(chat, serial), []
    while taken := feed.take():
        found += filter(None, (change.new_words for change in taken))
    return found


def log_position(chat):
    return changes.Feed(chat).summarize().up_to


def alerts(chat):
    return changes.alerts(chat, changes.Feed(chat, 0).summarize())


def block_of(turn):
    return turn.content.attached.coordination


def fill_in(chat, author, text, before):
    """Store an older turn just above the turn `before`."""
    signed = sign(author.identity, chat.me, text, clock.now())
    older = turns.NewTurn(
        conversation=before.conversation,
        id=signed.id,
        kind="message",
        author=author.me,
        timestamp=signed.timestamp,
        arrived=clock.now(),
        trust="verified",
        text=text,
        signed=json.dumps(signed.record),
        place=before.place - 0.5,
    )
    return history.turn(chat, turns.add(chat.db, older, text))


def hints_with(group, *, coordination=None, deal=None, parts=(), **others):
    return rpc.Hints(group=group, attached=Attached(list(parts), coordination, deal), **others)


def texts(chat, target):
    return [turn.text for turn in messages(chat, target)]


def notices(chat, target):
    return [turn.text for turn in history.whole(chat, key_of(chat, target)) if turn.kind == "notice"]


class World:
    """Each person has a home of their own, and a key that depends only on their name."""

    def __init__(self, folder):
        self.folder = folder
        self.people = []
        self.http = httpx.Client(verify=False, trust_env=False)
        self.settings = Settings(port=0, db=folder / "relay.db", rate=0)
        self.relay = RelayThread(self.settings)
        self.relay.start()
        self.url = self.relay.url

    def close(self):
        for chat in self.people:
            chat.close()
        self.http.close()
        self.relay.stop()

    def person(self, name, seed=None, relay=None):
        """An open `Chat`. Give a `seed` to tell two of the same name apart."""
        home = self.folder / f"home-{len(self.people)}"
        home.mkdir()
        profile = Profile(home=home)
        profile.make_folders()
        write_settings(profile.config_path, name=checked_name(name), relay=checked_relay(relay or self.url))
        write_private(profile.database_path, _new_database())
        write_private(profile.key_path, key_text(identity_of(seed or name)).encode())
        self.people.append(Chat(profile))
        return self.people[-1]

    def settle(self, *people):
        """Sync these people, or everyone, until none has anything to do. A running app does its own part."""
        people = people or self.people

        def traffic():
            return [chat.db.tuples(_TRAFFIC) for chat in people]

        for round_number in range(30):
            before = traffic()
            for chat in people:
                if round_number == 0 or self._may_have_work(chat):  # Idle syncs are much of the tests' time.
                    assert sync(chat) == []
            if before == traffic():
                return
        raise AssertionError("the mail never went quiet")

    def _may_have_work(self, chat):
        mailboxes = relays.listened(chat.db)
        if chat.db.value("SELECT 1 FROM outbox") or any(url != self.url for _, url in mailboxes):
            return True
        with closing(sqlite3.connect(self.settings.db)) as relay:
            waiting = {did for (did,) in relay.execute("SELECT recipient FROM mail")}
        return any(did in waiting for did, _ in mailboxes)

    def befriend(self, inviter, guest):
        """Each one's key for the conversation."""
        key = accept(guest, invites.create(inviter))
        self.settle(guest, inviter)
        return key_of(inviter, guest.me), key

    def room(self, name, owner, *members, room_type=RoomType(), topic=""):  # noqa: B008
        """A room that `owner` hosts and all have joined. Returns its DID."""
        key = rooms.create(owner, name, room_type, topic)
        for member in members:
            accept(member, rooms.own_invite(owner, key))
        self.settle(*members, owner)
        return conversations.get(owner, key).id

    def foreigner(self, name):
        return Foreigner(self, name)

    def foreign_contact(self, inviter, name):
        """A foreigner who has used an invite of `inviter`'s. Its answer still waits for them."""
        contact = self.foreigner(name)
        contact.claim(invites.create(inviter))
        sync(inviter)
        return contact

    def foreign_host(self, name, *members, room_type=RoomType()):  # noqa: B008
        """A host that does whatever the test says, which these people have joined."""
        host = ForeignHost(self, name, room_type)
        for member in members:
            accept(member, host.invite())
            sync(member)
            host.roster.append(Member(member.me, member.config.name, "member"))
        for member in members:
            host.notice(member, "Welcome.")
            sync(member)
        return host


class Foreigner:
    """Someone else's software: a bare key that deposits whatever it is told to."""

    def __init__(self, world, name):
        self.world = world
        self.name = name
        self.identity = identity_of(name)
        self.me = self.identity.did

    def publish_card(self):
        card = make_card(self.identity, "", self.world.url, int(clock.now()))
        self.world.http.post(self.world.url + "/card", json=card).raise_for_status()

    def invite(self, room=None):
        return make_link(self.identity, self.name, self.world.url, new_id(), int(clock.now()) + 3600, room)

    def deposit(self, to, body):
        """`to` is a Chat, a Foreigner, or a (DID, enc_pub) pair. `body` is bytes or JSON."""
        did, enc_pub = to if isinstance(to, tuple) else (to.me, to.identity.enc_pub)
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        deposit = make_deposit(self.identity, did, enc_pub, new_id(), data)
        self.world.http.post(
            self.world.url + "/send", content=msgspec.json.encode(deposit)
        ).raise_for_status()

    def sign(self, to, text, **options):
        return sign(self.identity, to, text, options.pop("now", clock.now()), **options)

    def request(self, signed, **metadata):
        """The JSON of a request, with any raw metadata, for the test to bend further."""
        body = json.loads(rpc.send_request(signed, rpc.Hints()))
        body["params"]["message"]["metadata"] |= metadata
        return body

    def say(self, to, text, **metadata):
        signed = self.sign(to[0] if isinstance(to, tuple) else to.me, text)
        self.deposit(to, self.request(signed, **metadata))
        return signed

    def claim(self, link):
        """Returns the inviter's address, for `say`."""
        invite = read_invite(find_card(link), clock.now())
        claim = rpc.Claim(invite.nonce, self.name, self.identity.enc_pub, self.world.url)
        self.deposit((invite.did, invite.enc_pub), rpc.claim_request(self.sign(invite.did, rpc.CLAIM), claim))
        return invite.did, invite.enc_pub

    def take(self):
        """The waiting mail as JSON-RPC bodies, acknowledged."""
        url, http = self.world.url, self.world.http
        headers = {"Authorization": "Bearer " + listen_token(self.identity, url, clock.now())}
        query = {"did": self.me, "epoch": 1, "wait": 0}
        items = http.get(url + "/listen", params=query, headers=headers).json()["messages"]
        http.post(
            url + "/ack", json={"did": self.me, "seqs": [item["seq"] for item in items]}, headers=headers
        )
        return [json.loads(box.unseal(self.identity, item["from_enc"], item["blob"])) for item in items]


class ForeignHost(Foreigner):
    def __init__(self, world, name, room_type):
        super().__init__(world, name)
        self.room_type = room_type
        self.roster = []

    def invite(self):
        return super().invite(RoomInfo(self.room_type, len(self.roster)))

    def member(self, name, seed=None):
        """A further member, whose key the test holds. The next turn carries the new roster."""
        someone = Foreigner(self.world, seed or name)
        self.roster.append(Member(someone.me, name, "member"))
        return someone

    def notice(self, to, text, **hints):
        group = Group(self.me, self.name, self.me, self.me, tuple(self.roster))
        self.deposit(to, rpc.send_request(self.sign(to.me, text), hints_with(group, **hints)))

    def emit(
        self,
        to,
        author,
        text,
        *,
        host_text=None,
        proof="honest",
        mentions=(),
        turn_id=None,
        envelope_id=None,
        **hints,
    ):
        """Pass on what `author` signed, and return that.

        `host_text` alters it. `proof` may be None, or a function that bends the honest one.
        `hints` are those of `hints_with`, such as `reply_to` and `coordination`.
        """
        signed = sign(author.identity, self.me, text, clock.now(), message_id=turn_id)
        honest = make_proof(signed)
        proof = honest if proof == "honest" else proof and proof(honest)
        group = Group(self.me, self.name, self.me, author.me, tuple(self.roster), tuple(mentions), proof)
        envelope = self.sign(
            to.me, text if host_text is None else host_text, message_id=envelope_id or signed.id
        )
        self.deposit(to, rpc.send_request(envelope, hints_with(group, **hints)))
        return signed
