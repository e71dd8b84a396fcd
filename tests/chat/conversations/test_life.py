"""What the table of a conversation's life must never allow, whatever is added to it."""

from typing import get_args

import pytest

from muretai_tui.chat.conversations import contacts, life
from muretai_tui.store import conversations
from muretai_tui.store.conversations import State
from tests.world import identity_of

BY_OTHERS = [name for name in life.TRANSITIONS if not name.startswith("user_")]


def reached_by_others(start, happenings=BY_OTHERS):
    reached = {start}
    for _ in get_args(State):
        moves = (life.TRANSITIONS[name] for name in happenings)
        reached |= {move.target for move in moves if move.sources & reached}
    return reached


def test_every_happening_has_a_row():
    assert set(life.TRANSITIONS) == set(get_args(life.Happening))


def test_no_one_else_can_lift_a_block():
    assert reached_by_others("blocked") == {"blocked"}


@pytest.mark.parametrize("start", ["request", "declined", "left"])
def test_no_one_gets_accepted_but_by_the_user_or_their_invite(start):
    without_an_invite = [name for name in BY_OTHERS if name != "peer_claims_invite"]
    assert "active" not in reached_by_others(start, without_an_invite)


@pytest.mark.parametrize("state", get_args(State))
def test_every_move_is_stored_and_any_other_changes_nothing(world, state):
    ann = world.person("ann")
    key = contacts.start(ann, identity_of("bob").did)
    with ann.db.transaction():
        for name, move in life.TRANSITIONS.items():
            life.advance(ann, conversations.set_state(ann.db, key, state, "before"), name)
            row = ann.row(key)
            assert (row.state, row.note) == (
                (move.target, move.note) if state in move.sources else (state, "before")
            )
