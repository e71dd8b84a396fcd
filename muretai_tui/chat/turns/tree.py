"""The shape of one thread. It follows the log of changes, so that a new reply is all that has to be read."""

from collections.abc import Iterator
from operator import attrgetter

from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.stored import is_own
from muretai_tui.store import changes, threads
from muretai_tui.store.threads import Link


class Tree:
    """The thread of the turn `seq`, as links. Turns that answer one another in a ring appear once."""

    def __init__(self, chat: Chat, key: int, seq: int) -> None:
        self._chat, self._db, self._key, self._seq = chat, chat.db, key, seq
        self._serial = changes.latest(chat.db)
        self.order: list[Link] = []  # Depth first. It is empty once the turn `seq` has been discarded.
        self.depths: list[int] = []
        self.positions: dict[int, int] = {}  # In `order`, by seq.
        self._read()

    def catch_up(self) -> None:
        latest = changes.latest(self._db)
        moved = changes.turns_moved(self._db, self._key, self._serial, latest)
        added = {seq for kind, seq in moved if kind == "added"}
        is_cut = any(kind == "removed" and seq in self.positions for kind, seq in moved)
        if is_cut or any(kind == "replaced" for kind, _ in moved) or self._were_awaited(added):
            self._read()
        else:
            for link in sorted(threads.some(self._db, added), key=attrgetter("seq")):
                self._add(link)
        self._serial = latest

    def latest_first(self, *, own: bool) -> Iterator[int]:
        """The seqs of the user's own turns, or of the others'."""
        links = sorted(self.order, key=attrgetter("place"), reverse=True)
        return (link.seq for link in links if is_own(self._chat, link.author, link.trust) == own)

    def _were_awaited(self, added: set[int]) -> bool:
        """Whether any of these new turns came after a reply to it."""
        replies = threads.replies_to(self._db, added)
        return any(reply.seq not in added or reply.seq < (reply.parent or 0) for reply in replies)

    def _add(self, link: Link) -> None:
        if link.parent not in self.positions or link.seq in self.positions:
            return
        at = self.positions[link.parent] + 1
        depth = self.depths[at - 1] + 1
        while at < len(self.order) and (self.depths[at], link.place) > (depth, self.order[at].place):
            at += 1
        self.order.insert(at, link)
        self.depths.insert(at, depth)
        self.positions.update({each.seq: place for place, each in enumerate(self.order[at:], at)})

    def _read(self) -> None:
        root = self._root()
        replies: dict[int | None, list[Link]] = {}
        level = [root] if root else []
        while root and level:
            found = threads.replies_to(self._db, {link.seq for link in level})
            level = [link for link in found if link.seq != root.seq]
            for link in sorted(level, key=attrgetter("place")):
                replies.setdefault(link.parent, []).append(link)
        self.order, self.depths = [], []
        ahead = [(0, root)] if root else []
        while ahead:
            depth, link = ahead.pop()
            self.order.append(link)
            self.depths.append(depth)
            ahead += [(depth + 1, reply) for reply in reversed(replies.get(link.seq, ()))]
        self.positions = {link.seq: place for place, link in enumerate(self.order)}

    def _root(self) -> Link | None:
        root, climbed = None, set()
        seq: int | None = self._seq
        while seq and seq not in climbed and (found := threads.some(self._db, [seq])):
            climbed.add(seq)
            root = found[0]
            seq = root.parent
        return root
