"""Where a profile's files are."""

import os
import re
from pathlib import Path

import platformdirs

from muretai_tui.errors import Refused

_APP = "muretai-tui"
_NAME = re.compile(r"\w[\w.-]{0,63}")


class Profile:
    """The paths of one profile's key, config and database."""

    def __init__(self, name: str = "default", home: Path | None = None) -> None:
        if not _NAME.fullmatch(name):
            raise Refused("A profile's name is up to 64 letters, digits, dots, dashes and underscores.")
        if home is None and (chosen := os.environ.get("MURETAI_TUI_HOME")):
            home = Path(chosen).expanduser().absolute()
        self.name = name
        self.home = home or platformdirs.user_data_path(_APP, appauthor=False)
        self.folder = self.home / "profiles" / name
        config_home = home or platformdirs.user_config_path(_APP, appauthor=False)
        self.config_path = config_home / "profiles" / name / "config.toml"
        self.key_path = self.folder / "key.json"
        self.database_path = self.folder / "history.db"

    def exists(self) -> bool:
        return self.key_path.exists() or self.database_path.exists()

    def make_folders(self) -> None:
        try:
            for folder in (self.folder, self.config_path.parent):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Refused(f"{error.filename} cannot be made: {error.strerror}.") from error


def profile_names(home: Path | None = None) -> list[str]:
    return sorted(path.parent.name for path in Profile(home=home).home.glob("profiles/*/key.json"))
