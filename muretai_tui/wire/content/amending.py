"""Which amendments count for a turn. A member, a host and `verify` all judge by this."""

from muretai_tui.wire import amendment
from muretai_tui.wire.amendment import Verb
from muretai_tui.wire.content.kinds import PlainText, SharedFile, TurnContent, Unknown


def why_not(verb: Verb, author: str, target_author: str, target: TurnContent) -> str | None:
    """Why this author's amendment cannot count for that turn, or None if it can."""
    if amendment.split_tag(target.text):
        return "That turn is an edit, a retraction or a reaction that did not count. It stays as it is."
    if verb in ("react", "unreact"):
        return None
    if author != target_author:
        return "Only its author can edit or retract a turn."
    if not isinstance(target, PlainText | SharedFile | Unknown) or target.attached.coordination is not None:
        return "A step of a proposal, a deal or a new name cannot be edited or retracted."
    return None
