"""The PermissionRequest hook of Claude Code and Codex: what they send, and what they are answered."""

import asyncio
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, Literal

import msgspec

from muretai_tui.agents.diffs import LARGEST_FILE, as_diff
from muretai_tui.agents.permission import Request, as_command, inside
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.gate import Gate
from muretai_tui.chat.model import Proposal
from muretai_tui.chat.proposals import wording
from muretai_tui.chat.proposals.offers import TooLong
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import PATCHED_FILE
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.wire.canonical import Object

_LARGEST_INPUT = 4 << 20
_LEAVING_SECONDS = 20
_MOVED_FILE = re.compile(r"^\*\*\* Move to: (.*)", re.MULTILINE)


class _Input(msgspec.Struct):
    hook_event_name: Literal["PermissionRequest"]
    cwd: str
    tool_name: str
    tool_input: dict[str, Any]


def read_request(stream: BinaryIO) -> Request:
    data = stream.read(_LARGEST_INPUT + 1)
    if len(data) > _LARGEST_INPUT:
        raise TooLong(f"The request is larger than {_LARGEST_INPUT:,} bytes.")
    try:
        return _describe(msgspec.json.decode(data.decode("utf-8-sig"), type=_Input))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(f"The input is not the JSON of a PermissionRequest hook: {error}") from error


def _describe(sent: _Input) -> Request:
    tool, folder = sent.tool_name, sent.cwd
    match tool, sent.tool_input:
        case "apply_patch", {"command": str(patch), **rest}:
            files = ", ".join(inside(folder, path) for path in PATCHED_FILE.findall(patch))
            paths = (*PATCHED_FILE.findall(patch), *_MOVED_FILE.findall(patch))
            subject = patch if patch.startswith("*** Begin Patch") else as_command(patch)
            return Request(f"Edit {files or 'files'}", tool, folder, rest, subject.removesuffix("\n"), paths)
        case "Bash" | "PowerShell", {"command": str(command), **rest}:
            return Request(f"Run: {command}", tool, folder, rest, as_command(command))
        case "Edit", {"file_path": str(path), "old_string": str(old), "new_string": str(new), **rest}:
            diff = as_diff(path, old, new, whole_file=False)
            return Request(f"Edit {inside(folder, path)}", tool, folder, rest, diff, (path,))
        case "Write", {"file_path": str(path), "content": str(content), **rest}:
            diff = _overwriting(Path(folder), path, content)
            return Request(f"Write {inside(folder, path)}", tool, folder, rest, diff, (path,))
    return Request(f"Use {tool}", tool, folder, sent.tool_input)


def _overwriting(folder: Path, path: str, content: str) -> str:
    """The diff from the file as it is now. One outside the folder is not read: the room would get it."""
    with suppress(OSError, ValueError, RuntimeError):
        file = (folder / Path(path).expanduser()).resolve()
        if not file.exists():
            return as_diff(path, None, content, whole_file=True)
        if file.is_relative_to(folder.resolve()) and file.is_file() and file.stat().st_size <= LARGEST_FILE:
            return as_diff(path, file.read_bytes().decode(), content, whole_file=True)
    warning = "It replaces all that the file holds now, which is not shown."
    return f"{warning}\n{as_diff(path, '', content, whole_file=True)}"


async def decide(chat: Chat, gate: Gate, key: int) -> Proposal:
    """Give up soon on an ask that cannot leave: Codex shows no prompt of its own until the hook ends."""
    deciding = asyncio.create_task(gate.decide(key))
    try:
        if not (await asyncio.wait([deciding], timeout=_LEAVING_SECONDS))[0]:
            asked = history.turn(chat, gate.asked.seq) if gate.asked else None
            if asked is None or (asked.delivery == "queued" and not asked.deposited):
                cause = asked.note if asked else "The room has not let this profile in."
                raise Refused(f"The ask could not be sent. {cause or ''}".strip())
        return await deciding
    finally:
        deciding.cancel()
        await asyncio.wait([deciding])


def decision(chat: Chat, ask: Proposal) -> Object | None:
    """The hook's JSON answer, or None to let the agent's own prompt stand."""
    if approvers.have_granted(chat, ask):
        verdict = {"behavior": "allow"}
    elif ask.outcome == "declined":
        verdict = {"behavior": "deny", "message": wording.how_it_ended(ask)}
    else:
        return None
    return {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": verdict}}
