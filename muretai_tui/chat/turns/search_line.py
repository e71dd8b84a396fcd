"""A search as it is typed in the app: words, "phrases", and filters such as from:raj."""

import re

from muretai_tui import clock
from muretai_tui.chat import when
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold, short_did
from muretai_tui.chat.turns.search import MOST_WORDS, Query, authors_called, words_of
from muretai_tui.errors import Refused

_DAYS = ("after", "on", "before")
_TAKES = {
    "in": "a conversation, such as in:#deploys or in:@raj",
    "from": 'a name, such as from:raj, from:"Dana K" or from:me',
    "is": "only one word, as in is:decision",
    **{name: f"a day, such as {name}:yesterday, {name}:monday or {name}:2031-03-25" for name in _DAYS},
}
# A value's closing quote may not be typed yet. Any other quote without a partner is part of its word.
_TERM = re.compile(
    rf"""(?P<filter>(?ai:{"|".join(_TAKES)})):(?P<value>[@#]?"[^"]*"?|\S*)
    | "(?P<phrase>[^"]+)"(?!\S)
    | \S+""",
    re.VERBOSE,
)


def _filter_of(term: re.Match[str]) -> str:
    return (term["filter"] or "").lower()


def without(line: str, *filters: str) -> str:
    return _TERM.sub(lambda term: "" if _filter_of(term) in filters else term[0], line).lstrip()


def read(chat: Chat, line: str, picked: Query) -> Query:
    """What the line asks for. The conversations and authors of `picked` count unless it names its own."""
    terms = list(_TERM.finditer(line))
    words = [fold(term["phrase"] or term[0]) for term in terms if not term["filter"]]
    if len(words) > MOST_WORDS:
        words = words_of(without(line, *_TAKES))
    typed = set(map(_filter_of, terms))
    query = Query(
        words=[word for word in words if word],
        keys=[] if "in" in typed else picked.keys,
        authors={} if "from" in typed else picked.authors,
    )
    for name in _TAKES:  # `in` comes first, since a name is looked up in those conversations.
        for term in terms:
            if _filter_of(term) == name:
                _narrow(chat, query, name, term["value"].replace('"', "").strip())
    return query


def _narrow(chat: Chat, query: Query, name: str, value: str) -> None:
    takes = f"{name}: takes {_TAKES[name]}."
    if value in ("", "@", "#") or (name == "is" and fold(value) not in ("decision", "decisions")):
        raise Refused(f"{takes} To find the text itself, put it in double quotes.")
    if name in _DAYS:
        setattr(query, name, when.parse_day(value, clock.now()))
    elif name == "is":
        query.decisions = True
    elif name == "in":
        try:
            query.keys.append(conversations.find(chat, value).key)
        except Refused as refusal:
            raise Refused(f"{refusal} {takes}") from refusal
    elif fold(value) == "me":  # Whatever anyone else calls themselves.
        query.authors[chat.me] = chat.config.name
    elif value.startswith("did:"):
        query.authors[value] = short_did(value)
    elif called := authors_called(chat, value, query.keys):
        query.authors |= called
    else:
        raise Refused(f"No one {'there ' if query.keys else ''}is called “{value}”. {takes}")


def describe(chat: Chat, query: Query) -> str:
    """The filters in words, such as "in #deploys, by raj, after 24 Mar 2031"."""
    labels = " or ".join(conversations.get(chat, key).label for key in query.keys)
    phrases = [f"in {labels}" if labels else "everywhere"]
    if query.authors:
        phrases.append(f"by {' or '.join(query.authors.values())}")
    phrases += [f"{name} {day:%d %b %Y}" for name in _DAYS if (day := getattr(query, name))]
    return ("decisions " if query.decisions else "") + ", ".join(phrases)
