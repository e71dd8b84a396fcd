"""Invite cards, and the links that carry them."""

import base64
import json
import re
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote

import msgspec

from muretai_tui.wire import box, lenient, limits
from muretai_tui.wire.canonical import Object, canonical
from muretai_tui.wire.errors import BAD_SIGNATURE, WireError
from muretai_tui.wire.keys import Identity, is_did, signed_by
from muretai_tui.wire.roomtype import RoomInfo, read_room_info, write_room_info
from muretai_tui.wire.times import utc_moment

DEFAULT_SECONDS = 7 * 86_400
NEVER = 253_402_300_799  # The last second of the year 9999.

_LINK_START = re.compile(r"agent://invite/?\?(?:[^#]{0,200}?&)?d=|/(?:invitation|i)/?#d=", re.IGNORECASE)
# A code may end in an underscore, so only as many as stand before the link are Markdown's emphasis.
_SHORT_LINK = re.compile(r"(?P<emphasis>_{0,3})(?P<link>(?i:https?://[^\s/<>\"']+/i/)[A-Za-z0-9_-]+)")
_LONGEST_PASTE = 4 * limits.CARD_BYTES


class Invite(msgspec.Struct, frozen=True):
    """An invite whose signature has been verified."""

    did: str
    name: str
    nonce: str
    expires: float
    relay: str | None
    enc_pub: str | None
    room: RoomInfo | None


def invite_payload(card: Object) -> bytes:
    return canonical({name: value for name, value in card.items() if name != "sig"})


def make_link(
    identity: Identity, name: str, relay: str, nonce: str, expires: int, room: RoomInfo | None = None
) -> str:
    card: Object = {
        "v": 1,
        "did": identity.did,
        "name": name,
        "url": "",
        "specialty": "general",
        "nonce": nonce,
        "exp": utc_moment(min(expires, NEVER)).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "relay": relay,
        "enc_pub": identity.enc_pub,
    }
    if room:
        card["room"] = write_room_info(room, identity.did)
    card["sig"] = identity.sign(invite_payload(card))
    return "agent://invite?d=" + base64.urlsafe_b64encode(canonical(card)).decode().rstrip("=")


def _after_link_start(text: str) -> str | None:
    # Mail and terminals fold a long link anywhere, so white space counts for nothing.
    joined = "".join(text[:_LONGEST_PASTE].split())
    start = _LINK_START.search(joined)
    return joined[start.end() :] if start else None


def holds_invite(text: str) -> bool:
    return _after_link_start(text) is not None or find_short_link(text) is not None


def is_invite_alone(text: str) -> bool:
    """Whether the text is an invite link and nothing else, which is how a host answers /invite."""
    return len(text.split()) == 1 and holds_invite(text)


def find_short_link(text: str) -> str | None:
    match = _SHORT_LINK.search(text[:_LONGEST_PASTE])
    return match["link"].removesuffix(match["emphasis"]) if match else None


def find_card(text: str) -> Any:
    """The unverified card of the first link in `text`, or None if it has no link that carries one."""
    rest = _after_link_start(text)
    if rest is None:
        return None
    # Whatever follows the link decodes to noise after the card's closing brace, where parsing stops.
    digits = re.sub(r"[^A-Za-z0-9_+/-]", "", unquote(rest))
    data = base64.b64decode(digits.replace("-", "+").replace("_", "/") + "A" * (-len(digits) % 4))
    try:
        return json.JSONDecoder().raw_decode(data.decode(errors="replace"))[0]
    except (ValueError, RecursionError) as error:
        raise WireError("This invite was cut short or damaged. Copy the whole link again.") from error


def read_invite(value: Any, now: float) -> Invite:
    card = lenient.mapping(value)
    did = card.get("did")
    nonce = lenient.identifier(card.get("nonce"))
    if not is_did(did) or not nonce:
        raise WireError("This is not an invite: it names no inviter.")
    if not signed_by(did, invite_payload(card), card.get("sig")):
        reason = "This invite is forged or was changed: its signature is not the inviter's."
        raise WireError(reason, BAD_SIGNATURE)
    try:
        moment = datetime.fromisoformat(lenient.label(card.get("exp")))
        moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError) as error:
        raise WireError("This invite does not say when it expires.") from error
    expires = moment.timestamp()
    if expires <= now:
        raise WireError(f"This invite expired on {moment:%Y-%m-%d at %H:%M} UTC. Ask for a new one.")
    return Invite(
        did=did,
        name=lenient.label(card.get("name")),
        nonce=nonce,
        expires=expires,
        relay=lenient.identifier(card.get("relay"), limits.URL_CHARS),
        enc_pub=box.read_enc_pub(card.get("enc_pub")),
        room=read_room_info(card.get("room")),
    )
