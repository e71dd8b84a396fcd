"""`author_proof`, and the verdict on a turn that came through a host."""

from typing import Any, Literal

import msgspec

from muretai_tui.wire.canonical import Object
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keystate import KeyState
from muretai_tui.wire.signed import Signed, verify

Trust = Literal["verified", "altered", "unverified", "invalid"]


class Verdict(msgspec.Struct, frozen=True):
    trust: Trust
    proven: Signed | None = None
    reason: str | None = None


def make_proof(signed: Signed) -> Object:
    return {"v": 1, **signed.record}


def judge(envelope: Signed, author: str, proof: Any, keystate: KeyState | None, now: float) -> Verdict:
    """Judge what the sender of `envelope` says that `author` wrote."""
    if author == envelope.sender:
        return Verdict("verified", envelope)
    if proof is None:
        return Verdict("unverified")
    try:
        proven = proof if isinstance(proof, Signed) else verify(proof, keystate, now)
    except WireError as error:
        return Verdict("invalid", reason=str(error))
    if proven.sender != author:
        return Verdict("invalid", reason="The proof is signed by another key than the named author's.")
    if proven.to != envelope.sender:
        return Verdict("invalid", reason="The proof was signed for another recipient than this room.")
    return Verdict("verified" if proven.text in envelope.text else "altered", proven)
