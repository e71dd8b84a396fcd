"""The benchmark's relay, and profiles whose every turn is really signed."""

import random
import re
import sqlite3
import time
from contextlib import closing

import httpx
import msgspec

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.inbox.handler import Inbox
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat, Profile, create_profile
from muretai_tui.node.handler import Mail
from muretai_tui.store import outbox
from muretai_tui.wire import rpc
from muretai_tui.wire.deposit import make_deposit
from muretai_tui.wire.group import Group, Member
from muretai_tui.wire.invite import make_link
from muretai_tui.wire.keys import new_id, timed_id
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.roomtype import RoomInfo, RoomType
from muretai_tui.wire.signed import sign
from tests.shell import PROGRAM, Process
from tests.world import accept, identity_of

ROOMS = 50
# The oldest turn holds these, so a search for them reads the whole history.
RARE, RARE_CJK, FOUND = "zeppelin", "会議", "needle-in-hay"
_WORDS = "the we should ship on friday review plan draft budget looks good agreed tomorrow 東京 café test"


class Relay:
    def __init__(self, folder):
        self.db = folder / "relay.db"
        self._process = Process([*PROGRAM, "relay", "--port", "0", "--rate", "0", "--db", str(self.db)], {})
        self.url = re.search(r"http://[\d.:]+", self._process.logged("listening")[0])[0].rstrip(".")
        self.http = httpx.Client(base_url=self.url, trust_env=False)

    def close(self):
        self.http.close()
        self._process.stop()

    def post(self, deposit):
        self.http.post("/send", content=msgspec.json.encode(deposit)).raise_for_status()

    def _value(self, query, did):
        with closing(sqlite3.connect(self.db, timeout=30)) as db:
            return db.execute(query, (did,)).fetchone()[0]

    def waiting(self, room):
        return self._value("SELECT total(items) FROM mailbox WHERE did = ?", room.reader.did)

    def latest_size(self, did):
        return self._value("SELECT length(blob) * 3 / 4 FROM mail WHERE recipient = ? ORDER BY seq DESC", did)

    def preload(self, deposits):
        """As if these had come while their recipient was away. The last is posted, to wake a listener."""
        *earlier, last = deposits
        rows = [
            (d.to, d.sender, d.id, time.time(), len(d.blob) + 400, d.from_enc, d.sig, d.blob) for d in earlier
        ]
        with closing(sqlite3.connect(self.db, timeout=30)) as db, db:
            columns = "recipient, sender, id, received, bytes, from_enc, sig, blob"
            db.executemany(f"INSERT INTO mail ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        self.post(last)


class Room:
    """Five members, as seen by one. Each turn ends in a numbered word, such as r00t000042."""

    def __init__(self, number, chat):
        self.name, self.count = f"room{number:02}", 0
        self.host = identity_of(self.name)
        self._tag, self.reader, self._random = f"r{number:02}t", chat.identity, random.Random(number)
        self._authors = {name: identity_of(name) for name in ("ada", "bo", "cyril", "dana")}
        people = {chat.config.name: chat.identity} | self._authors
        self._roster = tuple(Member(each.did, name, "member") for name, each in people.items())
        self._latest = None

    @property
    def last_word(self):
        return f"{self._tag}{self.count:06}"

    def numbers_in(self, output):
        return [int(number) for number in re.findall(self._tag.encode() + rb"(\d{6})", output)]

    def turn(self, text=None, *, answers=False):
        """One in five answers the turn before it, as does any with `answers`."""
        self.count += 1
        dice, now = self._random, time.time()
        text = text or " ".join(dice.choices(_WORDS.split(), k=dice.randint(3, 25)))
        said = sign(dice.choice(list(self._authors.values())), self.host.did, f"{text} {self.last_word}", now)
        group = Group(
            self.host.did, self.name, self.host.did, said.sender, self._roster, (), make_proof(said)
        )
        hints = rpc.Hints(self._latest if dice.random() < 0.2 or answers else None, group)
        self._latest = said.id
        return sign(self.host, self.reader.did, said.text, now, message_id=said.id), hints

    def deposit(self, *, answers=False):
        return make_deposit(
            self.host,
            self.reader.did,
            self.reader.enc_pub,
            timed_id(time.time()),
            rpc.send_request(*self.turn(answers=answers)),
        )


def new_profile(home, name, relay):
    create_profile(Profile(home=home), name, relay.url)
    chat = Chat(Profile(home=home))
    settings.listen_at_home(chat)
    return chat


def join_rooms(chat, relay, count):
    rooms = [Room(number, chat) for number in range(count)]
    for room in rooms:
        expires, info = int(time.time()) + 3600, RoomInfo(RoomType(), 5)
        accept(chat, make_link(room.host, room.name, relay.url, new_id(), expires, info))
        outbox.remove_lane(chat.db, chat.me, room.host.did)
    return rooms


def history(home, relay, turns):
    """The first two rooms, between which the benchmark moves, hold three tenths of the turns each."""
    with closing(new_profile(home, "me", relay)) as chat, chat.db.transaction():
        rooms, inbox = join_rooms(chat, relay, ROOMS), Inbox(chat)
        inbox.receive(Mail(*rooms[-1].turn(f"{FOUND} {RARE} 明日の{RARE_CJK}は"), relay=relay.url))
        for number in range(1, turns):
            room = rooms[number % 2] if number % 10 < 6 else rooms[2 + number // 10 % (ROOMS - 2)]
            inbox.receive(Mail(*room.turn(), relay=relay.url))
        conversations.mark_all_read(chat)
        conversations.mark_opened(chat, conversations.find(chat, rooms[0].name).key)
    return rooms
