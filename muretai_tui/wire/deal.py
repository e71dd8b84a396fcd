"""Deal receipts: two signatures over the salted hash of private terms."""

import hashlib
import re
import secrets
from typing import Any

from muretai_tui.wire import lenient, limits
from muretai_tui.wire.canonical import Object, canonical, portable
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import Identity, from_base64, is_did, signed_by, to_base64

_SIGNED_FIELDS = ("type", "partyA", "partyB", "termsHash", "contextId", "ref", "ts")
_LABELS = ("contextId", "ref")
_SALT_BYTES = 16
_HASH = re.compile("[0-9a-f]{64}")


def terms_hash(terms: Any, salt: Any) -> str:
    raw_salt = from_base64(salt)
    if len(raw_salt) < _SALT_BYTES:
        raise WireError(f"The deal's salt is shorter than {_SALT_BYTES} bytes.")
    return hashlib.sha256(canonical({"terms": terms}) + raw_salt).hexdigest()


def receipt_payload(receipt: Object) -> bytes:
    return canonical({name: receipt.get(name) for name in _SIGNED_FIELDS})


def _check_size(terms: Any) -> None:
    if len(canonical(terms)) > limits.TEXT_BYTES:
        raise WireError(f"A deal's terms are at most {limits.TEXT_BYTES:,} bytes.")


def make_offer(
    identity: Identity, peer: str, terms: Any, context_id: str, ref: str | None, now: float
) -> Object:
    terms = portable(terms)
    salt = to_base64(secrets.token_bytes(_SALT_BYTES))
    _check_size(terms)
    receipt: Object = {
        "type": "DealReceipt",
        "partyA": identity.did,
        "partyB": peer,
        "termsHash": terms_hash(terms, salt),
        "contextId": context_id,
        "ref": ref,
        "ts": int(now),
        "sigB": None,
    }
    receipt["sigA"] = identity.sign(receipt_payload(receipt))
    return {"kind": "offer", "receipt": receipt, "terms": terms, "salt": salt}


def co_sign(identity: Identity, receipt: Object) -> Object:
    return receipt | {"sigB": identity.sign(receipt_payload(receipt))}


def read_receipt(value: Any, *, co_signed: bool) -> Object:
    """Check a receipt's shape and signatures, and return its nine fields."""
    fields = lenient.mapping(value)
    receipt: Object = {name: fields.get(name) for name in (*_SIGNED_FIELDS, "sigA", "sigB")}
    if receipt["type"] != "DealReceipt" or not _HASH.fullmatch(lenient.label(receipt["termsHash"])):
        raise WireError("It is not a deal receipt.")
    party_a, party_b = receipt["partyA"], receipt["partyB"]
    if not is_did(party_a) or not is_did(party_b) or party_a == party_b:
        raise WireError("The receipt does not name two parties.")
    named = all(receipt[name] in (None, "") or lenient.identifier(receipt[name]) for name in _LABELS)
    if not named or (lenient.number(receipt["ts"]) is None and not lenient.identifier(receipt["ts"])):
        raise WireError("A field of the receipt is malformed.")
    payload = receipt_payload(receipt)
    if not signed_by(party_a, payload, receipt["sigA"]):
        raise WireError("The offering party's signature does not match the receipt.")
    if not co_signed:
        return receipt | {"sigB": None}
    if receipt["sigB"] is None:
        raise WireError("The receipt has not been co-signed.")
    if not signed_by(party_b, payload, receipt["sigB"]):
        raise WireError("The co-signing party's signature does not match the receipt.")
    return receipt


def check_terms(receipt: Object, terms: Any, salt: Any) -> None:
    if salt is None or terms_hash(terms, salt) != receipt["termsHash"]:
        raise WireError("The terms are not the ones that the receipt's hash stands for.")


def read_offer(value: Any, sender: str, recipient: str) -> Object:
    """Check that `recipient` could co-sign this offer, and return its receipt."""
    deal = lenient.mapping(value)
    receipt = read_receipt(deal.get("receipt"), co_signed=False)
    if (receipt["partyA"], receipt["partyB"]) != (sender, recipient):
        raise WireError("The deal is not between its sender and you.")
    _check_size(deal.get("terms"))
    check_terms(receipt, deal.get("terms"), deal.get("salt"))
    return receipt


def check_returned(receipt: Object, offered: Object) -> None:
    if canonical(receipt | {"sigB": None}) != canonical(offered | {"sigB": None}):
        raise WireError("The returned receipt differs from the offer.")
