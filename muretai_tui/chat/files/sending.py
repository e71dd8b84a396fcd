"""Sending a file: it is sealed, and stored with its turn in one transaction."""

import stat
from pathlib import Path
from typing import NamedTuple

from muretai_tui.chat.files import names
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.store.reading import read_bounded
from muretai_tui.store.uploads import Upload
from muretai_tui.wire import files, limits
from muretai_tui.wire.content import writer
from muretai_tui.wire.shared_file import FileRef


class SealedFile(NamedTuple):
    ref: FileRef
    upload: Upload
    start: str  # Its first bytes as text, in which a key file shows.


def seal(path: Path) -> SealedFile:
    """Read and seal a file. It takes a moment, and may run on any thread."""
    try:
        status = path.stat()
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from error
    if stat.S_ISDIR(status.st_mode):
        raise Refused(f"{path} is a folder. Pack it into one file first.")
    if not stat.S_ISREG(status.st_mode):  # Even opening a pipe may wait for ever.
        raise Refused(f"{path} is a pipe, a socket or a device, not a file.")
    if status.st_size > limits.FILE_BYTES:
        raise Refused(f"{path} is too large: the limit is {limits.FILE_BYTES >> 20} MiB.")
    data = read_bounded(path, limits.FILE_BYTES)
    key, sealed = files.seal(data)
    ref = FileRef(names.to_send(path.name), len(data), files.sha256(data), key)
    return SealedFile(
        ref, Upload(files.file_id(key), sealed), data[: limits.TEXT_BYTES].decode(errors="replace")
    )


def send(chat: Chat, key: int, file: SealedFile, caption: str = "", reply_to: str | None = None) -> Turn:
    if chat.row(key).route == "door":
        raise Refused("A door takes no files: it has no relay to keep one.")
    caption = caption if caption.strip() else ""
    writing.check_chat(caption)
    writing.check_parent(reply_to)
    return writing.post(chat, key, writer.shared_file(caption, file.ref), reply_to, upload=file.upload)
