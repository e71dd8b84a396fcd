"""Writing a review: a verdict on one option, which does not change the proposal's state."""

import msgspec
from textual.app import ComposeResult

from muretai_tui.chat.model import Proposal, Turn
from muretai_tui.chat.proposals import answers
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.kit.dialog import show
from muretai_tui.ui.dialogs.kit.drawing import paragraph
from muretai_tui.ui.dialogs.kit.fields import Choice, Line
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED
from muretai_tui.wire.coordination import Option, ReviewVerdict


class _ReviewForm(Form[Turn]):
    goes_to_others = True

    def __init__(self, proposal: Proposal, option: Option) -> None:
        super().__init__(f"Review {option.label}", "send", (proposal.offer.seq, option.id), "narrow")
        self._proposal = proposal
        self._option = option
        self.stored_as = proposal.conversation, f"review {proposal.offer.seq} {option.id}"

    def body(self) -> ComposeResult:
        yield paragraph("A review is your signed opinion. It decides nothing.", MUTED)
        yield self.row("Verdict", Choice("verdict", dict.fromkeys(("approve", "reject", "unsure"), ""), ""))
        yield self.row("Reason", Line("reason", placeholder="optional"), gap=True)
        yield self.row("Score", Line("score", placeholder="a number, if you like"))

    def _score(self) -> float | None:
        try:
            return msgspec.json.decode(self["score"], type=float) if self["score"] else None
        except msgspec.DecodeError as error:
            raise self.refusal("score", "A score is a number, such as 4 or 0.8.") from error

    async def submit(self) -> Turn:
        if not self["verdict"]:
            raise self.refusal("verdict", "Choose a verdict with the left and right keys.")
        verdict = msgspec.convert(self["verdict"], ReviewVerdict)
        return await self.session.run(
            answers.review, self._proposal, self._option, verdict, self["reason"] or None, self._score()
        )


async def review(session: Session, proposal: Proposal, option_index: int) -> None:
    if option_index >= len(proposal.offer.options):
        raise Refused("This offer has no option to review.")
    await show(session, _ReviewForm(proposal, proposal.offer.options[option_index]))
