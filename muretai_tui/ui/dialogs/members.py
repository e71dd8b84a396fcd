"""Who is in a conversation, and what the user's role lets them do about it."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat.agents.badges import agents_in
from muretai_tui.chat.conversations import attention, contacts, conversations, names
from muretai_tui.chat.model import Conversation, JoinRequest
from muretai_tui.chat.rooms import commanding, rooms
from muretai_tui.ui.dialogs import endings
from muretai_tui.ui.dialogs.check import check_key
from muretai_tui.ui.dialogs.contact import ContactPage
from muretai_tui.ui.dialogs.invites import make_invite
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.drawing import Drawn, fact_lines
from muretai_tui.ui.dialogs.kit.lists import ListDialog, ListItem
from muretai_tui.ui.dialogs.kit.questions import ask, confirm, pick
from muretai_tui.ui.dialogs.live_invites import show_live_invites
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import GAP, GOOD, MUTED, PRIMARY, WARNING, styled
from muretai_tui.wire.commands import RANK, why_not
from muretai_tui.wire.group import Member, Role

_BESIDE_A_NAME = 40  # The frame, the role and the end of the DID, which tells two of one name apart.
_PAUSED = "This list is from an older backup. Remove whoever should not be on it, then resume."
_ROLES: dict[Role, str] = {
    "member": "reads and writes",
    "admin": "also invites, admits and removes",
    "owner": "also changes roles and closes the room",
}


class _Members(ListDialog[Member | JoinRequest, int]):
    """The list of members and join requests.

    Its result is the key of a direct conversation, if the user starts one.
    """

    click_chooses = False

    def __init__(self, session: Session, key: int) -> None:
        self._room = conversations.get(session.chat, key)
        self._agents: set[str] = set()
        self._paused = False
        super().__init__(f"Members of {self._room.label}", "side of-conversation")
        self._muted: frozenset[str] = frozenset()
        self._checked: frozenset[str] = frozenset()
        self._about = Drawn(self._draw_about, "paragraph")

    def body(self) -> ComposeResult:
        yield self._about
        yield from super().body()

    def _draw_about(self, width: int) -> Content:
        room = self._room
        if room.room_type and room.route == "host":
            kind = rooms.describe_type(room.room_type)
        else:
            kind = conversations.describe(room)
        hosted_here = room.hosting and room.status == "active"
        return fact_lines(
            [
                ("Topic", room.topic),
                ("Type", kind),
                ("Host", "This profile, while the app, serve or sync runs" if hosted_here else None),
                ("Paused", styled(_PAUSED, WARNING) if self._paused else None),
                (room.status.capitalize(), styled(room.note or "", WARNING)),
            ],
            width,
        )

    def reload(self) -> None:
        chat, key = self.session.chat, self._room.key
        self._room = conversations.get(chat, key)
        self._agents = agents_in(chat, key)
        self._muted = attention.muted_in(chat, key)
        self._paused = commanding.is_paused(chat, key)
        self._checked = names.checked_keys(chat)
        self._about.redraw()
        members = sorted(conversations.members(chat, key), key=lambda member: -RANK[member.role])
        people: list[Member | JoinRequest] = [*rooms.join_requests(chat, key), *members]
        room = min(self.app.size.width, 80) - _BESIDE_A_NAME
        width = min(max(8, room), max((styled(person.name).cell_length for person in people), default=0))
        if self._may("/invite"):
            empty = "No one is here yet. Press i to invite."
        else:
            empty = "The host has listed no members."
        rows = (ListItem((type(person), person.did), person, self._row(person, width)) for person in people)
        self.fill(rows, empty)

    def _row(self, person: Member | JoinRequest, width: int) -> Content:
        if isinstance(person, JoinRequest):
            role = styled("asks to join", WARNING)
        else:
            role = styled(person.role, MUTED if person.role == "member" else PRIMARY)
        look = self.session.look
        kinds = {f"{look.glyph('auto')} agent": self._agents, "muted": self._muted}
        note = ", ".join(kind for kind, dids in kinds.items() if person.did in dids)
        name = look.clip(styled(person.name, "bold"), width) + look.sign(person.did in self._checked)
        return GAP.join(
            [
                name.truncate(width + look.sign(bool(self._checked)).cell_length, pad=True),
                role.truncate(12, pad=True),
                styled(look.glyph("ellipsis") + person.did[-8:], MUTED),
                styled("you" if person.did == self.session.chat.me else note, MUTED),
            ]
        )

    def _may(self, command: str) -> bool:
        room = self._room
        is_member = room.route == "host" and room.status == "active"
        return room.hosting or bool(is_member and room.role and not why_not(room.role, command))

    def hints(self) -> Iterable[Hint]:
        person = self.rows.selected
        if isinstance(person, JoinRequest):
            yield Hint("a", "admit", partial(self._admit, person), weighty=True)
            yield Hint("d", "refuse", partial(self._refuse, person))
        elif person and person.did != self.session.chat.me:
            yield from self._member_hints(person)
        if person and person.did != self.session.chat.me:
            yield Hint("v", "check key", partial(check_key, self.session, person.did))
        if person:
            yield Hint("y", "copy DID", partial(self.copy, person.did, f"Copied {person.did}"))
        if self._may("/invite"):
            yield Hint("i", "invite", partial(make_invite, self.session, self._room.key))
            yield Hint("I", "live invites", partial(show_live_invites, self.session, self._room.key))
        if self._paused:
            yield Hint("g", "resume", partial(endings.resume, self.session, self._room))
        if self._may("/topic"):
            yield Hint("t", "topic", self._set_topic)
        if self._room.role or self._room.status == "pending":
            yield Hint("l", "leave", partial(self._end, endings.leave))
        if self._may("/close"):
            yield Hint("c", "close room", partial(self._end, endings.close))

    def _member_hints(self, member: Member) -> Iterator[Hint]:
        yield Hint("m", "message", partial(self._message, member))
        is_muted = member.did in self._muted
        mute = partial(self.session.run, attention.set_muted, self._room.key, member.did, not is_muted)
        yield Hint("!", "unmute" if is_muted else "mute", mute)
        if self._may("/role"):
            yield Hint("r", "role", partial(self._set_role, member))
        outranked = RANK[member.role] < RANK[self._room.role or "member"]
        if self._may("/kick") and (outranked or self._room.hosting):
            yield Hint("x", "remove", partial(self._remove, member))

    async def _command(self, done: str, write: Callable[..., object], *arguments: str) -> None:
        await self.session.run(write, self._room.key, *arguments)
        self.say(done if self._room.hosting else "Sent to the room's host.", GOOD)

    async def _message(self, member: Member) -> None:
        self.finish(await self.session.run(contacts.start, member.did, self._room.key))

    async def _admit(self, request: JoinRequest) -> None:
        self.rows.deselect()
        await self._command(f"Admitted {request.name}.", rooms.admit, request.did)

    async def _refuse(self, request: JoinRequest) -> None:
        if await endings.refuse(self.session, request):
            self.rows.deselect()

    async def _remove(self, member: Member) -> None:
        body = (
            "They are told, and get nothing more. Invites that they made end. A new one lets them back."
            " Any other link that they hold still lets a new key in, until you revoke it."
        )
        if await confirm(self.session, f"Remove {member.name}?", body, "remove"):
            await self._command(f"Removed {member.name}.", rooms.kick, member.did)

    async def _set_role(self, member: Member) -> None:
        roles = [role for role in _ROLES if role != member.role]
        choices = [f"{role}: {_ROLES[role]}" for role in roles]
        place = await pick(self.session, f"A new role for {member.name}", choices)
        if place is None:
            return
        role = roles[place]
        if role == "owner":
            body = "They can then change your role, and close the room."
            if not await confirm(self.session, f"Make {member.name} the owner?", body, "hand over"):
                return
        await self._command(f"{member.name} is now {role}.", rooms.set_role, member.did, role)

    async def _set_topic(self) -> None:
        old = self._room.topic

        async def save(new: str) -> None:
            if new != old:
                await self._command("Topic set.", rooms.set_topic, new)

        await ask(self.session, "Topic", old, save)

    async def _end(self, how: Callable[[Session, Conversation], Awaitable[bool]]) -> None:
        if await how(self.session, self._room):
            self.finish()


async def show_members(session: Session, key: int) -> None:
    if conversations.get(session.chat, key).kind == "direct":
        await show(session, ContactPage(session, key))
    elif (direct := await show(session, _Members(session, key))) is not None:
        session.open(direct)
