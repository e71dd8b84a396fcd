"""Making a profile so that a kill at any moment leaves it whole or absent.

The history is put beside its place, then the key is written, and then the history is moved. So the key
decides: with it the move is finished by whoever comes next, and without it the waiting history is a
leftover. A history that is in its place is never touched.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from muretai_tui.errors import Refused
from muretai_tui.store.files import put_in_place, write_private, writing_explained
from muretai_tui.store.profile import Profile
from muretai_tui.store.scratch import clear_abandoned, scratch


def _waiting_history(profile: Profile) -> Path:
    return profile.folder / "history.db.new"


def finish(profile: Profile) -> None:
    """Do the last step of making a profile, if that is all that is missing."""
    if not profile.database_path.exists() and profile.key_path.exists():
        with writing_explained(profile.database_path), suppress(FileNotFoundError):
            _waiting_history(profile).rename(profile.database_path)


@contextmanager
def new_profile(profile: Profile, if_it_exists: str) -> Iterator[Profile]:
    """An empty profile, whose key and history become `profile`'s once the block has written them."""
    profile.make_folders()
    with writing_explained(profile.folder):
        clear_abandoned(profile.folder)
        with scratch(profile.database_path) as folder:
            _tidy(profile)
            _refuse_if_used(profile, if_it_exists)
            staged = Profile(home=folder)
            staged.make_folders()
            yield staged
            try:
                put_in_place(staged.database_path, _waiting_history(profile), replace=True)
                write_private(profile.key_path, staged.key_path.read_bytes())
            finally:
                _tidy(profile)


def _tidy(profile: Profile) -> None:
    finish(profile)
    _waiting_history(profile).unlink(missing_ok=True)


def _refuse_if_used(profile: Profile, advice: str) -> None:
    if profile.key_path.exists():
        raise Refused(f"The profile {profile.name} already exists, and is never overwritten. {advice}")
    if profile.database_path.exists():
        raise Refused(f"{profile.key_path} is missing, but its history is there. Put the key back.")
    log = Path(f"{profile.database_path}-wal")
    if log.exists() and log.stat().st_size:  # SQLite would apply it to the new history.
        raise Refused(f"{log} is part of an earlier history. Put the rest back, or move it away.")
