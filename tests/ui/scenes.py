"""Rooms with something in them, for the tests of the screen."""

from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.model import Turn
from muretai_tui.chat.proposals import wording
from muretai_tui.chat.turns import writing
from muretai_tui.wire import amendment
from muretai_tui.wire.amendment import RETRACTED
from muretai_tui.wire.binding import digest, with_tag
from muretai_tui.wire.coordination import Block, spell_out, write_block
from tests.world import key_of, sync

SLOTS = Block("propose", goal="Kick-off slot", options=("Fri 10:00", "Fri 15:00"), recommend="Fri 10:00")
_VERBS = {"accept": "approve", "cancel": "decline"}


class Room:
    """`ann` in a room whose host and other members the test speaks for."""

    def __init__(self, world, name="launch", ann=None):
        self.ann = ann or world.person("ann")
        self.host = world.foreign_host(name, self.ann)
        self.bob = self.host.member("bob")
        self.key = key_of(self.ann, self.host.me)

    def say(self, text, author=None, **hints):
        return self.host.emit(self.ann, author or self.bob, text, **hints)

    def mention(self, text, author=None, **hints):
        return self.say(text, author, mentions=[self.ann.me], **hints)

    def amend(self, turn, verb, body=RETRACTED, author=None, **hints):
        """An edit, a retraction or a reaction, to what another call returned or to one of ann's turns."""
        return self.say(amendment.with_tag(body, verb, digest_of(turn)), author, reply_to=turn.id, **hints)

    def offer(self, block=SLOTS, author=None, *, bend=lambda written: written, tagged=True, **hints):
        """`bend` is what the host does to the block on the way."""
        written, heading = write_block(block), "Proposal" if block.type == "propose" else "Counter-offer"
        text = spell_out(f"{heading}: {block.goal}", block)
        text = with_tag(text, written) if tagged else text
        return self.say(text, author, coordination=bend(written), **hints)

    def ask(self, goal="Deploy v1.4", others=(), **fields):
        """Bob's program asks ann and these others."""
        audience = (self.ann.me, *(other.me for other in others))
        due = int(clock.now()) + 1800
        block = Block("propose", goal, ask=True, audience=audience, due=due, on_timeout="cancel", **fields)
        return self.offer(block, mentions=audience)

    def step(self, block, to, author=None, goal="Deploy v1.4", **hints):
        """Answers `to`, which is what another call returned, or one of ann's turns."""
        block = replace(block, parent=digest_of(to))
        text = spell_out(wording.heading(_VERBS.get(block.type, block.type), block.goal or goal), block)
        written = write_block(block)
        return self.say(with_tag(text, written), author, coordination=written, reply_to=to.id, **hints)

    def confirm(self, *accepts):
        """Bob's program goes ahead."""
        confirm = self.step(Block("confirm", accepts=tuple(map(digest_of, accepts))), accepts[-1])
        self.step(Block("complete"), confirm)

    def take(self):
        """Before the app runs."""
        assert sync(self.ann) == []
        return self

    def fill(self, count, text="line {}"):
        """A long history, quickly: turns of ann's own that will never leave."""
        with self.ann.db.transaction():
            for number in range(count):
                writing.send(self.ann, self.key, text.format(number))
            self.ann.db.run("DELETE FROM outbox")
        return self

    def posts(self):
        """The texts that have reached the host since the last call."""
        messages = (body.get("params", {}).get("message") for body in self.host.take())
        texts = (message["parts"][0]["text"] for message in messages if message)
        return [text for text in texts if text != "onboard/claim"]


def digest_of(turn):
    return digest(turn.author if isinstance(turn, Turn) else turn.sender, turn.id, turn.text)


def configure(person, text):
    path = person.profile.config_path
    path.write_text(f"{path.read_text()}\n{text}\n", encoding="utf-8")
