"""What commands print. Results go to stdout and the rest to stderr; foreign text is made visible."""

import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial

import click

from muretai_tui.chat import json_fields
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import visible, visible_line
from muretai_tui.chat.when import local_time
from muretai_tui.wire.canonical import Object

_MARKS = {"verified": "✓", "unverified": "?", "altered": "≠", "invalid": "✗"}
_ASCII_MARKS = {"verified": "+", "unverified": "?", "altered": "!", "invalid": "X"}
_BINDINGS = {"broken": "proposal broken", "unsigned": "proposal on the host's word"}


def result(line: str) -> None:
    click.echo(visible_line(line))


def result_text(text: str, indent: str = "    ") -> None:
    """Print a text with every line indented, so that none can pass for a heading."""
    click.echo("\n".join(indent + line for line in visible(text).split("\n")))


def result_json(value: Object) -> None:
    click.echo(json.dumps(value))


def remark(line: str) -> None:
    click.echo(visible_line(line), err=True)


def show_turns(chat: Chat, turns: Iterable[Turn], as_json: bool, *, placed: bool = False) -> None:
    """Print turns. `placed` adds each one's conversation to its heading, for when they may differ."""
    conversation_of = cache(partial(conversations.get, chat))
    for turn in turns:
        conversation = conversation_of(turn.conversation)
        if as_json:
            result_json(json_fields.of_turn(turn, conversation))
        else:
            result(_heading(turn, conversation.label if placed else None, chat.config.ascii))
            result_text(turn.words)
            if turn.reactions:
                result("  " + "  ".join(f"{emoji} {len(names)}" for emoji, names in turn.reactions.items()))


def _heading(turn: Turn, place: str | None, ascii_only: bool) -> str:
    notice = turn.kind == "notice"
    marks = _ASCII_MARKS if ascii_only else _MARKS
    mark = "-" if notice else marks[turn.trust]
    facts = [
        turn.trust if turn.trust != "verified" and not notice else None,
        _BINDINGS.get(turn.binding or ""),
        "edited" if turn.edited else None,
        "retracted" if turn.retracted else None,
        "mentions you" if turn.mentioned else None,
        "automatic" if turn.auto else None,
        turn.delivery,
        f"reply to {turn.reply_to}" if turn.reply_to else None,
        turn.note,
    ]
    parts = [
        f"{mark} {local_time(turn.timestamp, '%Y-%m-%d %H:%M')}",
        place,
        "notice" if notice else turn.author_name,
        f"[{turn.id}]",
        "; ".join(filter(None, facts)),
    ]
    return "  ".join(filter(None, parts))


class _PlainLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        cause = f": {record.exc_info[1]!r}" if record.exc_info else ""
        with suppress(OSError):  # A log that no one reads any more must not stop the mail.
            remark(f"{local_time(record.created, '%Y-%m-%d %H:%M:%S')} {record.getMessage()}{cause}")


def log_to_stderr() -> None:
    log = logging.getLogger("muretai_tui")
    log.handlers = [_PlainLog()]
    log.setLevel(logging.INFO)
