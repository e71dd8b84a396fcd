"""Writing, answering and listing proposals."""

from collections.abc import Callable
from typing import Any, BinaryIO, TypeVar, get_args

import click
import msgspec

from muretai_tui import clock
from muretai_tui.chat import json_fields
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft, Move, Proposal
from muretai_tui.chat.proposals import answers, bundle, proposals
from muretai_tui.chat.session import Chat
from muretai_tui.chat.when import countdown, parse_due
from muretai_tui.cli.arguments import Commands, json_option, with_chat, with_client
from muretai_tui.cli.delivery import report_turn
from muretai_tui.cli.output import remark, result, result_json
from muretai_tui.errors import Refused
from muretai_tui.wire.coordination import OnTimeout, ReviewVerdict, StepType

Command = TypeVar("Command", bound=Callable[..., None])

commands = Commands()

_DRAFT_OPTIONS = (
    click.option("--option", "options", multiple=True, metavar="TEXT", help="One option; give it for each."),
    click.option("--for", "audience", multiple=True, metavar="NAME", help="Only this member may accept."),
    click.option("--due", metavar="WHEN", help="Such as 2h, 'tomorrow 17:00' or an ISO date."),
    click.option(
        "--on-timeout",
        type=click.Choice(get_args(OnTimeout)),
        help="Reported when it is due; never acted on.",
    ),
    click.option("--file", type=click.File("rb"), metavar="JSON", help="A whole bundle; - is stdin."),
)


def _draft_options(command: Command) -> Command:
    for option in reversed(_DRAFT_OPTIONS):
        command = option(command)
    return command


def _draft(file: BinaryIO | None, due: str | None, options: tuple[str, ...], **typed: Any) -> Draft:
    """Build a draft from the file and the flags. A flag overrides the file, but options add to the file's."""
    draft = bundle.read_bundle(file.read(bundle.LARGEST + 1), file.name) if file else Draft()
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


def _refuse_on_hosts_word(move: Move) -> Refused:
    options = ", ".join(f"“{option.label}”" for option in move.offer.options) or "none"
    remark(f"The text from {move.offer.author_name} is: {move.offer.text}")
    remark(f"The host says that the goal is “{move.offer.goal}”, and that the options are: {options}.")
    return Refused("This proposal is on the host's word, which could have changed it. To go on, add --yes.")


@commands.command()
@click.argument("proposal_id", metavar="ID")
@click.argument("step", type=click.Choice([step for step in get_args(StepType) if step != "propose"]))
@click.option("--choice", metavar="OPTION", help="What you accept: an option's id, title or number.")
@click.option("--to", metavar="TURN", help="The turn that you answer. An accept needs it after a counter.")
@click.option("--ref", "refs", multiple=True, metavar="URI", help="What is delivered; give it for each.")
@click.option("--yes", is_flag=True, help="Answer even though the offer is on the host's word.")
@click.option("--goal", help="A counter's own goal.")
@_draft_options
@with_client
async def answer(
    client: Client,
    /,
    proposal_id: str,
    step: StepType,
    choice: str | None,
    to: str | None,
    refs: tuple[str, ...],
    yes: bool,
    **written: Any,
) -> None:
    """Take a step in a proposal, and print the turn's id.

    A counter takes the options of propose.
    """
    if step != "counter" and any(written.values()):
        raise click.UsageError("Only a counter has a goal, options, a deadline or a file.")
    if choice is not None and step not in ("accept", "confirm"):
        raise click.UsageError("Only an accept or a confirm has a --choice.")
    move = answers.find_move(client.chat, proposals.find(client.chat, proposal_id), step, to)
    if move.on_hosts_word and not yes:
        raise _refuse_on_hosts_word(move)
    if step == "confirm" and choice is not None and answers.pick_option(move.offer, choice) != move.choice:
        raise Refused(f"That is not the option that {move.accepter_name} accepted. Nothing was sent.")
    draft = _draft(**written)
    turn = client.write(answers.answer, move, choice=choice, refs=refs, draft=draft, on_hosts_word=yes)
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
    facts = [proposal.state, proposal.whose_move]
    if proposal.binding == "unsigned":
        facts.append("on the host's word")
    if proposal.due is not None and proposal.state not in ("completed", "cancelled"):
        facts.append(countdown(proposal.due, clock.now()))
    offer = proposal.leading_offer
    result(f"{proposal.id}  {place}  ({' · '.join(facts)})")
    result(f"    {offer.goal}" + (f"  [counter {offer.id}]" if offer.id != proposal.id else ""))
    for number, option in enumerate(offer.options, 1):
        result(f"    {'*' if option == proposal.choice else ' '} {number}. {option.label}")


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
