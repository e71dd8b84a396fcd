"""Members, two rooms and a relay as real processes, killed at random behind a bad link."""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from muretai_tui.chat.session import Chat, Profile
from muretai_tui.store import unreadable
from tests.security.evidence import on_disk
from tests.shell import PROGRAM, Shell
from tests.soak.link import Link
from tests.soak.writer import SECRET, file_for
from tests.world import accept, eventually, messages

NAMES = ("ann", "bob", "cy")
ROOMS = {"hosted": "default", "sealed": "secret"}
_SECRETS = re.compile(rb"<[\w/ ]+> " + SECRET.encode())


class Mortal:
    """A process that is started again whenever it is killed. Its output is appended to two files."""

    def __init__(self, path, command, env=None):
        self.name = path.name
        self.out, self.err = path.with_suffix(".out"), path.with_suffix(".err")
        self._command, self._env = command, os.environ | (env or {})
        self.lives = 0
        self._start()

    def _start(self):
        self.lives += 1
        with self.out.open("ab") as out, self.err.open("ab") as err:
            root = Path(__file__).parents[2]
            self._popen = subprocess.Popen(
                self._command(self.lives), stdout=out, stderr=err, env=self._env, cwd=root
            )

    def kill(self):
        self._popen.kill()
        self._popen.wait()

    def kill_and_restart(self):
        assert self._popen.poll() is None, f"{self.name} ended by itself:\n{self.err.read_text()[-2000:]}"
        self.kill()
        self._start()


def _start_relay(folder, link):
    def command(_life):
        options = [
            "--port",
            str(link.relay_port or 0),
            "--db",
            str(folder / "relay.db"),
            "--origin",
            link.url,
        ]
        return [*PROGRAM, "relay", *options]

    relay = Mortal(folder / "relay", command)
    link.relay_port = int(eventually(lambda: re.search(r"127.0.0.1:(\d+)", relay.err.read_text()), 60)[1])
    return relay


def _introduce(shells, url):
    """The first hosts both rooms, and has a direct conversation with each of the others."""
    host, *guests = shells.values()
    for name, shell in shells.items():
        shell("init", "--name", name, "--relay", url)
    for room, room_type in ROOMS.items():
        host("room", "create", room, "--type", room_type, *(["--share-history"] if room == "hosted" else []))
    for guest in guests:
        links = [host("invite"), *(host("invite", "--room", room) for room in ROOMS)]
        with closing(Chat(Profile(home=guest.home))) as chat:
            for link in links:
                accept(chat, link)
        guest("sync")
    for shell in shells.values():
        shell("sync")


def _targets(name):
    return [*ROOMS, *(NAMES[1:] if name == NAMES[0] else NAMES[:1])]


def _returned(writer):
    return [line.split() for line in writer.out.read_text().splitlines()]


def _verbs(writers):
    return Counter(verb for writer in writers.values() for _, verb, _ in _returned(writer))


def _is_enough(done, turns):
    """What a writer gets done before it is killed depends on timing, so a short run may miss a verb."""
    return done.total() >= turns and {"send", "edit", "retract", "react"} <= set(done)


def _noted(lines, target, verb):
    return [turn for to, did, turn in lines if (to, did) == (target, verb)]


def _view(turn):
    assert turn.trust == "verified"
    reactions = {emoji: set(names) for emoji, names in turn.reactions.items()}
    return turn.id, turn.text, turn.current_text, turn.edited, turn.retracted, reactions


def _differences(chats, returned):
    """What keeps the promise from holding: every turn at every member, once, in its sender's order.

    It is amended alike everywhere, and a retracted text is on no one's disk.
    """
    held = {
        (name, target): messages(chat, target) for name, chat in chats.items() for target in _targets(name)
    }
    for name, chat in chats.items():
        for target in _targets(name):
            own = [turn for turn in held[name, target] if turn.author == chat.me]
            ids, noted = [turn.id for turn in own], _noted(returned[name], target, "send")
            if set(_noted(returned[name], target, "retract")) - {turn.id for turn in own if turn.retracted}:
                yield f"{name} lost a retraction in {target}"
            if set(_noted(returned[name], target, "edit")) - {
                it.id for it in own if it.edited or it.retracted
            }:
                yield f"{name} lost an edit in {target}"
            if [turn for turn in ids if turn in set(noted)] != noted:
                yield f"{name} lost or reordered its own turns to {target}"
            if stuck := Counter(turn.delivery for turn in own if turn.delivery in ("queued", "failed")):
                yield f"{name} has turns to {target} that did not leave: {stuck}"
            for place in [(other, target) for other in chats] if target in ROOMS else [(target, name)]:
                theirs = [_view(turn) for turn in held[place] if turn.author == chat.me]
                if theirs != list(map(_view, own)):
                    odd = [pair for pair in zip(theirs, map(_view, own), strict=False) if pair[0] != pair[1]]
                    yield f"{place[0]} has {len(theirs)} of {name}'s {len(own)} to {target}: {odd[:1]}"
    standing = {turn.text.encode() for turns in held.values() for turn in turns}
    for name, chat in chats.items():
        if kept := set(_SECRETS.findall(on_disk(chat.profile.folder, "*.db*"))) - standing:
            yield f"{name} still has retracted texts on disk: {kept}"


def _check_a_newcomer(folder, url, shells, host):
    """One who joins afterwards reads the same from the room's history, and can fetch its files."""
    shell = Shell(folder / "dee")
    shell("init", "--name", "dee", "--relay", url)
    shell("accept", shells[NAMES[0]]("invite", "--room", "hosted"))

    def as_known(chat):
        return sorted(messages(chat, "hosted"), key=lambda turn: turn.author)

    with closing(Chat(Profile(home=shell.home))) as chat:
        expected = list(map(_view, as_known(host)))
        eventually(lambda: shell.run("sync") and list(map(_view, as_known(chat))) == expected, 120)
        for turn in [turn for turn in as_known(chat) if turn.file][:20]:
            saved = shell("download", "hosted", turn.id, shell.home)
            assert Path(saved).read_bytes() == file_for(turn.content.caption)


def soak(folder, turns, seed, longest_stall, kill_seconds):
    dice, shells = random.Random(seed), {name: Shell(folder / name) for name in NAMES}
    with ExitStack() as held:
        link = held.enter_context(Link(seed, longest_stall))
        held.callback(link.shutdown)
        mortals = [_start_relay(folder, link)]
        held.callback(lambda: [mortal.kill() for mortal in mortals])
        _introduce(shells, link.url)
        writers = {}
        for name, shell in shells.items():

            def write(life, name=name):
                return [sys.executable, "-m", "tests.soak.writer", f"{seed}/{name}/{life}", *_targets(name)]

            writers[name] = Mortal(folder / f"{name}-send", write, shell.env)
            mortals += [
                writers[name],
                Mortal(folder / f"{name}-serve", lambda _: [*PROGRAM, "serve"], shell.env),
            ]

        link.fault_rate, victims, deadline = 0.1, [], time.monotonic() + 120 + turns
        while victims or not _is_enough(_verbs(writers), turns):
            assert time.monotonic() < deadline, f"the members got no further than {_verbs(writers)}"
            victims = victims or dice.sample(mortals, len(mortals))
            time.sleep(dice.uniform(0, 2 * kill_seconds))
            victims.pop().kill_and_restart()
        for writer in writers.values():
            writer.kill()
        link.fault_rate = 0

        returned = {name: _returned(writer) for name, writer in writers.items()}
        chats = {name: held.enter_context(closing(Chat(Profile(home=shells[name].home)))) for name in NAMES}
        deadline = time.monotonic() + 120 + turns / 5
        while differences := list(_differences(chats, returned)):
            assert time.monotonic() < deadline, "\n".join(differences)
            time.sleep(0.5 + turns / 1000)
        _check_a_newcomer(folder, link.url, shells, chats[NAMES[0]])
        for chat in chats.values():
            assert (chat.db.faults(), unreadable.latest(chat.db)) == ([], [])
        for mortal in mortals:
            assert "Traceback" not in mortal.err.read_text(), mortal.err.read_text()[-2000:]
        kills = {mortal.name: mortal.lives - 1 for mortal in mortals}
        return _verbs(writers), kills, dict(link.faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sent, kills, faults = soak(Path(folder), given.turns, given.seed, longest_stall=20, kill_seconds=1)
    print(f"Seed {given.seed}: every member has the same view after {sent.total()} commands: {dict(sent)}")
    print(f"{sum(kills.values())} kills: {kills}\n{sum(faults.values())} faults of the link: {faults}")


if __name__ == "__main__":
    main()
