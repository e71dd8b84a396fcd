"""Decided: the proposals that have an outcome, with what, who, when and why."""

from collections.abc import Iterable

from textual.content import Content

from muretai_tui.chat import when
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Proposal
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.proposals.wording import HEARSAY
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.lists import Finder, ListItem
from muretai_tui.ui.proposals.card import outcome_line
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, PRIMARY, plural, styled

_PAGE = 40
_NONE_YET = "Nothing has been decided yet."


class _Decided(Finder[Proposal, Proposal]):
    def __init__(self, query: str, beside_waiting: bool) -> None:
        super().__init__(
            "Decided", query, "Filter by goal, name, room, outcome or reason", "tall decided side"
        )
        self._beside_waiting = beside_waiting
        self._limit = _PAGE

    def find(self, query: str) -> None:
        self._limit = _PAGE
        self._list(select_first=True)

    def reload(self) -> None:
        if self.filled:
            self._list()
        super().reload()

    def _list(self, *, select_first: bool = False) -> None:
        query = self.input.value.strip()
        found = proposals.decided(self.session.chat, query, self._limit)
        rows = (ListItem(proposal.seq, proposal, self._row(proposal)) for proposal in found)
        self.fill(
            rows, "Nothing matches. Try fewer words." if query else _NONE_YET, select_first=select_first
        )
        count = f"the latest {len(found):,}" if len(found) == self._limit else plural(len(found), "decision")
        self.frame.border_subtitle = styled(count) if found else None

    def moved(self) -> None:
        if self.rows.highlighted == self._limit - 1:
            self._limit += _PAGE
            self._list()

    def _row(self, proposal: Proposal) -> Content:
        chat = self.session.chat
        moment = proposal.decided_by.timestamp if proposal.decided_by else 0
        doubt = HEARSAY if proposal.binding == "unsigned" else ""
        look = self.session.look
        opening = proposal.event(proposal.seq)
        return Content.assemble(
            styled(when.local_time(moment, f"%d %b %Y {chat.config.time_format}"), MUTED),
            styled(f"  {conversations.get(chat, proposal.conversation).label}", PRIMARY),
            styled(f"  {proposal.proposer_name}", MUTED),
            look.sign(opening is not None and opening.checked and not doubt),
            styled(f"{doubt}: ", MUTED),
            styled(proposal.leading_offer.goal[:200], "bold"),
            "\n  ",
            outcome_line(proposal, look),
        )

    def hints(self) -> Iterable[Hint]:
        yield from self.choosing_hints("go to it")
        if self._beside_waiting:
            yield Hint("tab", "Waiting", self.finish)


async def choose_decided(
    session: Session, query: str = "", *, beside_waiting: bool = False
) -> Proposal | None:
    return await show(session, _Decided(query, beside_waiting))
