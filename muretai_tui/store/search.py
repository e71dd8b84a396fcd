"""Finding turns by their words, and by who wrote them, where and when.

The table `search` is narrow, and holds all that a search tests. So only a hit costs a read of its turn.
"""

from collections.abc import Collection

from muretai_tui.store.database import Database
from muretai_tui.store.turns import AUTHOR_END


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
) -> list[int]:
    """The latest seqs before `before` whose turns pass every test. What is empty or None tests nothing."""
    # An answer whose proposal never came here has only `answers`.
    tests = ["may_decide AND coalesce(proposal, answers, deal) IS NOT NULL"] if decisions else []
    values: list[object] = []
    ends = {did[AUTHOR_END] for did in authors}
    for column, allowed in (("s.conversation", keys), ("author_end", ends), ("author", authors)):
        if allowed:
            tests.append(f"{column} IN ({', '.join('?' * len(allowed))})")
            values += allowed
    for test, bound in (("s.seq < ?", before), ("s.timestamp >= ?", since), ("s.timestamp < ?", until)):
        if bound is not None:
            tests.append(test)
            values.append(bound)
    tests += ["instr(folded, ?)" for _ in words]  # Last, as the dearest.
    # CROSS JOIN fixes the order of the two tables.
    sql = f"""SELECT s.seq FROM search s CROSS JOIN turns ON turns.seq = s.seq
        WHERE {" AND ".join(tests)} ORDER BY s.seq DESC LIMIT ?"""
    return db.column(sql, *values, *words, limit)
