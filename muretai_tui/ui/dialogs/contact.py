"""The dialog that shows the other person in a direct conversation."""

from collections.abc import Iterable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.ui.dialogs.check import check_key
from muretai_tui.ui.dialogs.endings import block, decline
from muretai_tui.ui.dialogs.kit.dialog import Dialog, Hint
from muretai_tui.ui.dialogs.kit.drawing import Drawn, fact_lines
from muretai_tui.ui.dialogs.kit.questions import ask
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import BAD, styled

_STATUS = {
    "active": "A contact",
    "pending": "Has not answered yet",
    "request": "Asks to talk to you",
    "closed": "Closed",
}


class ContactPage(Dialog[None]):
    def __init__(self, session: Session, key: int) -> None:
        super().__init__("Contact", "side of-conversation")
        self._contact = conversations.get(session.chat, key)
        self._facts = Drawn(self._draw)

    def body(self) -> ComposeResult:
        yield self._facts

    def reload(self) -> None:
        self._contact = conversations.get(self.session.chat, self._contact.key)
        self._facts.redraw()

    def _draw(self, width: int) -> Content:
        contact = self._contact
        sign = self.session.look.sign(contact.checked)
        return fact_lines(
            [
                ("Name", styled(contact.name, "bold") + sign),
                ("Status", styled("Blocked", BAD) if contact.blocked else _STATUS[contact.status]),
                ("", contacts.waits_as_request(contact) if contact.unanswered else contact.note),
                ("Agent", "Its messages are marked as a machine's" if contact.agent else None),
                ("Key", "You have compared its safety number" if contact.checked else "Not checked"),
                ("DID", contact.peer),
                ("Door" if contact.route == "door" else "Relay", contact.relay),
            ],
            width,
        )

    def hints(self) -> Iterable[Hint]:
        session, contact = self.session, self._contact
        if contact.blocked or contact.status == "request":
            accept = partial(session.run, contacts.accept, contact.key)
            yield Hint("a", "unblock" if contact.blocked else "accept", accept, weighty=True)
        if contact.status == "request":
            yield Hint("d", "decline", partial(decline, session, contact))
        yield Hint("v", "check key", partial(check_key, session, contact.id))
        yield Hint("r", "rename", self._rename)
        if not contact.blocked:
            yield Hint("b", "block", partial(block, session, contact))
        yield Hint("y", "copy DID", partial(self.copy, contact.id))

    async def _rename(self) -> None:
        async def save(name: str) -> None:
            await self.session.run(contacts.rename, self._contact.key, name)

        await ask(self.session, "Your name for this contact", self._contact.name, save)
