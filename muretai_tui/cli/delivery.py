"""Saying how far a command's message got."""

from muretai_tui.chat.model import Attempt, Conversation
from muretai_tui.cli.output import remark, result
from muretai_tui.errors import Refused


def _say_it_waits(cause: object) -> None:
    remark(f"{cause or ''} It waits in the outbox, and leaves when the app, sync or serve runs.".strip())


def report_obstacles(errors: list[Refused]) -> None:
    if errors:
        _say_it_waits(errors[0])


def report_turn(attempt: Attempt, shown: str | None = None) -> None:
    """Print the turn's id, or else `shown`. Only a turn that can never be delivered is an error."""
    turn = attempt.turn
    if turn.delivery == "failed":
        raise Refused(f"It was not delivered. {turn.note}")
    result(shown or turn.id)
    if turn.delivery == "queued":
        _say_it_waits(turn.note or attempt.obstacle)
    elif turn.note:
        remark(turn.note)


def report_command(errors: list[Refused], room: Conversation) -> None:
    report_obstacles(errors)
    if room.hosting:
        remark("It takes effect now if this profile's app or serve is running, or else at the next sync.")
    elif room.status != "closed":
        remark("It takes effect when the room's host picks it up.")
