"""`ask`: a script's gate. It exits 0 only for an approval."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import click

from muretai_tui import garbage
from muretai_tui.chat import json_fields
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.gate import Gate, NotLetIn
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Proposal
from muretai_tui.chat.proposals import asking, wording
from muretai_tui.chat.proposals.asking import Question
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.chat.visit import visit
from muretai_tui.chat.when import local_time, parse_duration
from muretai_tui.cli.arguments import (
    Commands,
    DashTolerantCommand,
    body_options,
    chosen_profile,
    json_option,
    read_body,
)
from muretai_tui.cli.output import remark, result, result_json
from muretai_tui.cli.serving import unless_signalled
from muretai_tui.errors import Refused
from muretai_tui.wire.keys import is_did

commands = Commands()

_STATUS = {"approved": 0, "declined": 3, "expired": 4}
_VISITOR = "ci"
_SEAT_SECONDS = 1  # Beyond the deadline, for the cancel.


class _FailsClosed(DashTolerantCommand):
    """Help exits 0, so a goal or an option's value that reads `--help` must not get as far as that."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        alone = len(args) == 1
        try:
            return super().parse_args(ctx, args)
        except click.exceptions.Exit as stop:
            raise stop if alone else click.exceptions.Exit(2) from None


@commands.command(cls=_FailsClosed)
@click.argument("target")
@click.argument("goal")
@body_options
@click.option("--option", "options", multiple=True, metavar="TEXT", help="One choice; give it for each.")
@click.option("--for", "audience", multiple=True, metavar="WHO", help="A DID or a name whose answer counts.")
@click.option("--need", type=int, default=1, metavar="N", show_default=True, help="How many must approve.")
@click.option("--timeout", default="30m", metavar="TIME", show_default=True, help="How long to wait.")
@click.option("--name", help=f"With an invite link, the name to join under.  [default: {_VISITOR}]")
@json_option
def ask(
    target: str,
    goal: str,
    body: str | None,
    body_file: Path | None,
    options: tuple[str, ...],
    audience: tuple[str, ...],
    need: int,
    timeout: str,
    name: str | None,
    as_json: bool,
) -> None:
    """Ask for an approval, and wait for the decision.

    It exits 0 if approved, 3 if declined, 4 with no answer in time, and 1 on anything else. It prints the
    chosen option. TARGET may be a room's invite link, which needs no profile.
    """
    question = Question(goal, read_body(body, body_file), options, audience, need, parse_duration(timeout))
    asking.check(question)
    try:
        status = asyncio.run(unless_signalled(_ask(target, question, name, as_json)))
    except NotLetIn as refusal:
        remark(str(refusal))
        status = _STATUS["expired"]
    raise click.exceptions.Exit(status)


@asynccontextmanager
async def _conversation(
    target: str, question: Question, name: str | None
) -> AsyncIterator[tuple[Client, int]]:
    if invites.holds_invite(target) or target.strip().startswith("agent:"):
        if not question.audience or not all(is_did(who.strip()) for who in question.audience):
            raise Refused(
                "With an invite link, give each approver's DID with --for: names are the host's word."
            )
        async with visit(
            target, name or _VISITOR, question.seconds + _SEAT_SECONDS, chosen_profile()
        ) as seat:
            yield seat
    elif name is not None:
        raise Refused("--name goes only with an invite link. A profile asks under its own name.")
    else:
        async with Client(chosen_profile()) as client:
            yield client, client.write(asking.place_called, target)


async def _ask(target: str, question: Question, name: str | None, as_json: bool) -> int:
    async with _conversation(target, question, name) as (client, key):
        gate = Gate(client, question)
        garbage.started()
        progress = asyncio.create_task(_tell_progress(client, gate))
        try:
            proposal = await gate.decide(key, _say_who_is_asked)
        finally:
            progress.cancel()
            if as_json and (last := gate.proposal):
                result_json(json_fields.of_proposal(last, conversations.get(client.chat, key)))
        _say_outcome(proposal)
        if proposal.outcome == "expired":
            _say_if_unseen(client.chat, proposal)
        if proposal.outcome == "approved" and proposal.choice and question.options and not as_json:
            result(proposal.choice.id)
    return _STATUS.get(proposal.outcome or "", 1)


def _say_who_is_asked(proposal: Proposal) -> None:
    until = local_time(proposal.due or 0, "%Y-%m-%d %H:%M:%S")
    remark(f"Asked as {proposal.id}. Waiting until {until} for {proposal.need} of:")
    for did, name in proposal.audience.items():
        remark(f"  {name}  {did}")


async def _tell_progress(client: Client, gate: Gate) -> None:
    told: set[str] = set()
    async for _ in client.follow():
        connection, proposal = client.connection, gate.proposal
        news = [f"{connection.detail} Still trying."] if connection.state == "offline" else []
        if proposal and proposal.approvals and proposal.state == "open":
            news.append(f"{wording.tally(proposal)}. {proposal.whose_move}.")
        if proposal and proposal.state == "open":
            members = {member.did for member in conversations.members(client.chat, proposal.conversation)}
            gone = (name for did, name in proposal.audience.items() if did not in members)
            news += (f"{name} is no longer a member, and cannot answer." for name in gone)
        for line in news:
            if line not in told:
                told.add(line)
                remark(line)


def _say_if_unseen(chat: Chat, ask: Proposal) -> None:
    """Tell silent approvers from an ask that never reached them. Copies that fan out get no receipt."""
    turn, place = history.turn(chat, ask.seq), conversations.get(chat, ask.conversation)
    if turn.delivery == "queued":
        remark("The ask is still in the outbox, so no one may have seen it.")
    elif turn.delivery == "sent" and not chat.row(place.key).fans_out:
        taker = "The room's host" if place.kind == "room" else place.name
        remark(f"{taker} has not picked the ask up.")


def _say_outcome(proposal: Proposal) -> None:
    outcome = wording.outcome(proposal)
    remark(outcome[:1].upper() + outcome[1:])
    for event in (*proposal.approvals, *proposal.declines):
        remark(f"  {event.author_name}  {event.author}  {wording.deed(event)}")
