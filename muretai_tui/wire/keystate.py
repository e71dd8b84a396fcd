"""KeyState: a root key's record of the operational key that may sign for it."""

from typing import Any

import msgspec

from muretai_tui.wire import box, lenient
from muretai_tui.wire.canonical import Object, canonical
from muretai_tui.wire.keys import decode_did, is_did, signed_by

_TYPE = "muretai/keystate/1"
_SIGNED_FIELDS = (
    "typ", "rootDid", "epoch", "rootKey", "rootNextHash", "opDid", "opNextHash", "encPub", "encNextHash",
    "guardiansHash", "revokedOps", "notBefore", "notAfter", "ts",
)  # fmt: skip


class KeyState(msgspec.Struct, frozen=True):
    """A record whose signature has been checked."""

    record: Object

    @property
    def epoch(self) -> int:
        return int(self.record["epoch"])

    @property
    def enc_pub(self) -> str | None:
        return box.read_enc_pub(self.record.get("encPub"))

    @property
    def named_did(self) -> str | None:
        """The operational key that it names, whether or not that may sign."""
        did = self.record.get("opDid")
        return did if is_did(did) else None

    @property
    def revoked(self) -> set[str]:
        return set(filter(is_did, lenient.sequence(self.record.get("revokedOps"))))

    def is_same_as(self, value: Any) -> bool:
        return self.record == signed_part(value)

    def has_begun(self, now: float) -> bool:
        start = self.record.get("notBefore")
        return start is None or start <= now

    def holds_at(self, now: float) -> bool:
        end = self.record.get("notAfter")
        return self.has_begun(now) and (end is None or now <= end)

    def operational_did(self, now: float) -> str | None:
        revoked = self.named_did in lenient.sequence(self.record.get("revokedOps"))
        return self.named_did if not revoked and self.holds_at(now) else None


def signed_part(value: Any) -> Object:
    """A record's signature and what that covers. Anyone on the way could have added the rest."""
    fields = lenient.mapping(value)
    return {name: fields[name] for name in (*_SIGNED_FIELDS, "encPubPqHash", "sig") if name in fields}


def keystate_payload(record: Object) -> bytes:
    fields = {name: record.get(name) for name in _SIGNED_FIELDS}
    if "encPubPqHash" in record:
        fields["encPubPqHash"] = record["encPubPqHash"]
    return canonical(fields)


def read_keystate(value: Any, did: str, now: float) -> KeyState | None:
    """The record, if it is valid for `did` now."""
    state = read_at_any_time(value, did)
    return state if state and state.holds_at(now) else None


def read_at_any_time(value: Any, did: str) -> KeyState | None:
    """The record, if `did` signed it, whatever its dates."""
    record = lenient.mapping(lenient.block(signed_part(value)))
    epoch = lenient.number(record.get("epoch"))
    bounds = (record.get("notBefore"), record.get("notAfter"))
    valid = (
        record.get("typ") == _TYPE
        and record.get("rootDid") == did
        and is_did(did)
        and lenient.label(record.get("rootKey")).lower() == decode_did(did)[1].hex()
        and epoch is not None
        and epoch == int(epoch)
        and 0 <= epoch < 2**31
        and all(bound is None or lenient.number(bound) is not None for bound in bounds)
        and signed_by(did, keystate_payload(record), record.get("sig"))
    )
    return KeyState(record) if valid else None


def newer(pinned: KeyState | None, offered: KeyState | None) -> KeyState | None:
    """The KeyState to keep: the pinned one, unless there is none or the offered one has a higher epoch."""
    return offered if offered and (pinned is None or offered.epoch > pinned.epoch) else pinned
