"""Summarizing proposals after a change, and reporting late answers and missed deadlines."""

import logging

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Event, Proposal
from muretai_tui.chat.proposals import index, proposals, wording
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.chat.turns.record import record_alarm
from muretai_tui.store import proposals as stored
from muretai_tui.store import turns
from muretai_tui.store.errors import StoreError

log = logging.getLogger(__name__)

_FILTERED_CHARS = 2000


def settle(chat: Chat, relay: str | None = None) -> None:
    """Work out the proposals whose steps have changed. `relay` is where those steps have just come from.

    Until this has run, reading them is slower, but still correct.
    """
    if not stored.changed(chat.db):
        return
    with chat.db.transaction():
        for row in stored.changed(chat.db):
            stored.summarize(chat.db, row.seq, finished=False, decided=None, folded=None)
            try:
                _settle_one(chat, row, relay)
            except StoreError:
                raise
            except Exception:  # This runs in every commit of mail, which no proposal may hold up.
                log.exception("A proposal could not be worked out.")


def _settle_one(chat: Chat, row: stored.ProposalRow, relay: str | None) -> None:
    grown = index.read(chat, row)
    if grown is None:
        stored.summarize(chat.db, row.seq, finished=True, decided=None, folded=None)
    elif grown.tree.outcome:
        _note_outcome(chat, grown)
    elif relay and row.own and grown.tree.root.block.ask:
        stored.set_mail_behind(chat.db, row.seq, relay)


def _note_outcome(chat: Chat, grown: index.Grown) -> None:
    here = conversations.get(chat, grown.key)
    proposal = proposals.work_out(chat, here, grown)
    # Until the user's own ask completes, its program may still heed a decline.
    may_yet_stop = proposal.ask and proposal.proposer == chat.me and not grown.finished
    for event in proposal.events:
        if event.routine:
            turns.stop_being_news(chat.db, event.seq)
        if (
            event.lapse == "too late"
            and chat.me in (event.author, proposal.leading_offer.author)
            and not may_yet_stop
            and not _is_recalled(chat, event.seq)
        ):
            _sound_alarm(chat, proposal, event)
    deciding = turns.row(chat.db, proposal.decided_by.seq) if proposal.decided_by else None
    parts = [proposal.leading_offer.goal, wording.outcome(proposal), proposal.proposer_name, here.label]
    folded = fold("\n".join(part[:_FILTERED_CHARS] for part in parts))
    decided = deciding.arrived if deciding else None
    stored.summarize(chat.db, grown.seq, finished=grown.finished, decided=decided, folded=folded)


def _is_recalled(chat: Chat, seq: int) -> bool:
    row = turns.row(chat.db, seq)
    return row is not None and bool(row.recalled)


def _sound_alarm(chat: Chat, proposal: Proposal, late: Event) -> None:
    offer = proposal.leading_offer
    who = "You" if late.author == chat.me else late.author_name
    confirmer = "you" if offer.author == chat.me else offer.author_name
    text = f"Too late: {who} {wording.PAST[late.verb]}, but {confirmer} had confirmed “{offer.goal[:200]}”."
    record_alarm(chat, chat.row(proposal.conversation), f"too-late-{late.seq}", text, late.id)


def unreported_overdue(chat: Chat) -> list[Proposal]:
    """Overdue proposals to report. Not asks, whose programs act on the deadline, nor recalled ones."""
    return [
        each
        for each in proposals.listing(chat, unfinished=True)
        if each.overdue
        and not (each.ask or turns.reported_overdue(chat.db, each.seq) or _is_recalled(chat, each.seq))
        and chat.row(each.conversation).status == "active"
    ]


def take_overdue(chat: Chat) -> list[Proposal]:
    """Return the overdue proposals that have not been reported, and mark them as reported.

    Their deadline is only ever reported: nothing is sent, and no proposal changes.
    """
    with chat.db.transaction():
        overdue = unreported_overdue(chat)
        for proposal in overdue:
            turns.report_overdue(chat.db, proposal.seq)
    return overdue
