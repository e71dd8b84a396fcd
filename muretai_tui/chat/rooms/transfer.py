"""Moving the hosting of a room to another profile or machine."""

from pathlib import Path
from typing import Literal

import msgspec

from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.store import conversations, hosting, restores
from muretai_tui.store.errors import StoreError
from muretai_tui.store.files import read_bounded, write_private
from muretai_tui.wire.canonical import parse
from muretai_tui.wire.keys import Identity

_VERSION = 1
_LARGEST = 1 << 30


class _RoomFile(msgspec.Struct, frozen=True):
    type: Literal["muretai-tui/room"]
    version: int
    did: str
    tables: hosting.Tables


def export_room(chat: Chat, key: int, path: Path) -> None:
    """Write a hosted room to a file, and stop hosting it.

    The file is on disk before this profile forgets the room, so a crash cannot lose it.
    """
    with chat.db.transaction():
        room = hosting.get(chat.db, chat.row(key).peer or "")
        if room is None:
            raise Refused("This profile does not host that room.")
        exported = _RoomFile("muretai-tui/room", _VERSION, room.me, hosting.export_tables(chat.db, room.me))
        write_private(path, msgspec.json.encode(exported))
        hosting.erase(chat.db, room.me)
        conversations.forget_if_only_hosted(chat.db, room.me)
    chat.db.scrub()


def import_room(chat: Chat, path: Path) -> int:
    data = read_bounded(path, _LARGEST)
    try:
        with chat.db.transaction():
            room = _import(chat, msgspec.convert(parse(data), _RoomFile))
            known = [row for row in conversations.with_peer(chat.db, room.me) if row.kind == "room"]
            return (known[0] if known else rooms.list_hosted(chat, room)).key
    except StoreError:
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
    hosting.import_tables(chat.db, exported.did, exported.tables)
    room = hosting.get(chat.db, exported.did)
    if room is None or Identity(bytes.fromhex(room.seed)).did != exported.did:
        raise Refused("It does not hold the room's key.")
    msgspec.convert(msgspec.to_builtins(room), hosting.Room)  # SQLite takes any value in any column.
    restores.mark(chat.db, room.me)  # The file may be an old one, and the room have gone on elsewhere.
    return room
