"""A scripted member: a real profile that goes along with whatever the user does."""

import asyncio
from contextlib import suppress

from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.model import Conversation, Move, Proposal, Turn
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.session import Profile
from muretai_tui.chat.turns import history
from muretai_tui.demo.host import DishonestHost
from muretai_tui.errors import Refused
from muretai_tui.wire.content.kinds import DealMessage

_CANNED = "I am scripted, so this is all I can say. But your turn arrived, and its signature checks out."
_WELCOME = "Welcome. You came in by a signed invite, and this room's host cannot read what we write here."
_DELIVERED = "https://example.org/kick-off/agenda"


class ScriptedMember:
    def __init__(self, profile: Profile, user: str, pause: float) -> None:
        self.client = Client(profile, host=DishonestHost)
        self.chat = self.client.chat
        self._batches = self.client.follow()
        self._user = user
        self._pause = pause
        self._welcomed: set[int] = set()

    def key(self, target: str) -> int:
        return conversations.find(self.chat, target).key

    async def run(self) -> None:
        async with self.client, self.client.running():
            async for changes in self._batches:
                for change in changes:
                    # Whatever the user has done meanwhile, such as leaving, the demo goes on.
                    with suppress(Refused):
                        if turn := change.new_words:
                            await self._respond(turn, conversations.get(self.chat, turn.conversation))

    async def approve_next_ask(self, seconds: float) -> None:
        def waiting() -> Move | None:
            return next((it.next for it in proposals.listing(self.chat, unfinished=True) if it.ask), None)

        if move := await self.client.wait_for(waiting, seconds):
            await asyncio.sleep(2 * self._pause)
            with suppress(Refused):  # The user has declined it meanwhile.
                self.client.write(answers.answer, move)

    async def _respond(self, turn: Turn, conversation: Conversation) -> None:
        if turn.kind == "notice":
            self._welcome(conversation)
        if turn.author != self._user or turn.kind == "notice":
            return
        await asyncio.sleep(self._pause)
        if conversation.status == "request":
            self.client.write(contacts.accept, conversation.key)
        if isinstance(turn.content, DealMessage):
            if deals.in_turn(self.chat, turn).needs_me:
                self.client.write(deals.sign, turn.content.terms_hash)
        elif proposal := proposals.for_turn(self.chat, turn):
            await self._take_steps(proposal)
        elif turn.mentioned or conversation.kind == "direct" or self._is_mine(turn):
            self.client.send(conversation.key, _CANNED, turn.id, auto=True)

    def _is_mine(self, reply: Turn) -> bool:
        return reply.parent is not None and history.turn(self.chat, reply.parent.seq).own

    def _welcome(self, room: Conversation) -> None:
        members = [member.did for member in conversations.members(self.chat, room.key)]
        secret = room.room_type is not None and not room.room_type.host_can_read
        if secret and room.hosting and self._user in members and room.key not in self._welcomed:
            self._welcomed.add(room.key)
            self.client.send(room.key, _WELCOME)

    async def _take_steps(self, proposal: Proposal) -> None:
        while proposal.needs_me and proposal.next and not proposal.ask:
            move = proposal.next
            choice = move.offer.options[0].id if move.offer.options else None
            refs = [_DELIVERED] if move.type == "deliver" else []
            self.client.write(answers.answer, move, choice=choice, refs=refs)
            await asyncio.sleep(2 * self._pause)
            proposal = proposals.find(self.chat, proposal.id)
