"""The figures that a person sees, taken from the real app on a pseudo-terminal."""

import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from muretai_tui.chat.rooms import rooms as hosting
from muretai_tui.wire.roomtype import RoomType
from tests.bench import data
from tests.bench.figure import Figure
from tests.bench.terminal import COLUMNS, Terminal
from tests.shell import PROGRAM
from tests.world import accept, sync

_STARTS, _KEYS, _MOVES = 31, 200, 30
_PAGES, _PAGING_ROUNDS = 15, 8  # The small history has few pages, so each round starts the apps anew.
_BACKLOG, _BACKLOGS, _IDLE_SECONDS = 10_000, 5, 60
_ALT_UP, _ALT_DOWN, _PAGE_UP, _ESCAPE = "\x1b[1;3A", "\x1b[1;3B", "\x1b[5~", "\x1b"


def _p95(times):
    return quantiles(times, n=20)[-1]


def _floor():
    return Terminal([sys.executable, str(Path(__file__).with_name("floor.py"))])


def open_app(home, columns=COLUMNS):
    return Terminal(PROGRAM, {"MURETAI_TUI_HOME": str(home)}, columns)


def settled(terminal, marker="online"):
    terminal.wait_for(marker)
    terminal.rest(1.5)
    return terminal


def floor_echo():
    with settled(_floor(), "the-floor") as floor:
        return median(floor.echo() for _ in range(_KEYS // 4))


def time_to_type(terminal, marker):
    """Until the screen is drawn and a first key has shown on it."""
    with terminal:
        terminal.wait_for(marker)
        terminal.press("ж")
        seconds = terminal.wait_for("ж") - terminal.started
        terminal.clear_line()
        return seconds


def floor_start():
    return time_to_type(_floor(), "the-floor")


class Screens:
    def __init__(self, folder, relay, turns):
        self._folder, self._relay, self._turns = folder, relay, turns
        self.home = folder / "large"
        self.rooms = data.history(self.home, relay, turns)

    def start(self):
        marker = self.rooms[0].last_word
        pairs = [(time_to_type(open_app(self.home), marker), floor_start()) for _ in range(_STARTS)]
        yield Figure("Start to a usable conversation", *map(median, zip(*pairs, strict=True)), most=1.5)

    def echo(self):
        with settled(_floor(), "the-floor") as floor, settled(open_app(self.home)) as app:
            ours, least = zip(*((app.echo(), floor.echo()) for _ in range(_KEYS)), strict=True)
            app.clear_line()
            yield Figure("Key echo, median", median(ours), median(least), most=1.5)
            yield Figure("Key echo, p95", _p95(ours), _p95(least), most=1.5)
            yield Figure("Memory", app.memory(), floor.memory(), most=2, unit="MiB")

    def backlog(self):
        """Memory is the median of three apps, since the allocator keeps a few MiB at some moments."""
        busy = []
        with settled(_floor(), "the-floor") as floor:
            least = [floor.echo() for _ in range(_KEYS)]
            first, *_, last = map(median, zip(*(self._backlogs(busy) for _ in range(3)), strict=True))
            yield Figure("Key echo during a backlog, median", median(busy), median(least), most=2)
            yield Figure("Key echo during a backlog, p95", _p95(busy), _p95(least), most=2)
            yield Figure("Memory after 50,000 arrivals", last, floor.memory(), most=2, unit="MiB")
            yield Figure("The same, against after 10,000", last, first, most=1.05, unit="MiB")

    def _backlogs(self, echoes):
        """A new app's memory after each. The echoes of keys typed meanwhile are added to `echoes`."""
        room, memory = self.rooms[0], []
        with settled(open_app(self.home)) as app:
            for _ in range(_BACKLOGS):
                self._relay.preload([room.deposit() for _ in range(_BACKLOG)])
                while self._relay.waiting(room):
                    echoes.append(app.echo())
                app.clear_line()
                app.rest(1)
                memory.append(app.memory())
        return memory

    def scale(self):
        small = self._folder / "small"
        small_rooms = data.history(small, self._relay, 1000)
        for name, measure, rounds in (
            ("Switching conversation", self._switch, 1),
            ("A new turn", self._new_turn, 1),
            ("Paging up", self._page_up, _PAGING_ROUNDS),
        ):
            pairs = []
            for _ in range(rounds):
                with settled(open_app(self.home)) as many, settled(open_app(small)) as few:
                    pairs += zip(measure(many, self.rooms), measure(few, small_rooms), strict=True)
            title = f"{name}: {self._turns:,} turns against 1,000"
            yield Figure(title, *map(median, zip(*pairs, strict=True)), most=1.2)

    def _switch(self, app, rooms):
        for key, room in [(_ALT_DOWN, rooms[1]), (_ALT_UP, rooms[0])] * _MOVES:
            yield app.time(key, room.last_word)
            app.rest(0.15)

    def _new_turn(self, app, rooms):
        for _ in range(_MOVES):
            deposit, posted = rooms[0].deposit(), time.perf_counter()
            self._relay.post(deposit)
            yield app.wait_for(rooms[0].last_word) - posted
            app.rest(0.3)

    def _page_up(self, app, rooms):
        room = rooms[0]
        app.time(_PAGE_UP, room.numbers_in)
        for _ in range(_PAGES):
            app.rest(0.15)
            top = min(room.numbers_in(app.output))
            yield app.time(_PAGE_UP, lambda output, top=top: min(room.numbers_in(output), default=top) < top)

    def search(self):
        limit = floor_echo()
        with settled(open_app(self.home)) as app:
            for name, query in (("a rare word", data.RARE), ("two CJK characters", data.RARE_CJK)):
                times = []
                for _ in range(_MOVES):
                    app.time("\x06", "Type to search")
                    app.rest(0.3)
                    times.append(app.time(f"\x1b[200~{query}\x1b[201~", data.FOUND))
                    app.press(_ESCAPE)
                    app.rest(0.5)
                yield Figure(f"Search for {name}, against a floor echo", median(times), limit, most=10)

    def round_trip(self):
        homes = [self._folder / name for name in ("ann", "bob")]
        ann, bob = (data.new_profile(home, home.name, self._relay) for home in homes)
        with closing(ann), closing(bob):
            accept(bob, hosting.own_invite(ann, hosting.create(ann, "launch", RoomType())))
            assert [sync(chat) for chat in (bob, ann, bob)] == [[]] * 3
        limit, times = floor_echo(), []
        with settled(open_app(homes[0])) as sender, settled(open_app(homes[1])) as reader:
            for number in range(_MOVES):
                sender.time(word := f"ping{number:03}", word)
                sender.rest(0.3)
                reader.rest(0.05)
                pressed = sender.press("\r")
                times.append(reader.wait_for(word) - pressed)
                sender.rest(0.3)
        yield Figure("Enter to another's screen, against a floor echo", median(times), limit, most=10)

    def idle(self):
        with settled(open_app(self.home)) as app:
            app.output.clear()
            before = app.cpu_seconds()
            app.rest(_IDLE_SECONDS)
            yield Figure(
                "Idle for a minute: processor time", app.cpu_seconds() - before, _IDLE_SECONDS, 0.005
            )
            yield Figure("Idle for a minute: written to the screen", len(app.output), None, 0, unit="bytes")

    def weechat(self):
        if shutil.which("weechat"):
            command = ["weechat", "--dir", str(self._folder / "weechat"), "--no-connect"]
            starts = [time_to_type(Terminal(command), "WeeChat") for _ in range(_STARTS)]
            yield Figure("WeeChat, with no history: start", median(starts))
            with settled(Terminal(command), "WeeChat") as weechat:
                yield Figure("WeeChat: key echo, median", median(weechat.echo() for _ in range(_KEYS // 4)))
                yield Figure("WeeChat: memory", weechat.memory(), unit="MiB")
