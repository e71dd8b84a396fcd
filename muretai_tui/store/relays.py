"""The relays on which each identity listens, and the cards waiting to be published there."""

from muretai_tui.store.database import Database, dump
from muretai_tui.wire.canonical import Object


def listened(db: Database) -> list[tuple[str, str]]:
    return db.tuples("SELECT me, url FROM relays ORDER BY rowid")


def fingerprint(db: Database) -> object:
    """A value that changes with the hosted rooms and with `listened`, and is quicker to read than those."""
    sql = "SELECT (SELECT group_concat(me) FROM rooms), (SELECT group_concat(me || ' ' || url) FROM relays)"
    return db.tuples(sql)


def listens(db: Database, me: str, url: str) -> bool:
    return bool(db.value("SELECT 1 FROM relays WHERE me = ? AND url = ?", me, url))


def add(db: Database, me: str, url: str, card: Object | None = None) -> None:
    sql = (
        "INSERT INTO relays (me, url, card) VALUES (?, ?, ?)"
        " ON CONFLICT (me, url) DO UPDATE SET card = coalesce(excluded.card, card)"
    )
    db.run(sql, me, url, dump(card))


def give_out(db: Database, me: str, url: str) -> None:
    """Mark a relay as one where others may write to us, so that it stays when another is configured."""
    db.run("UPDATE relays SET given_out = 1 WHERE me = ? AND url = ? AND NOT given_out", me, url)


def given_out(db: Database) -> list[str]:
    return db.column("SELECT url FROM relays WHERE given_out")


def keep_only(db: Database, me: str, current: str) -> None:
    db.run("DELETE FROM relays WHERE me = ? AND url != ? AND NOT given_out", me, current)


def forget(db: Database, url: str) -> bool:
    """Stop every identity listening on this relay. Returns False if none did."""
    return db.run("DELETE FROM relays WHERE url = ?", url).rowcount > 0


def release_if_unused(db: Database, me: str, url: str, now: float) -> None:
    sql = """UPDATE relays SET given_out = 0 WHERE me = ?1 AND url = ?2
        AND NOT EXISTS (SELECT 1 FROM conversations WHERE relay = ?2)
        AND NOT EXISTS (SELECT 1 FROM invites WHERE me = ?1 AND relay = ?2 AND expires > ?3 AND uses_left)"""
    db.run(sql, me, url, now)


def waiting_card(db: Database, me: str, url: str) -> str | None:
    card: str | None = db.value("SELECT card FROM relays WHERE me = ? AND url = ?", me, url)
    return card


def card_settled(db: Database, me: str, url: str, card: str) -> None:
    db.run("UPDATE relays SET card = NULL WHERE me = ? AND url = ? AND card = ?", me, url, card)
