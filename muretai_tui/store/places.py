"""Finding the place for a turn that is older than some that are stored."""

from muretai_tui.store.database import Database

# A turn takes this much of the space below the next one, so that a whole history fits in any gap.
_SHARE = 2**-14


def for_older_turn(db: Database, key: int, floor: float, arrived: float) -> tuple[float, float | None]:
    """The place of the turn above it, and its own: behind `floor`, and before what arrived later.

    Its own is None if it goes last.
    """
    sql = """SELECT coalesce(place, seq) FROM turns WHERE conversation = ? AND coalesce(place, seq) > ?
        AND arrived > ? AND kind != 'amendment' ORDER BY coalesce(place, seq) LIMIT 1"""
    below = db.value(sql, key, floor, arrived)
    sql = """SELECT coalesce(place, seq) FROM turns WHERE conversation = ? AND coalesce(place, seq) < ?
        ORDER BY coalesce(place, seq) DESC LIMIT 1"""
    above = float(db.value(sql, key, below or float("inf")) or 0)
    place = above + (below - above) * _SHARE if below else above
    return above, place if place > above else None
