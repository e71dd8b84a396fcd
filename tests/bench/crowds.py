"""The figures of a crowded room: what one post and many joins cost its host.

The members are bare keys, which send signed claims and posts while the host is away. The host then runs one
real `sync` against the relay, which is another process. Time is the processor time of that `sync`, on all its
threads. Bytes are those of the bodies of all the deposits that it made, read back from the relay's database.
"""

import asyncio
import gc
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

import msgspec

from muretai_tui.chat.client import Client
from muretai_tui.chat.rooms import rooms
from muretai_tui.store import hosting, outbox
from muretai_tui.wire import rpc
from muretai_tui.wire.deposit import Deposit, make_deposit
from muretai_tui.wire.invite import find_card, read_invite
from muretai_tui.wire.keys import Identity, new_id
from muretai_tui.wire.roomtype import RoomType
from muretai_tui.wire.signed import sign
from tests.bench import data
from tests.bench.figure import Figure

_FEW, _MANY, _ROUNDS = 20, 200, 7


class _Crowd:
    """A room whose host is no member, and the keys that are to fill it."""

    def __init__(self, chat, relay, relay_db, size):
        self._chat, self._relay, self._relay_db = chat, relay, relay_db
        self.members = [Identity.generate() for _ in range(size)]
        key = rooms.create(chat, "crowd", RoomType(), owner=self.members[0].did)
        self._invite = read_invite(find_card(rooms.own_invite(chat, key, size)), time.time())
        self.sync()

    def _deposit(self, member, body):
        self._relay.post(make_deposit(member, self._invite.did, self._invite.enc_pub, new_id(), body))

    def say(self, member, text):
        self._deposit(
            member, rpc.send_request(sign(member, self._invite.did, text, time.time()), rpc.Hints())
        )

    def join(self):
        for number, member in enumerate(self.members):
            claim = rpc.Claim(self._invite.nonce, f"member{number}", member.enc_pub, self._relay.url)
            signed = sign(member, self._invite.did, rpc.CLAIM, time.time())
            self._deposit(member, rpc.claim_request(signed, claim))
        cost = self.sync()
        assert len(hosting.roster(self._chat.db, self._invite.did)) == len(self.members)
        return cost

    def sync(self):
        """Its seconds and its bytes."""
        before = self._deposited()
        seconds = asyncio.run(self._timed_sync())
        assert not outbox.lanes(self._chat.db)
        return seconds, self._deposited() - before

    async def _timed_sync(self):
        async with Client(self._chat.profile) as client:
            gc.collect()
            started = time.process_time()
            assert await client.sync() == []
            return time.process_time() - started

    def sizes_around_a_sync(self):
        """The open database with its log, in MB: at its largest, and at the end."""
        path, sizes = self._chat.profile.database_path, []

        def size():
            return (path.stat().st_size + Path(f"{path}-wal").stat().st_size) / 1e6

        with ThreadPoolExecutor(1) as pool:
            syncing = pool.submit(asyncio.run, self._timed_sync())
            while not syncing.done():
                sizes.append(size())
                time.sleep(0.05)
            syncing.result()
        assert not outbox.lanes(self._chat.db)
        return max(sizes), size()

    def _deposited(self):
        query = "SELECT recipient, sender, from_enc, id, blob, sig FROM mail WHERE sender = ?"
        with closing(sqlite3.connect(self._relay_db, timeout=30)) as db:
            rows = db.execute(query, (self._invite.did,))
            return sum(len(msgspec.json.encode(Deposit(*row))) for row in rows)


class Crowds:
    def __init__(self, folder, relay):
        self._folder, self._relay = folder, relay

    @contextmanager
    def _crowd(self, size):
        with closing(data.new_profile(Path(mkdtemp(dir=self._folder)), "host", self._relay)) as chat:
            yield _Crowd(chat, self._relay, self._relay.db, size)

    def _post(self, size):
        with self._crowd(size) as crowd:
            crowd.join()
            crowd.say(crowd.members[0], "Kick-off moves to Friday.")
            return crowd.sync()[1] / 1000

    def _joins(self, size):
        with self._crowd(size) as crowd:
            return crowd.join()

    def post_bytes(self):
        title = "Bytes for one post, 200 members against 20"
        yield Figure(title, self._post(_MANY), self._post(_FEW), most=11, unit="kB")

    def joins(self):
        """The median of several rounds, in each of which both sizes get a new host."""
        rounds = [(*self._joins(_MANY), *self._joins(_FEW)) for _ in range(_ROUNDS)]
        seconds, size, few_seconds, _ = map(median, zip(*rounds, strict=True))
        yield Figure("200 joins that wait for the host, against 20", seconds, few_seconds, most=10)
        yield Figure("Bytes for those 200 joins", size / 1e6, most=20, unit="MB")

    def shrinking(self):
        with self._crowd(_MANY) as crowd:
            crowd.join()
            for member in crowd.members[:13]:
                crowd.say(member, "A long log. " * 5000)
            largest, last = crowd.sizes_around_a_sync()
        title = "The host's database once its outbox has emptied, against its largest"
        yield Figure(title, last, largest, most=0.1, unit="MB")
