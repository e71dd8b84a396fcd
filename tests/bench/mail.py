"""The figures of moving mail: catching up, re-emitting, sending from the shell, and a crowded relay."""

import asyncio
import os
import resource
import subprocess
import time
from contextlib import ExitStack, closing
from socket import create_connection
from statistics import median
from urllib.parse import urlsplit

from muretai_tui.chat.client import Client
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.wire import box, rpc
from muretai_tui.wire.deposit import listen_token, make_deposit
from muretai_tui.wire.invite import find_card, read_invite
from muretai_tui.wire.keys import Identity, new_id, signed_by
from muretai_tui.wire.roomtype import RoomType
from muretai_tui.wire.signed import sign, signing_payload
from tests.bench import data
from tests.bench.figure import Figure
from tests.bench.screen import floor_start
from tests.shell import PROGRAM

_BACKLOG, _MEMBERS, _LISTENERS, _ROUNDS = 10_000, 100, 2000, 11


def _timed(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


class Mail:
    def __init__(self, folder, relay, screens):
        self._folder, self._relay, self._screens = folder, relay, screens

    def _command(self, *arguments):
        env = os.environ | {"MURETAI_TUI_HOME": str(self._screens.home)}
        return _timed(
            lambda: subprocess.run([*PROGRAM, *arguments], env=env, check=True, capture_output=True)
        )

    def catch_up(self):
        room, pairs = self._screens.rooms[2], []
        for _ in range(3):
            deposits = [room.deposit() for _ in range(_BACKLOG)]
            self._relay.preload(deposits)
            pairs.append((self._command("sync"), _bare_cryptography(room.reader, deposits)))
        title = "`sync` of 10,000 room turns, against their cryptography"
        yield Figure(title, *map(median, zip(*pairs, strict=True)), most=1 / 0.4)

    def send(self):
        pairs = [(self._command("send", "room03", "hello"), floor_start()) for _ in range(_ROUNDS)]
        yield Figure("`send`, against the floor's start", *map(median, zip(*pairs, strict=True)), most=1)

    def re_emit(self):
        with closing(data.new_profile(self._folder / "host", "host", self._relay)) as chat:
            pairs = asyncio.run(self._re_emit(chat))
        title = "Re-emitting to 100 members, against 100 bare posts"
        yield Figure(title, *map(median, zip(*pairs, strict=True)), most=2)

    async def _re_emit(self, chat):
        key = rooms.create(chat, "crowd", RoomType())
        invite = read_invite(find_card(rooms.own_invite(chat, key, _MEMBERS)), time.time())
        members = [Identity.generate() for _ in range(_MEMBERS)]
        for number, member in enumerate(members):
            claim = rpc.Claim(invite.nonce, f"member{number}", member.enc_pub, self._relay.url)
            body = rpc.claim_request(sign(member, invite.did, rpc.CLAIM, time.time()), claim)
            self._relay.post(make_deposit(member, invite.did, invite.enc_pub, new_id(), body))
        client, pairs = Client(chat.profile), []
        await client.sync()
        for _ in range(_ROUNDS):
            writing.send(chat, key, "Kick-off moves to Friday.")
            await client.deliver(key)
            started = time.perf_counter()
            await client.sync()
            ours = time.perf_counter() - started
            copy = bytes(self._relay.latest_size(members[0].did))
            bare = [make_deposit(chat.identity, each.did, each.enc_pub, new_id(), copy) for each in members]
            pairs.append((ours, sum(_timed(self._relay.post, deposit) for deposit in bare)))
        await client.close()
        return pairs

    def crowd(self):
        resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
        alone, crowded = [], []
        for _ in range(3):
            alone += self._deliveries()
            with ExitStack() as others:
                for _ in range(_LISTENERS - 1):
                    others.enter_context(self._park(Identity.generate()))
                time.sleep(2)
                crowded += self._deliveries()
            time.sleep(2)
        yield Figure(
            "Delivery with 2,000 parked listeners against 1", median(crowded), median(alone), most=1.5
        )

    def _park(self, identity):
        url = self._relay.url
        connection = create_connection(("127.0.0.1", urlsplit(url).port), 30)
        token = listen_token(identity, url, time.time())
        request = f"GET /listen?did={identity.did}&epoch=1 HTTP/1.1\r\nHost: relay\r\n"
        connection.sendall(f"{request}Authorization: Bearer {token}\r\n\r\n".encode())
        return connection

    def _deliveries(self):
        sender = Identity.generate()
        for _ in range(100):
            reader = Identity.generate()
            deposit = make_deposit(sender, reader.did, reader.enc_pub, new_id(), bytes(1000))
            with self._park(reader) as connection:
                time.sleep(0.01)
                started = time.perf_counter()
                self._relay.post(deposit)
                assert connection.recv(1 << 16).startswith(b"HTTP/1.1 200")
                yield time.perf_counter() - started


def _bare_cryptography(reader, deposits):
    """Open each box and check two signatures, with all the parsing done beforehand."""
    checks = []
    for deposit in deposits:
        request = rpc.read_body(box.unseal(reader, deposit.from_enc, deposit.blob))
        records = request.fields, request.hints.group.author_proof
        checks.append([(record["from"], signing_payload(record), record["sig"]) for record in records])
    started = time.perf_counter()
    for deposit, (envelope, proof) in zip(deposits, checks, strict=True):
        assert (
            box.unseal(reader, deposit.from_enc, deposit.blob) and signed_by(*envelope) and signed_by(*proof)
        )
    return time.perf_counter() - started
