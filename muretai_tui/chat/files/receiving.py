"""A turn's file: whether and where to fetch it, and what to do with it once it is checked."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from muretai_tui.chat.files import names
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import with_lf_endings
from muretai_tui.errors import Refused
from muretai_tui.store import peers, relays
from muretai_tui.store.files import AlreadyExists, refuse_if_taken, write_private, writing_explained
from muretai_tui.wire import limits
from muretai_tui.wire.shared_file import FileRef

_UNVERIFIED = "Its turn is unverified: only the room's host says who sent this file."


def file_of(turn: Turn) -> FileRef:
    """The file that a turn names, unless it is not to be fetched."""
    if turn.retracted:
        raise Refused("That turn has been retracted, and its file with it.")
    if turn.file is None:
        raise Refused("That turn has no file.")
    if turn.trust == "invalid":
        raise Refused("That turn's proof is invalid, so its file is not fetched.")
    if turn.file.size > limits.FILE_BYTES:
        raise Refused(
            f"The file is said to be over the limit of {limits.FILE_BYTES >> 20} MiB, so it is not fetched."
        )
    return turn.file


def caution(turn: Turn) -> str:
    return _UNVERIFIED if turn.trust == "unverified" else ""


def relays_to_ask(chat: Chat, turn: Turn) -> list[str]:
    """Only relays that this profile knows: a sender must not be able to point it at any address.

    In a group with no host, the author stores the file where our copy went, which may be any of ours.
    """
    row = chat.row(turn.conversation)
    urls = [row.relay, peers.get(chat.db, chat.me, turn.author).relay]
    if row.fans_out:
        urls += relays.given_out(chat.db)
    return list(dict.fromkeys(filter(None, urls)))


def downloads_folder() -> Path:
    folder = platformdirs.user_downloads_path()
    with writing_explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def check_place(file: FileRef, place: str) -> None:
    """Refuse, before anything is fetched, what `save` could not do."""
    names.to_save(file.name)
    path = Path(place)
    if not place:
        raise Refused("Name a new file, or a folder, to save it in.")
    if not os.path.isdir(path):  # noqa: PTH112  # Path's own raises for some names.
        refuse_if_taken(path)
        folder = path if place.endswith(("/", os.sep)) else path.parent
        if not os.path.isdir(folder):  # noqa: PTH112
            raise Refused(f"There is no folder {folder}.")


def save(file: FileRef, data: bytes, place: str) -> Path:
    """Write a new file: `place` itself or, if that is a folder, one in it under a safe name that is free."""
    check_place(file, place)
    path = Path(place)
    if os.path.isdir(path):  # noqa: PTH112
        for name in names.numbered(names.to_save(file.name)):
            with suppress(AlreadyExists):
                write_private(path / name, data)
                return path / name
    write_private(path, data)
    return path


def as_text(file: FileRef, data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := data.decode("utf-8-sig")):
            return with_lf_endings(text)
    raise Refused(f"{file.name} is binary, or not UTF-8, so the reader cannot show it. Save it instead.")
