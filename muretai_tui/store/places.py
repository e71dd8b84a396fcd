"""Finding the place for a turn that is older than some that are stored. None means that it goes last."""

from muretai_tui.store.conversations import place_above
from muretai_tui.store.database import Database
from muretai_tui.store.turns import PLACE

# A turn takes this much of the space above the next one, so that a whole history fits in any gap.
_SHARE = 2**-14
_LOOKED_AT = 2000


def by_arrival(db: Database, key: int, floor: float, arrived: float) -> tuple[float, float | None]:
    """The places of the turn above and of the new turn, which goes after `floor` and before later ones."""
    sql = f"""SELECT {PLACE} FROM turns WHERE conversation = ? AND {PLACE} > ?
        AND arrived > ? AND kind != 'amendment' ORDER BY {PLACE} LIMIT 1"""
    return _just_above(db, key, db.value(sql, key, floor, arrived))


def among_authors(db: Database, key: int, author: str, timestamp: float, turn_id: str) -> float | None:
    """The place before its author's later turns. Within a second, our ids sort by time."""
    sql = f"""SELECT min(place) FROM (
        SELECT {PLACE} AS place, author, timestamp, id, kind FROM turns WHERE conversation = ?
        ORDER BY coalesce(turns.place, seq) DESC LIMIT {_LOOKED_AT}
    ) WHERE author = ? AND (timestamp, id) > (?, ?) AND kind = 'message'"""
    return _just_above(db, key, db.value(sql, key, author, timestamp, turn_id))[1]


def _just_above(db: Database, key: int, below: float | None) -> tuple[float, float | None]:
    above = place_above(db, key, below or float("inf"))
    place = above + (below - above) * _SHARE if below else above
    return above, place if place > above else None
