"""Which turns make up each proposal, and a summary of each, so that finished ones need not be read."""

import msgspec

from muretai_tui.store.database import Database, columns


class ProposalRow(msgspec.Struct, frozen=True):
    seq: int  # That of the turn which proposes.
    conversation: int
    id: str
    digest: str
    own: int  # It was sent from this profile.
    revision: int
    mail_behind: str | None
    contested: int  # Its id is or was also another's id, or starts like a digest that is in use.


_CONTESTED = """EXISTS (SELECT 1 FROM proposals WHERE id = p.id AND seq != p.seq)
    OR EXISTS (SELECT 1 FROM proposals WHERE digest = substr(p.id, 1, 32))
    OR EXISTS (SELECT 1 FROM spent_proposal_ids WHERE id = p.id)"""
_SELECT = f"SELECT {columns(ProposalRow, contested=_CONTESTED)} FROM proposals p"
_TYPE = "json_extract(attached, '$.coordination.type')"


def file_step(db: Database, key: int, seq: int) -> None:
    """Put a turn that was just stored or replaced under its proposal, with any steps that waited for it."""
    db.run("DELETE FROM proposals WHERE seq = ?", seq)
    sql = f"""INSERT INTO proposals (seq, conversation, id, digest, own)
        SELECT seq, conversation, id, digest, delivery IS NOT NULL FROM turns
        WHERE seq = ? AND {_TYPE} = 'propose'"""
    proposes = db.run(sql, seq).rowcount
    *own_ids, reply_to = db.tuples("SELECT id, envelope_id, reply_to FROM turns WHERE seq = ?", seq)[0]
    for turn_id in filter(None, own_ids):
        _link_replies(db, key, turn_id)
    if reply_to:
        _link_replies(db, key, reply_to, only=seq)
    sql = """SELECT parent.proposal FROM turns t
        CROSS JOIN turns parent ON parent.conversation = t.conversation AND parent.digest = t.answers
        WHERE t.seq = ?"""
    root = seq if proposes else db.value(sql, seq)
    sql = """UPDATE turns SET proposal = ?3 WHERE seq IN (
        WITH RECURSIVE family (seq, digest) AS (
            SELECT seq, digest FROM turns WHERE seq = ?2
            UNION SELECT t.seq, t.digest FROM family
            CROSS JOIN turns t ON t.conversation = ?1 AND t.answers = family.digest
            WHERE t.proposal IS NOT ?3
        ) SELECT seq FROM family
    )"""
    db.run(sql, key, seq, root)


def _link_replies(db: Database, key: int, turn_id: str, only: int | None = None) -> None:
    """Give a parent to the steps that name one only by replying to this id: the first step that had it."""
    first = """(SELECT digest FROM turns WHERE conversation = ?1 AND {} = ?2
        AND +binding IS NOT NULL ORDER BY +seq)"""
    parent = f"coalesce({first.format('id')}, {first.format('envelope_id')})"
    which = "seq = ?3" if only else "?3 IS NULL"
    sql = f"""UPDATE turns INDEXED BY turns_by_parent SET answers = {parent}
        WHERE conversation = ?1 AND reply_to = ?2 AND {which}
        AND binding IS NOT NULL AND answers IS NOT {parent}
        AND {_TYPE} != 'propose' AND json_extract(attached, '$.coordination.parent') IS NULL"""
    db.run(sql, key, turn_id, only)


def get(db: Database, seq: int) -> ProposalRow | None:
    return db.row(ProposalRow, f"{_SELECT} WHERE seq = ?", seq)


def every(db: Database, key: int | None, *, unfinished: bool) -> list[ProposalRow]:
    """Oldest first. The unfinished ones include any that have not been worked out since they changed."""
    test = "finished IS NOT 1" if unfinished else "1"
    sql = f"{_SELECT} WHERE {test} AND conversation = coalesce(?, conversation) ORDER BY seq"
    return db.rows(ProposalRow, sql, key)


def called(db: Database, name: str) -> list[ProposalRow]:
    """Those that have this id, or whose digest this starts with."""
    return db.rows(ProposalRow, f"{_SELECT} WHERE id = ?1 OR digest = substr(?1, 1, 32) ORDER BY seq", name)


def spend_id(db: Database, key: int, name: str) -> None:
    """Keep an id or a digest from naming any proposal but the user's own."""
    db.run("INSERT OR IGNORE INTO spent_proposal_ids VALUES (?, ?)", name, key)


def is_spent(db: Database, name: str) -> bool:
    return bool(db.value("SELECT 1 FROM spent_proposal_ids WHERE id = ?", name))


def changed(db: Database) -> list[ProposalRow]:
    return db.rows(ProposalRow, f"{_SELECT} WHERE finished IS NULL ORDER BY seq")


def unsettle(db: Database, key: int) -> None:
    """Have a conversation's unfinished proposals worked out again."""
    db.run("UPDATE proposals SET finished = NULL WHERE conversation = ? AND finished IS NOT 1", key)


def summarize(db: Database, seq: int, *, finished: bool, decided: float | None, folded: str | None) -> None:
    db.update("proposals", "seq", seq, {"finished": finished, "decided": decided, "folded": folded})


def decided(db: Database, words: list[str], limit: int) -> list[ProposalRow]:
    """Those with an outcome whose summary holds all these words, the latest decision first."""
    tests = ["decided IS NOT NULL", *("instr(folded, ?)" for _ in words)]
    sql = f"{_SELECT} WHERE {' AND '.join(tests)} ORDER BY decided DESC, seq DESC LIMIT ?"
    return db.rows(ProposalRow, sql, *words, limit)


def behind_on(db: Database, relay: str) -> list[int]:
    return db.column("SELECT seq FROM proposals WHERE mail_behind = ?", relay)


def set_mail_behind(db: Database, seq: int, relay: str | None) -> None:
    db.update("proposals", "seq", seq, {"mail_behind": relay})
