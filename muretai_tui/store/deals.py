"""Deals, with the terms and salt that only their parties hold."""

from typing import Any

import msgspec

from muretai_tui.store.database import Database, dump, load
from muretai_tui.wire.canonical import Object, canonical


class DealRow(msgspec.Struct, frozen=True):
    terms_hash: str
    conversation: int
    terms: Any
    salt: str
    receipt: Object


def _row(terms_hash: str, conversation: int, terms: str, salt: str, receipt: str) -> DealRow:
    return DealRow(terms_hash, conversation, load(terms), salt, load(receipt))


def add(db: Database, deal: DealRow) -> None:
    encoded = {"terms": canonical(deal.terms).decode(), "receipt": dump(deal.receipt)}
    db.insert("deals", msgspec.structs.asdict(deal) | encoded)


def get(db: Database, terms_hash: str) -> DealRow | None:
    return db.row(_row, "SELECT * FROM deals WHERE terms_hash = ?", terms_hash)


def every(db: Database) -> list[DealRow]:
    return db.rows(_row, "SELECT * FROM deals ORDER BY rowid")


def unsigned(db: Database) -> list[DealRow]:
    sql = """SELECT * FROM deals INDEXED BY deals_unsigned
        WHERE json_extract(receipt, '$.sigB') IS NULL ORDER BY rowid"""
    return db.rows(_row, sql)


def for_proposal(db: Database, proposal_id: str) -> list[DealRow]:
    sql = "SELECT * FROM deals WHERE json_extract(receipt, '$.ref') = ? ORDER BY rowid"
    return db.rows(_row, sql, proposal_id)


def set_receipt(db: Database, terms_hash: str, receipt: Object) -> None:
    db.update("deals", "terms_hash", terms_hash, {"receipt": dump(receipt)})


def remove(db: Database, terms_hash: str) -> None:
    db.run("DELETE FROM deals WHERE terms_hash = ?", terms_hash)
