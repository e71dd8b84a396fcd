"""Moving the hosting of a room to another profile or machine."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Literal

import msgspec

from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.host.sender import RoomSender
from muretai_tui.store import conversations, exports, hosting, restores, room_history
from muretai_tui.store.errors import StoreError
from muretai_tui.store.files import shorten, write_private
from muretai_tui.store.locks import Lock
from muretai_tui.store.reading import read_bounded
from muretai_tui.wire.canonical import parse
from muretai_tui.wire.keys import Identity

_VERSION = 2  # Written only with a history, which a reader of version 1 would drop without a word.
_LARGEST = 1 << 30
_LARGEST_WRITTEN = 900 << 20  # SQLite holds no value of a billion bytes.
_UNFINISHED = b" was not exported to the end.\n"


class _RoomFile(msgspec.Struct, frozen=True):
    type: Literal["muretai-tui/room"]
    version: int
    did: str
    tables: hosting.Tables


def _unfinished_mark(did: str) -> bytes:
    """Ends a room's file while the room may still be hosted. No version imports such a file."""
    return f"\n{did}".encode() + _UNFINISHED


def export_room(chat: Chat, key: int, path: Path) -> None:
    """Write a hosted room to a file, and stop hosting it. After a kill, running it again finishes.

    The file is on disk before the hosting ends, and can be imported only afterwards. Until then the profile
    keeps a copy, since whoever finds an unfinished file may well delete it.
    """
    with Lock(chat.profile.folder / "export.lock").waited_for():
        did = chat.row(key).peer or ""
        with ExitStack() as on_failure:
            with chat.db.transaction():
                data = _stop_hosting(chat, did)
                write_private(path, data + _unfinished_mark(did), replace=_is_earlier_try(path, did, data))
                on_failure.callback(path.unlink)
            on_failure.pop_all()
        shorten(path, len(data))
        with chat.db.transaction():
            exports.forget(chat.db, did)
            conversations.forget_if_only_hosted(chat.db, did)
    chat.db.scrub()


def _stop_hosting(chat: Chat, did: str) -> bytes:
    """End the hosting, and return the room's file. After an export that was cut short, return its copy."""
    if hosting.get(chat.db, did):
        tables = hosting.export_tables(chat.db, did)
        has_history = hosting.shares_history(chat.db, did) or room_history.has_any(chat.db, did)
        data = msgspec.json.encode(_RoomFile("muretai-tui/room", _VERSION if has_history else 1, did, tables))
        if len(data) > _LARGEST_WRITTEN:
            raise Refused("The room has too much unsent mail to fit in a file. Run sync first.")
        exports.keep(chat.db, did, data)
        hosting.erase(chat.db, did)
        return data
    if kept := exports.kept(chat.db, did):
        return kept
    raise Refused("This profile does not host that room.")


def _is_earlier_try(path: Path, did: str, data: bytes) -> bool:
    with suppress(Refused, OSError):
        if path.is_file():
            found = read_bounded(path, _LARGEST)
            return found == data or found.endswith(_unfinished_mark(did))
    return False


def import_room(chat: Chat, path: Path) -> int:
    data = read_bounded(path, _LARGEST)
    if data.endswith(_UNFINISHED):
        raise Refused(f"{path} is from an export that was cut short. Run that `room export` again.")
    try:
        with chat.db.transaction():
            room = _import(chat, msgspec.convert(parse(data), _RoomFile))
            known = [row for row in conversations.with_peer(chat.db, room.me) if row.kind == "room"]
            return (known[0] if known else rooms.list_hosted(chat, room)).key
    except (StoreError, MemoryError):
        raise
    except Refused as error:
        raise Refused(f"{path} was not imported. {error}") from error
    except Exception as error:  # Whatever is wrong with its rows, none of them was kept.
        raise Refused(f"{path} is not a room that `room export` wrote, or it is damaged: {error}") from error


def _import(chat: Chat, exported: _RoomFile) -> hosting.Room:
    if exported.version > _VERSION:
        raise Refused("A newer muretai-tui wrote it. Upgrade to import it.")
    if hosting.get(chat.db, exported.did):
        raise Refused("This profile already hosts that room.")
    exports.forget(chat.db, exported.did)
    hosting.import_tables(chat.db, exported.did, exported.tables)
    room = hosting.get(chat.db, exported.did)
    if room is None or Identity(bytes.fromhex(room.seed)).did != exported.did:
        raise Refused("It does not hold the room's key.")
    msgspec.convert(msgspec.to_builtins(room), hosting.Room)  # SQLite takes any value in any column.
    restores.mark(chat.db, room.me)  # The file may be an old one, and the room have gone on elsewhere.
    RoomSender.of(chat.db, room).note_change()  # Or a backup of its last host would host it too.
    return room
