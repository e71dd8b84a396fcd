"""Taking a step, and seeing what everyone makes of it."""

from muretai_tui.chat import json_fields
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, proposals

SLOT = Draft("Slot", options=("10:00", "15:00"))


def take(who, proposal_id, step_type, to=None, **options):
    move = answers.find_move(who, proposals.find(who, proposal_id), step_type, to)
    return answers.answer(who, move, **options)


def agreed_view(world, proposal_id):
    """The state and the choice, on which everyone must agree."""
    world.settle()
    views = [proposals.find(who, proposal_id) for who in world.people]
    ((state, choice, _),) = {
        (view.state, view.choice and view.choice.id, view.leading_turn) for view in views
    }
    return state, choice


def as_json(chat, proposal_id):
    proposal = proposals.find(chat, proposal_id)
    return json_fields.of_proposal(proposal, conversations.get(chat, proposal.conversation))
