"""An open profile: what every function of this layer is given."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from muretai_tui.errors import Refused
from muretai_tui.store import conversations, staging
from muretai_tui.store.config import Config, checked_name, checked_relay, read_config, write_settings
from muretai_tui.store.database import Database
from muretai_tui.store.keyfile import key_text, read_key
from muretai_tui.store.profile import Profile, profile_names
from muretai_tui.store.reading import opened
from muretai_tui.wire.keys import Identity

__all__ = ["Chat", "Config", "Profile", "create_profile", "opened", "profile_names"]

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
    """Make a profile, and return its DID."""
    settings = {"name": checked_name(name)} | ({"relay": checked_relay(relay)} if relay else {})
    settings |= {"proxy": proxy} if proxy else {}
    identity = read_key(key_file) if key_file else Identity.generate()
    advice = "Choose another with --profile NAME."
    if relay:
        advice += f" To give this one the relay, use: set relay {settings['relay']}"
    with staging.new_profile(profile, advice) as staged:
        staged.key_path.write_bytes(key_text(identity).encode())
        with closing(Database(staged.database_path, create=True)) as db:
            db.scrub()  # Closing empties the log too, but does not say if the disk is full.
        write_settings(profile.config_path, **settings, **({"approvers": approvers} if approvers else {}))
    return identity.did


def read_identity(profile: Profile) -> Identity:
    if not profile.exists():
        raise Refused(f"There is no profile called {profile.name}. Make it with: init --name NAME")
    return read_key(profile.key_path)


class Chat:
    """An open profile: its identity, config and database.

    Each is for one thread only. Any number may be open on a profile, in any number of processes.
    """

    def __init__(self, profile: Profile, *, or_read_only: bool = False) -> None:
        """With `or_read_only` it opens on a full disk too, and then refuses every write until closed."""
        self.profile = profile
        self.identity = read_identity(profile)
        self.me = self.identity.did
        self.throwaway = False  # It is here for one ask, and has no use for a room's history.
        self._config = read_config(profile.config_path)
        self._config_version: tuple[int, int] | None = None
        self._derived: OrderedDict[Hashable, tuple[object, Any]] = OrderedDict()  # Least lately used first.
        staging.finish(profile)
        self.db = Database(profile.database_path, or_read_only=or_read_only)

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
