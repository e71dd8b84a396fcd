"""The operational keys that each root key has ever revoked."""

from collections.abc import Collection

from muretai_tui.store.database import Database, dump

_ALL = "*"


def holds(db: Database, me: str, did: str, operational: str) -> bool:
    sql = "SELECT 1 FROM revoked_keys WHERE me = ? AND did = ? AND operational IN (?, ?)"
    return bool(db.value(sql, me, did, operational, _ALL))


def add(db: Database, me: str, did: str, keys: Collection[str], most: int) -> None:
    """Add to the keys that `did` has revoked. Past `most`, all of its operational keys count as revoked."""
    if not keys or holds(db, me, did, _ALL):
        return
    sql = "INSERT OR IGNORE INTO revoked_keys SELECT ?, ?, value FROM json_each(?)"
    db.run(sql, me, did, dump(list(keys)))
    if db.value("SELECT count(*) FROM revoked_keys WHERE me = ? AND did = ?", me, did) > most:
        db.run("DELETE FROM revoked_keys WHERE me = ? AND did = ?", me, did)
        db.run("INSERT INTO revoked_keys VALUES (?, ?, ?)", me, did, _ALL)
