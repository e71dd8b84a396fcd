"""An agent's tool calls. Each is told in several messages, and the request for permission may hold little."""

import shlex
from collections.abc import Sequence
from typing import Any

from acp.schema import (
    ContentToolCallContent,
    FileEditToolCallContent,
    TerminalToolCallContent,
    TextContentBlock,
    ToolCallProgress,
    ToolCallStart,
    ToolCallUpdate,
)

from muretai_tui.agents.diffs import as_diff
from muretai_tui.agents.permission import Request, as_command, inside
from muretai_tui.chat.proposals.offers import TooLong
from muretai_tui.errors import Refused

News = ToolCallStart | ToolCallProgress | ToolCallUpdate
_PARTS = ("kind", "title", "name", "content", "locations", "raw_input")


class ToolCalls:
    """The tool calls that have not ended."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._calls: dict[str, ToolCallUpdate] = {}
        self._partly_read: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._calls)

    def check(self, as_sent: Any) -> None:
        """Note a call whose content the library cannot read whole, since it drops such items silently."""
        match as_sent:
            case {"toolCallId": str(call_id), "content": [*items]}:
                read = ToolCallUpdate.model_validate({"toolCallId": call_id, "content": items})
                if len(read.content or ()) < len(items):
                    self._partly_read.add(call_id)

    def merge(self, news: News) -> None:
        earlier = self._calls.pop(news.tool_call_id, None)
        if news.status in ("completed", "failed"):
            return
        goes_on = None if isinstance(news, ToolCallStart) else earlier
        call = goes_on or ToolCallUpdate(tool_call_id=news.tool_call_id)
        earlier_diffs = _diffs(call)
        for part in _PARTS:
            if value := getattr(news, part):
                setattr(call, part, value)
        if earlier_diffs and not _diffs(call):
            call.content = [*(call.content or ()), *earlier_diffs]
        self._calls[news.tool_call_id] = call

    def request(self, call_id: str) -> Request:
        """The call as it stands now. Raises Refused if it cannot be shown whole."""
        if call_id not in self._calls:
            raise Refused("The agent has ended that call.")
        if call_id in self._partly_read:
            raise Refused("A part of it is in a form that cannot be read.")
        request = _describe(self._calls[call_id], self._folder)
        if not (request.subject or request.fields):
            raise Refused("It does not say what it is for.")
        return request


def _diffs(call: ToolCallUpdate) -> list[FileEditToolCallContent]:
    return [each for each in call.content or () if isinstance(each, FileEditToolCallContent)]


def _describe(call: ToolCallUpdate, folder: str) -> Request:
    given = call.raw_input if isinstance(call.raw_input, dict | None) else {"input": call.raw_input}
    fields = dict(given or {})
    diffs = _diffs(call)
    title = call.title or ""
    if diffs:
        goal = "Edit " + ", ".join(dict.fromkeys(inside(folder, each.path) for each in diffs))
        subject = "\n".join(_as_diff(each, deletes=call.kind == "delete") for each in diffs)
        # What the diff is made of would only fill the turn twice.
        old, new = [each.old_text for each in diffs], [each.new_text for each in diffs]
        in_diffs: dict[str, Sequence[str | None]] = {"old_string": old, "new_string": new, "content": new}
        fields = {
            name: value for name, value in fields.items() if not (value and value in in_diffs.get(name, ()))
        }
    elif command := _take_command(call, fields):
        goal, subject = f"Run: {command}", as_command(command)
    else:
        goal, subject = title or "Use a tool", ""
    told = {
        "title": title if as_command(title) != subject else None,
        "note": "\n".join(_notes(call)),
        "location": "\n".join(_unshown_paths(call)),
    }
    for name, value in told.items():
        if value:
            fields[name + "_" * max(map(len, fields)) if name in fields else name] = value
    paths = (*(each.path for each in diffs), *(each.path for each in call.locations or ()))
    return Request(goal, call.name or call.kind or "tool", folder, fields, subject, paths)


def _take_command(call: ToolCallUpdate, fields: dict[str, Any]) -> str | None:
    """Gemini CLI gives a command only as the title."""
    match fields.get("command"):
        case str(command) if command:
            del fields["command"]
            return command
        case [*words] if words and all(isinstance(word, str) for word in words):
            del fields["command"]
            return shlex.join(words)
    return call.title if call.kind == "execute" and not fields else None


def _as_diff(edit: FileEditToolCallContent, *, deletes: bool) -> str:
    is_gone = not edit.new_text and (deletes or (edit.field_meta or {}).get("kind") == "delete")
    return as_diff(edit.path, edit.old_text, None if is_gone else edit.new_text, whole_file=False)


def _notes(call: ToolCallUpdate) -> list[str]:
    notes = []
    for each in call.content or ():
        if isinstance(each, ContentToolCallContent) and isinstance(each.content, TextContentBlock):
            notes.append(each.content.text)
        elif not isinstance(each, FileEditToolCallContent | TerminalToolCallContent):
            notes.append(each.model_dump_json(by_alias=True, exclude_none=True))
    if call.kind == "edit" and not (_diffs(call) or call.raw_input):
        notes.append("The agent has not said what would change.")
    return notes


def _unshown_paths(call: ToolCallUpdate) -> list[str]:
    """The files that it touches, apart from those in its diffs.

    Codex leaves a very large diff out, and says nothing. A moved file has its diff under its new path.
    """
    touched = dict.fromkeys(location.path for location in call.locations or ())
    shown = {each.path for each in _diffs(call)}
    unshown = [path for path in touched if path not in shown]
    if call.kind == "edit" and not call.raw_input and len(unshown) > len(shown.difference(touched)):
        raise TooLong(f"The agent left out its change to {', '.join(unshown)}.")
    return unshown
