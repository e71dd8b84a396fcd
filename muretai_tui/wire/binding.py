"""The tag that ties an unsigned coordination block to its signed text."""

import re
from collections.abc import Iterable
from typing import Any, Literal

from muretai_tui.wire.canonical import short_hash
from muretai_tui.wire.commands import read_command
from muretai_tui.wire.proof import Trust

Binding = Literal["broken", "unsigned", "sealed", "signed"]
_WEAKEST_FIRST: tuple[Binding, ...] = ("broken", "unsigned", "sealed", "signed")
_TAG = re.compile(r"\[coord:([0-9a-f]{32})\]")


def with_tag(text: str, block: Any) -> str:
    return f"{text}\n[coord:{short_hash(block)}]"


def split_tag(text: str) -> tuple[str, str | None]:
    """Split a text into its body and the hash in its closing tag. With no tag, the hash is None."""
    if "[coord:" not in text:
        return text, None
    body, _, last = text.rstrip().rpartition("\n")
    tag = _TAG.fullmatch(last.strip())
    return (body, tag[1]) if tag else (text, None)


def tag_fits(text: str, tag: str, block: object) -> bool:
    """A command is never a step: a host could have an admin sign a topic that it had ended in a tag."""
    return block is not None and tag == short_hash(block) and not read_command(text)


def digest(author: str, turn_id: str, text: str) -> str:
    return short_hash({"from": author, "messageId": turn_id, "text": text})


def bind(text: str, block: Any, trust: Trust, *, from_author: bool) -> Binding | None:
    """How far a turn's block can be believed. None for a turn with neither block nor tag."""
    tag = split_tag(text)[1]
    if block is None and tag is None:
        return None
    if trust == "invalid" or (tag and not tag_fits(text, tag, block)):
        return "broken"
    if trust == "verified" and tag:
        return "signed"
    return "sealed" if from_author else "unsigned"


def weakest(bindings: Iterable[Binding]) -> Binding:
    return min(bindings, key=_WEAKEST_FIRST.index)
