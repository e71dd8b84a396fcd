"""Agent cards in their signed envelopes."""

from typing import Any

import msgspec

from muretai_tui.wire import box, lenient, limits
from muretai_tui.wire.canonical import Object, canonical, check_nesting
from muretai_tui.wire.commands import COMMANDS, read_listed
from muretai_tui.wire.errors import BAD_SIGNATURE, TOO_LARGE, WireError
from muretai_tui.wire.keys import Identity, is_did, signed_by
from muretai_tui.wire.roomtype import RoomInfo, read_room_info, write_room_info


class Card(msgspec.Struct, frozen=True):
    """A card whose envelope has been verified."""

    did: str
    name: str
    url: str
    relay: str | None
    enc_pub: str | None
    room: RoomInfo | None
    open_door: bool
    ts: int | float
    commands: tuple[str, ...] = ()  # Those that a room's host knows.
    changed: int = 0  # When its members or invites last changed, in milliseconds.


def card_payload(card: Any, ts: Any) -> bytes:
    return canonical({"card": card, "ts": ts, "typ": "agentcard", "v": 1})


def sign_card(identity: Identity, card: Object, ts: int) -> Object:
    return {"v": 1, "typ": "agentcard", "card": card, "ts": ts, "sig": identity.sign(card_payload(card, ts))}


def make_card(
    identity: Identity, name: str, relay: str, ts: int, room: RoomInfo | None = None, changed: int = 0
) -> Object:
    card: Object = {"did": identity.did, "name": name, "url": "", "relay": relay, "enc_pub": identity.enc_pub}
    if room:
        card["muretai"] = {"room": write_room_info(room, identity.did) | {"commands": list(COMMANDS)}}
    if changed:
        card["changed"] = changed
    return sign_card(identity, card, ts)


def make_nameless_card(identity: Identity, ts: int, changed: int) -> Object:
    """What a private room leaves at its relay. It lacks the key to write to the room, which invites carry."""
    return sign_card(identity, {"did": identity.did, "name": "", "url": "", "changed": changed}, ts)


def read_card(value: Any) -> Card:
    envelope = lenient.mapping(value)
    card = lenient.mapping(envelope.get("card"))
    ts = lenient.number(envelope.get("ts"))
    did = card.get("did")
    if envelope.get("typ") != "agentcard" or canonical(envelope.get("v")) != b"1":
        raise WireError("It is not a signed agent card.")
    if ts is None or not is_did(did):
        raise WireError("The card has no DID or no time.")
    check_nesting(card)
    payload = card_payload(card, ts)
    if len(payload) > limits.CARD_BYTES:
        raise WireError(f"The card is larger than {limits.CARD_BYTES:,} bytes.", TOO_LARGE)
    if not signed_by(did, payload, envelope.get("sig")):
        raise WireError("The card is not signed by the key that it names.", BAD_SIGNATURE)
    muretai = lenient.mapping(card.get("muretai"))
    entry = lenient.mapping(card.get("agentEntry"))
    return Card(
        did=did,
        name=lenient.label(card.get("name")),
        url=lenient.identifier(card.get("url"), limits.URL_CHARS) or "",
        relay=lenient.identifier(card.get("relay"), limits.URL_CHARS),
        enc_pub=box.read_enc_pub(card.get("enc_pub")),
        room=read_room_info(muretai.get("room")),
        open_door=bool(entry.get("open_door") or muretai.get("open_door")),
        ts=ts,
        commands=read_listed(lenient.mapping(muretai.get("room")).get("commands")),
        changed=int(lenient.number(card.get("changed")) or 0),
    )


def attached_card(value: Any, sender: str) -> Card | None:
    """The card in a message's metadata, if it is valid and the sender's own."""
    if value is None:
        return None
    try:
        card = read_card(value)
    except WireError:
        return None
    return card if card.did == sender else None
