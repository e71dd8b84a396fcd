"""The conversations that others began and the user has not accepted, and who began each."""

from muretai_tui.store.database import Database
from muretai_tui.store.turns import PLACE

# A group has no peer. It is begun by the author of its first turn.
_OPENER = f"""coalesce(peer, (
    SELECT author FROM turns WHERE conversation = key ORDER BY {PLACE} LIMIT 1
), '')"""


def opener(db: Database, key: int) -> str:
    return str(db.value(f"SELECT {_OPENER} FROM conversations WHERE key = ?", key))


def waiting_by_opener(db: Database) -> dict[str, int]:
    return dict(
        db.tuples(f"SELECT {_OPENER}, count(*) FROM conversations WHERE status = 'request' GROUP BY 1")
    )


def declined(db: Database) -> list[tuple[int, str]]:
    """The key and the opener of each, latest first. One in which the user has left a draft is not listed."""
    sql = f"""SELECT key, {_OPENER} FROM conversations WHERE ending = 'declined'
        AND NOT EXISTS (SELECT 1 FROM drafts WHERE conversation = key AND text != '')
        ORDER BY last_place DESC"""
    return db.tuples(sql)


def count_message(db: Database, key: int) -> int:
    """Count one more message for a request, and return how many that makes."""
    db.run("UPDATE conversations SET held = held + 1 WHERE key = ?", key)
    return int(db.value("SELECT held FROM conversations WHERE key = ?", key))
