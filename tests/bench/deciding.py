"""The figures of asking and approving: with many past proposals, and from a key to the asker's exit."""

import asyncio
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from statistics import median

from muretai_tui.chat import waiting
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.proposals import answers
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.ui.proposals import countdown
from muretai_tui.wire.roomtype import RoomType
from tests.bench import data, ledger
from tests.bench.figure import Figure
from tests.bench.screen import floor_echo, open_app, settled
from tests.shell import PROGRAM, shell_of
from tests.world import accept, key_of, sync

_PEERS = ("ci", "eve", "finn", "gus")
_MOVES, _COMMANDS, _APPROVALS = 21, 11, 9
_UP, _F2, _ESCAPE = "\x1b[A", "\x1bOQ", "\x1b"


def _run(home, *arguments):
    """The moments at which a command started and exited. It must exit 0."""
    env, started = os.environ | {"MURETAI_TUI_HOME": str(home)}, time.perf_counter()
    done = subprocess.run([*PROGRAM, *arguments], env=env, capture_output=True, check=False)
    ended = time.perf_counter()
    assert done.returncode == 0, done.stderr
    return started, ended


def _timed(home, *arguments):
    started, ended = _run(home, *arguments)
    return ended - started


@contextmanager
def _serving(chat):
    with shell_of(chat).running("serve") as process:
        process.logged("Serving")
        yield


class Deciding:
    def __init__(self, folder, relay, finished):
        self._folder, self._relay, self._finished = folder, relay, finished
        self._homes = folder / "busy", folder / "fresh"

    def _people(self, stack, names):
        made = (data.new_profile(self._folder / name, name, self._relay) for name in names)
        return [stack.enter_context(closing(chat)) for chat in made]

    @cached_property
    def _cast(self):
        """The identity of the peer whose conversation is measured, and that of each home."""
        with ExitStack() as stack:
            peers = self._people(stack, _PEERS)
            sizes = zip(self._homes, (self._finished, 0), strict=True)
            return peers[0].identity, {home: ledger.fill(home, self._relay, peers, n) for home, n in sizes}

    def _figure(self, name, pairs):
        title = f"{name}: {self._finished:,} finished proposals against none"
        return Figure(title, *map(median, zip(*pairs, strict=True)), most=1.5)

    def _in_both_apps(self, measure):
        _, users = self._cast
        with ExitStack() as stack:
            apps = [settled(stack.enter_context(open_app(home))) for home in users]
            return list(zip(*map(measure, apps, users.values()), strict=True))

    def arrival(self):
        yield self._figure("A new proposal", self._in_both_apps(self._arrivals))

    def _arrivals(self, app, user):
        peer, _ = self._cast
        for number in range(_MOVES):
            word = f"new{number:03}"
            deposit, posted = ledger.ask_deposit(peer, user, f"Release {word}"), time.perf_counter()
            self._relay.post(deposit)
            yield app.wait_for(word) - posted
            app.rest(0.3)

    def waiting(self):
        yield self._figure("Opening Waiting", self._in_both_apps(self._openings))

    def _openings(self, app, _):
        for _ in range(_MOVES):
            seconds = app.time(_F2, "open001")  # Too old to be in the timeline's view.
            app.rest(0.3)
            app.press(_ESCAPE)
            app.rest(0.4)
            yield seconds

    def ask(self):
        peer, users = self._cast
        yield self._figure("`ask`, approved at once", asyncio.run(self._asks(peer, users)))

    async def _asks(self, peer, homes):
        async def ask(home):
            arguments = "ask", peer.did, "Ship it?", "--timeout", "30s"
            asking = asyncio.create_task(asyncio.to_thread(_timed, home, *arguments))
            found = await approver.wait_for(lambda: waiting.decisions(approver.chat), 30)
            approver.write(answers.answer, found[0].subject.next)
            return await asking

        async with Client(Profile(home=self._folder / _PEERS[0])) as approver, approver.running():
            return [[await ask(home) for home in homes] for _ in range(_COMMANDS)]

    def answer(self):
        peer, users = self._cast

        def answer(home):
            with closing(Chat(Profile(home=home))) as chat, chat.db.transaction():
                asked = ledger.Pair(chat, peer, self._relay).add_open("Roll back?")
            return _timed(home, "answer", asked, "approve")

        yield self._figure("`answer`", [[answer(home) for home in users] for _ in range(_COMMANDS)])

    def approval(self):
        limit = floor_echo()

        def figure(where, asker, approver, key, target):
            times = _approvals(asker, approver, key, target)
            return Figure(f"Approval to `ask`'s exit, {where}, against a floor echo", times, limit, most=30)

        with ExitStack() as stack:
            asker, approver, host = self._people(stack, ("asker", "approver", "hoster"))
            ledger.befriend(approver, asker)
            room = rooms.create(host, "ops", RoomType())
            for member in (asker, approver):
                accept(member, rooms.own_invite(host, room))
            assert [sync(chat) for chat in (asker, approver, host, asker, approver)] == [[]] * 5
            direct = asker, approver, key_of(approver, asker.me), approver.me
            yield figure("one-to-one", *direct)
            with _serving(host):
                yield figure("in a room", asker, approver, key_of(approver, "ops"), "ops")
            with _serving(asker):
                yield figure("while `serve` listens", *direct)


def _approvals(asker, approver, key, target):
    """The median time from the end of the countdown, taken to start at the key press, to the exit."""
    conversations.mark_opened(approver, key)
    times = []
    with settled(open_app(approver.profile.home)) as app, ThreadPoolExecutor(1) as pool:
        for number in range(_APPROVALS):
            word = f"ship{time.monotonic_ns()}"
            arguments = "ask", target, word, "--for", approver.me, "--timeout", "30s"
            asking = pool.submit(_run, asker.profile.home, *arguments)
            app.wait_for(word, 30)
            app.rest(0.3 + 0.25 * number / _APPROVALS)  # Or each would meet a process's tick at one phase.
            app.press(_UP)
            app.rest(0.3)
            pressed = app.press("a")
            while not asking.done():  # An app whose output is not read stands still.
                app.rest(0.1)
            times.append(asking.result()[1] - pressed - countdown.SECONDS)
            app.rest(0.2)
    return median(times)
