"""What an identity knows of others: pinned keys and KeyStates."""

from typing import TypedDict, Unpack

import msgspec

from muretai_tui.store.database import Database, columns, dump, load
from muretai_tui.wire.keystate import KeyState, signed_part


class Peer(msgspec.Struct, frozen=True):
    enc_pub: str | None = None
    relay: str | None = None
    context_id: str | None = None
    door: str | None = None


class Pins(TypedDict, total=False):
    enc_pub: str | None
    relay: str | None
    context_id: str
    door: str


_SELECT = f"SELECT {columns(Peer)} FROM peers WHERE me = ? AND did = ?"


def get(db: Database, me: str, did: str) -> Peer:
    return db.row(Peer, _SELECT, me, did) or Peer()


def pin(db: Database, me: str, did: str, **pins: Unpack[Pins]) -> None:
    peer = msgspec.structs.asdict(get(db, me, did)) | pins
    db.insert("peers", {"me": me, "did": did, **peer}, "REPLACE")


def keystate(db: Database, me: str, did: str) -> KeyState | None:
    record = db.value("SELECT record FROM keystates WHERE me = ? AND did = ?", me, did)
    return KeyState(signed_part(load(record))) if record else None


def pin_keystate(db: Database, me: str, did: str, state: KeyState) -> None:
    db.run("REPLACE INTO keystates VALUES (?, ?, ?)", me, did, dump(state.record))
