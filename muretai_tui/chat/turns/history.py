"""Reading stored turns as `Turn`s: by page, by seq or by id."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from muretai_tui.chat.conversations import names
from muretai_tui.chat.model import Conversation, Quote, Turn, in_words
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns.stored import body_of, content_of, is_own, latest_edit
from muretai_tui.errors import Refused
from muretai_tui.store import amendments, turns, uploads
from muretai_tui.store.amendments import AmendmentRow
from muretai_tui.wire import lenient
from muretai_tui.wire.amendment import latest_first, reactions
from muretai_tui.wire.content.kinds import SharedFile, TurnContent, step_in

_QUOTE_CHARS = 200
_PAGE = 1000


def _gist(row: turns.TurnRow, content: TurnContent, body: str, called: names.Names) -> str:
    step = step_in(content) if row.binding in ("signed", "sealed") else None
    if step is None or step.block.type != "propose" or not step.block.goal:
        return in_words(body, content, retracted=bool(row.retracted))
    audience = ", ".join(called[did] for did in step.block.audience)
    kind = "Ask" if step.block.ask else "Proposal"
    return f"{kind}: {step.block.goal}" + (f" (for {audience})" if audience else "")


def _is_checked(row: turns.TurnRow, called: names.Names) -> bool:
    is_signed = row.trust in ("verified", "altered") and row.binding not in ("unsigned", "broken")
    return is_signed and row.kind == "message" and row.author in called.checked


def _amendments_of(chat: Chat, rows: Sequence[turns.TurnRow]) -> dict[int, list[AmendmentRow]]:
    """By the seq of the turn that they amend. A retracted turn has none."""
    seqs: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for row in rows:
        if row.kind == "message" and row.digest and not row.retracted:
            seqs[row.conversation][row.digest] = row.seq
    found = defaultdict(list)
    for key, by_digest in seqs.items():
        for each in amendments.of_turns(chat.db, key, by_digest):
            found[by_digest[each.target]].append(each)
    return found


def _quote(chat: Chat, row: turns.TurnRow, amended: list[AmendmentRow], called: names.Names) -> Quote:
    content, edit = content_of(row), latest_edit(chat, amended)
    words = in_words(edit or body_of(row, content), content, retracted=bool(row.retracted))
    line = words.lstrip()[:_QUOTE_CHARS].partition("\n")[0]
    return Quote(
        row.seq, called[row.author], line, row.trust, _is_checked(row, called), edited=edit is not None
    )


def views(chat: Chat, rows: Sequence[turns.ThreadedRow]) -> list[Turn]:
    called = {key: names.in_conversation(chat, key) for key in {row.conversation for row in rows}}
    wanted = {row.parent for row in rows if row.parent}
    parents = turns.some(chat.db, wanted) if wanted else []
    amended = _amendments_of(chat, [*rows, *parents])
    quotes = {row.seq: _quote(chat, row, amended[row.seq], called[row.conversation]) for row in parents}
    return [
        _view(chat, row, amended[row.seq], quotes.get(row.parent or 0), called[row.conversation])
        for row in rows
    ]


def _signed_time(chat: Chat, row: turns.TurnRow) -> float:
    """Of a turn that was retracted before it came, only the retraction's time is signed."""
    if not row.only_keeps_a_place:
        return row.timestamp
    return amendments.retracted_at(chat.db, row.conversation, row.author, row.id) or row.arrived


def _view(
    chat: Chat, row: turns.ThreadedRow, amended: list[AmendmentRow], parent: Quote | None, called: names.Names
) -> Turn:
    content, edit = content_of(row), latest_edit(chat, amended)
    body = edit or body_of(row, content)
    is_uploading = isinstance(content, SharedFile) and row.delivery == "queued"
    return Turn(
        seq=row.seq,
        place=row.place,
        conversation=row.conversation,
        id=row.id,
        kind="notice" if row.kind == "notice" else "message",
        author=row.author,
        author_name=called[row.author],
        content=content,
        digest=row.digest or "",
        body=body,
        gist=_gist(row, content, body, called),
        timestamp=_signed_time(chat, row),
        arrived=row.arrived,
        trust=row.trust,
        checked=_is_checked(row, called),
        reply_to=row.reply_to,
        parent=parent,
        replies=row.replies,
        mentioned=bool(row.mentioned),
        addressed=bool(row.mentioned and not row.in_passing),
        auto=bool(row.auto),
        own=is_own(chat, row.author, row.trust),
        news=bool(row.news),
        delivery=row.delivery,
        deposited=row.copies > 0,
        may_have_left=bool(row.may_have_left),
        note=row.missed or row.note,
        binding=row.binding,
        proposal=row.proposal,
        passage=(row.passage, called[row.member or ""]) if row.passage else None,
        edited=edit is not None,
        retracted=bool(row.retracted),
        reactions={emoji: {did: called[did] for did in dids} for emoji, dids in reactions(amended).items()},
        recalled=bool(row.recalled),
        uploaded=uploads.progress(chat.db, row.seq) if is_uploading else None,
    )


def amendments_of(chat: Chat, turn: Turn) -> list[Turn]:
    """The amendments that are kept for a turn, each as a turn of its own, the latest last."""
    ranked = latest_first(amendments.of_turn(chat.db, turn.conversation, turn.digest))
    found = {each.seq: each for each in some(chat, [each.seq for each in ranked])}
    return [found[each.seq] for each in reversed(ranked) if each.seq in found]


def page(
    chat: Chat, key: int, *, before: float | None = None, after: float | None = None, limit: int = 100
) -> list[Turn]:
    """The last turns before the place `before`, or else the first after the place `after`. Oldest first."""
    return views(chat, turns.page(chat.db, key, before, after, limit))


def whole(chat: Chat, key: int, after: float = 0, *, amendments: bool = False) -> Iterator[Turn]:
    while found := views(chat, turns.page(chat.db, key, None, after, _PAGE, amendments=amendments)):
        yield from found
        after = found[-1].place


def some(chat: Chat, seqs: Collection[int]) -> list[Turn]:
    """The turns with these seqs, leaving out any that are gone."""
    return views(chat, turns.some_threaded(chat.db, seqs))


def newest_first(chat: Chat, seqs: Collection[int]) -> list[Turn]:
    return sorted(some(chat, seqs), key=lambda turn: turn.seq, reverse=True)


def of_proposal(chat: Chat, seq: int) -> list[Turn]:
    """The turn that proposes and all that answer it, whether or not they count. Oldest first."""
    found = some(chat, [row.seq for row in turns.of_proposal(chat.db, seq)])
    return sorted(found, key=lambda turn: turn.place)


def place_of(chat: Chat, seq: int) -> float:
    return turns.place_of(chat.db, seq)


def first_unread(chat: Chat, conversation: Conversation) -> Turn | None:
    row = turns.first_news(chat.db, conversation.key, conversation.read_place)
    return views(chat, [row])[0] if row else None


def _row(chat: Chat, seq: int) -> turns.ThreadedRow:
    row = turns.get(chat.db, seq)
    if row is None:
        raise Refused("That turn is no longer there.")
    return row


def turn(chat: Chat, seq: int) -> Turn:
    return views(chat, [_row(chat, seq)])[0]


def with_id(chat: Chat, key: int, turn_id: str) -> Turn:
    """The turn with this id. If several have it, the user's own comes first."""
    turn_id = lenient.label(turn_id.strip(), len(turn_id))
    row = turns.by_author(chat.db, key, turn_id, chat.me) or turns.first_with_id(chat.db, key, turn_id)
    if row is None:
        raise Refused(f"No turn there has the id “{turn_id}”.")
    if row.kind == "amendment":
        raise Refused("That is the id of an edit, a retraction or a reaction. Give the turn's own.")
    return turn(chat, row.seq)


def mentions(chat: Chat, *, before: int | None = None, limit: int = 50) -> list[Turn]:
    return views(chat, turns.mentions(chat.db, before, limit))


def failed(chat: Chat) -> list[Turn]:
    return views(chat, turns.failed(chat.db))
