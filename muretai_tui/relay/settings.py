"""Where a relay listens, and the limits past which it refuses."""

from dataclasses import dataclass
from pathlib import Path

from muretai_tui.relay.database_url import PostgresUrl
from muretai_tui.wire import limits

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8765
DEFAULT_RATE = 500.0
DEFAULT_FILE_BYTES = 1 << 30


@dataclass(frozen=True, kw_only=True)
class Settings:
    db: Path | PostgresUrl
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT
    origins: tuple[str, ...] = ()
    # Seconds without a request after which the relay stops by itself.
    idle_exit: float | None = None

    # Deposits a second per sender; 0 for no limit. A room deposits each turn once per member,
    # so a sender may save up `burst_seconds` of its rate.
    rate: float = DEFAULT_RATE
    burst_seconds: float = 10

    body_bytes: int = limits.BODY_BYTES
    body_seconds: float = 60
    mailbox_items: int = 100_000
    mailbox_bytes: int = 1 << 30
    total_bytes: int = 8 << 30
    mail_seconds: float = 30 * 86_400
    # Files, which are kept as long as mail: the quota, or 0 for none; how many; and how many arrive at once.
    file_bytes: int = DEFAULT_FILE_BYTES
    files: int = 50_000
    key_files: int = 5000
    uploads: int = 64
    key_uploads: int = 8
    cards: int = 100_000
    cards_bytes: int = 256 << 20
    # Invites that are kept for short links: their longest life, and how much in all and of one key.
    invite_seconds: float = 90 * 86_400
    invites: int = 100_000
    invites_bytes: int = 256 << 20
    key_invites: int = 1000
    key_invites_bytes: int = 2 << 20
    rooms_found: int = 100
    rooms_bytes: int = 512 << 10
    listen_seconds: float = limits.LISTEN_SECONDS
    listen_items: int = limits.LISTEN_ITEMS
    listen_bytes: int = limits.LISTEN_BYTES
    parked_polls: int = 10_000
    # Senders in each table of rates, which is kept in memory.
    remembered: int = 50_000

    @property
    def key_file_bytes(self) -> int:
        """A key that holds this much stores no more. A small quota is not worth sharing out."""
        return max(self.file_bytes // 4, 4 * limits.FILE_BYTES)
