"""Write the fixture of a new PostgreSQL format: `python -m tests.relay.formats.make_postgres`."""

import subprocess
from pathlib import Path

from muretai_tui import clock
from muretai_tui.relay.database_url import PostgresUrl
from muretai_tui.relay.server import RelayThread
from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.postgres_schema import MIGRATIONS
from muretai_tui.wire.card import make_card
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo
from tests.postgres import Cluster, find_programs
from tests.relay.client import ANN, BOB, CAT, Client, invite

MADE = 1_800_000_000
RELAY = "https://relay.example"
HEADING = (
    "-- A relay's PostgreSQL database at version {}. Every later version must open it, so never edit it."
)


def fill(relay):
    relay.send(id="kept", body=b"kept")
    relay.send(id="taken")
    relay.listen(BOB, epoch=2)
    relay.ack([2])
    relay.post("/card", make_card(ANN, "", RELAY, MADE))
    relay.post("/card", make_card(CAT, "Café", RELAY, MADE, RoomInfo(NAMED_TYPES["public"], 3, "Coffee")))
    relay.post("/i", invite())
    relay.upload()


def main():
    clock.now = lambda: MADE
    programs, version = find_programs(), len(MIGRATIONS)
    with Cluster(programs) as cluster:
        with RelayThread(Settings(port=0, db=PostgresUrl(cluster.url()))) as relay:
            fill(Client(relay.url))
        dump = subprocess.check_output(
            [programs / "pg_dump", "--inserts", "--no-owner", cluster.url()], text=True
        )
    # Its comments, its settings and its commands for psql are no part of the format.
    noise = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
    lines = [line for line in dump.splitlines() if line and not line.startswith(noise)]
    with (Path(__file__).parent / "postgres" / f"v{version}.sql").open("x") as file:
        print(HEADING.format(version), *lines, sep="\n", file=file)


if __name__ == "__main__":
    main()
