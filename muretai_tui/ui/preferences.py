"""What config.toml says about the screen, applied whenever the file changes."""

from typing import Any

from textual.app import App

from muretai_tui.chat.session import Config
from muretai_tui.chat.text import visible
from muretai_tui.ui.keys.keymap import Keymap
from muretai_tui.ui.style import themes
from muretai_tui.ui.style.look import Look


class Preferences:
    look: Look
    keymap: Keymap

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._config: Config | None = None
        app.register_theme(themes.DARK)
        app.register_theme(themes.LIGHT)

    def follow(self, config: Config) -> None:
        if config == self._config:
            return
        app, self._config = self._app, config
        self.keymap = Keymap(config.keys, ascii_only=config.ascii)
        problems, theme = list(self.keymap.problems), config.theme or themes.DARK.name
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
        else:  # Setting it the usual way would style and lay out the first frame twice.
            app.set_reactive(App.theme, name)
            app.stylesheet.set_variables(app.get_css_variables())
            app._refresh_truecolor_filter(app.ansi_theme)
