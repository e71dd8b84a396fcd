"""Offering a deal, and reading one in full before signing it."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Deal, Proposal
from muretai_tui.chat.text import harmless
from muretai_tui.ui.dialogs.kit.dialog import Consent, Hint, show
from muretai_tui.ui.dialogs.kit.drawing import Drawn, fact_lines, paragraph, quoted
from muretai_tui.ui.dialogs.kit.fields import Lines
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import GOOD, MUTED, WARNING, styled
from muretai_tui.wire.coordination import field_text


def _suggested_terms(proposal: Proposal) -> str:
    terms = [proposal.leading_offer.goal]
    if choice := proposal.choice:
        terms += [choice.label, *(f"{name}: {field_text(value)}" for name, value in choice.fields.items())]
    return "\n".join(terms)


class _DealForm(Form[Deal]):
    goes_to_others = True

    def __init__(self, session: Session, key: int, proposal: Proposal | None) -> None:
        names = {member.did: member.name for member in conversations.members(session.chat, key)}
        other = names.get(proposal.deal_peer or "") if proposal else None
        other = other or conversations.get(session.chat, key).name
        subject = (key, proposal.id if proposal else None)
        super().__init__(f"Offer a deal to {other}", "sign and offer", subject, "unlabelled")
        self._key = key
        self._proposal = proposal
        self.stored_as = (key, f"deal {proposal.seq}" if proposal else "deal")

    def body(self) -> ComposeResult:
        yield paragraph(
            "Only you two see the terms. The receipt that you both sign holds just their hash.", MUTED
        )
        terms = Lines("terms", placeholder="The terms")
        terms.value = harmless(_suggested_terms(self._proposal)) if self._proposal else ""
        yield self.row("", terms)
        yield self.button()

    async def submit(self) -> Deal:
        if not self["terms"]:
            raise self.refusal("terms", "Write the terms first.")
        turn = await self.session.run(deals.offer, self._key, self["terms"], self._proposal)
        return deals.in_turn(self.session.chat, turn)


async def offer_deal(session: Session, key: int, proposal: Proposal | None = None) -> None:
    if deal := await show(session, _DealForm(session, key, proposal)):
        session.tell(f"Deal offered to {deal.peer_name}.")


class _Terms(Consent[bool]):
    def __init__(self, deal: Deal) -> None:
        super().__init__(f"Deal with {deal.peer_name}")
        self._deal = deal
        self._facts = Drawn(self._draw_facts, "paragraph")

    def body(self) -> ComposeResult:
        yield quoted(self._deal.terms_text)
        yield self._facts

    def reload(self) -> None:
        self._deal = deals.get(self.session.chat, self._deal.terms_hash)
        self._facts.redraw()

    def _draw_facts(self, width: int) -> Content:
        deal = self._deal
        if deal.status == "signed":
            status = styled(f"{self.session.glyph('verified')} Signed by you both", GOOD)
        elif deal.needs_me:
            status = styled(f"Signed by {deal.peer_name}. Your signature cannot be taken back.", WARNING)
        else:
            status = styled(f"Signed by you. Waiting for {deal.peer_name}.")
        return fact_lines(
            [("Status", status), ("With", deal.peer), ("Hash", styled(deal.terms_hash, MUTED))], width
        )

    def hints(self) -> Iterable[Hint]:
        if self._deal.needs_me:
            yield self.once_read("sign these terms", self._sign)
        yield Hint("y", "copy the terms", lambda: self.copy(self._deal.terms_text))
        yield Hint("h", "copy the hash", lambda: self.copy(self._deal.terms_hash))

    async def _sign(self) -> None:
        await self.session.run(deals.sign, self._deal.terms_hash)
        self.finish(True)


async def show_deal(session: Session, deal: Deal) -> None:
    if await show(session, _Terms(deal)):
        session.tell(f"Deal with {deal.peer_name} signed.")
