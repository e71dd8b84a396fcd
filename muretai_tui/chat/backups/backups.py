"""A whole profile as one zip file: its key, its config and its database."""

import io
import shutil
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path

from muretai_tui.chat.backups import rosters
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.errors import Refused
from muretai_tui.net.local_relay import PORT_FILE
from muretai_tui.store import conversations, restores
from muretai_tui.store.files import write_private
from muretai_tui.store.keyfile import key_text


def _files(profile: Profile) -> dict[str, Path]:
    """A profile's files, by their names in a backup.

    The key is last, since a profile that has one counts as whole.
    """
    return {
        "config.toml": profile.config_path,
        "history.db": profile.database_path,
        "key.json": profile.key_path,
    }


def exported_key(chat: Chat) -> str:
    return key_text(chat.identity)


def export_key(chat: Chat, path: Path) -> None:
    write_private(path, exported_key(chat).encode())


def back_up(chat: Chat, path: Path) -> None:
    profile = chat.profile
    data = io.BytesIO()
    with tempfile.TemporaryDirectory(dir=profile.folder) as folder:
        snapshot = Path(folder, "history.db")
        chat.db.copy_to(snapshot)
        with zipfile.ZipFile(
            data, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            for name, file in (_files(profile) | {"history.db": snapshot}).items():
                archive.write(file, name)
            # Conversations on the local relay name its port.
            if (profile.home / PORT_FILE).exists():
                archive.write(profile.home / PORT_FILE, PORT_FILE)
    write_private(path, data.getvalue())


def restore(profile: Profile, path: Path) -> str:
    """Make a profile from a backup, and return its DID.

    Nothing is put in place until the whole backup has been opened and checked.
    """
    if profile.exists():
        raise Refused(
            f"The profile {profile.name} already exists, and is never overwritten."
            " Restore under another name: muretai-tui --profile NAME restore FILE"
        )
    profile.make_folders()
    with tempfile.TemporaryDirectory(dir=profile.folder) as folder:
        staged = Profile(home=Path(folder))
        did = _unpack(path, staged)
        if (staged.home / PORT_FILE).exists():
            with suppress(FileExistsError):
                (profile.home / PORT_FILE).hardlink_to(staged.home / PORT_FILE)
        if not profile.config_path.exists():  # One that came with the user's dotfiles stays.
            write_private(profile.config_path, staged.config_path.read_bytes())
        profile.database_path.hardlink_to(staged.database_path)
        write_private(profile.key_path, staged.key_path.read_bytes())
    return did


def _unpack(path: Path, staged: Profile) -> str:
    staged.make_folders()
    try:
        with zipfile.ZipFile(path) as archive:
            optional = {PORT_FILE: staged.home / PORT_FILE} if PORT_FILE in archive.namelist() else {}
            for name, file in (_files(staged) | optional).items():
                if archive.getinfo(name).file_size > shutil.disk_usage(staged.home).free:
                    raise Refused("There is not enough free space for it.")
                file.touch(0o600)
                with archive.open(name) as source, file.open("wb") as target:
                    shutil.copyfileobj(source, target)
        with closing(Chat(staged)) as chat:
            if faults := chat.db.faults():
                raise Refused(f"Its database is damaged: {faults[0]}")
            with chat.db.transaction():
                restores.mark(chat.db)
                for row in conversations.every(chat.db):
                    rosters.doubt(chat, row)
            return chat.me
    except Refused as error:
        reason = str(error).replace(f"{staged.folder}/", "Its ")
        raise Refused(f"{path} was not restored. {reason}") from error
    except (zipfile.BadZipFile, KeyError, EOFError, zlib.error, RuntimeError) as error:
        raise Refused(f"{path} is not a backup that `backup` wrote, or it is damaged.") from error
