"""The two kinds of database, as a test looks into them."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from muretai_tui.relay.database_url import PostgresUrl
from tests.postgres import Cluster

FORMATS = sorted((Path(__file__).parent / "formats").glob("*.sql"))

on_both = pytest.mark.parametrize("db", ["sqlite", "postgres"], indirect=True)
on_postgres = pytest.mark.parametrize("db", ["postgres"], indirect=True)


@dataclass(frozen=True)
class InCluster(PostgresUrl):
    cluster: Cluster = field(repr=False)


def run_sql(db, script):
    if isinstance(db, InCluster):
        db.cluster.run(script)
    else:
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript(script)


def select(db, query):
    if isinstance(db, InCluster):
        return db.cluster.select(query)
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(query).fetchall()
