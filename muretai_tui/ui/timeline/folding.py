"""Which turns share one row: a proposal's answers just below it, joins and leavings, and muted chat."""

from collections.abc import Container, Iterable
from contextlib import suppress
from typing import NamedTuple

from muretai_tui.chat.conversations import attention
from muretai_tui.chat.model import Event, Proposal, Turn
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.wire.content.kinds import DealMessage, ProposalStep
from muretai_tui.wire.proposal import UNDECIDED


class Fold(NamedTuple):
    turn: Turn
    others: list[Turn]
    muted: bool = False


class Folder:
    """Folds runs of turns. It caches proposals, so each read of the window needs a new one."""

    def __init__(self, chat: Chat, key: int, keep: int | None, shown: Container[int]) -> None:
        """The turn `keep` starts a row, whatever it is. Those in `shown` are drawn even if they are muted."""
        self._muted = attention.muted_in(chat, key)
        self._shown = shown
        self._chat = chat
        self._keep = keep
        self._proposals: dict[int, Proposal | None] = {}

    def fold(self, turns: Iterable[Turn]) -> list[Fold]:
        folds: list[Fold] = []
        for turn in turns:
            above = folds[-1].turn if folds else None
            proposal, event = self._step(turn)
            muted = self._is_muted(turn)
            if turn.seq == self._keep or (event and _needs_a_look(turn)):
                folds.append(Fold(turn, [], muted))
            elif event and event.routine:
                continue
            elif above and (
                (muted and folds[-1].muted)
                or _both_passages(above, turn)
                or (proposal and event and _folds_into(above, proposal, event))
            ):
                folds[-1].others.append(turn)
            else:
                folds.append(Fold(turn, [], muted))
        return folds

    def _is_muted(self, turn: Turn) -> bool:
        is_chat = turn.kind == "message" and not turn.binding and not isinstance(turn.content, DealMessage)
        return turn.author in self._muted and is_chat and turn.seq not in self._shown

    def _step(self, turn: Turn) -> tuple[Proposal | None, Event | None]:
        seq = turn.proposal
        if seq is None or seq == turn.seq or not isinstance(turn.content, ProposalStep):
            return None, None
        if seq not in self._proposals:
            self._proposals[seq] = None
            with suppress(Refused):  # It opens no proposal after all.
                self._proposals[seq] = proposals.get(self._chat, seq)
        proposal = self._proposals[seq]
        return proposal, proposal.event(turn.seq) if proposal else None


def _needs_a_look(step: Turn) -> bool:
    return step.trust != "verified" or bool(step.note) or step.delivery in ("queued", "failed")


def _both_passages(above: Turn, turn: Turn) -> bool:
    return above.passage is not None and turn.passage is not None


def _folds_into(above: Turn, proposal: Proposal, event: Event) -> bool:
    """Whether a step can fold into the proposal above: that shows it, and no one needs to select it."""
    if above.seq != proposal.seq or not event.signed or event.words or event.lapse == "too late":
        return False
    if proposal.is_over:
        return True
    approvals = sum(each.verb == "approve" and not each.lapse for each in proposal.events)
    several_to_choose_from = not proposal.ask and (len(proposal.offer_seqs) > 1 or approvals > 1)
    return event.verb != "review" and not (several_to_choose_from and proposal.state in UNDECIDED)
