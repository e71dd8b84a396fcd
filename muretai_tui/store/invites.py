"""The invites that an identity has issued, and who used them."""

import msgspec

from muretai_tui.store.database import Database, columns


class Issued(msgspec.Struct, frozen=True):
    serial: int
    relay: str
    expires: int
    uses_left: int | None


def latest_serial(db: Database, me: str) -> int:
    return int(db.value("SELECT max(serial) FROM invites WHERE me = ?", me) or 0)


def add(db: Database, me: str, nonce: str, relay: str, expires: int, uses: int | None) -> None:
    issued = Issued(latest_serial(db, me) + 1, relay, expires, uses)
    db.insert("invites", {"me": me, "nonce": nonce, **msgspec.structs.asdict(issued)})


def get(db: Database, me: str, nonce: str) -> Issued | None:
    return db.row(Issued, f"SELECT {columns(Issued)} FROM invites WHERE me = ? AND nonce = ?", me, nonce)


def was_used_by(db: Database, me: str, nonce: str, did: str) -> bool:
    return bool(db.value("SELECT 1 FROM claims WHERE me = ? AND nonce = ? AND did = ?", me, nonce, did))


def use(db: Database, me: str, nonce: str, did: str) -> None:
    db.run("UPDATE invites SET uses_left = uses_left - 1 WHERE me = ? AND nonce = ?", me, nonce)
    db.run("INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", me, nonce, did)
