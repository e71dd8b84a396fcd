"""The members whom the user has muted, in each conversation."""

from muretai_tui.store.database import Database


def everyone(db: Database, key: int) -> frozenset[str]:
    return frozenset(db.column("SELECT did FROM muted WHERE conversation = ?", key))


def holds(db: Database, key: int, did: str) -> bool:
    return bool(db.value("SELECT 1 FROM muted WHERE conversation = ? AND did = ?", key, did))


def set_muted(db: Database, key: int, did: str, muted: bool) -> None:
    """Mute or unmute a member, and update `news` on their chat. The caller must recount unread turns."""
    if muted:
        db.run("INSERT OR IGNORE INTO muted VALUES (?, ?)", key, did)
    else:
        db.run("DELETE FROM muted WHERE conversation = ? AND did = ?", key, did)
    sql = """UPDATE turns SET news = ?3 WHERE conversation = ?1 AND author = ?2 AND news != ?3
        AND kind = 'message' AND binding IS NULL AND deal IS NULL AND NOT retracted AND NOT recalled"""
    db.run(sql, key, did, not muted)
