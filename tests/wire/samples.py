"""Keys and valid values that the wire's tests share."""

from muretai_tui.wire.keys import Identity, decode_did
from muretai_tui.wire.keystate import keystate_payload
from muretai_tui.wire.signed import sign, signing_payload

ANN, BOB, CAT, HOST, OP1, OP2 = (Identity(bytes([n]) * 32) for n in range(1, 7))
NOW = 1_800_000_000
RELAY = "https://relay.example"


def record(signer=ANN, **changes):
    """Ann's six fields to the host, with some changed before `signer` signs them."""
    fields = sign(ANN, HOST.did, "pay 10", NOW, message_id="m1").record | changes
    return fields | {"sig": signer.sign(signing_payload(fields))}


def keystate(signer=ANN, **changes):
    """Ann's KeyState, with some fields changed before `signer` signs it."""
    fields = {
        "typ": "muretai/keystate/1",
        "rootDid": ANN.did,
        "rootKey": decode_did(ANN.did)[1].hex(),
        "epoch": 1,
        "opDid": OP1.did,
        "encPub": OP1.enc_pub,
        "revokedOps": [],
        "notBefore": 0.0,
        "notAfter": None,
        "ts": NOW,
    } | changes
    return fields | {"sig": signer.sign(keystate_payload(fields))}
