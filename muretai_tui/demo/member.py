"""A scripted member: a real profile that goes along with whatever the user does."""

import asyncio
from contextlib import suppress

from muretai_tui.chat.changes import Feed
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Conversation, Proposal, Turn
from muretai_tui.chat.network import Network
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import history, writing
from muretai_tui.demo.host import DishonestHost
from muretai_tui.errors import Refused
from muretai_tui.wire.content.kinds import DealMessage

_CANNED = "I am scripted, so this is all I can say. But your turn arrived, and its signature checks out."
_WELCOME = "Welcome. You came in by a signed invite, and this room's host cannot read what we write here."
_DELIVERED = "https://example.org/kick-off/agenda"


class Member:
    def __init__(self, profile: Profile, user: str, pause: float) -> None:
        self.chat = Chat(profile)
        self.network = Network(self.chat, host=DishonestHost)
        self._user = user
        self._pause = pause
        self._welcomed: set[int] = set()

    def key(self, target: str) -> int:
        return conversations.find(self.chat, target).key

    def say(self, target: str, text: str, reply_to: str | None = None) -> str:
        turn = writing.send(self.chat, self.key(target), text, reply_to)
        self.network.runtime.wake()
        return turn.id

    async def run(self) -> None:
        try:
            await self.network.alongside(self._go_along())
        finally:
            await self.network.close()
            self.chat.close()

    async def _go_along(self) -> None:
        feed = Feed(self.chat)
        async for _ in self.network.changes():
            for turn in filter(None, (change.new_words for change in feed.take())):
                # Whatever the user has done meanwhile, such as leaving, the demo goes on.
                with suppress(Refused):
                    await self._react(turn, conversations.get(self.chat, turn.conversation))
                    self.network.runtime.wake()

    async def _react(self, turn: Turn, conversation: Conversation) -> None:
        if turn.kind == "notice":
            self._welcome(conversation)
        if turn.author != self._user or turn.kind == "notice":
            return
        await asyncio.sleep(self._pause)
        if conversation.status == "request":
            contacts.accept(self.chat, conversation.key)
        if isinstance(turn.content, DealMessage):
            if deals.in_turn(self.chat, turn).needs_me:
                deals.sign(self.chat, turn.content.terms_hash)
        elif proposal := proposals.for_turn(self.chat, turn):
            await self._take_steps(proposal)
        elif turn.mentioned or conversation.kind == "direct" or self._is_mine(turn):
            writing.send(self.chat, conversation.key, _CANNED, turn.id, auto=True)

    def _is_mine(self, reply: Turn) -> bool:
        return reply.parent is not None and history.turn(self.chat, reply.parent.seq).own

    def _welcome(self, room: Conversation) -> None:
        members = [member.did for member in conversations.members(self.chat, room.key)]
        secret = room.room_type is not None and not room.room_type.host_can_read
        if secret and room.hosting and self._user in members and room.key not in self._welcomed:
            self._welcomed.add(room.key)
            writing.send(self.chat, room.key, _WELCOME)

    async def _take_steps(self, proposal: Proposal) -> None:
        while proposal.needs_me and (move := proposal.next):
            choice = move.offer.options[0].id if move.offer.options else None
            answers.answer(self.chat, move, choice=choice, refs=[_DELIVERED] * (move.type == "deliver"))
            self.network.runtime.wake()
            await asyncio.sleep(2 * self._pause)
            proposal = proposals.find(self.chat, proposal.id)
