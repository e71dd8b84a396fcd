"""The figures of a profile that has grown: a long history, a deep thread, and many conversations."""

from contextlib import closing
from functools import cached_property
from statistics import median

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.inbox.handler import Inbox
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.node.handler import Mail
from muretai_tui.store import conversations as stored
from tests.bench import commands, data, ledger
from tests.bench.figure import Figure
from tests.bench.screen import floor_echo, floor_start, open_app, settled, time_to_type
from tests.world import identity_of

_STARTS, _ROUNDS, _MOVES, _DEPTH, _WIDE = 31, 7, 30, 2000, 160
_UP, _CTRL_END, _ESCAPE, _SEARCH = "\x1b[A", "\x1b[1;5F", "\x1b", "\x06"
_ABSENT = "quokka"


def _paste(text):
    return f"\x1b[200~{text}\x1b[201~"


def _medians(rows):
    return [median(column) for column in zip(*rows, strict=True)]


class Growth:
    def __init__(self, folder, relay, screens, turns, proposals):
        """`screens` gives the profile with `turns` turns. The longest here has ten times as many."""
        self._folder, self._relay, self._screens = folder, relay, screens
        self._turns, self._proposals = turns, proposals

    @cached_property
    def _longest(self):
        """Its home, and the word with which its open conversation ends."""
        home = self._folder / "longest"
        rooms = data.history(home, self._relay, 10 * self._turns)
        peer = data.new_profile(self._folder / "robot", "robot", self._relay)
        with closing(peer), closing(Chat(Profile(home=home))) as chat:
            ledger.befriend(peer, chat)
            pair = ledger.Pair(chat, peer.identity, self._relay)
            with chat.db.transaction():
                for number in range(self._proposals):
                    pair.add_finished(number)
                Inbox(chat).before_commit(self._relay.url)
                conversations.mark_all_read(chat)
                conversations.mark_opened(chat, conversations.find(chat, rooms[0].name).key)
        return home, rooms[0].last_word

    def long_start(self):
        short = self._folder / "short"
        apps = self._longest, (short, data.history(short, self._relay, 1000)[0].last_word)
        long, brief, floor = _medians(
            [*(time_to_type(open_app(home), word) for home, word in apps), floor_start()]
            for _ in range(_STARTS)
        )
        title = f"Start with {10 * self._turns:,} turns and {self._proposals:,} finished proposals"
        yield Figure(f"{title}, against the floor", long, floor, most=1.5)
        yield Figure("The same, against 1,000 turns", long, brief, most=1.1)

    def long_search(self):
        home, _ = self._longest
        # The second author wrote none of the many turns that hold this word.
        searches = [_ABSENT], [_ABSENT, "--from", "ada"], ["budget", "--from", "me"]
        assert not any(commands.output(home, "search", *each) for each in searches)
        plain, *narrowed = _medians(
            [commands.processor_time(home, "search", *each) for each in searches] for _ in range(_ROUNDS)
        )
        title = f"A search of {10 * self._turns:,} turns that finds nothing: with `--from` against without"
        yield Figure(title, max(narrowed), plain, most=1)
        least = floor_echo()
        with settled(open_app(home)) as app:
            app.time(_SEARCH, "Type to search")
            app.time(_paste(_ABSENT), "Nothing found")
            # Each letter makes a query that finds nothing, and comes long before the last one could end.
            echoes = [app.echo() for _ in range(20)]
            app.rest(2)
            burst, alone = _medians((_searching(app, 10), _searching(app, 1)) for _ in range(3))
        yield Figure("Key echo during that search, against a floor echo", median(echoes), least, most=2)
        yield Figure("Ten such queries, a few milliseconds apart, against one", burst, alone, most=2)

    def backup(self):
        def memory(home):
            target = self._folder / "backup.zip"
            most = commands.peak_memory(home, "backup", str(target))
            target.unlink()
            return most

        title = f"Memory of `backup`, {10 * self._turns:,} turns against {self._turns:,}"
        yield Figure(title, memory(self._longest[0]), memory(self._screens().home), most=1.2, unit="MiB")

    def deep_thread(self):
        home = self._folder / "deep"
        room = data.history(home, self._relay, 1000)[0]
        with closing(Chat(Profile(home=home))) as chat, chat.db.transaction():
            for _ in range(_DEPTH):
                Inbox(chat).receive(Mail(*room.turn(answers=True), relay=self._relay.url))
            conversations.mark_all_read(chat)
        for where, columns in (("over the conversation", 120), ("beside it", _WIDE)):
            shut, opened = [], []
            with settled(open_app(home, columns)) as app:
                for _ in range(3):
                    shut += self._replies(app, room)
                    for keys in (_UP, "t", _CTRL_END):
                        app.press(keys)
                        app.rest(1)
                        assert keys != "t" or b"hread" in app.output
                    opened += self._replies(app, room)
                    app.press(_ESCAPE)
                    app.rest(0.7)
            title = f"A reply to an open thread {_DEPTH:,} deep, {where}, against none open"
            yield Figure(title, median(opened), median(shut), most=1.5)

    def _replies(self, app, room):
        for _ in range(_MOVES // 3):
            deposit, before = room.deposit(answers=True), app.cpu_seconds()
            self._relay.post(deposit)
            app.wait_for(room.last_word, 10)
            app.rest(0.3)
            yield app.cpu_seconds() - before

    def listing(self):
        homes = [self._with_conversations(count) for count in (500, 50)]
        times = _medians(
            [commands.processor_time(home, "list", "--json") for home in homes] for _ in range(11)
        )
        yield Figure("`list --json`, 500 conversations against 50", *times, most=2)

    def _with_conversations(self, count):
        """Four in five are rooms of five members. The rest are contacts."""
        home = self._folder / f"talks{count}"
        with closing(data.new_profile(home, "me", self._relay)) as chat, chat.db.transaction():
            for room in data.join_rooms(chat, self._relay, count * 4 // 5):
                Inbox(chat).receive(Mail(*room.turn(), relay=self._relay.url))
            for name in (f"contact{number}" for number in range(count // 5)):
                row = contacts.add_direct(chat, identity_of(name).did, self._relay.url, "active")
                stored.update(chat.db, row.key, name=name)
            assert len(conversations.listing(chat)) == count
        return home


def _searching(app, queries):
    """The processor time that the app spends on so many queries, typed one straight after another."""
    before = app.cpu_seconds()
    for _ in range(queries):
        app.press("x")
        app.rest(0.01)
    app.rest(3)
    return app.cpu_seconds() - before
