"""Accepting an invite after a look at it, and making one."""

from collections.abc import Iterable

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from muretai_tui import clock
from muretai_tui.chat import when
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.conversations.names import checked_keys, without_signs
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Conversation, Invitation
from muretai_tui.chat.profile import settings
from muretai_tui.chat.text import harmless
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.bare import show_bare
from muretai_tui.ui.dialogs.kit.dialog import Dialog, Hint, Question, show
from muretai_tui.ui.dialogs.kit.drawing import NEW_LINE, facts, paragraph, warning
from muretai_tui.ui.dialogs.kit.fields import Line, Lines
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.dialogs.kit.questions import confirm
from muretai_tui.ui.dialogs.relay import outage_warning, relay_is_settled
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import BAD, GOOD, MUTED, WARNING, plural, styled
from muretai_tui.wire.address import is_loopback
from muretai_tui.wire.invite import Invite
from muretai_tui.wire.roomtype import AXES, RoomType

_DATE = "%a %d %b %Y, %H:%M"
_SHARED = "Shared: you can read earlier turns, and later members yours"
_ONLY_HERE = (
    "It works only on this machine, since its relay is here. /relay sets another for new rooms and invites."
)


def _type_in_words(room_type: RoomType) -> Content:
    """Describes a room's type, with a line for each axis. Who can read comes first."""
    reading = AXES["confidentiality"][room_type.confidentiality] + " what members write"
    others = (styled(AXES[axis][getattr(room_type, axis)]) for axis in ("join", "visibility", "lifetime"))
    return NEW_LINE.join([styled(reading, WARNING if room_type.host_can_read else GOOD), *others])


def _expiry(expires: float | None) -> str:
    return "Never" if expires is None else when.local_time(expires, _DATE)


async def preview(session: Session, invitation: Invitation) -> int | None:
    """Shows the invitation and accepts it if the user agrees. Returns the conversation's key."""
    room = invitation.room
    title, offer, verb = {
        "person": ("Invite", " invites you to a direct conversation.", "accept"),
        "room": ("Join a room", " is a room that you can join.", "join"),
        "door": ("Door", " is a web site's agent. You can talk to it directly.", "open a conversation"),
    }[invitation.kind]
    if room and room.type.join == "request":
        verb = "ask to join"
    name = ("#" if invitation.kind == "room" else "") + (invitation.name or "Someone with no name")
    key = Content.assemble(styled(invitation.did), (" " + session.glyph("verified"), GOOD))
    sign = session.look.sign(invitation.did in checked_keys(session.chat))
    caveats = ["The key is proven, but anyone can pick any name. They will see yours."]
    if room and isinstance(invitation.source, Invite):
        caveats.append(invites.AS_IT_WAS)
    question = Question(
        title,
        verb,
        Static(Content.assemble(styled(without_signs(name), "bold"), sign, offer), classes="paragraph"),
        *map(warning, invitation.warnings),
        facts(
            ("Topic", room.topic if room else None),
            ("Members", str(room.members) if room else None),
            ("Type", _type_in_words(room.type) if room else None),
            ("History", _SHARED if room and room.shares_history else None),
            ("Signed by", key),
            ("Address" if invitation.kind == "door" else "Relay", invitation.address),
            ("Expires", _expiry(invitation.expires) if isinstance(invitation.source, Invite) else None),
        ),
        paragraph(" ".join(caveats), MUTED),
    )
    if not await show(session, question):
        return None
    return await session.run(invites.accept, invitation)


class _LinkField(Lines):
    class Pasted(Message):
        pass

    def on_paste(self, event: events.Paste) -> None:
        """If the paste is a whole link, replaces the field's text with it and submits it without Enter."""
        if invites.holds_invite(event.text) or invites.is_address(event.text):
            event.prevent_default()
            event.stop()
            self.value = harmless(event.text.replace("\r", "\n"))
            self.post_message(self.Pasted())


class _PasteForm(Form[Invitation]):
    def __init__(self, text: str) -> None:
        super().__init__("Accept an invite", "preview", text, "unlabelled")
        self._text = text

    def body(self) -> ComposeResult:
        yield paragraph("Paste an invite, or the address of a site that has a door.", MUTED)
        yield self.row("", _LinkField("link", self._text, "agent://invite?d=...", enter_submits=True))

    def on_mount(self) -> None:
        if self._text:
            self.call_later(self._check)

    @on(_LinkField.Pasted)
    def _check(self) -> None:
        self.take(self.send_hint())

    async def submit(self) -> Invitation:
        if not self["link"]:
            raise Refused("Paste the invite first. Whoever invites you makes one with /invite.")
        self.say("Checking the invite...")
        pasted = self["link"]
        return await self.session.ask(lambda client: client.look_up(pasted))


async def accept_invite(session: Session, text: str) -> None:
    invitation = await show(session, _PasteForm(text))
    if invitation is None:
        return
    if (key := await preview(session, invitation)) is not None:
        session.open(key)


class _InviteForm(Form[tuple[str, str]]):
    """Asks for an invite's uses and lifetime. Its result is the link, and those terms in words."""

    def __init__(self, session: Session, title: str, room: Conversation | None) -> None:
        super().__init__(title, "make the invite", room.key if room else None, "narrow")
        self._room = room
        # A room that takes no invite still needs a link to be found by, and that one need never run out.
        self._needs_no_invite = bool(room and room.room_type and room.room_type.join != "invite")
        self._outage = outage_warning(session)

    def reload(self) -> None:
        self._outage.redraw()

    def body(self) -> ComposeResult:
        if self._room is None:
            yield self._outage
        where = "come to the room" if self._room else "start a conversation with you"
        uses, lasts = ("", "") if self._needs_no_invite else ("1", "7d")
        yield paragraph(f"Whoever has the link can {where}.", MUTED)
        yield self.row("Uses", Line("uses", uses, uses or "no limit"), noted=True)
        yield self.row("Expires in", Line("lasts", lasts, lasts or "never"), noted=True)

    def edited(self) -> None:
        self.note("uses", "How many can accept it")
        try:
            if self["lasts"]:
                self.note("lasts", _expiry(clock.now() + when.parse_duration(self["lasts"])))
            else:
                self.note("lasts", "Such as 30m, 12h or 7d")
        except Refused as refusal:
            self.note("lasts", str(refusal), BAD)

    async def _link(self, uses: int | None, seconds: int | None) -> str:
        if self._room is None:
            return await self.session.run(invites.create, uses, seconds)
        self.say("Asking the room's host...")
        key = self._room.key
        return await self.session.ask(lambda client: client.room_invite(key, uses, seconds))

    async def submit(self) -> tuple[str, str]:
        if self._needs_no_invite and not (self["uses"] or self["lasts"]):
            return await self._link(None, None), "This link never runs out."
        if not (self["uses"].isdecimal() and len(self["uses"]) < 10):
            raise self.refusal("uses", "Give the uses as a whole number.")
        if not self["lasts"]:
            raise self.refusal("lasts", "Say how long it lasts.")
        uses, seconds = int(self["uses"]), when.parse_duration(self["lasts"])
        terms = f"Good for {plural(uses, 'use')}, until {_expiry(clock.now() + seconds)}."
        return await self._link(uses, seconds), terms


class _Made(Dialog[None]):
    def __init__(self, title: str, link: str, terms: str, *, local: bool, may_shorten: bool) -> None:
        super().__init__(title)
        self._link = link
        self._terms = terms
        self._local = local
        self._may_shorten = may_shorten
        self._shown = paragraph(link, MUTED)

    def body(self) -> ComposeResult:
        yield paragraph(f"{self._terms} Send it by a way that you trust.")
        if self._local:
            yield warning(_ONLY_HERE)
        yield self._shown

    def hints(self) -> Iterable[Hint]:
        yield Hint("enter", "copy and close", self._copy_and_close)
        yield Hint("y", "copy", self._copy)
        yield Hint("b", "show bare", lambda: show_bare(self.session, self._link))
        if self._may_shorten:
            yield Hint("s", "shorten", self._shorten)

    async def _shorten(self) -> None:
        if await confirm(self.session, "Make a short link?", invites.RELAY_COULD_USE_IT, "shorten"):
            self._link = await self.session.ask(lambda client: client.shorten(self._link))
            self._may_shorten = False
            self._shown.update(styled(self._link, MUTED))

    def _copy(self) -> None:
        self.copy(self._link, "Copied. If nothing pastes, press b and select it by mouse.")

    def _copy_and_close(self) -> None:
        self.session.copy(self._link)
        self.session.tell("The invite is copied.")
        self.finish()


async def make_invite(session: Session, key: int | None) -> None:
    """Makes and shows an invite to the room `key`, or to a direct conversation if that is None."""
    room = None if key is None else conversations.get(session.chat, key)
    if room is None and not await relay_is_settled(session):
        return
    title = f"Invite to {room.label}" if room else "Invite someone"
    if made := await show(session, _InviteForm(session, title, room)):
        relay = room.relay if room and room.relay else settings.current_relay(session.chat)
        may_shorten = not invites.why_not_short(room.room_type if room else None)
        await show(session, _Made(title, *made, local=is_loopback(relay), may_shorten=may_shorten))
