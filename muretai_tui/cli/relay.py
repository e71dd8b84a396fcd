"""Running a relay, and moving its mail from SQLite to PostgreSQL."""

import logging
import re
from itertools import pairwise
from pathlib import Path

import click

from muretai_tui import garbage
from muretai_tui.cli.arguments import Commands, DashTolerantCommand, chosen_profile
from muretai_tui.cli.output import log_to_stderr, remark
from muretai_tui.errors import Refused
from muretai_tui.relay.database_url import PostgresUrl, may_hold_password, read_database
from muretai_tui.relay.settings import DEFAULT_FILE_BYTES, DEFAULT_HOST, DEFAULT_PORT, DEFAULT_RATE, Settings

commands = Commands()
log = logging.getLogger(__name__)


def _size(context: click.Context, option: click.Parameter, text: str) -> int:
    size = re.fullmatch(r"([0-9]{1,18}(?:\.[0-9]+)?) ?(?:([KMGT])I?)?B?", text.strip().upper())
    if size is None:
        raise click.BadParameter("Give a size such as 500M or 2G, or a number of bytes.")
    return int(float(size[1]) * 1024 ** " KMGT".index(size[2] or " "))


class _RelayCommand(DashTolerantCommand):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A misplaced argument would be quoted in the error, with any password in it."""
        for before, argument in pairwise(["", *args]):
            if before != "--db" and not argument.startswith("--db=") and may_hold_password(argument):
                raise click.UsageError("Only --db takes a URL with a user or a password.", ctx)
        return super().parse_args(ctx, args)


def _import(file: str, db: Path | PostgresUrl) -> None:
    from muretai_tui.relay.storage.storage import import_file

    source = read_database(file)
    if not (isinstance(source, Path) and isinstance(db, PostgresUrl)):
        raise Refused("--import takes an SQLite relay's file, and needs --db with a PostgreSQL URL.")
    counts = import_file(source, db)
    remark(
        "Imported. Messages: {mail:,}. Cards: {card:,}. Short links: {invite:,}. Files: {file:,}.".format(
            **counts
        )
    )


@commands.command(cls=_RelayCommand)
@click.option("--host", default=DEFAULT_HOST, show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65_535), default=DEFAULT_PORT, show_default=True, metavar="P")
@click.option(
    "--db",
    "database",
    envvar="MURETAI_RELAY_DB",
    metavar="FILE|URL",
    help="Where mail waits: an SQLite file, or postgresql://USER@HOST/NAME."
    "  [default: $MURETAI_RELAY_DB, or a file in the home folder]",
)
@click.option(
    "--import",
    "imported",
    metavar="FILE",
    help="Copy a stopped SQLite relay's file into PostgreSQL, and exit.",
)
@click.option(
    "--origin", "origins", multiple=True, metavar="URL", help="An address by which people reach this relay."
)
@click.option(
    "--rate",
    type=click.FloatRange(0),
    default=DEFAULT_RATE,
    show_default=True,
    metavar="N",
    help="Deposits a second from one sender; 0 for no limit.",
)
@click.option(
    "--file-quota",
    default=f"{DEFAULT_FILE_BYTES >> 30}G",
    show_default=True,
    metavar="SIZE",
    callback=_size,
    help="Room for shared files, such as 500M; 0 turns files off.",
)
def relay(
    host: str,
    port: int,
    database: str | None,
    imported: str | None,
    origins: tuple[str, ...],
    rate: float,
    file_quota: int,
) -> None:
    """Run a relay, where sealed mail waits for its recipients."""
    from muretai_tui.relay.server import serve as serve_relay

    db = chosen_profile().home / f"relay-{port}.db" if database is None else read_database(database)
    if imported is not None:
        _import(imported, db)
        return
    log_to_stderr()
    garbage.started()
    settings = Settings(db=db, host=host, port=port, origins=origins, rate=rate, file_bytes=file_quota)
    serve_relay(settings, lambda url: log.info("The relay is listening on %s, with its mail in %s", url, db))
    log.info("Stopped.")
