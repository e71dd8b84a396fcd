"""Which operational key may sign for a peer: the newest KeyState's, unless any KeyState has revoked it."""

from typing import Any

from muretai_tui import clock
from muretai_tui.store import peers, revoked_keys, strangers
from muretai_tui.store.database import Database
from muretai_tui.wire.canonical import canonical
from muretai_tui.wire.keystate import KeyState, newer, read_at_any_time

MOST_REVOKED = 5000  # More than the largest record can list.
MOST_REVOKED_BY_STRANGER = 200
STRANGERS_RECORD_BYTES = 8192


def current_keystate(db: Database, me: str, did: str, offered: Any) -> KeyState | None:
    """The KeyState under which `did` may sign, after considering the record that a message offers."""
    current = peers.keystate(db, me, did)
    if offered is not None and not (current and current.is_same_as(offered)):
        current = _consider(db, me, did, current, read_at_any_time(offered, did))
    if current and revoked_keys.holds(db, me, did, current.named_did or ""):
        return None
    return current


def is_revoked(db: Database, me: str, did: str, operational: str) -> bool:
    pinned = peers.keystate(db, me, did)
    return revoked_keys.holds(db, me, did, operational) or bool(pinned and operational in pinned.revoked)


def _consider(
    db: Database, me: str, did: str, pinned: KeyState | None, offered: KeyState | None
) -> KeyState | None:
    """Store what is to be kept of an offered record. One that is older, or has run out, still revokes."""
    now = clock.now()
    if offered is None or not offered.has_begun(now):
        return pinned
    strangers.meet(db, me, did)
    is_stranger = strangers.holds(db, me, did)
    too_large = is_stranger and len(canonical(offered.record)) > STRANGERS_RECORD_BYTES
    revoked = offered.revoked
    if too_large:  # It serves for its own message, and only a revocation of the pinned key is kept.
        revoked &= {pinned.named_did} if pinned else set()
    if pinned:  # A profile or a room from before format 6 has its revocations only there.
        revoked |= pinned.revoked
    revoked_keys.add(db, me, did, revoked, MOST_REVOKED_BY_STRANGER if is_stranger else MOST_REVOKED)
    current = newer(pinned, offered if offered.holds_at(now) else None)
    if current is offered and not too_large:
        peers.pin_keystate(db, me, did, offered)
    return current
