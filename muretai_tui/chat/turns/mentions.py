"""Finding `@name` in a text."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice

from muretai_tui.chat.conversations.names import suffix_of
from muretai_tui.chat.session import Chat
from muretai_tui.wire.group import Member

ALL = "all"  # The name, and in a span the DID, that stands for every member.

_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`", re.DOTALL)
_MOST_SIGNS = 1000  # Each is tried against every name, and the text may be anyone's.
_NAME_GOES_ON = re.compile(r"[\w~]|[-.@]\w")


def _unspaced(char: str) -> bool:
    """Whether the character is wide, as in Chinese, Japanese and Korean, where no space need end a word."""
    return unicodedata.east_asian_width(char) == "W"


def can_start_a_mention(text: str, at: int) -> bool:
    """Whether the sign at this place starts a word, unlike one in an address."""
    before = text[at - 1] if at else " "
    return _unspaced(before) or not (before.isalnum() or before in "_/@")


def mention_spans(text: str, members: Iterable[Member]) -> list[tuple[int, int, str]]:
    """Where each mention starts and ends, and whom it names. A name that two share mentions both.

    A member who is called "all" is mentioned only by their suffix or their DID.
    """
    if "@" not in text:
        return []
    owners = defaultdict(set)
    for member in members:
        for name in (member.name, member.name.removesuffix(suffix_of(member.did)), member.did):
            if name.casefold() != ALL:
                owners[name].add(member.did)
    owners[ALL].add(ALL)
    by_initial = defaultdict(list)
    for name in sorted(filter(None, owners), key=len, reverse=True):
        by_initial[name[0].casefold()].append(name)
    prose = _CODE.sub(lambda code: " " * len(code[0]), text)
    spans = []
    for sign in islice(re.finditer("@", prose), _MOST_SIGNS):
        start = sign.start()
        if not can_start_a_mention(prose, start):
            continue
        names = by_initial[prose[start + 1 : start + 2].casefold()]
        fitting = [name for name in names if _stands_at(prose, start + 1, name)]
        longest = [name for name in fitting if len(name) == len(fitting[0])]
        for did in sorted({did for name in longest for did in owners[name]}):
            spans.append((start, start + 1 + len(longest[0]), did))
    return spans


def mentions_all(text: str) -> bool:
    return any(did == ALL for _, _, did in mention_spans(text, ()))


def mentions_of_user(chat: Chat, text: str) -> list[tuple[int, int, str]]:
    """Only the name in our own config counts: a host could give ours to someone else, or theirs to us."""
    user = Member(chat.me, chat.config.name + suffix_of(chat.me), "member")
    return [span for span in mention_spans(text, [user]) if span[2] != ALL]


def _stands_at(text: str, start: int, name: str) -> bool:
    end = start + len(name)
    if text[start:end].casefold() != name.casefold():
        return False
    return not _NAME_GOES_ON.match(text, end) or _unspaced(text[end])
