"""Creating a room or a group, and finding a public room."""

from collections.abc import Iterable

import msgspec
from textual import events
from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.model import Invitation
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.text import fold
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.invites import preview
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.drawing import paragraph
from muretai_tui.ui.dialogs.kit.fields import Choice, Line
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.dialogs.kit.lists import Finder, ListDialog, ListItem
from muretai_tui.ui.dialogs.kit.questions import ask
from muretai_tui.ui.dialogs.relay import outage_warning, relay_is_settled
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import MUTED, PRIMARY, plural, styled
from muretai_tui.wire.roomtype import AXES, NAMED_TYPES, RoomType

_TYPES = {
    "default": "By invite, and it stays",
    "temporary": "By invite, and it closes when idle",
    "secret": "By invite, and only members can read",
    "public": "Listed, and open to anyone",
}
_HISTORY = {
    "off": "A new member sees only what comes later",
    "shared": "The host keeps turns for new members to read",
}
_AXIS_LABELS = {
    "visibility": "Visibility",
    "lifetime": "Lifetime",
    "join": "Joining",
    "confidentiality": "Reading",
}


class _RoomForm(Form[int]):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__("Create a room", "create", name)
        self._room_name = name
        self._outage = outage_warning(session)

    def reload(self) -> None:
        self._outage.redraw()

    def body(self) -> ComposeResult:
        yield self._outage
        yield paragraph("This profile hosts it, while the app, serve or sync runs.", MUTED)
        yield self.row("Name", Line("name", self._room_name, "such as launch", select=False))
        yield self.row("Topic", Line("topic", placeholder="optional"))
        yield self.row("Type", Choice("type", _TYPES), gap=True)
        for axis, meanings in AXES.items():
            yield self.row(_AXIS_LABELS[axis], Choice(axis, meanings), gap=axis == "visibility")
        self._history = self.row("History", Choice("history", _HISTORY))
        yield self._history

    def edited(self) -> None:
        self._history.display = self._room_type().host_can_read

    def _room_type(self) -> RoomType:
        return msgspec.convert({axis: self[axis] for axis in AXES}, RoomType)

    def on_choice_changed(self, event: Choice.Changed) -> None:
        if event.choice.id == "type":
            for axis in AXES:
                self[axis] = getattr(NAMED_TYPES[self["type"]], axis)
        else:
            self["type"] = next((name for name, mix in NAMED_TYPES.items() if mix == self._room_type()), "")
        self.edited()

    async def submit(self) -> int:
        if not self["name"]:
            raise self.refusal("name", "Give the room a name.")
        room_type = self._room_type()
        shares = self["history"] == "shared" and room_type.host_can_read
        return await self.session.run(
            rooms.create, self["name"], room_type, self["topic"], share_history=shares
        )


async def create_room(session: Session, name: str) -> None:
    if not await relay_is_settled(session):
        return
    if (key := await show(session, _RoomForm(session, name))) is not None:
        session.open(key)


class _PublicRooms(Finder[Invitation, int]):
    patience = 0.2

    def __init__(self, query: str) -> None:
        super().__init__("Public rooms", query, "Name or topic")

    def find(self, query: str) -> None:
        self.rows.deselect()  # Or Enter would take a room from the list for the last query.
        self.run_worker(self._ask_relay(query), group="relay", exclusive=True)

    async def _ask_relay(self, query: str) -> None:
        if not self.rows.rows:
            self.fill((), "Asking the relay...")
        try:
            found = await self.session.ask(lambda client: client.find_rooms(query))
        except Refused as refusal:
            self.fill((), str(refusal))
            return
        if query:
            empty = "No public room matches. Try fewer letters."
        else:
            empty = "This relay lists no rooms. Create a public one with /room."
        self.fill((ListItem(room.did, room, self._row(room)) for room in found), empty, select_first=True)

    def hints(self) -> Iterable[Hint]:
        if room := self.rows.selected:
            yield Hint("enter", "preview", lambda: self._join(room))
            yield Hint("up down", "move")

    async def _join(self, room: Invitation) -> None:
        if (key := await preview(self.session, room)) is not None:
            self.finish(key)

    def _row(self, found: Invitation) -> Content:
        assert found.room
        about = [plural(found.room.members, "member"), AXES["join"][found.room.type.join].lower()]
        if found.room.shares_history:
            about.append("history shared")
        return Content.assemble(
            styled(f"#{found.name}  ", "bold"),
            styled(f" {self.session.glyph('dot')} ".join(about), MUTED),
            "\n ",
            styled(found.room.topic) or styled("No topic", MUTED),
        )


async def find_rooms(session: Session, query: str) -> None:
    # The relays of the conversations that there are get asked too, so one of those will do.
    if not (conversations.listing(session.chat) or await relay_is_settled(session)):
        return
    if (key := await show(session, _PublicRooms(query))) is not None:
        session.open(key)


class _GroupMembers(ListDialog[str, int]):
    click_chooses = False

    def __init__(self) -> None:
        super().__init__("Create a group", "narrow")
        self._chosen: set[str] = set()
        self._created: int | None = None

    def body(self) -> ComposeResult:
        yield paragraph(
            "A group has no host: each turn goes straight to every member. Its members are fixed.", MUTED
        )
        yield from super().body()

    def reload(self) -> None:
        people = {
            contact.peer: contact.name
            for contact in sorted(contacts.listing(self.session.chat), key=lambda each: fold(each.name))
            if contact.peer and contact.route == "relay"
        }
        empty = "A group is made of your contacts, and you have none yet. Invite someone with /invite."
        self.fill((ListItem(did, did, self._row(did, name)) for did, name in people.items()), empty)

    def _row(self, did: str, name: str) -> Content:
        return styled(f"[x] {name}", f"bold {PRIMARY}") if did in self._chosen else styled(f"[ ] {name}")

    def hints(self) -> Iterable[Hint]:
        if did := self.rows.selected:
            yield Hint("space", "leave out" if did in self._chosen else "add", self._toggle)
        if self._chosen:
            yield Hint("enter", "name it and create", self._create)

    def _toggle(self) -> None:
        if did := self.rows.selected:
            self._chosen ^= {did}
            self.reload()

    def on_click(self, event: events.Click) -> None:
        if "option" in event.style.meta:
            self._toggle()

    async def _create(self) -> None:
        async def save(name: str) -> None:
            self._created = await self.session.run(rooms.create_group, name, sorted(self._chosen))

        if await ask(self.session, "The group's name", save=save) is not None:
            self.finish(self._created)


async def create_group(session: Session) -> None:
    if (key := await show(session, _GroupMembers())) is not None:
        session.open(key)
