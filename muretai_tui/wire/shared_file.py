"""The last line of a signed text that names a file. Any client can show it."""

import re

import msgspec

_LINE = re.compile(r"\[file: (.{1,255}), ([0-9]{1,15}) bytes, sha256 ([0-9a-f]{64}), key ([0-9a-f]{64})\]")


class FileRef(msgspec.Struct, frozen=True):
    """A file as its sender describes it. The name may be anything, such as a path."""

    name: str
    size: int
    sha256: str  # Of the plain bytes, in hex like the key.
    key: str


def with_file(caption: str, file: FileRef) -> str:
    line = f"[file: {file.name}, {file.size} bytes, sha256 {file.sha256}, key {file.key}]"
    return f"{caption}\n{line}" if caption else line


def split_file(text: str) -> tuple[str, FileRef] | None:
    """The caption and the file, if the last line names one."""
    if "[file: " not in text:
        return None
    caption, _, last = text.rstrip().rpartition("\n")
    line = _LINE.fullmatch(last.strip())
    return (caption, FileRef(line[1], int(line[2]), line[3], line[4])) if line else None
