"""The user's name, and the relays at which they can be reached."""

from typing import Literal

from muretai_tui import clock
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.host.sender import RoomSender
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.store import hosting, known_names, relays, restores
from muretai_tui.store.config import LOCAL, write_settings
from muretai_tui.wire.address import typed_url
from muretai_tui.wire.card import make_card
from muretai_tui.wire.keys import Identity


def set_value(chat: Chat, setting: Literal["name", "relay", "theme", "mouse"], value: str | bool) -> None:
    before = chat.config.name
    write_settings(chat.profile.config_path, **{setting: value})
    if chat.config.name != before:
        with chat.db.transaction():
            known_names.retire_own(chat.db, chat.me, before)
    if setting == "relay":
        listen_at_home(chat)


def forget_relay(chat: Chat, typed: str) -> None:
    """Stop listening on a relay that is gone. Writing in a conversation that lives there brings it back."""
    url = typed_url(typed)
    with chat.db.transaction():
        if url == current_relay(chat):
            raise Refused(f"{url} is the current relay, so it cannot be forgotten.")
        for did in hosting.seeds(chat.db):
            room = hosting.get(chat.db, did)
            if room and room.relay == url and not room.closed:
                raise Refused(f"This profile hosts #{room.name} on {url}. Close or export the room first.")
        if not relays.forget(chat.db, url):
            raise Refused(f"This profile does not listen on {url}.")


def relay_chosen(chat: Chat) -> bool:
    return chat.config.relay is not None


def is_local(chat: Chat, relay: str) -> bool:
    return LocalRelay(chat.profile.home).serves(relay)


def current_relay(chat: Chat) -> str:
    """The URL of the relay that new invites and rooms use."""
    relay = chat.config.relay
    return LocalRelay(chat.profile.home).url() if relay is None or relay == LOCAL else relay


def _queue_card(chat: Chat, relay: str) -> None:
    # The name is left empty: the relay needs only the key, so that others can write.
    card = make_card(chat.identity, "", relay, int(clock.now()), changed=restores.stamp(chat.db, chat.me))
    relays.add(chat.db, chat.me, relay, card)


def note_ended_invite(chat: Chat, relay: str) -> None:
    """Make every earlier backup stale, since a restore would bring back a used or revoked invite."""
    restores.advance_stamp(chat.db, chat.me, clock.now())
    if relays.listens(chat.db, chat.me, relay):
        _queue_card(chat, relay)


def _listen_on(chat: Chat, relay: str) -> None:
    if not relays.listens(chat.db, chat.me, relay):
        _queue_card(chat, relay)


def renew_cards(chat: Chat) -> None:
    """Publish every card again, in case a relay has been set up anew since."""
    with chat.db.transaction():
        hosted = hosting.seeds(chat.db)
        for me, relay in relays.listened(chat.db):
            if me == chat.me:
                _queue_card(chat, relay)
            elif me in hosted:
                RoomSender(chat.db, Identity(bytes.fromhex(hosted[me]))).renew_card()


def listen_at_home(chat: Chat) -> None:
    """Listen on the current relay, and no longer on one that was configured but never given out."""
    relay = current_relay(chat)
    with chat.db.transaction():
        _listen_on(chat, relay)
        relays.keep_only(chat.db, chat.me, relay)


def give_out(chat: Chat, relay: str | None = None) -> str:
    """Listen on a relay, mark it as given out to others, and return it. The default is the current one."""
    relay = relay or current_relay(chat)
    _listen_on(chat, relay)
    relays.give_out(chat.db, chat.me, relay)
    return relay
