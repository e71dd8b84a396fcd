"""The first screen of a new profile, which asks for a name and what to do first."""

from collections.abc import Iterable
from typing import Any, Literal

from textual import events
from textual.app import App, ComposeResult
from textual.content import Content
from textual.widgets import Input, Static

from muretai_tui.chat.invites import invites
from muretai_tui.chat.session import Profile, create_profile
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.kit.dialog import Hint
from muretai_tui.ui.dialogs.kit.drawing import paragraph
from muretai_tui.ui.dialogs.kit.fields import Line
from muretai_tui.ui.dialogs.kit.lists import ListDialog, ListItem
from muretai_tui.ui.style.look import MUTED, WARNING, styled

Way = Literal["invite", "room", "demo", "skip"]

_WAYS: dict[Way, tuple[str, str]] = {
    "invite": ("Paste an invite", "join a person or a room"),
    "room": ("Create a room", "and invite others to it"),
    "demo": ("Try the demo", "scripted, and nothing is kept"),
    "skip": ("Look around", "and do any of these later"),
}


class _Welcome(ListDialog[Way, Way]):
    AUTO_FOCUS = "Line"
    leave_label = "quit"
    has_session = False

    def __init__(self, profile: Profile) -> None:
        super().__init__("Welcome to muretai-tui", "narrow")
        self._profile = profile
        self._typed = Line("query", placeholder="Your name")
        self._name_so_far = ""

    def body(self) -> ComposeResult:
        yield paragraph(
            "Chat with people and agents, and sign every word. There is no account: "
            "your key is made here, and stays on this machine.",
            MUTED,
        )
        yield Static(styled("What should others call you?", "bold"))
        yield self._typed
        yield from super().body()

    def reload(self) -> None:
        self.fill(
            ListItem(way, way, Content.assemble(f"{label:<17}", (detail, MUTED)))
            for way, (label, detail) in _WAYS.items()
        )

    def hints(self) -> Iterable[Hint]:
        yield Hint("enter", "go on", self._go)
        yield Hint("up down", "choose")

    def on_input_changed(self, event: Input.Changed) -> None:
        if invites.holds_invite(event.value):
            self._typed.value = self._name_so_far
            self.rows.action_first()
            self.say("That is an invite. Type your name here, and paste it on the next screen.", WARNING)
        else:
            self._name_so_far = event.value

    def _go(self) -> None:
        way = self.rows.selected
        name = self._typed.value.strip()
        if way != "demo":
            if not name:
                raise Refused("Type your name first. You can change it later.")
            create_profile(self._profile, name)
        self.finish(way)

    def on_click(self, event: events.Click) -> None:
        # A stray click beside the first screen should not quit the app.
        if event.widget is self:
            event.prevent_default()


async def first_run(app: App[Any], profile: Profile) -> Way | None:
    """Shows the first screen, and returns the user's choice, or None if they quit.

    It creates the profile, unless they pick the demo.
    """
    return await app.push_screen_wait(_Welcome(profile))
