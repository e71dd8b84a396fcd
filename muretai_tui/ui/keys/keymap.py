"""Which key runs which action: the table's keys, as changed by `[keys]` in config.toml."""

from collections.abc import Mapping

from textual.keys import Keys

from muretai_tui.ui.actions import ACTIONS
from muretai_tui.ui.keys.table import Action, Scope

_MODIFIERS = {"alt", "ctrl", "meta", "shift", "super"}
_NAMED = {key.value for key in Keys if key.value.isalnum()}
_ALIASES = {"esc": "escape", "return": "enter", "pgup": "pageup", "pgdn": "pagedown"}
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


class Keymap:
    def __init__(self, chosen: Mapping[str, str], *, ascii_only: bool = False) -> None:
        self.problems: list[str] = []
        self._ascii = ascii_only
        own = {}
        for name, keys in chosen.items():
            try:
                own[name] = _read_keys(name, keys)
            except ValueError as problem:
                self.problems.append(str(problem))
        self.keys = {name: own.get(name, _defaults(action, own)) for name, action in ACTIONS.items()}
        self._actions: dict[tuple[Scope, str], Action] = {}
        for name, keys_of_action in self.keys.items():
            for key in keys_of_action:
                first = self._actions.setdefault((ACTIONS[name].scope, key), ACTIONS[name])
                if first.name != name:
                    self.problems.append(f'"{key}" is given to both {first.name} and {name}.')

    def action_for(self, key: str, scope: Scope) -> Action | None:
        return self._actions.get((scope, key)) or self._actions.get(("anywhere", key))

    def spelled(self, name: str) -> str:
        """All of an action's keys, for the help."""
        keys = [self._shown(key) for key in self.keys[name]]
        return f"{keys[0]}-{keys[-1]}" if len(keys) > 3 else " ".join(keys)

    def hints(self) -> dict[str, str]:
        """The shortest way to name each action."""
        return {
            name: self._shown(keys[0]).replace("ctrl+", "^") if keys else f"/{name}"
            for name, keys in self.keys.items()
        }

    def _shown(self, key: str) -> str:
        modifiers, plus, name = key.rpartition("+")
        return (
            modifiers
            + plus
            + ("esc" if name == "escape" else name if self._ascii else _ARROWS.get(name, name))
        )


def _defaults(action: Action, own: Mapping[str, list[str]]) -> list[str]:
    """A key that the user gave to another action is that action's, wherever both could apply."""
    taken = {
        key
        for name, keys in own.items()
        if action.scope == ACTIONS[name].scope or "anywhere" in (action.scope, ACTIONS[name].scope)
        for key in keys
    }
    return [key for key in action.keys.split(",") if key and key not in taken]


def _read_keys(name: str, text: str) -> list[str]:
    if name not in ACTIONS:
        raise ValueError(f'There is no action "{name}". /help lists them.')
    keys = [_read_key(name, key.strip()) for key in text.split(",") if key.strip()]
    if ACTIONS[name].scope != "turn" and (typed := [key for key in keys if len(key) == 1 or key == "space"]):
        raise ValueError(f'{name} cannot have "{typed[0]}", which is needed for typing.')
    return keys


def _read_key(name: str, text: str) -> str:
    if len(text) == 1:
        return text
    *modifiers, key = text.lower().split("+")
    key = _ALIASES.get(key, key)
    if not set(modifiers) <= _MODIFIERS or not (key in _NAMED or (len(key) == 1 and key.isalnum())):
        raise ValueError(f'"{text}", for {name}, is not a key. Keys are written like ctrl+g, alt+down or f5.')
    return "+".join([*sorted(modifiers), key])
