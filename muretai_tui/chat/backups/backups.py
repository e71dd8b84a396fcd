"""A whole profile as one zip file: its key, its config and its database."""

import errno
import os
import shutil
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO

from muretai_tui.chat.backups import rosters
from muretai_tui.chat.session import Chat, Profile, read_identity
from muretai_tui.errors import Refused
from muretai_tui.net.local_relay import PORT_FILE, LocalRelay
from muretai_tui.store import conversations, exports, hosting, restores, staging
from muretai_tui.store.files import AlreadyExists, drafted, write_private
from muretai_tui.store.keyfile import key_text
from muretai_tui.store.reading import opened

_HISTORY = "history.db"
_LARGEST_OTHER_FILE = 1 << 20
# What zipfile makes of a damaged file. It seeks wherever the file says, hence the last three.
_DAMAGE = (
    zipfile.BadZipFile,
    KeyError,
    EOFError,
    zlib.error,
    RuntimeError,
    ValueError,
    OverflowError,
    OSError,
)


def _files(profile: Profile) -> dict[str, Path]:
    """A profile's files, by their names in a backup."""
    return {"config.toml": profile.config_path, _HISTORY: profile.database_path, "key.json": profile.key_path}


def exported_key(profile: Profile) -> str:
    """It needs only the key file, so it works when the config or the history does not."""
    return key_text(read_identity(profile))


def export_key(profile: Profile, path: Path) -> None:
    write_private(path, exported_key(profile).encode())


def back_up(chat: Chat, path: Path) -> None:
    """The history is copied beside `path` first, since the profile's own disk may be full."""
    profile = chat.profile
    with drafted(path) as draft:
        snapshot = draft.with_name(_HISTORY)
        chat.db.copy_to(snapshot)
        with zipfile.ZipFile(
            draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            for name, file in (_files(profile) | {_HISTORY: snapshot}).items():
                archive.write(file, name)
            if LocalRelay(profile.home).port() is not None:  # Conversations on the local relay name it.
                archive.write(profile.home / PORT_FILE, PORT_FILE)


def restore(profile: Profile, path: Path, *, with_rooms: bool = True) -> str:
    """Make a profile from a backup, and return its DID. Without its rooms, it hosts none.

    Nothing is put in place until the whole backup has been opened and checked.
    """
    advice = "Restore under another name: muretai-tui --profile NAME restore FILE"
    with staging.new_profile(profile, advice) as staged:
        with opened(path) as file:
            try:
                _unpack(file, staged)
                did = _make_ready(staged, with_rooms)
            except Refused as error:
                reason = str(error).replace(f"{staged.folder}{os.sep}", "Its ")
                reason = reason.replace(f"{staged.home}{os.sep}", "Its ")
                raise Refused(f"{path} was not restored. {reason}") from error
        if (staged.home / PORT_FILE).exists():
            with suppress(AlreadyExists):
                write_private(profile.home / PORT_FILE, (staged.home / PORT_FILE).read_bytes())
        with suppress(AlreadyExists):  # One that came with the user's dotfiles stays.
            write_private(Path(os.path.realpath(profile.config_path)), staged.config_path.read_bytes())
    return did


def _unpack(file: BinaryIO, staged: Profile) -> None:
    if not file.seekable():
        raise Refused("A backup cannot be read from a pipe. Save it as a file first.")
    try:
        with zipfile.ZipFile(file) as archive:
            optional = {PORT_FILE: staged.home / PORT_FILE} if PORT_FILE in archive.namelist() else {}
            for name, path in (_files(staged) | optional).items():
                _extract(archive, archive.getinfo(name), path)
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno != errno.EINVAL:
            raise Refused(f"{error.strerror}.") from error
        raise Refused("It is not a backup that `backup` wrote, or it is damaged.") from error


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> None:
    """zipfile gives no more than the size that an entry states, whatever it holds."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile  # The other kinds are unpacked in memory, with no limit.
    if entry.filename != _HISTORY and entry.file_size > _LARGEST_OTHER_FILE:
        raise Refused(f"Its {entry.filename} is larger than {_LARGEST_OTHER_FILE:,} bytes.")
    if entry.file_size > shutil.disk_usage(path.parent).free:
        raise Refused("There is not enough free space for it.")
    path.touch(0o600)
    with archive.open(entry) as source, path.open("wb") as target:
        shutil.copyfileobj(source, target)


def _make_ready(staged: Profile, with_rooms: bool) -> str:
    """Check the unpacked profile, and mark what may have changed since the backup. Returns its DID."""
    LocalRelay(staged.home).port()
    with closing(Chat(staged)) as chat:
        if faults := chat.db.faults():
            raise Refused(f"Its database is damaged: {faults[0]}")
        with chat.db.transaction():
            if not with_rooms:
                _leave_hosting_behind(chat)
            restores.mark(chat.db)
            for row in conversations.every(chat.db):
                rosters.doubt(chat, row)
        chat.db.scrub()  # Last, since only the database's main file is put in place.
        return chat.me


def _leave_hosting_behind(chat: Chat) -> None:
    for room in {*hosting.seeds(chat.db), *exports.unfinished(chat.db)}:
        hosting.erase(chat.db, room)
        exports.forget(chat.db, room)
        conversations.forget_if_only_hosted(chat.db, room)
