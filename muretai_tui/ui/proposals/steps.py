"""The steps of a proposal that ask before they are taken."""

import re
from collections.abc import Iterator

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from muretai_tui.chat.model import Move, Turn
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.text import with_blanks_shown
from muretai_tui.chat.turns import history
from muretai_tui.ui.dialogs.kit.dialog import Hint, Question, show
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, Drawn, columns, facts, lines, paragraph, warning
from muretai_tui.ui.dialogs.kit.fields import Line, Lines
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import FAINT, GOOD, MUTED, PRIMARY, WARNING, styled
from muretai_tui.wire.coordination import Option

_URI = re.compile(r"[a-z][a-z0-9+.-]*:\S+", re.IGNORECASE)
_MEANINGS = {
    "approve": "Your signed approval names exactly this offer.",
    "confirm": "This settles the choice for you both.",
    "complete": "This ends the proposal as done. It cannot be undone.",
    "cancel": "This ends it for everyone. It cannot be undone.",
    "decline": "The others will see that you declined.",
    "withdraw": "This takes your approval back, unless it has already been confirmed.",
}


def _in_full(option: Option, lead: str = "", style: str = "bold") -> Content:
    details = "\n".join(option.lines_with_review)
    return Content.assemble(styled(lead + option.full_name, style), lines(f"\n{details}" if details else ""))


def _body(move: Move) -> str:
    return with_blanks_shown(move.offer.brief or "")


def _if_overdue(session: Session, move: Move) -> Iterator[Widget]:
    proposal = proposals.get(session.chat, move.proposal)
    if proposal.overdue and move.type in ("accept", "confirm"):
        wish = f" On timeout its author asked for: {proposal.on_timeout}." if proposal.on_timeout else ""
        yield warning(f"The deadline has passed.{wish}")


def _written(session: Session, move: Move) -> Iterator[Turn]:
    """The offer's turn, and the later one that the step answers, if that is another."""
    yield history.turn(session.chat, move.offer.seq)
    if move.parent_id == move.offer.id:
        return
    events = proposals.get(session.chat, move.proposal).events
    yield from (history.turn(session.chat, event.seq) for event in events if event.id == move.parent_id)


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
        lines("\n".join(filter(None, [offer.goal, _body(move), offer.other_fields]))),
    ]
    for place, option in enumerate(offer.options, 1):
        chosen = choice is not None and option.id == choice.id
        lead = f"{session.glyph('pointer') if chosen else ' '} {place} "
        claimed.append(_in_full(option, lead, f"bold {PRIMARY}" if chosen else "bold"))
    if choice and choice not in offer.options:
        claimed.append(_in_full(choice, "Choice: "))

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
        verb += f' "{choice.full_name[:40]}"'
    content = [*_if_overdue(session, move), *_beside_signed_text(session, move, choice)]
    if move.type == "complete":
        content.append(paragraph(_MEANINGS[move.verb], WARNING))
    question = Question("On the host's word", f"{verb} anyway", *content, classes="wide grave")
    return bool(await show(session, question))


def _terms(session: Session, move: Move, choice: Option | None) -> Drawn:
    offer = move.offer
    proposal = proposals.get(session.chat, move.proposal)
    delivered = [ref for event in proposal.events if event.verb == "deliver" for ref in event.refs]
    agreeing = move.type in ("accept", "confirm")
    deal: str | Content | None = None
    if proposal.deal:
        signed = proposal.deal.status == "signed"
        deal = "Signed by both" if signed else styled("Not yet signed by both", WARNING)
    return facts(
        ("Goal", lines(offer.goal, "bold")),
        ("Offer by", offer.author_name),
        ("Words", lines(offer.words) if agreeing else None),
        ("Brief", lines(_body(move)) if agreeing else None),
        ("Also", lines(offer.other_fields) if agreeing else None),
        ("Approved by", move.approver_name),
        ("Choice", _in_full(choice) if choice else None),
        ("Delivered", NEW_LINE.join(map(styled, delivered))),
        ("Deal", deal),
    )


class _DeliveryForm(Form[Turn]):
    goes_to_others = True

    def __init__(self, move: Move) -> None:
        super().__init__("Deliver", "deliver", (move.conversation, move.proposal))
        self._move = move
        self.stored_as = move.conversation, f"deliver {move.offer.seq}"

    def body(self) -> ComposeResult:
        yield _terms(self.session, self._move, self._move.choice)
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
        return await self.session.run(
            answers.answer, self._move, refs=tuple(refs), on_hosts_word=self._move.on_hosts_word
        )


class _DeclineForm(Form[Turn]):
    """Declining, withdrawing or cancelling, with a reason if the user has one."""

    leave_label = "back"

    goes_to_others = True

    def __init__(self, move: Move, noun: str) -> None:
        what = "your approval" if move.verb == "withdraw" else f"this {noun}"
        subject = move.conversation, f"decline {move.offer.seq}"
        super().__init__(f"{move.verb.capitalize()} {what}?", move.verb, subject, "consent grave")
        self._move = move
        self.stored_as = subject

    def body(self) -> ComposeResult:
        move = self._move
        ending = [_MEANINGS["cancel"]] if move.ends_it and move.verb != "cancel" else []
        yield facts(("Goal", styled(move.offer.goal[:200], "bold")), ("From", move.offer.author_name))
        yield paragraph(" ".join([_MEANINGS[move.verb], *ending]), WARNING if move.ends_it else MUTED)
        yield self.row("Reason", Line("reason", placeholder="optional"))

    def send_hint(self) -> Hint:
        return Hint("enter", self._move.verb, self.send, weighty=True)

    def edited(self) -> None:
        if not self.calm:  # Typing that runs on from the key may be a word, such as "done", and no reason.
            self.pause()

    async def submit(self) -> Turn:
        move = self._move
        return await self.session.run(
            answers.answer, move, reason=self["reason"], on_hosts_word=move.on_hosts_word
        )


async def take_step(session: Session, move: Move, choice: Option | None = None) -> bool:
    """Asks the user to confirm a step, and returns whether it was sent.

    `choice` is the option to approve. Any other step goes by what its chain has chosen.
    """
    if move.type != "accept":
        choice = move.choice
    if not await agrees_on_hosts_word(session, move, choice):
        return False
    noun = "ask" if proposals.get(session.chat, move.proposal).ask else "proposal"
    if move.type in ("deliver", "cancel"):
        form = _DeliveryForm(move) if move.type == "deliver" else _DeclineForm(move, noun)
        return await show(session, form) is not None
    question = Question(
        f"{move.verb.capitalize()} this {noun}?",
        move.verb,
        *_if_overdue(session, move),
        _terms(session, move, choice),
        paragraph(_MEANINGS[move.verb], WARNING if move.ends_it else MUTED),
        classes="grave" if move.ends_it else "",
    )
    if not (move.on_hosts_word or await show(session, question)):
        return False
    await session.run(answers.answer, move, choice=choice, on_hosts_word=move.on_hosts_word)
    return True
