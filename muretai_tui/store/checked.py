"""The keys whose safety number the user has compared with their holder."""

from muretai_tui.store.database import Database


def everyone(db: Database) -> frozenset[str]:
    return frozenset(db.column("SELECT did FROM checked"))


def since(db: Database, did: str) -> float | None:
    moment: float | None = db.value("SELECT at FROM checked WHERE did = ?", did)
    return moment


def add(db: Database, did: str, now: float) -> None:
    db.run("REPLACE INTO checked VALUES (?, ?)", did, now)


def remove(db: Database, did: str) -> None:
    db.run("DELETE FROM checked WHERE did = ?", did)
