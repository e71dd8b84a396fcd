"""A proposal's steps and reviews, as the user is told of them."""

from muretai_tui.chat.model import Event, OptionReview, Verb
from muretai_tui.chat.proposals import wording
from muretai_tui.chat.proposals.moves import Moves
from muretai_tui.chat.turns.stored import body_of, content_of
from muretai_tui.wire.proposal import UNDECIDED, Position, Step


def events(moves: Moves) -> dict[str, Event]:
    """By digest, in the order in which they were stored."""
    tree = moves.tree
    found: dict[str, tuple[Position, Step, Verb]] = {}
    for at in tree.positions:
        step_type = at.step.block.type
        found[at.step.digest] = at, at.step, "approve" if step_type == "accept" else step_type
    for at, step in tree.declines:
        found[step.digest] = at, step, "decline"
    for at, step in tree.reviews:
        found[step.digest] = at, step, "review"
    confirmed = tree.leading.state not in UNDECIDED and tree.outcome == "approved"
    passed_over = set(tree.accepts) - set(tree.approvals) if confirmed else set()
    in_order = sorted(found.values(), key=lambda each: moves.seq(each[1]))
    return {step.digest: _event(moves, at, step, verb, at in passed_over) for at, step, verb in in_order}


def _event(moves: Moves, at: Position, step: Step, verb: Verb, passed_over: bool) -> Event:
    row, block = moves.grown.turn(step), step.block
    choice = moves.choice_at(at) if verb in ("approve", "confirm") else None
    goal, body = moves.goal_at(at), body_of(row, content_of(row))
    words = wording.own_words(body, verb, goal, block, choice)
    reason = block.brief
    if verb == "review":
        choice, review = next((option, option.review) for option in block.choices if option.review)
        reason = ", ".join(filter(None, [review.verdict, review.reason]))
    is_offer = verb in ("propose", "counter")
    by_the_program = moves.is_ask and step.author == at.proposal.author and not is_offer and verb != "review"
    says_why = bool(block.brief or (words and block.type == "cancel"))
    # An answer to an offer that has no tag says what was seen only by its hash.
    vague = at.offer.binding == "unsigned" and not (at.offer.tagged or block.seen or row.delivery)
    on_hosts_word = step.binding == "unsigned" or (vague and verb == "approve")
    return Event(
        seq=row.seq,
        id=step.id,
        type=block.type,
        verb=verb,
        author=step.author,
        author_name=moves.names[step.author],
        timestamp=step.timestamp,
        choice=choice,
        reason=None if is_offer else reason,
        refs=block.references,
        # A counter ends an ask, and no card shows its terms.
        words=body if verb == "decline" and block.type == "counter" else words,
        signed=step.binding == "signed",
        on_hosts_word=on_hosts_word,
        checked=not on_hosts_word and step.author in moves.names.checked,
        lapse=moves.tree.lapsed.get(step.digest),
        passed_over=passed_over and verb == "approve",
        routine=by_the_program and not says_why and moves.tree.stands(step),
    )


def reviews(moves: Moves) -> tuple[OptionReview, ...]:
    """Each reviewer's latest word on each option."""
    latest = {}
    for at, step in sorted(moves.tree.reviews, key=lambda pair: moves.seq(pair[1])):
        for option in step.block.choices:
            if option.review:
                name = moves.names[step.author]
                hearsay = step.binding == "unsigned"
                review = OptionReview(moves.seq(at.offer), option.id, name, option.review, hearsay)
                latest[review.offer_seq, option.id, step.author] = review
    return tuple(latest.values())
