"""Which key runs which action: the table's keys, as changed by `[keys]` in config.toml."""

from collections.abc import Mapping

from textual.keys import Keys

from muretai_tui.ui.keys.table import Action, Scope

_MODIFIERS = {"alt", "ctrl", "meta", "shift", "super"}
_NAMED = {key.value for key in Keys if key.value.isalnum()}
_ALIASES = {"esc": "escape", "return": "enter", "pgup": "pageup", "pgdn": "pagedown"}
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
# For each place where a key can be pressed, the scopes whose actions count there. The first one wins.
_SCOPES_IN: dict[Scope, tuple[Scope, ...]] = {
    "anywhere": ("anywhere",),
    "composer": ("composer", "anywhere"),
    "turn": ("turn", "anywhere"),
    "waiting": ("waiting", "turn", "anywhere"),
}


class Keymap:
    """The keys of every action, and any problems with those that the user chose."""

    def __init__(
        self, actions: Mapping[str, Action], chosen: Mapping[str, str], *, ascii_only: bool = False
    ) -> None:
        self.actions = actions
        self.commands = {name: action for name, action in actions.items() if action.scope != "waiting"}
        self.problems: list[str] = []
        self._ascii = ascii_only
        self._chosen: dict[str, list[str]] = {}
        for name, keys in chosen.items():
            try:
                self._chosen[name] = self._read_keys(name, keys)
            except ValueError as problem:
                self.problems.append(str(problem))
        self.keys = {name: self._keys_of(action) for name, action in actions.items()}
        self._by_key: dict[tuple[Scope, str], Action] = {}
        for name, action in actions.items():
            for key in self.keys[name]:
                first = self._by_key.setdefault((action.scope, key), action)
                if first is not action:
                    self.problems.append(f'"{key}" is given to both {first.name} and {name}.')

    def action_for(self, key: str, place: Scope) -> Action | None:
        found = (self._by_key.get((scope, key)) for scope in _SCOPES_IN[place])
        return next(filter(None, found), None)

    def argument_for(self, action: Action, key: str) -> str:
        """The number that a key passes to an action that takes one: 1 for its first key, and so on."""
        return str(self.keys[action.name].index(key) + 1) if action.takes == "N" else ""

    def spelled(self, name: str) -> list[str]:
        """An action's keys as the help shows them. More than three are shown as a range."""
        keys = [self._shown(key) for key in self.keys[name]]
        return [f"{keys[0]}-{keys[-1]}"] if len(keys) > 3 else keys

    def hints(self) -> dict[str, str]:
        """Maps each action's name to its first key in short form, or to its /command if it has no key."""
        return {
            name: self._shown(keys[0]).replace("ctrl+", "^") if keys else f"/{name}"
            for name, keys in self.keys.items()
        }

    def _shown(self, key: str) -> str:
        modifiers, plus, name = key.rpartition("+")
        if name == "escape":
            name = "esc"
        elif not self._ascii:
            name = _ARROWS.get(name, name)
        return modifiers + plus + name

    def _keys_of(self, action: Action) -> list[str]:
        if action.name in self._chosen:
            return self._chosen[action.name]
        # A key that the user gave to another action is that action's, wherever both could apply.
        rivals = (name for name in self._chosen if _overlap(action, self.actions[name]))
        taken = {key for name in rivals for key in self._chosen[name]}
        return [key for key in action.keys.split(",") if key and key not in taken]

    def _read_keys(self, name: str, text: str) -> list[str]:
        if name not in self.actions:
            raise ValueError(f'There is no action "{name}". /help lists them.')
        keys = [_read_key(name, key.strip()) for key in text.split(",") if key.strip()]
        typed = [key for key in keys if len(key) == 1 or key == "space"]
        if typed and self.actions[name].scope in _SCOPES_IN["composer"]:
            raise ValueError(f'{name} cannot have "{typed[0]}", which is needed for typing.')
        return keys


def _overlap(one: Action, other: Action) -> bool:
    """Whether there is a place in which the keys of both count."""
    scopes = {one.scope, other.scope}
    return len(scopes) == 1 or "anywhere" in scopes or (one.in_waiting and other.in_waiting)


def _read_key(name: str, text: str) -> str:
    if len(text) == 1:
        return text
    *modifiers, key = text.lower().split("+")
    key = _ALIASES.get(key, key)
    if not set(modifiers) <= _MODIFIERS or not (key in _NAMED or (len(key) == 1 and key.isalnum())):
        raise ValueError(f'"{text}", for {name}, is not a key. Keys are written like ctrl+g, alt+down or f5.')
    return "+".join([*sorted(modifiers), key])
