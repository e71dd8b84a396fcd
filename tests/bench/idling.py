"""What a host of many rooms costs while nothing is said. Each room has a long poll of its own."""

import time
from contextlib import ExitStack, closing

from muretai_tui.chat.rooms import rooms
from muretai_tui.wire.limits import LISTEN_SECONDS
from muretai_tui.wire.roomtype import RoomType
from tests.bench import data
from tests.bench.figure import Figure
from tests.bench.terminal import Terminal
from tests.shell import PROGRAM

_MANY, _FEW = 500, 50
_SETTLING_SECONDS = 4
_SECONDS = 2 * LISTEN_SECONDS  # The polls end together, so only whole periods give a true share.


class Idling:
    def __init__(self, folder, relay):
        self._folder, self._relay = folder, relay

    def _home(self, count):
        home = self._folder / f"hosting-{count}"
        with closing(data.new_profile(home, "host", self._relay)) as chat, chat.db.transaction():
            for number in range(count):
                rooms.create(chat, f"room{number:03}", RoomType())
        return home

    def _serve(self, running, count):
        host = running.enter_context(
            Terminal([*PROGRAM, "serve"], {"MURETAI_TUI_HOME": str(self._home(count))})
        )
        host.wait_for(lambda output: output.count(b"Listening as") > count)
        return host

    def idle_rooms(self):
        with ExitStack() as running:
            hosts = [self._serve(running, count) for count in (_MANY, _FEW)]
            for host in hosts:
                host.rest(_SETTLING_SECONDS)
                host.output.clear()
            before = [host.cpu_seconds() for host in hosts]
            time.sleep(_SECONDS)
            many, few = (host.cpu_seconds() - used for host, used in zip(hosts, before, strict=True))
            for host in hosts:  # One that had ended, or lost its relay, would look cheap.
                host.rest(0.1)
                assert not host.output, host.output[-2000:]
        yield Figure(f"`serve` idle with {_MANY} hosted rooms: processor time", many, _SECONDS, most=0.06)
        yield Figure(f"`serve` idle with {_MANY} hosted rooms, against {_FEW}", many, few, most=_MANY / _FEW)
