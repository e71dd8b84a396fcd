"""What to call people. A name is only a claim, so one that could be mistaken gets a piece of its DID."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold, short_did
from muretai_tui.store import checked, conversations, known_names
from muretai_tui.wire.group import Member

# Letters of other scripts, and digits, that are drawn like a Latin letter.
_ALIKE = str.maketrans(
    "аеорсухѕіјԁԛԝһкмтнвгпьӏүοαικνρτυχεβγηωϲϳɑɡıɩոսօց01i|",
    "aeopcyxsljdqwhkmthbrnblyoalkvptuxebynwcjagllnuogolll",
)
_ALIKE_CAPITALS = str.maketrans("ΗΝΜΖΥ", "HNMZY")
_BLANK_LETTERS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0"))
# The sign of a checked key, and what is drawn like it.
_KEYS = {ord(key): f"<U+{ord(key):04X}>" for key in "🔑🗝🔐⚿⚷"}


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """A reduced form of a name, which is the same for names that a reader could take for one another."""
    folded = fold(name.translate(_ALIKE_CAPITALS)).translate(_BLANK_LETTERS).translate(_ALIKE)
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LNS").replace("rn", "m")


def suffix_of(did: str) -> str:
    return "~" + did[-8:]


def without_keys(text: str) -> str:
    """The text with a stand-in for anything that could pass for the sign of a checked key."""
    return text if text.isascii() else text.translate(_KEYS)


def without_signs(text: str) -> str:
    """As `without_keys`, and also for the sign's ASCII form, which in most text is harmless."""
    outline = "".join("|" if _is_a_bracket(char) else "." for char in text)
    for piece in reversed(list(re.finditer(r"(?<=\|)\.+(?=\|)", outline))):
        if skeleton(text[piece.start() : piece.end()]) == "key":
            text = f"{text[: piece.start()]}?{text[piece.end() :]}"
    return without_keys(text)


def _is_a_bracket(char: str) -> bool:
    return unicodedata.category(char) in ("Ps", "Pe") or char == "|" or "⎛" <= char <= "⎭"


@lru_cache(maxsize=4096)
def _label(name: str, did: str, *, contested: bool) -> str:
    if not skeleton(name):
        return short_did(did)
    if (harmless := without_signs(name)) != name:
        name, contested = harmless, True
    plain = unicodedata.normalize("NFKC", name)
    imitates_a_did = any(mark in plain for mark in ("~", "∼", "˜", "...", "did:"))
    return name.removesuffix(suffix_of(did)) + suffix_of(did) if contested or imitates_a_did else name


def _revision(chat: Chat) -> tuple[int, str]:
    return conversations.names_revision(chat.db), chat.config.name


def titles(chat: Chat) -> dict[int, str]:
    """Each conversation's name, by key."""

    def derive() -> dict[int, str]:
        rows = conversations.every(chat.db)
        alike = defaultdict(list)
        for row in rows:
            alike[row.kind, skeleton(row.alias or row.name)].append(row)

        def title(row: conversations.ConversationRow) -> str:
            name = row.alias or row.name
            namesakes = alike[row.kind, skeleton(name)]
            # A stranger or a closed conversation does not cost a live one its plain name.
            rivals = [other for other in namesakes if other.live or other.status == row.status]
            like_mine = row.kind == "direct" and skeleton(name) == skeleton(chat.config.name)
            return _label(name, row.peer or row.id, contested=len(rivals) > 1 or like_mine)

        return {row.key: title(row) for row in rows}

    return chat.derived("titles", _revision(chat), derive)


class Names(dict[str, str]):
    """The name of any DID, as one conversation shows it."""

    checked: frozenset[str] = frozenset()  # The keys that the user has checked.

    def __missing__(self, did: str) -> str:
        return short_did(did)


def checked_keys(chat: Chat) -> frozenset[str]:
    return chat.derived("checked", conversations.names_revision(chat.db), lambda: checked.everyone(chat.db))


def in_conversation(chat: Chat, key: int) -> Names:
    return chat.derived(("names", key), _revision(chat), lambda: _derive(chat, chat.row(key)))


class _Contacts(NamedTuple):
    titles: dict[str, str]  # Of those who have a name, by DID.
    holders: dict[str, set[str]]  # For each skeleton, who has a claim to it: contacts, and the user.


def _contacts(chat: Chat) -> _Contacts:
    def derive() -> _Contacts:
        title = titles(chat)
        found = _Contacts({}, {skeleton(chat.config.name): {chat.me}})
        for row in conversations.every(chat.db):
            if row.kind == "direct" and row.status == "active" and (name := row.alias or row.name):
                found.titles[row.id] = title[row.key]
                found.holders.setdefault(skeleton(name), set()).add(row.id)
        return found

    return chat.derived("contacts", _revision(chat), derive)


def _in_room(chat: Chat, key: int, people: dict[str, str]) -> dict[str, str]:
    """These names by DID, each with a piece of its DID if anyone else has a claim to it in this room."""
    everywhere, here = _contacts(chat).holders, defaultdict(set)
    for did, name in conversations.past_names(chat.db, key):
        here[skeleton(name)].add(did)

    def label(did: str, name: str) -> str:
        holders = here[skeleton(name)].union(everywhere.get(skeleton(name), ()))
        return _label(name, did, contested=not holders <= {did})

    return {did: label(did, name) for did, name in people.items()}


def newcomer(chat: Chat, key: int, did: str, name: str) -> str:
    """The name of someone who is not on the roster yet."""
    return _in_room(chat, key, {did: name})[did]


def among(roster: Sequence[Member]) -> list[Member]:
    """A hosted room's members, for a profile that gets no roster from it and so knows no earlier names."""
    alike = Counter(skeleton(member.name) for member in roster)
    return [
        Member(each.did, _label(each.name, each.did, contested=alike[skeleton(each.name)] > 1), each.role)
        for each in roster
    ]


def apart_from_others(chat: Chat, did: str, name: str) -> str:
    """A name that someone changes to, with a piece of their DID if it is or was anyone else's.

    Whoever had it first thus keeps it plain, on the screen and as a target.
    """
    taken = map(skeleton, [chat.config.name, *known_names.held_by_others(chat.db, did)])
    return name + suffix_of(did) if skeleton(name) in taken else name


def renamed_in_words(did: str, called: str, was: str, now: str) -> str:
    """The report of a new name. It starts with the old name if the one shown is already the new one."""
    new = _label(now, did, contested=False)
    return f"{_label(was, did, contested=False) if called == new else called} now goes by {new}."


def known_as(chat: Chat, row: conversations.ConversationRow) -> str | None:
    """The name that the others in a conversation have for the user, if that is known."""
    if row.kind == "room":
        return conversations.last_names(chat.db, row.key).get(chat.me)
    known = known_names.get(chat.db, row.key, chat.me) if row.route == "relay" else None
    return known.name if known else None


def _derive(chat: Chat, row: conversations.ConversationRow) -> Names:
    names = Names()
    names.checked = checked_keys(chat)
    if row.kind == "room":
        names.update(_in_room(chat, row.key, conversations.last_names(chat.db, row.key)))
        names.update(_contacts(chat).titles)
    if row.peer:
        # A host chooses its room's name freely, and must not pass for a member by it.
        names[row.peer] = ("#" if row.kind == "room" else "") + titles(chat)[row.key]
    own = known_as(chat, row)
    if not own or own == chat.config.name:
        names[chat.me] = chat.config.name
    elif row.kind == "direct":
        names[chat.me] = _label(own, chat.me, contested=skeleton(own) == skeleton(names[row.id]))
    return names
