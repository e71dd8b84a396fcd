"""The decisions in a transcript, worked out again from what their authors signed and from nothing else."""

from collections import defaultdict
from collections.abc import Iterator

import msgspec

from muretai_tui.chat.proposals import wording
from muretai_tui.chat.when import utc_time
from muretai_tui.wire.binding import split_tag
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.content.attached import read_attached
from muretai_tui.wire.content.kinds import step_in
from muretai_tui.wire.content.parser import read_content
from muretai_tui.wire.coordination import other_fields, spell_out
from muretai_tui.wire.decision import grow, read_step
from muretai_tui.wire.proposal import Step, Tree


class DecisionReport(msgspec.Struct, frozen=True):
    heading: str
    asked: str  # Foreign text, of any number of lines.
    unsaid: str  # What the offer's block says, where its text does not spell that out. Foreign text too.
    findings: list[str]


def decisions_in(lines: list[Object]) -> Iterator[DecisionReport]:
    """`lines` have passed `transcript.check_line`."""
    line_of: dict[str, Object] = {}
    answers: defaultdict[str | None, list[Step]] = defaultdict(list)
    for line in lines:
        step = _signed_step(line)
        if step and step.digest not in line_of:
            line_of[step.digest] = line
            answers[None if step.block.type == "propose" else step.parent or ""].append(step)
    for root in answers[None]:
        family = [root]
        for step in family:  # The list grows as it is walked.
            family += answers.pop(step.digest, ())
        one_to_one = _is_one_to_one([line_of[step.digest] for step in family])
        if tree := grow(root, family, one_to_one=one_to_one):
            yield _report(tree, line_of[tree.leading.offer.digest])


def _signed_step(line: Object) -> Step | None:
    signed = line.get("signed")
    if not signed or line["trust"] != "verified":
        return None
    content = step_in(
        read_content(signed["text"], read_attached({"coordination": line.get("coordination")}, []))
    )
    if content is None or not content.tagged:
        return None
    author, turn_id, timestamp = signed["from"], signed["messageId"], signed["timestamp"]
    return read_step(
        content, author, turn_id, timestamp, "signed", verified=True, parent=content.block.parent
    )


def _is_one_to_one(lines: list[Object]) -> bool:
    """Whether two keys signed these to each other. In a room, they sign to its host or to themselves."""
    pairs = {frozenset((line["signed"]["from"], line["signed"]["to"])) for line in lines}
    return len(pairs) == 1 and len(pairs.pop()) == 2


def _report(tree: Tree, offer_line: Object) -> DecisionReport:
    root, offer = tree.root, tree.leading.offer
    heading = (
        f"{'Ask' if root.block.ask else 'Proposal'} {root.id}, by {root.author}, {utc_time(root.timestamp)}"
    )
    if offer is not root:
        heading += f", as countered by {offer.author}"
    # The text and the block are both signed, and need not say the same.
    block, text = offer.block, split_tag(offer_line["signed"]["text"])[0]
    differs = wording.own_words(text, block.type, block.goal or root.block.goal or "", block)
    terms = [differs and spell_out(block.goal or "", block), other_fields(offer_line["coordination"], block)]
    return DecisionReport(heading, text, "\n".join(filter(None, terms)), list(_findings(tree)))


def _findings(tree: Tree) -> Iterator[str]:
    yield f"Outcome: {tree.outcome or 'none yet'}"
    for at in tree.approvals:
        chosen = next((each.full_name for each in at.offer.block.choices if each.id == at.choice), at.choice)
        choice = f": {chosen}" if chosen else ""
        yield f"Approved by {at.step.author}, {utc_time(at.step.timestamp)}{choice}"
    for step in tree.refusals:
        reason = f": {step.block.brief}" if step.block.brief else ""
        yield f"Declined by {step.author}, {utc_time(step.timestamp)}{reason}"
    for step in tree.steps:
        if lapse := tree.lapsed.get(step.digest):
            what = "approval" if step.block.type == "accept" else "decline or cancel"
            yield f"Not counted, as {lapse}: the {what} by {step.author}, {utc_time(step.timestamp)}"
