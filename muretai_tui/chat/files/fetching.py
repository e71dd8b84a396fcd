"""Fetching a turn's file, and checking it against what was signed. Importing this loads the HTTP client."""

import asyncio

from muretai_tui.chat.files import receiving
from muretai_tui.chat.model import Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.errors import Refused
from muretai_tui.net.files import FileShelf
from muretai_tui.net.relay import Relays
from muretai_tui.store import uploads
from muretai_tui.wire import files
from muretai_tui.wire.shared_file import FileRef


async def fetch(chat: Chat, relays: Relays, seq: int) -> bytes:
    turn = history.turn(chat, seq)
    file = receiving.file_of(turn)
    unsent = uploads.get(chat.db, seq)
    sealed = unsent.sealed if unsent else await _download(chat, relays, turn, file)
    data = await asyncio.to_thread(files.unseal, sealed, file.key, file.size, file.sha256)
    receiving.file_of(history.turn(chat, seq))  # It may have been retracted meanwhile.
    return data


async def _download(chat: Chat, relays: Relays, turn: Turn, file: FileRef) -> bytes:
    errors = []
    for url in receiving.relays_to_ask(chat, turn):
        try:
            return await FileShelf(relays, url, chat.identity).download(file.key, file.size)
        except files.CorruptFile:
            raise
        except Refused as error:
            errors.append(str(error))
    raise Refused(
        " ".join(errors) or "This conversation has no relay, so there is nowhere to fetch a file from."
    )
