"""An agent's profile, and its approver online on the test's own loop."""

import asyncio
from contextlib import asynccontextmanager

from muretai_tui.chat.agents import approvers
from muretai_tui.chat.client import Client
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.turns import history
from tests.world import key_of


def agent_of(world, *people, name="helper"):
    """A profile that answers to these people, and is the contact of the first."""
    agent = world.person(name)
    approvers.set_approvers(agent, ",".join(person.me for person in people))
    world.befriend(people[0], agent)
    return agent


async def soon(check, seconds=20):
    """As `eventually`, but the loop goes on."""
    async with asyncio.timeout(seconds):
        while not (value := check()):
            await asyncio.sleep(0.01)
    return value


@asynccontextmanager
async def online(chat):
    async with Client(chat.profile) as client, client.running():
        yield Person(client)


class Person:
    def __init__(self, client):
        self.client = client
        self.chat = client.chat

    def says(self, target, text, reply_to=None):
        return self.client.send(key_of(self.chat, target), text, reply_to and reply_to.id)

    def from_machines(self, target):
        """The plain words of any agent there."""
        turns = history.whole(self.chat, key_of(self.chat, target))
        return [turn for turn in turns if turn.auto and not turn.binding]

    async def hears(self, target, words, count=1):
        def found():
            return [turn for turn in self.from_machines(target) if words in turn.text][count - 1 :]

        return (await soon(found))[0]

    async def is_asked(self):
        waiting = await soon(lambda: [each for each in proposals.listing(self.chat) if each.needs_me])
        return waiting[0]

    async def approves(self, option=0):
        ask = await self.is_asked()
        options = ask.offer.options
        self.client.write(answers.answer, ask.next, choice=options[option] if options else None)
        return ask

    async def declines(self, reason=None):
        ask = await self.is_asked()
        self.client.write(answers.answer, ask.cancel, reason=reason)
        return ask

    async def sees_end(self, ask):
        return await soon(lambda: proposals.get(self.chat, ask.seq).outcome)
