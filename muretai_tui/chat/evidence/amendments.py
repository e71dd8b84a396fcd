"""Checking that what a transcript's line says of its edits, reactions and file is backed by signed text."""

from collections import defaultdict
from collections.abc import Iterator

from muretai_tui.chat.json_fields import of_file
from muretai_tui.wire import lenient
from muretai_tui.wire.binding import digest
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.content.amending import why_not
from muretai_tui.wire.content.attached import read_attached
from muretai_tui.wire.content.kinds import Amendment, SharedFile, TurnContent
from muretai_tui.wire.content.parser import read_content

_FIELDS = (
    "author",
    "id",
    "kind",
    "text",
    "coordination",
    "current_text",
    "edited",
    "retracted",
    "reactions",
    "file",
)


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
            self._amended[number] = {name: line.get(name) for name in _FIELDS}
        if "current_text" in line and (
            fault := _fault_within(line, content)
        ):  # Older lines have none of this.
            self._faults[number] = fault

    def faults(self) -> dict[int, str]:
        return self._faults | dict(self._unbacked())

    def _unbacked(self) -> Iterator[tuple[int, str]]:
        for number, line in self._amended.items():
            author, content = str(line["author"]), _content(line)
            named = self._signed[digest(author, str(line["id"]), content.text)]
            counting = [(by, each) for by, each in named if not why_not(each.verb, by, author, content)]
            edits = [each.body for _, each in counting if each.verb == "edit"]
            reacted = [(each.emoji, by) for by, each in counting if each.verb == "react"]
            claimed = lenient.mapping(line["reactions"]).items()
            if line["edited"] and line["current_text"] not in edits:
                yield number, "No line holds its author's signed edit to its current text."
            elif any(
                (emoji, by) not in reacted
                for emoji, dids in claimed
                for by in lenient.sequence(dids) or [None]
            ):
                yield number, "It has a reaction that no line holds a signature for."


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
    if not line.get("edited") and line["current_text"] != unedited:
        return "Its current text is not the one that was signed."
    return None
