"""The one question before the first room or invite: which relay carries the mail."""

from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat
from muretai_tui.ui.dialogs.kit.dialog import show
from muretai_tui.ui.dialogs.kit.drawing import Drawn, paragraph
from muretai_tui.ui.dialogs.kit.fields import Choice, Line
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, WARNING, styled

_LOCAL, _SHARED = "this machine only", "a relay's address"


def _likely_address(chat: Chat) -> str:
    """The relay that is set, or else one that an invite has already led to."""
    if chat.config.relay is not None:
        return "" if chat.config.relay == "local" else chat.config.relay
    used = (each.relay for each in conversations.listing(chat) if each.relay and each.status == "active")
    return next((relay for relay in used if not settings.is_local(chat, relay)), "")


def outage_warning(session: Session) -> Drawn:
    """A warning that shows while the relay cannot be reached.

    A room or an invite keeps its relay for good, so a mistyped address should show beforehand.
    """

    def draw(width: int) -> Content:
        connection = session.engine.connection
        if connection.state != "offline":
            return Content()
        trouble = connection.detail or "The relay cannot be reached."
        return styled(f"{trouble} If its address is wrong, mend it first with /relay.", WARNING) + "\n"

    return Drawn(draw)


class _RelayForm(Form[bool]):
    def __init__(self, session: Session) -> None:
        super().__init__("Where will the others be?", "go on", None)
        self._address = _likely_address(session.chat)

    def body(self) -> ComposeResult:
        yield paragraph("Mail travels through a relay, sealed so that the relay cannot read it.", MUTED)
        meanings = {
            _LOCAL: "Nothing to set up. Only profiles on this machine can join.",
            _SHARED: "Anyone who can reach that address can join.",
        }
        yield self.row("Relay", Choice("where", meanings, _SHARED if self._address else _LOCAL))
        address = Line("address", self._address, "https://relay.example")
        yield self.row("Address", address, noted=True, gap=True)

    def edited(self) -> None:
        self.note("address", "To run one: muretai-tui relay --host 0.0.0.0 --origin URL")

    def on_input_changed(self) -> None:
        if self["address"]:
            self["where"] = _SHARED

    async def submit(self) -> bool:
        if self["where"] == _SHARED and not self["address"]:
            raise self.refusal("address", "Type the relay's address.")
        relay = self["address"] if self["where"] == _SHARED else "local"
        await self.session.run(settings.set_value, "relay", relay)
        return True


async def choose_relay(session: Session) -> bool:
    return bool(await show(session, _RelayForm(session)))


async def relay_is_settled(session: Session) -> bool:
    return settings.relay_chosen(session.chat) or await choose_relay(session)
