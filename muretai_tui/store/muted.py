"""The members whom the user has muted, in each conversation."""

from muretai_tui.store.database import Database


def everyone(db: Database, key: int) -> frozenset[str]:
    return frozenset(db.column("SELECT did FROM muted WHERE conversation = ?", key))


def holds(db: Database, key: int, did: str) -> bool:
    return bool(db.value("SELECT 1 FROM muted WHERE conversation = ? AND did = ?", key, did))


def add(db: Database, key: int, did: str) -> None:
    """Mute a member. Their chat stops being news, and the caller must count the unread turns again."""
    db.run("INSERT OR IGNORE INTO muted VALUES (?, ?)", key, did)
    sql = """UPDATE turns SET news = 0 WHERE conversation = ? AND author = ? AND news
        AND kind = 'message' AND binding IS NULL AND deal IS NULL"""
    db.run(sql, key, did)


def remove(db: Database, key: int, did: str) -> None:
    db.run("DELETE FROM muted WHERE conversation = ? AND did = ?", key, did)
