"""The invites that can still be used, and revoking them."""

from collections.abc import Iterable
from functools import partial

from textual.content import Content

from muretai_tui.chat import issuer
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import issued
from muretai_tui.ui.dialogs.invites import make_invite
from muretai_tui.ui.dialogs.kit.dialog import Hint, show
from muretai_tui.ui.dialogs.kit.lists import ListDialog, ListItem
from muretai_tui.ui.dialogs.kit.questions import confirm
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import GAP, GOOD, MUTED, WARNING, styled
from muretai_tui.wire.live_invites import LiveInvite


class _LiveInvites(ListDialog[LiveInvite, None]):
    click_chooses = False

    def __init__(self, session: Session, key: int | None) -> None:
        whom = "you" if key is None else conversations.get(session.chat, key).label
        super().__init__(f"Live invites to {whom}")
        self._key = key

    def on_mount(self) -> None:
        self.rows.display = False
        self.perform(self._load)

    async def _load(self) -> None:
        self.say("Asking the room's host..." if self._key else "")
        live = await self.session.ask(lambda client: issuer.live_invites(client, self._key))
        self.say()
        self.fill((ListItem(each.id, each, self._row(each)) for each in live), "No invite is live.")

    def _row(self, invite: LiveInvite) -> Content:
        uses, *rest = issued.in_words(self.session.chat, self._key, invite)
        return GAP.join([styled(invite.id, MUTED), styled(uses.ljust(12)), *map(styled, rest)])

    def hints(self) -> Iterable[Hint]:
        if invite := self.rows.selected:
            yield Hint("x", "revoke", partial(self._revoke, invite))
        if self.filled:
            yield Hint("i", "new invite", self._invite)

    async def _revoke(self, invite: LiveInvite) -> None:
        body = "Its link stops working. Those who have used it stay."
        if await confirm(self.session, f"Revoke {invite.id}?", body, "revoke"):
            done = await self.session.ask(lambda client: issuer.revoke(client, invite.id, self._key))
            self.say(issuer.revocation_in_words(done), GOOD if done else WARNING)
            if done:
                self.fill((row for row in self.rows.rows if row.item != invite), "No invite is live.")

    async def _invite(self) -> None:
        await make_invite(self.session, self._key)
        await self._load()


async def show_live_invites(session: Session, key: int | None) -> None:
    """Lists the live invites to the room `key`, or to the user if that is None."""
    await show(session, _LiveInvites(session, key))
