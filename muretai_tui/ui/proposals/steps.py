"""The steps of a proposal that ask before they are taken."""

import re
from collections.abc import Iterator

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from muretai_tui.chat.model import Move, Proposal, Turn
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.turns import history
from muretai_tui.ui.dialogs.kit.dialog import Hint, Question, show
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, Drawn, columns, facts, lines, paragraph
from muretai_tui.ui.dialogs.kit.fields import Lines
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.dialogs.kit.questions import pick
from muretai_tui.ui.proposals.card_options import option_details
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import FAINT, GOOD, MUTED, PRIMARY, WARNING, styled
from muretai_tui.wire.coordination import Option

_URI = re.compile(r"[a-z][a-z0-9+.-]*:\S+", re.IGNORECASE)
_MEANINGS = {
    "approve": "Your signed approval names exactly this offer.",
    "confirm": "This settles the choice for you both.",
    "complete": "This ends the proposal as done. It cannot be undone.",
    "cancel": "This ends the proposal for everyone. It cannot be undone.",
    "decline": "The others will see that you declined.",
}


def _in_full(option: Option, lead: str = "", style: str = "bold") -> Content:
    details = option_details(option)
    return Content.assemble(styled(lead + option.label, style), lines(f"\n{details}" if details else ""))


def _proposal_of(session: Session, move: Move) -> Proposal | None:
    listed = proposals.listing(session.chat, move.conversation)
    return next((proposal for proposal in listed if proposal.id == move.proposal), None)


def _written(session: Session, move: Move) -> Iterator[Turn]:
    """The offer's turn, and the later one that the step answers, if that is another."""
    yield history.turn(session.chat, move.offer.seq)
    if move.parent_id == move.offer.id:
        return
    if proposal := _proposal_of(session, move):
        turns = (history.turn(session.chat, event.seq) for event in proposal.events)
        yield from (turn for turn in turns if turn.id == move.parent_id)


def _beside_signed_text(session: Session, move: Move, choice: Option | None) -> Iterator[Widget]:
    offer = move.offer
    divider = styled(f" {session.glyph('edge')} ", FAINT)
    yield paragraph(
        "No signature covers what is on the right: the room's host could have changed it. "
        "Go on only if both sides say the same.",
        WARNING,
    )
    written: list[Content] = []
    for turn in _written(session, move):
        signed = turn.trust in ("verified", "altered")
        heading = f"{turn.author_name} signed" if signed else f"Said to be from {turn.author_name}"
        written += [styled(heading, f"bold {GOOD if signed else WARNING}"), lines(turn.text)]
    claimed = [
        styled("The host says", f"bold {WARNING}"),
        lines("\n".join(filter(None, [offer.goal, offer.brief]))),
    ]
    for place, option in enumerate(offer.options, 1):
        chosen = choice is not None and option.id == choice.id
        lead = f"{session.glyph('pointer') if chosen else ' '} {place} "
        claimed.append(_in_full(option, lead, f"bold {PRIMARY}" if chosen else "bold"))

    def draw(width: int) -> Content:
        half = (width - 3) // 2
        return columns([NEW_LINE.join(written), NEW_LINE.join(claimed)], [half, half], divider)

    yield Drawn(draw, "paragraph")


async def agrees_on_hosts_word(session: Session, move: Move, choice: Option | None = None) -> bool:
    """Asks whether to go on with a step that only the host vouches for. For any other, returns True."""
    if not move.on_hosts_word:
        return True
    verb = move.verb
    if choice and move.type in ("accept", "confirm"):
        verb += f' "{choice.label[:24]}"'
    content = [*_beside_signed_text(session, move, choice)]
    if move.type in ("complete", "cancel"):
        content.append(paragraph(_MEANINGS[move.verb], WARNING))
    question = Question("On the host's word", f"{verb} anyway", *content, classes="wide grave")
    return bool(await show(session, question))


def _terms(session: Session, move: Move, choice: Option | None) -> Drawn:
    offer = move.offer
    proposal = _proposal_of(session, move)
    events = proposal.events if proposal else ()
    delivered = [ref for event in events if event.branch == "leading" for ref in event.refs]
    deal: str | Content | None = None
    if proposal and proposal.deal:
        signed = proposal.deal.status == "signed"
        deal = "Signed by both" if signed else styled("Not yet signed by both", WARNING)
    return facts(
        ("Goal", lines(offer.goal, "bold")),
        ("Offer by", offer.author_name),
        ("Words", lines(offer.words) if move.type in ("accept", "confirm") else None),
        ("Brief", lines(offer.brief or "") if move.type in ("accept", "confirm") else None),
        ("Accepted by", move.accepter_name),
        ("Choice", _in_full(choice) if choice else None),
        ("Delivered", NEW_LINE.join(map(styled, delivered))),
        ("Deal", deal),
    )


class _DeliveryForm(Form[Turn]):
    def __init__(self, session: Session, move: Move) -> None:
        super().__init__("Deliver", "deliver", (move.conversation, move.proposal))
        self._session = session
        self._move = move
        self.stored_as = move.conversation, f"deliver {move.offer.seq}"

    def body(self) -> ComposeResult:
        yield _terms(self._session, self._move, self._move.choice)
        placeholder = "Links or DIDs, with spaces between. Files are not sent."
        yield self.row("References", Lines("refs", placeholder=placeholder, enter_submits=True))

    def send_hint(self) -> Hint:
        if self["refs"]:
            return super().send_hint()
        # Not everything that is agreed on has an address, but an empty form must not go by a stray Enter.
        return Hint("enter", "deliver with none", self.send, weighty=True)

    def edited(self) -> None:
        self.refresh_hints()

    async def submit(self) -> Turn:
        refs = self["refs"].split()
        if wrong := [ref for ref in refs if not _URI.fullmatch(ref)]:
            raise self.refusal(
                "refs", f"{wrong[0][:60]} is not a URI or a DID. One starts like https: or file: or did:"
            )
        return await self._session.run(
            answers.answer, self._move, refs=tuple(refs), on_hosts_word=self._move.on_hosts_word
        )


async def take_step(session: Session, move: Move, choice: Option | None = None) -> None:
    """Asks the user to confirm a step, and sends it.

    `choice` is the option to accept. Any other step goes by what its chain has chosen.
    """
    options = move.offer.options
    if move.type != "accept":
        choice = move.choice
    elif options and choice is None:
        place = await pick(session, "Approve which option?", [option.label for option in options])
        if place is None:
            return
        choice = options[place]
    if not await agrees_on_hosts_word(session, move, choice):
        return
    if move.type == "deliver":
        await show(session, _DeliveryForm(session, move))
        return
    ends = move.type in ("complete", "cancel")
    meaning = paragraph(_MEANINGS.get(move.verb, ""), WARNING if ends else MUTED)
    question = Question(
        f"{move.verb.capitalize()} this proposal?",
        move.verb,
        _terms(session, move, choice),
        meaning,
        classes="grave" if ends else "",
    )
    if move.on_hosts_word or await show(session, question):
        picked = choice.id if choice and move.type == "accept" else None
        await session.run(answers.answer, move, choice=picked, on_hosts_word=move.on_hosts_word)
