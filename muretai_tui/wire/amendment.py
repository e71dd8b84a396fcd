"""Edits, retractions and reactions: the tag that ends their signed text, and which of them stand."""

import re
from collections.abc import Iterable
from typing import Literal, TypeVar, cast

import msgspec

Verb = Literal["edit", "retract", "react", "unreact"]

RETRACTED = "(deleted a message)"
MOST_KEPT = 50  # Of one author's edits of a turn, and again of their reactions to it.

_TAG = re.compile(r"\[(edit|retract|react|unreact):([0-9a-f]{32})\]")


class Amended(msgspec.Struct, frozen=True):
    """The fields by which a turn's amendments are ranked."""

    verb: Verb
    emoji: str  # Empty unless it is a reaction.
    author: str
    timestamp: int | float
    digest: str  # Its own.


A = TypeVar("A", bound=Amended)


def with_tag(body: str, verb: Verb, target: str) -> str:
    return f"{body}\n[{verb}:{target}]"


def split_tag(text: str) -> tuple[str, Verb, str] | None:
    """The body, the verb and the target's digest, if the last line is an amendment's tag."""
    if "]" not in text:
        return None
    body, _, last = text.rstrip().rpartition("\n")
    tag = _TAG.fullmatch(last.strip())
    return (body, cast(Verb, tag[1]), tag[2]) if tag else None


def latest_first(amendments: Iterable[A]) -> list[A]:
    return sorted(amendments, key=lambda each: (-each.timestamp, each.verb != "unreact", each.digest))


def standing(amendments: Iterable[A]) -> list[A]:
    """Each author's last word on each emoji, their last edit and their last retraction. Latest first."""
    last: dict[tuple[str, str], A] = {}
    for each in latest_first(amendments):
        last.setdefault((each.author, each.emoji or each.verb), each)
    return list(last.values())


def reactions(amendments: Iterable[Amended]) -> dict[str, list[str]]:
    """The authors of the current reactions, by emoji, earliest first."""
    found: dict[str, list[str]] = {}
    for each in reversed(standing(amendments)):
        if each.verb == "react":
            found.setdefault(each.emoji, []).append(each.author)
    return found


def needless(of_one_author: list[A]) -> list[A]:
    """The edits of a retracted turn, and all that are past the limits.

    Overruled ones are dropped first, so every member keeps the same ones, whatever the order of arrival.
    """
    stands = standing(of_one_author)
    ranked = stands + [each for each in latest_first(of_one_author) if each not in stands]
    edits = [each for each in ranked if each.verb == "edit"]
    retractions = [each for each in ranked if each.verb == "retract"]
    reacted = [each for each in ranked if each.emoji]
    return edits[0 if retractions else MOST_KEPT :] + retractions[MOST_KEPT:] + reacted[MOST_KEPT:]
