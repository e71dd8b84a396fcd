"""A conversation's threads, and what is unread in each."""

from collections.abc import Container

import msgspec

from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.store import threads
from muretai_tui.store.threads import Link

REPLIES_READ = 2000
MOST_LISTED = 200


class Thread(msgspec.Struct, frozen=True):
    root: Turn
    latest: Turn
    replies: int
    unread: tuple[int, ...]  # Their seqs, oldest first.
    mentioned: bool  # In one that is unread.


def listing(chat: Chat, key: int, read_place: float, seen: Container[int] = ()) -> list[Thread]:
    """The threads of the latest replies: those that mention the user, then the unread, then the latest.

    A turn is unread if it is news, stands after `read_place`, and is not among `seen`.
    """

    def unread(links: list[Link]) -> list[Link]:
        return [link for link in links if link.news and link.place > read_place and link.seq not in seen]

    def urgency(root: int) -> tuple[bool, bool, float]:
        new = unread(trees[root])
        return any(link.mentioned for link in new), bool(new), trees[root][-1].place

    trees = _trees(chat, key)
    roots = sorted(trees, key=urgency, reverse=True)[:MOST_LISTED]
    turns = {turn.seq: turn for turn in history.some(chat, {*roots, *(trees[it][-1].seq for it in roots)})}
    return [
        Thread(
            root=turns[root],
            latest=turns[trees[root][-1].seq],
            replies=len(trees[root]) - 1,
            unread=tuple(link.seq for link in unread(trees[root])),
            mentioned=urgency(root)[0],
        )
        for root in roots
        if root in turns and trees[root][-1].seq in turns  # Another process may have just deleted them.
    ]


def _trees(chat: Chat, key: int) -> dict[int, list[Link]]:
    """Each thread's turns in their order, by the seq of its root."""
    links = {link.seq: link for link in threads.latest_replies(chat.db, key, REPLIES_READ)}
    found = list(links.values())
    while missing := {link.parent for link in found if link.parent and link.parent not in links}:
        found = threads.some(chat.db, missing)
        links |= {link.seq: link for link in found}
    root_of: dict[int, int] = {}
    trees: dict[int, list[Link]] = {}
    for link in sorted(links.values(), key=lambda link: link.place):
        trees.setdefault(_root(link.seq, links, root_of), []).append(link)
    # A proposal that has only its steps under it is no discussion.
    return {
        root: tree for root, tree in trees.items() if any(it.seq != root and not it.proposal for it in tree)
    }


def _root(seq: int, links: dict[int, Link], root_of: dict[int, int]) -> int:
    """Climbs to a turn's root, and notes it for each turn on the way. In a ring, it stops where it began."""
    climbed = {seq}
    while seq not in root_of and (parent := links[seq].parent) in links and parent not in climbed:
        seq = parent or seq
        climbed.add(seq)
    root = root_of.get(seq, seq)
    root_of |= dict.fromkeys(climbed, root)
    return root
