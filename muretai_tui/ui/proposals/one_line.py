"""A finished proposal, or an answer, in the one line that follows its author's name and time."""

from textual.content import Content

from muretai_tui.chat.model import Event, Proposal, Turn
from muretai_tui.chat.proposals.wording import HEARSAY
from muretai_tui.ui.proposals import card
from muretai_tui.ui.style.look import GAP, MUTED, PRIMARY, WARNING, Look, styled
from muretai_tui.wire.content.kinds import step_in

_NARROWEST = 24
_SHORTEST_GOAL = 14


def after_header(
    header: list[Content], turn: Turn, proposal: Proposal, width: int, look: Look, has_card: bool
) -> list[Content]:
    """Adds what a step did, or how its proposal stands, to the header: on the same line if there is room."""
    event = proposal.event(turn.seq)
    if event is None:
        return header
    *above, last = header
    room = width - last.cell_length - GAP.cell_length
    if room < _NARROWEST:
        above, last, room = header, Content(), width
    if event.verb == "propose":
        summary, *below = _of_proposal(turn, proposal, room, width, look)
    else:
        summary, below = _of_answer(turn, event, proposal, room, look, has_card), []
    return [*above, GAP.join(filter(None, (last, summary))), *below]


def _of_proposal(turn: Turn, proposal: Proposal, room: int, width: int, look: Look) -> list[Content]:
    """Fills the `room` beside the header. An outcome that would be cut there goes on a line below.

    The turn's mark seems to vouch for the goal, so an unsigned offer shows the turn's own text instead.
    """
    offer = proposal.leading_offer
    goal = turn.body.strip() if offer.binding == "unsigned" else offer.goal
    if offer.author != turn.author and offer.binding != "unsigned":
        goal = f"{offer.author_name}'s counter: {goal}"
    ending = card.outcome_line(proposal, look) if proposal.is_over else styled(proposal.state, MUTED)
    if proposal.binding == "unsigned" and HEARSAY not in ending.plain:
        ending += styled(HEARSAY, WARNING)
    for_the_goal = room - ending.cell_length - look.dot.cell_length
    if for_the_goal < min(_SHORTEST_GOAL, len(goal)):
        return [look.clip(_flat(goal), room), look.clip(ending, width)]
    return [look.dotted(look.clip(_flat(goal), for_the_goal), ending)]


def _of_answer(
    turn: Turn, event: Event, proposal: Proposal, width: int, look: Look, has_card: bool
) -> Content:
    step, offer = step_in(turn.content), proposal.leading_offer
    what = card.deed(event, look)
    if step and event.verb == "counter":
        offered = ", ".join(option.full_name for option in step.block.choices) or step.block.goal
        what += _flat(f" {offered or ''}")
    is_my_move = proposal.needs_me and not has_card and event == proposal.events[-1]
    hint = styled(f"  {proposal.whose_move}" if is_my_move else "", f"bold {PRIMARY}")
    if what.cell_length + hint.cell_length > width:
        hint = Content()
    about = None if offer.binding == "unsigned" else _flat(offer.goal, MUTED)
    return look.clip(look.dotted(what, about), width - hint.cell_length) + hint


def _flat(text: str, style: str = "") -> Content:
    return styled(text[:400].replace("\n", " "), style)
