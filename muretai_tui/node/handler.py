"""What a node hands to the layer above it, always inside a transaction."""

from collections.abc import Awaitable, Callable
from typing import Protocol

import msgspec

from muretai_tui.store.outbox import OutboxRow, Outgoing
from muretai_tui.wire import rpc
from muretai_tui.wire.errors import INTRODUCTION_REQUIRED, WireError
from muretai_tui.wire.signed import Signed

# Awaited with an identity's DID before it uses a relay. It raises NetError while that has to wait.
RestoreCheck = Callable[[str, str], Awaitable[None]]


class NoRoom(WireError):
    """There is no space for another request. The sender is told, even if it was a fanned-out copy."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason, INTRODUCTION_REQUIRED)


class Mail(msgspec.Struct, frozen=True):
    """A message that is verified, and addressed to this identity."""

    signed: Signed
    hints: rpc.Hints
    claim: rpc.Claim | None = None
    request_id: rpc.RequestId = None
    relay: str | None = None  # Where it arrived. None for a door's reply.
    enc_pub: str | None = None  # The key under which it opened.
    proof: Signed | None = None  # Its author's proof, if that has verified already.

    def received(self, follows: str | None = None) -> Outgoing:
        result = {"received": self.signed.id} | ({"follows": follows} if follows else {})
        return Outgoing(self.signed.sender, rpc.result_response(self.request_id, result))

    def accepted(self) -> Outgoing:
        return Outgoing(self.signed.sender, rpc.result_response(self.request_id, {"accepted": True}))


class Handler(Protocol):
    """What acts on one identity's mail: a person's inbox, or a room's host."""

    def receive(self, mail: Mail) -> list[Outgoing]:
        """Act on a new message. Raising WireError undoes it all, and with a code tells the sender why."""

    def was_received(self, mail: Mail) -> bool:
        """Whether a repeat, which is not known to have been refused, is to be answered "received" again."""

    def before_commit(self, relay: str | None) -> None:
        """Do what need be done only once for all the mail in a commit. A door's reply has no relay."""

    def when_emptied(self, relay: str) -> Callable[[], None] | None:
        """What to call if the next poll finds no mail there, or None. That poll then does not wait."""

    def answered(self, peer: str, response: rpc.Response) -> None:
        """Act on a response, which came under the peer's pinned key."""

    def settled(self, row: OutboxRow, failure: str | None) -> None:
        """Note that a row has left the outbox: it was deposited, or failed for good."""

    def delayed(self, row: OutboxRow, reason: str) -> None:
        """Note that a row stays in the outbox, to be tried again."""

    def copies(self, row: OutboxRow) -> list[Outgoing] | None:
        """The copies that a fan-out row stands for, or None while its recipients are unknown."""

    def tidy(self) -> list[Outgoing]:
        """Do periodic upkeep, such as expiry. Called only once the mail of any absence has been taken."""
