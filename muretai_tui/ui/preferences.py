"""What config.toml says about the screen, applied whenever the file changes."""

from collections.abc import Mapping
from typing import Any

from muretai_tui.chat.session import Config
from muretai_tui.chat.text import visible
from muretai_tui.ui.compat import MendedApp, set_theme_before_start
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.keys.table import Action
from muretai_tui.ui.style import themes
from muretai_tui.ui.style.look import Look


class Preferences:
    """The look and the keymap that the config asks for. It also sets the app's theme and mouse."""

    look: Look
    keymap: Keymap

    def __init__(self, app: MendedApp[Any], actions: Mapping[str, Action]) -> None:
        self._app = app
        self._actions = actions
        self._config: Config | None = None
        app.register_theme(themes.DARK)
        app.register_theme(themes.LIGHT)

    def follow(self, config: Config) -> None:
        if config == self._config:
            return
        self._config = config
        app = self._app
        app.use_mouse(config.mouse)
        self.keymap = Keymap(self._actions, config.keys, ascii_only=config.ascii)
        problems = list(self.keymap.problems)
        theme = config.theme or themes.DARK.name
        if theme not in app.available_themes:
            problems.append(f'There is no theme "{theme}". /theme lists them.')
            theme = themes.DARK.name
        self._set_theme(themes.COLOURLESS if app.no_color else theme)
        self.look = Look(config.ascii, app.current_theme.dark, config.time_format, self.keymap.hints())
        for problem in problems:
            app.notify(visible(f"config.toml: {problem}"), severity="error", timeout=15, markup=False)

    def _set_theme(self, name: str) -> None:
        app = self._app
        if app.is_running:
            app.theme = name
        else:
            set_theme_before_start(app, name)
