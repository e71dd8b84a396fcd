"""How Waiting draws a decision: a line in its list, and the whole of it underneath."""

from collections.abc import Hashable
from functools import lru_cache

from textual.content import Content

from muretai_tui import clock
from muretai_tui.chat import when
from muretai_tui.chat.conversations import conversations, names
from muretai_tui.chat.model import Conversation, Deal, Decision, JoinRequest, Proposal
from muretai_tui.chat.proposals import wording
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, fact_lines, lines
from muretai_tui.ui.style.look import BAD, MUTED, PRIMARY, WARNING, Look, styled

_PREVIEW_CHARS = 600
_WIDEST_PLACE = 16
_LINES_KEPT = 4096  # Every update lists them all again.


def identity(decision: Decision) -> Hashable:
    """A key for a decision that stays the same while its details change."""
    match decision.subject:
        case Proposal(seq=seq):
            return "proposal", seq
        case Deal(terms_hash=terms_hash):
            return "deal", terms_hash
        case JoinRequest(conversation=key, did=did):
            return "join", key, did
        case _:
            return "request", decision.conversation.key


def summary(decision: Decision, width: int, look: Look) -> Content:
    """Draws a decision's line in the list: the step, its subject, the deadline and the conversation."""
    subject = decision.subject
    due, overdue = "", False
    match subject:
        case Proposal():
            verb = subject.next.verb if subject.next else "answer"
            what = subject.offer.goal
            if subject.need > 1:
                what = f"({wording.tally(subject)}) {what}"
            if subject.due is not None:
                due, overdue = when.countdown(subject.due, clock.now()), subject.overdue
        case Deal():
            verb, what = "sign", f"A deal with {subject.peer_name}"
        case JoinRequest():
            verb, what = "admit", f"{subject.name} asks to join"
        case Conversation():
            verb, what = "accept", "A new group" if subject.kind == "room" else "A request to talk"
    return _line(verb, what[:200], due, overdue, decision.conversation.label, width, look.ascii)


@lru_cache(maxsize=_LINES_KEPT)
def _line(verb: str, what: str, due: str, overdue: bool, label: str, width: int, ascii_only: bool) -> Content:
    look = Look(ascii_only)
    place = min(_WIDEST_PLACE, width // 5)
    where = look.clip(styled(label, MUTED), place).truncate(place, pad=True)
    step = styled(f"{verb.capitalize():<9}", f"bold {PRIMARY}")
    deadline = styled(due, BAD if overdue else WARNING)
    return look.spread(step + styled(what), Content.assemble(deadline, "  ", where), width)


def details(chat: Chat, decision: Decision, width: int, look: Look) -> Content:
    """Draws the facts of a deal or a request. A proposal is drawn as its card instead."""
    subject, conversation = decision.subject, decision.conversation
    sign = look.sign(conversation.checked)
    facts: list[tuple[str, str | Content | None]]
    if isinstance(subject, Deal):
        facts = [("Signed by", styled(subject.peer_name) + sign), ("Terms", _preview(subject.terms_text))]
    elif isinstance(subject, JoinRequest):
        name = styled(subject.name) + look.sign(subject.did in names.checked_keys(chat))
        facts = [("Name", name), ("DID", subject.did), ("Room", conversation.label)]
    else:
        facts = [("Name", styled(conversation.name) + sign), ("Note", conversation.note)]
        if conversation.kind == "room":
            members = conversations.members(chat, conversation.key)
            facts.append(("Members", ", ".join(member.name for member in members)))
        else:
            facts.append(("DID", conversation.peer))
        turns = history.page(chat, conversation.key, limit=3)
        previews = (_preview(turn.gist) for turn in turns if turn.kind == "message")
        facts.append(("Wrote", NEW_LINE.join(previews)))
    return fact_lines(facts, width)


def _preview(text: str) -> Content:
    return lines(text[:_PREVIEW_CHARS]) + styled(" (and more)" if len(text) > _PREVIEW_CHARS else "", MUTED)
