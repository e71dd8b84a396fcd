"""Exporting a transcript, and checking a transcript or a receipt."""

from pathlib import Path

import click

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.evidence import checking, transcript
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.session import Chat
from muretai_tui.cli.arguments import FILE, Commands, with_chat
from muretai_tui.cli.output import result, result_json, result_text
from muretai_tui.errors import Refused

commands = Commands()


@commands.command()
@click.argument("target")
@click.option("--proposal", metavar="ID", help="Only the turns of this decision.")
@with_chat
def export(chat: Chat, target: str, proposal: str | None) -> None:
    """Print a conversation with its signatures, one turn a line."""
    about = None if proposal is None else proposals.find(chat, proposal)
    for line in transcript.export(chat, conversations.find(chat, target), about):
        result_json(line)


@commands.command()
@click.argument("file", type=FILE)
def verify(file: Path) -> None:
    """Check a transcript or a receipt, offline and with no profile."""
    report = checking.check_file(file)
    for fault in report.faults:
        result(fault)
    if report.faults:
        raise Refused(f"{file} does not check out. {report.faults[0]}")
    for finding in report.findings:
        result(finding)
    if report.terms is not None:
        result_text(report.terms)
    for decision in report.decisions:
        result("")
        result(decision.heading)
        result_text(decision.asked)
        if decision.unsaid:
            result("Its block, which is what was approved or declined, says:")
            result_text(decision.unsaid)
        for finding in decision.findings:
            result(finding)
