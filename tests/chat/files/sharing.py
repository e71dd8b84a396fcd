"""Sending and fetching files, for any test."""

import dataclasses

from muretai_tui.chat.files import sending
from muretai_tui.chat.turns import history
from tests.world import key_of, messages, with_client

DATA = bytes(range(256)) * 1000


def attach(chat, target, caption="", data=DATA, name="notes.bin"):
    """Queue a file, whose source is gone afterwards."""
    path = chat.profile.home / name
    path.write_bytes(data)
    turn = sending.send(chat, key_of(chat, target), sending.seal(path), caption)
    path.unlink()
    return turn


def file_turn(chat, target):
    return [turn for turn in messages(chat, target) if turn.file][-1]


def fetch(chat, target):
    seq = file_turn(chat, target).seq
    return with_client(chat, lambda client: client.fetch_file(seq))


def now(chat, turn):
    return history.turn(chat, turn.seq)


def holds_sealed_bytes(chat):
    return bool(chat.db.value("SELECT count(*) FROM upload_bytes"))


def set_quota(relay, size):
    relay.stop()
    relay.settings = dataclasses.replace(relay.settings, file_bytes=size)
    relay.start()
