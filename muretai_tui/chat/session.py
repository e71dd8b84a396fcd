"""An open profile: what every function of this layer is given."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from muretai_tui.errors import Refused
from muretai_tui.store import conversations
from muretai_tui.store.config import Config, checked_name, checked_relay, read_config, write_settings
from muretai_tui.store.database import Database
from muretai_tui.store.files import write_private
from muretai_tui.store.keyfile import key_text, read_key
from muretai_tui.store.profile import Profile, profile_names
from muretai_tui.wire.keys import Identity

__all__ = ["Chat", "Config", "Profile", "create_profile", "profile_names"]

T = TypeVar("T")

_MOST_DERIVED = 4000


def create_profile(
    profile: Profile,
    name: str,
    relay: str | None = None,
    key_file: Path | None = None,
    approvers: Sequence[str] = (),
    proxy: str = "",
) -> str:
    """Make a profile, and return its DID. The key is written last, so a profile with a key is whole."""
    if profile.key_path.exists():
        raise Refused(f"The profile {profile.name} already exists. Choose another with --profile NAME.")
    if profile.database_path.exists():
        raise Refused(f"{profile.key_path} is missing, but its history is there. Put the key back.")
    settings = {"name": checked_name(name)} | ({"relay": checked_relay(relay)} if relay else {})
    settings |= {"proxy": proxy} if proxy else {}
    identity = read_key(key_file) if key_file else Identity.generate()
    profile.make_folders()
    write_settings(profile.config_path, **settings, **({"approvers": approvers} if approvers else {}))
    try:
        Database(profile.database_path, create=True).close()
    except BaseException:
        profile.database_path.unlink(missing_ok=True)
        raise
    write_private(profile.key_path, key_text(identity).encode())
    return identity.did


class Chat:
    """An open profile: its identity, config and database.

    Each is for one thread only. Any number may be open on a profile, in any number of processes.
    """

    def __init__(self, profile: Profile) -> None:
        if not profile.exists():
            raise Refused(f"There is no profile called {profile.name}. Make it with: init --name NAME")
        self.profile = profile
        self.identity = read_key(profile.key_path)
        self.me = self.identity.did
        self._config = read_config(profile.config_path)
        self._config_version: tuple[int, int] | None = None
        self._derived: OrderedDict[Hashable, tuple[object, Any]] = OrderedDict()  # Least lately used first.
        self.db = Database(profile.database_path)

    def close(self) -> None:
        self.db.close()

    @property
    def config(self) -> Config:
        """The config, read again when its file changes.

        While the file is invalid, the last good one serves.
        """
        with suppress(OSError, Refused):
            stat = self.profile.config_path.stat()
            if (stat.st_ino, stat.st_mtime_ns) != self._config_version:
                self._config_version = stat.st_ino, stat.st_mtime_ns
                self._config = read_config(self.profile.config_path)
        return self._config

    def derived(self, name: Hashable, revision: object, derive: Callable[[], T]) -> T:
        """Return what `derive` gives, cached under `name` until `revision` changes."""
        kept = self._derived.pop(name, None)
        if kept is None or kept[0] != revision:
            kept = (revision, derive())
        self._derived[name] = kept
        if len(self._derived) > _MOST_DERIVED:
            self._derived.popitem(last=False)
        value: T = kept[1]
        return value

    def row(self, key: int) -> conversations.ConversationRow:
        row = conversations.get(self.db, key)
        if row is None:
            raise Refused("That conversation has been deleted.")
        return row
