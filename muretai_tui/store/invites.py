"""The invites that an identity has issued, and who used them."""

import msgspec

from muretai_tui.store.database import Database, columns

_REVOKED = 0  # In place of the time of expiry, so that every version refuses the invite.


class Issued(msgspec.Struct, frozen=True):
    nonce: str
    serial: int
    relay: str
    expires: int
    uses_left: int | None
    maker: str | None  # None if an older version stored it.

    @property
    def revoked(self) -> bool:
        return self.expires == _REVOKED


_SELECT = f"SELECT {columns(Issued, maker='did')} FROM invites LEFT JOIN invite_makers USING (me, nonce)"


def latest_serial(db: Database, me: str) -> int:
    return int(db.value("SELECT max(serial) FROM invites WHERE me = ?", me) or 0)


def add(db: Database, me: str, nonce: str, relay: str, expires: int, uses: int | None, maker: str) -> None:
    terms = {"serial": latest_serial(db, me) + 1, "relay": relay, "expires": expires, "uses_left": uses}
    db.insert("invites", {"me": me, "nonce": nonce, **terms})
    db.insert("invite_makers", {"me": me, "nonce": nonce, "did": maker})


def get(db: Database, me: str, nonce: str) -> Issued | None:
    return db.row(Issued, f"{_SELECT} WHERE me = ? AND nonce = ?", me, nonce)


def nonces(db: Database, me: str) -> list[str]:
    return db.column("SELECT nonce FROM invites WHERE me = ?", me)


def live(db: Database, me: str, now: float) -> list[Issued]:
    """Those that can still be used, oldest first."""
    sql = f"{_SELECT} WHERE me = ? AND expires > ? AND uses_left IS NOT 0 ORDER BY serial"
    return db.rows(Issued, sql, me, now)


def revoke(db: Database, me: str, nonce: str) -> None:
    db.run("UPDATE invites SET expires = ? WHERE me = ? AND nonce = ?", _REVOKED, me, nonce)


def was_used_by(db: Database, me: str, nonce: str, did: str) -> bool:
    return bool(db.value("SELECT 1 FROM claims WHERE me = ? AND nonce = ? AND did = ?", me, nonce, did))


def use(db: Database, me: str, nonce: str, did: str) -> None:
    db.run("UPDATE invites SET uses_left = uses_left - 1 WHERE me = ? AND nonce = ?", me, nonce)
    db.run("INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", me, nonce, did)
