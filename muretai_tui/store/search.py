"""Finding turns by their words, and by who wrote them, where and when."""

from collections.abc import Collection

from muretai_tui.store.database import Database
from muretai_tui.store.turns import THREADED, ThreadedRow


def find(
    db: Database,
    *,
    words: Collection[str],
    keys: Collection[int],
    authors: Collection[str],
    since: float | None,
    until: float | None,
    decisions: bool,
    before: int | None,
    limit: int,
) -> list[ThreadedRow]:
    """The latest turns before the seq `before` that pass every test. What is empty or None tests nothing."""
    tests = ["instr(folded, ?)" for _ in words]
    values: list[object] = [*words]
    for column, allowed in (("conversation", keys), ("author", authors)):
        if allowed:
            tests.append(f"{column} IN ({', '.join('?' * len(allowed))})")
            values += allowed
    for test, bound in (("s.seq < ?", before), ("timestamp >= ?", since), ("timestamp < ?", until)):
        if bound is not None:
            tests.append(test)
            values.append(bound)
    if decisions:  # An answer whose proposal never came here has only `answers`.
        tests.append("coalesce(proposal, answers, deal) IS NOT NULL")
    if not words:  # The narrow table holds none.
        tests.append("kind != 'amendment'")
    # CROSS JOIN fixes the order: scan the narrow table, and read a turn only on a hit.
    tables = "search s CROSS JOIN turns ON turns.seq = s.seq" if words else "turns s"
    hits = f"SELECT s.seq FROM {tables} WHERE {' AND '.join(tests)} ORDER BY s.seq DESC LIMIT ?"
    return db.rows(ThreadedRow, f"{THREADED} WHERE seq IN ({hits}) ORDER BY seq DESC", *values, limit)
