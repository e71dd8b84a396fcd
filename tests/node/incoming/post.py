"""Handing a node much mail at once, without a round trip to the relay for each item."""

import json

import msgspec

from muretai_tui.chat.network import Network
from muretai_tui.chat.profile import settings
from muretai_tui.node.incoming.opener import Opener
from muretai_tui.wire.deposit import make_deposit
from muretai_tui.wire.keys import new_id


class Post:
    """The mailbox of `chat`, or of the room with this DID that it hosts."""

    def __init__(self, world, chat, room=None):
        self.world, self.chat, self.me = world, chat, room or chat.me
        settings.listen_at_home(chat)
        self.node = Network(chat, lambda: None)._current_nodes()[self.me]
        self.identity = self.node.identity

    def wrap(self, sender, body):
        data = json.dumps(body).encode()
        deposit = make_deposit(sender.identity, self.me, self.identity.enc_pub, new_id(), data)
        return msgspec.to_builtins(deposit)

    def item(self, sender, text="hello", now=None, **metadata):
        signed = sender.sign(self.me, text, **({"now": now} if now else {}))
        return self.wrap(sender, sender.request(signed, **metadata))

    def take(self, *items):
        while items:
            items = items[self.node.take(items, self.world.url, Opener()) :]

    def waiting_for(self, peer):
        """The bodies in the outbox."""
        sql = "SELECT body FROM outbox WHERE me = ? AND peer = ? ORDER BY seq"
        return [json.loads(body) for body in self.chat.db.column(sql, self.me, peer.me)]

    def rows(self):
        """The number of rows in each table."""
        tables = self.chat.db.column("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {table: self.chat.db.value(f"SELECT count(*) FROM {table}") for table in tables}
