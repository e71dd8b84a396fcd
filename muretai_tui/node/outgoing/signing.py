"""Signing a message for a peer."""

from muretai_tui import clock
from muretai_tui.store import peers
from muretai_tui.store.database import Database
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.signed import Signed, sign


def sign_for(
    db: Database,
    identity: Identity,
    peer: str,
    text: str,
    message_id: str | None = None,
    at: float | None = None,
) -> Signed:
    """Sign in the context that this peer uses, with the time `at` or else the present."""
    context = peers.get(db, identity.did, peer).context_id
    return sign(identity, peer, text, at or clock.now(), message_id=message_id, context_id=context)
