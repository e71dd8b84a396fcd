"""The words for steps and outcomes: in what is signed, on the screen and in commands."""

from collections.abc import Iterable, Iterator
from itertools import groupby, product

from msgspec.structs import replace

from muretai_tui.chat.model import Event, Proposal
from muretai_tui.wire.coordination import Block, Option, spell_out

HEARSAY = " (on the host's word)"
PAST = {
    "counter": "countered",
    "approve": "approved",
    "decline": "declined",
    "confirm": "confirmed",
    "deliver": "delivered",
    "complete": "completed",
    "cancel": "cancelled",
    "review": "reviewed",
}
_HEADINGS = {verb: past.capitalize() for verb, past in PAST.items()} | {
    "propose": "Proposal",
    "counter": "Counter-offer",
    "withdraw": "Declined",
    "review": "Review",
    "expire": "Expired",
}
_GOAL_CHARS = 1000  # In an answer's heading, so that the longest offer can still be answered.


def heading(verb: str, goal: str) -> str:
    """The first line of a step's signed text."""
    cut = verb not in ("propose", "counter") and len(goal) > _GOAL_CHARS
    return f"{_HEADINGS[verb]}: " + (goal[:_GOAL_CHARS] + "…" if cut else goal)


def own_words(text: str, verb: str, goal: str, block: Block, chosen: Option | None = None) -> str:
    """A step's text, or nothing if it only spells out the block, line for line."""
    verbs = ("decline", "cancel", "expire") if block.type == "cancel" else (verb,)
    choices = [chosen, None, chosen and replace(chosen, id=chosen.label)]  # 0.1.0 gives the label alone.
    for each, choice in product(verbs, choices):
        opening = spell_out(heading(each, goal), Block(block.type, brief=block.brief))
        spelled_out = spell_out(heading(each, goal), block, choice)
        if text.startswith(opening) and _with_details_sorted(text) == _with_details_sorted(spelled_out):
            return ""
    return text


def _with_details_sorted(text: str) -> list[list[str]]:
    """An option's fields, which are indented, have no order in a block."""
    runs = groupby(text.split("\n"), key=lambda line: line.startswith(" "))
    return [sorted(lines) if indented else list(lines) for indented, lines in runs]


def _by(events: Iterable[Event], *, with_reasons: bool) -> Iterator[tuple[str, bool]]:
    lead = "by "
    for event in events:
        yield lead + event.author_name + (HEARSAY if event.on_hosts_word else ""), event.checked
        if with_reasons and event.reason:
            yield f": {event.reason}", False
        lead = "; " if with_reasons else ", "


def tally(proposal: Proposal) -> str:
    return f"{min(len(proposal.approvals), proposal.need)} of {proposal.need}"


def outcome_pieces(proposal: Proposal) -> Iterator[tuple[str, bool]]:
    """What follows the outcome's name: who decided, what they chose, and why.

    With each piece comes whether it ends in the name of a checked key.
    """
    match proposal.outcome:
        case "approved":
            yield from _by(proposal.approvals, with_reasons=False)
            yield f": {proposal.choice.full_name}" if proposal.choice else "", False
        case "declined":
            yield from _by(proposal.declines, with_reasons=True)
        case "expired":
            yield f"with {tally(proposal)} approvals" if proposal.approvals else "with no answer", False
        case _:
            yield from _by(filter(None, [proposal.decided_by]), with_reasons=True)


def outcome(proposal: Proposal) -> str:
    """Such as "approved by dana, raj" or "declined by dana: not yet". Empty while there is none."""
    details = "".join(words for words, _ in outcome_pieces(proposal))
    return f"{proposal.outcome} {details}" if proposal.outcome else ""


def how_it_ended(proposal: Proposal) -> str:
    """The outcome as a clause: "It was approved by dana", "It expired with no answer"."""
    return ("It " if proposal.outcome == "expired" else "It was ") + outcome(proposal)


def deed(event: Event) -> str:
    """What a step did, such as "approved Fri 10:00" or "declined: not yet"."""
    what = event.choice.full_name if event.choice else ", ".join(event.refs)
    return " ".join(filter(None, [PAST[event.verb], what])) + (f": {event.reason}" if event.reason else "")


def caveats(event: Event) -> str:
    """Why a step counts for less than it says, if it does."""
    reason: str = event.lapse or ("not taken up" if event.passed_over else "")
    if reason == "withdrawn" and event.verb == "decline":
        reason = "then approved"
    return (HEARSAY if event.on_hosts_word else "") + (f" ({reason})" if reason else "")
