"""A finished proposal, or an answer, in the one line that follows its author's name and time."""

from textual.content import Content

from muretai_tui.chat.model import Event, Proposal, Turn
from muretai_tui.chat.proposals.wording import HEARSAY
from muretai_tui.ui.proposals import card
from muretai_tui.ui.style.look import MUTED, WARNING, Look, styled
from muretai_tui.wire.content.kinds import step_in

_SHORTEST_GOAL = 14


def of_proposal(turn: Turn, proposal: Proposal, room: int, width: int, look: Look) -> list[Content]:
    """Fills the `room` beside the header. An outcome that would be cut there goes on a line below.

    The goal stands beside the turn's mark, so it is never a host's word.
    """
    offer = proposal.leading_offer
    goal = turn.body.strip() if offer.binding == "unsigned" else offer.goal
    if offer.author != turn.author and offer.binding != "unsigned":
        goal = f"{offer.author_name}'s counter: {goal}"
    ending = card.outcome_line(proposal) if proposal.is_over else styled(proposal.state, MUTED)
    if proposal.binding == "unsigned" and HEARSAY not in ending.plain:
        ending += styled(HEARSAY, WARNING)
    for_the_goal = room - ending.cell_length - look.dot.cell_length
    if for_the_goal < min(_SHORTEST_GOAL, len(goal)):
        return [look.clip(_flat(goal, ""), room), look.clip(ending, width)]
    return [look.dotted(look.clip(_flat(goal, ""), for_the_goal), ending)]


def of_answer(turn: Turn, event: Event, proposal: Proposal, width: int, look: Look, hint: Content) -> Content:
    step = step_in(turn.content)
    what = card.deed(event, look)
    if step and event.verb == "counter":
        what += _flat(
            " " + (", ".join(option.label for option in step.block.choices) or step.block.goal or ""), ""
        )
    about = (
        _flat(proposal.leading_offer.goal, MUTED) if proposal.leading_offer.binding != "unsigned" else None
    )
    hint = (
        Content.assemble("  ", hint)
        if hint and what.cell_length + hint.cell_length + 2 <= width
        else Content()
    )
    return look.clip(look.dotted(what, about), width - hint.cell_length) + hint


def _flat(text: str, style: str) -> Content:
    return styled(text[:400].replace("\n", " "), style)
