"""What a notification says, and the user's own command for sending one."""

import subprocess
from collections.abc import Iterable

from muretai_tui.chat.changes import Change
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Alert
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.session import Chat, Config
from muretai_tui.chat.text import visible_line
from muretai_tui.errors import Refused

PREVIEW_CHARS = 140
_COMMAND_SECONDS = 10
_MOST_ASKS_AT_ONCE = 20


def describe(alert: Alert, config: Config) -> str:
    turn = alert.latest
    more = f" (and {alert.count - 1} more)" if alert.count > 1 else ""
    words = (turn.gist or turn.note or "")[:PREVIEW_CHARS].replace("\n", " ")
    if turn.kind == "notice":
        return ("An answer came too late" if config.hide_text else words) + more
    doubt = "" if turn.trust == "verified" else f" ({turn.trust})"
    said = "" if config.hide_text else f": {words}"
    return f"From {turn.author_name}{doubt}{said}{more}"


def while_away(chat: Chat, changes: Iterable[Change]) -> list[Alert]:
    """An alert for each new ask that waits for the user, and one for each conversation's other mentions."""
    asks: list[Alert] = []
    mentions: dict[int, Alert] = {}
    new = {it.turn.seq: it.turn for it in changes if it.turn and it.kind in ("added", "mentioned")}
    for turn in new.values():
        if not turn.news or turn.trust == "invalid" or not (turn.mentioned or turn.proposal == turn.seq):
            continue
        here = conversations.get(chat, turn.conversation)
        proposal = proposals.for_turn(chat, turn)
        is_ask = proposal is not None and proposal.ask and proposal.seq == turn.seq
        wanted = proposal.needs_me if proposal and is_ask else turn.mentioned
        if not wanted or here.status != "active" or here.notify == "nothing":
            continue
        if is_ask and len(asks) < _MOST_ASKS_AT_ONCE:
            asks.append(Alert(here, turn, 1))
        else:
            earlier = mentions[here.key].count if here.key in mentions else 0
            mentions[here.key] = Alert(here, turn, earlier + 1)
    return [*asks, *mentions.values()]


def for_desktop(title: str, body: str) -> tuple[str, str]:
    """Both start with this client's own words, so neither can pass for an option or a subcommand."""
    return visible_line(f"muretai: {title}"), visible_line(body)


def run_command(command: tuple[str, ...], title: str, body: str) -> None:
    """Run `notify_command`, and wait for it."""
    nowhere = subprocess.DEVNULL
    arguments = [*command, *for_desktop(title, body)]
    try:
        subprocess.run(
            arguments, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=_COMMAND_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it failed or took too long"
        raise Refused(f"The notify command {command[0]} did not work: {reason}.") from error
