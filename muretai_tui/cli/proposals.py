"""Writing, answering and listing proposals."""

from pathlib import Path
from typing import Any, get_args

import click
import msgspec

from muretai_tui import clock
from muretai_tui.chat import json_fields
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft, Move, Offer, Proposal
from muretai_tui.chat.proposals import answers, bundle, offers, proposals, wording
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import with_blanks_shown
from muretai_tui.chat.when import countdown, local_time, parse_due
from muretai_tui.cli.arguments import (
    Command,
    Commands,
    body_options,
    json_option,
    read_body,
    read_start,
    with_chat,
    with_client,
)
from muretai_tui.cli.delivery import report_turn
from muretai_tui.cli.output import remark, result, result_json, result_text
from muretai_tui.errors import Refused
from muretai_tui.wire.coordination import OnTimeout, Option, ReviewVerdict, StepType
from muretai_tui.wire.proposal import FINISHED, UNDECIDED

commands = Commands()

_STEPS: dict[str, StepType] = {"approve": "accept", "decline": "cancel"}
_STEPS |= {step: step for step in get_args(StepType) if step != "propose"}
# Scripts count on a missing file being wrong usage.
_BUNDLE_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
_DRAFT_OPTIONS = (
    body_options,
    click.option("--option", "options", multiple=True, metavar="TEXT", help="One option; give it for each."),
    click.option("--for", "audience", multiple=True, metavar="NAME", help="Only this member may approve."),
    click.option("--due", metavar="WHEN", help="Such as 2h, 'tomorrow 17:00' or an ISO date."),
    click.option(
        "--on-timeout",
        type=click.Choice(get_args(OnTimeout)),
        help="Reported when it is due; never acted on.",
    ),
    click.option("--file", type=_BUNDLE_FILE, metavar="JSON", help="A whole bundle; - is stdin."),
)


def _draft_options(command: Command) -> Command:
    for option in reversed(_DRAFT_OPTIONS):
        command = option(command)
    return command


def _draft(
    file: Path | None,
    due: str | None,
    options: tuple[str, ...],
    body: str | None,
    body_file: Path | None,
    **typed: Any,
) -> Draft:
    """Build a draft from the file and the flags. A flag overrides the file, but options add to the file's."""
    draft = bundle.read_bundle(*read_start(file, bundle.LARGEST + 1)) if file else Draft()
    typed["brief"] = read_body(body, body_file)
    given = {name: value for name, value in typed.items() if value}
    if due is not None:
        given["due"] = parse_due(due, clock.now())
    return msgspec.structs.replace(draft, options=draft.options + options, **given)


@commands.command()
@click.argument("target")
@click.argument("goal", required=False)
@_draft_options
@with_client
async def propose(client: Client, /, target: str, **written: Any) -> None:
    """Send a proposal, and print its id. GOAL may be in the file instead."""
    if written["goal"] is None and written["file"] is None:
        raise click.UsageError("Give a GOAL, or a --file that has one.")
    draft = _draft(**written)
    await client.wait_for_welcome(target, names_members=bool(draft.audience))
    turn = client.propose(target, draft)
    report_turn(await client.deliver_turn(turn))


def _say_what_was_approved(proposal: Proposal, offer: Offer, chosen: Option | None) -> None:
    remark(
        f"You approved {offer.author_name}'s “{offer.goal}”" + (f": {chosen.full_name}" if chosen else ".")
    )
    if offer.other_fields:
        remark(f"It also says: {offer.other_fields}")
    if proposal.overdue:
        remark("Its deadline had passed.")


def _refuse_on_hosts_word(move: Move) -> Refused:
    options = ", ".join(f"“{option.full_name}”" for option in move.offer.options) or "none"
    remark(f"The text from {move.offer.author_name} is: {move.offer.text}")
    remark(f"The host says that the goal is “{move.offer.goal}”, and that the options are: {options}.")
    return Refused("This proposal is on the host's word, which could have changed it. To go on, add --yes.")


@commands.command()
@click.argument("proposal_id", metavar="ID")
@click.argument("step_name", metavar="STEP", type=click.Choice(list(_STEPS)))
@click.option("--choice", metavar="OPTION", help="What you approve: an option's id, title or number.")
@click.option("--reason", metavar="TEXT", help="Why you decline, or take another step.")
@click.option("--to", metavar="TURN", help="The turn that you answer. An approval needs it after a counter.")
@click.option("--ref", "refs", multiple=True, metavar="URI", help="What is delivered; give it for each.")
@click.option("--yes", is_flag=True, help="Answer even though the offer is on the host's word.")
@click.option("--goal", help="A counter's own goal.")
@_draft_options
@with_client
async def answer(
    client: Client,
    /,
    proposal_id: str,
    step_name: str,
    choice: str | None,
    reason: str | None,
    to: str | None,
    refs: tuple[str, ...],
    yes: bool,
    **written: Any,
) -> None:
    """Take a step in a proposal, and print the turn's id.

    STEP is approve, decline, counter, confirm, deliver or complete. The wire's names for the first two,
    accept and cancel, do the same. A counter takes the options of propose.
    """
    step = _STEPS[step_name]
    if step == "counter" and reason is not None:
        raise click.UsageError("A counter gives its reasons in --body.")
    if step != "counter" and any(written.values()):
        raise click.UsageError("Only a counter has a goal, a body, options, a deadline or a file.")
    if choice is not None and step not in ("accept", "confirm"):
        raise click.UsageError("Only an approval or a confirm has a --choice.")
    proposal = proposals.find(client.chat, proposal_id)
    move = answers.find_move(client.chat, proposal, step, to)
    if move.on_hosts_word and not yes:
        raise _refuse_on_hosts_word(move)
    if step == "confirm" and choice is not None and offers.pick_option(move.offer, choice) != move.choice:
        raise Refused(f"That is not the option that {move.approver_name} approved. Nothing was sent.")
    draft = _draft(**written)
    turn = client.write(
        answers.answer, move, choice=choice, reason=reason, refs=refs, draft=draft, on_hosts_word=yes
    )
    if step == "accept":
        _say_what_was_approved(proposal, move.offer, offers.pick_option(move.offer, choice))
    report_turn(await client.deliver_turn(turn))


@commands.command()
@click.argument("proposal_id", metavar="ID")
@click.argument("option")
@click.argument("verdict", type=click.Choice(get_args(ReviewVerdict)))
@click.option("--reason", metavar="TEXT", help="Why.")
@click.option("--score", type=float, metavar="N", help="A number, on whatever scale the room uses.")
@with_client
async def review(
    client: Client,
    proposal_id: str,
    option: str,
    verdict: ReviewVerdict,
    reason: str | None,
    score: float | None,
) -> None:
    """Give a verdict on one option. It moves nothing."""
    proposal = proposals.find(client.chat, proposal_id)
    turn = client.write(answers.review, proposal, option, verdict, reason, score)
    report_turn(await client.deliver_turn(turn))


def _show(proposal: Proposal, place: str) -> None:
    facts = [proposal.state, proposal.outcome or proposal.whose_move]
    if proposal.outcome and proposal.state not in FINISHED:
        facts.append(proposal.whose_move)
    if proposal.ask:
        facts[1:1] = ["ask", wording.tally(proposal)]
    if proposal.binding == "unsigned":
        facts.append("on the host's word")
    if proposal.due is not None and proposal.state not in FINISHED:
        facts.append(countdown(proposal.due, clock.now()))
    offer = proposal.leading_offer
    result(f"{proposal.id}  {place}  ({' · '.join(facts)})")
    result(f"    {offer.goal}" + (f"  [counter {offer.id}]" if offer.seq != proposal.seq else ""))
    audience = f", for {', '.join(proposal.audience.values())}" if proposal.audience else ""
    result(f"    by {proposal.proposer_name}{audience}")
    if proposal.state in UNDECIDED:
        for text in filter(None, (offer.words, offer.brief, offer.other_fields)):
            result_text(with_blanks_shown(text), "    | ")
    for number, option in enumerate(offer.options, 1):
        result(f"    {'*' if option == proposal.choice else ' '} {number}. {option.full_name}")
        for line in option.lines_with_review if proposal.state in UNDECIDED else ():
            result_text(line, "         | ")
    for event in proposal.answers:
        when = local_time(event.timestamp, "%Y-%m-%d %H:%M:%S")
        result(f"    {when}  {event.author_name}{wording.caveats(event)} {wording.deed(event)}")
    if proposal.outcome:
        result(f"    Outcome: {wording.outcome(proposal)}")


@commands.command("proposals")
@json_option
@with_chat
def list_proposals(chat: Chat, as_json: bool) -> None:
    """List the proposals and their states, oldest first."""
    found = proposals.listing(chat)
    for proposal in found:
        conversation = conversations.get(chat, proposal.conversation)
        if as_json:
            result_json(json_fields.of_proposal(proposal, conversation))
        else:
            _show(proposal, conversation.label)
    if not found and not as_json:
        remark("There are no proposals yet. Write one with propose.")
