"""Checking that what a transcript's line says of its edits, reactions and file is backed by signed text."""

from collections import defaultdict
from collections.abc import Iterator

from muretai_tui.chat.json_fields import of_file
from muretai_tui.wire.binding import digest
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.content.amending import why_not
from muretai_tui.wire.content.attached import read_attached
from muretai_tui.wire.content.kinds import Amendment, SharedFile, TurnContent
from muretai_tui.wire.content.parser import read_content

_ADDED = {"current_text", "edited", "retracted", "reactions", "file"}  # Older lines have none of these.


class Claims:
    """Gathers a transcript's lines that have passed `transcript.check_line`."""

    def __init__(self) -> None:
        self._signed: defaultdict[str, list[tuple[str, Amendment]]] = defaultdict(list)
        self._amended: dict[int, Object] = {}
        self._faults: dict[int, str] = {}

    def add(self, number: int, line: Object) -> None:
        content = _content(line)
        if isinstance(content, Amendment) and line["trust"] == "verified":
            self._signed[content.target].append((line["author"], content))
        if line.get("edited") or line.get("reactions"):
            self._amended[number] = line
        if line.keys() & _ADDED and (fault := _fault_within(line, content)):
            self._faults[number] = fault

    def faults(self) -> dict[int, str]:
        return self._faults | dict(self._unbacked())

    def _unbacked(self) -> Iterator[tuple[int, str]]:
        for number, line in self._amended.items():
            author, content = str(line.get("author")), _content(line)
            named = self._signed[digest(author, str(line.get("id")), content.text)]
            counting = [(by, each) for by, each in named if not why_not(each.verb, by, author, content)]
            edits = [each.body for _, each in counting if each.verb == "edit"]
            reacted = [(each.emoji, by) for by, each in counting if each.verb == "react"]
            if line.get("edited") and line.get("current_text") not in edits:
                yield number, "No line holds its author's signed edit to its current text."
            elif not _are_among(line.get("reactions"), reacted):
                yield number, "It has a reaction that no line holds a signature for."


def _are_among(claimed: object, signed: list[tuple[str, str]]) -> bool:
    if not isinstance(claimed, dict) or not all(isinstance(dids, list) for dids in claimed.values()):
        return False
    return all((emoji, did) in signed for emoji, dids in claimed.items() for did in dids)


def _content(line: Object) -> TurnContent:
    text = line.get("text")
    is_turn = isinstance(text, str) and line.get("kind") == "message"
    return read_content(
        str(text) if is_turn else "", read_attached({"coordination": line.get("coordination")}, [])
    )


def _fault_within(line: Object, content: TurnContent) -> str | None:
    if line.get("file") != (of_file(content.file) if isinstance(content, SharedFile) else None):
        return "Its file is not the one that was signed."
    if line.get("retracted") and (line.get("text") or line.get("signed") or line.get("envelope")):
        return "It is called retracted, but has a text."
    unedited = content.caption if isinstance(content, SharedFile) else line.get("text")
    if not line.get("edited") and line.get("current_text") != unedited:
        return "Its current text is not the one that was signed."
    return None
