"""A dialog of labelled fields. Unsent input is kept in memory, and on disk if it has `stored_as`."""

import json
from collections.abc import Hashable, Iterable
from typing import Any, ClassVar, TypeVar
from weakref import WeakKeyDictionary

from textual import events, on
from textual.app import App
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Button, Input, Static, TextArea

from muretai_tui.chat.conversations import conversations
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.kit.dialog import Dialog, Hint
from muretai_tui.ui.dialogs.kit.fields import Choice, Field, Line
from muretai_tui.ui.dialogs.kit.secrets import may_send
from muretai_tui.ui.style.look import MUTED, styled

T = TypeVar("T")

_unsent: WeakKeyDictionary[App[Any], dict[Hashable, dict[str, str]]] = WeakKeyDictionary()


class Form(Dialog[T]):
    """A dialog of fields that keeps unsent input. Subclasses yield `row`s from `body`, and write `submit`."""

    # With priority, focus moves before the next typed key is handed out.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", priority=True),
        Binding("shift+tab", "app.focus_previous", priority=True),
    ]
    AUTO_FOCUS = "Line, Lines, Choice"
    # The conversation, and the name under which this form's fields are stored among its drafts.
    stored_as: tuple[int, str] | None = None

    goes_to_others = False  # What is typed in it is sent, so a secret in it asks first.

    def __init__(self, title: str, verb: str, subject: Hashable, classes: str = "") -> None:
        """`verb` names the sending. Forms of the same class and `subject` share their unsent input."""
        super().__init__(title, classes)
        self._verb = verb
        self._subject = (type(self), subject)
        self._fields: dict[str, Field] = {}
        self._notes: dict[str, Static] = {}
        self._button: Button | None = None
        self._blank: dict[str, str] = {}
        self._restored = False

    async def submit(self) -> T:
        """Acts on the fields, and returns the dialog's result. Raises Refused to stay open."""
        raise NotImplementedError

    def opened(self) -> None:
        """Called once what was left unsent is back in the fields."""

    def edited(self) -> None:
        """Called on opening, and after each change to a field."""

    def row(self, label: str, field: Field, *, noted: bool = False, gap: bool = False) -> HorizontalGroup:
        """Adds a field to the form, and returns it in a row with its label.

        `noted` keeps a line under the field for `note`, and `gap` an empty one above it.
        """
        name = str(field.id)
        self._fields[name] = field
        if noted:
            self._notes[name] = Static(classes="note")
        return HorizontalGroup(
            Static(styled(label), classes="label"),
            VerticalGroup(field, self._notes[name]) if noted else field,
            classes="row gap" if gap else "row",
        )

    def button(self) -> Button:
        """Makes a send button, for a long form in which Enter in a field must not send it half written."""
        self._button = Button(styled(self._verb.capitalize()), compact=True)
        return self._button

    def __getitem__(self, name: str) -> str:
        return self._fields[name].value.strip()

    def __setitem__(self, name: str, value: str) -> None:
        self._fields[name].value = value

    def note(self, name: str, text: str, style: str = MUTED) -> None:
        self._notes[name].update(styled(text, style))

    def refusal(self, name: str, reason: str) -> Refused:
        """Focuses the field at fault, and returns the error to raise."""
        self._fields[name].focus()
        return Refused(reason)

    def is_edited(self, name: str) -> bool:
        return self._fields[name].value != self._blank[name]

    def _values(self) -> dict[str, str]:
        return {name: field.value for name, field in self._fields.items()}

    def _fill(self, values: dict[str, str]) -> None:
        for name in values.keys() & self._fields.keys():
            self[name] = values[name]
        self.edited()

    def on_mount(self) -> None:
        self._blank = self._values()
        kept = _unsent.setdefault(self.app, {}).get(self._subject)
        if kept is None:  # What is in memory comes first, since the engine may not have stored it yet.
            kept = self._stored()
        self._fill(self._blank | kept)
        self._restored = bool(kept)
        self.opened()

    def _stored(self) -> dict[str, str]:
        if not self.stored_as:
            return {}
        draft = conversations.draft(self.session.chat, *self.stored_as)
        return json.loads(draft) if draft else {}

    def _start_over(self) -> None:
        self._fill(self._blank)
        self._restored = False

    def finish(self, result: T | None = None) -> None:
        if result is not None:
            self._blank = self._values()
        self._keep()
        super().finish(result)

    def _keep(self) -> None:
        typed = {name: value for name, value in self._values().items() if self.is_edited(name)}
        if typed != _unsent[self.app].get(self._subject):
            _unsent[self.app][self._subject] = typed
            if self.stored_as:
                key, name = self.stored_as
                self.session.engine.quietly(conversations.save_draft, key, json.dumps(typed), name)

    async def send(self) -> None:
        typed = (value for name, value in self._values().items() if self.is_edited(name))
        if not self.goes_to_others or await may_send(self.session, "\n".join(typed)):
            self.finish(await self.submit())

    def send_hint(self) -> Hint:
        return Hint("ctrl+s" if self._button else "enter", self._verb, self.send)

    def hints(self) -> Iterable[Hint]:
        yield self.send_hint()
        if len(self._fields) > 1:
            yield Hint("tab", "next field", self.focus_next)
        if isinstance(self.focused, Choice):
            yield Hint("left right", "choose")
        if self._restored:
            yield Hint("ctrl+r", "start over", self._start_over)

    def other_key(self, event: events.Key) -> None:
        if event.key == "up":
            self.focus_previous()
        elif event.key == "down" or (event.key == "enter" and isinstance(self.focused, Line | Choice)):
            self.focus_next()
        elif event.key == "enter":
            self.take(self.send_hint())
        else:
            return
        event.stop()

    def on_button_pressed(self) -> None:
        self.take(self.send_hint())

    @on(Input.Changed)
    @on(TextArea.Changed)
    @on(Choice.Changed)
    def _on_edit(self) -> None:
        self._keep()
        self.edited()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self.refresh_hints()
        for row in self.query(".row"):
            row.set_class(row in event.widget.ancestors, "-current")
            if row.has_class("-current"):
                row.scroll_visible(animate=False)
