"""Whatever a peer sends, a decoder raises nothing but WireError, and no signed field can be changed."""

import base64
import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from muretai_tui.wire import box, card, coordination, deal, deposit, group, invite, rpc
from muretai_tui.wire.binding import bind, split_tag
from muretai_tui.wire.canonical import canonical, parse, portable
from muretai_tui.wire.commands import read_command
from muretai_tui.wire.content.attached import Attached
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import decode_did
from muretai_tui.wire.keystate import keystate_payload, read_keystate
from muretai_tui.wire.proof import judge
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo
from muretai_tui.wire.signed import sign, signing_payload, verify
from tests.wire.samples import ANN, BOB, CAT, HOST, NOW, RELAY, keystate, record

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
)


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


AWKWARD = [
    None, True, False, 0, -1, 1.0, 1.5, 2**53, 10**400, 1e308, float("nan"), float("-inf"),
    "", "\ud800", "\0", "x" * 3000, CAT.did, [], [None], [[]], {}, {"\udfff": 1}, nested(40), nested(700),
]  # fmt: skip
texts = st.text(st.sampled_from("a0=/#%[]:\n \0é群🐦\ud800\udfff"), max_size=12)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


def resigned(value, payload, field="sig"):
    """A peer can sign whatever it likes, so a decoder is also tried past its signature check."""
    with suppress(WireError, AttributeError, TypeError):
        return value | {field: ANN.sign(payload(value))}
    return value


ROOM = RoomInfo(NAMED_TYPES["public"], 2, "topic")
ENVELOPE = sign(HOST, BOB.did, "pay 10", NOW)
CARD = card.make_card(ANN, "ann", RELAY, NOW, ROOM)
INVITE = invite.find_card(invite.make_link(ANN, "ann", RELAY, "nonce", NOW + 60, ROOM))
OFFER = deal.make_offer(ANN, BOB.did, {"price": 10}, "context", "ref", NOW)
DEPOSIT = msgspec.to_builtins(deposit.make_deposit(ANN, BOB.did, BOB.enc_pub, "id", b"body"))
GROUP = {"room_id": "r", "name": "n", "host": HOST.did, "author": ANN.did, "mentions": [BOB.did]} | {
    "members": [{"did": ANN.did, "name": "ann", "role": "owner"}]
}
OPTION = {"id": "a", "title": "A", "summary": "s", "fields": {"n": 1}, "refs": ["r"]} | {
    "review": {"verdict": "approve", "reason": "r", "score": 1}
}
BLOCK = {"type": "propose", "goal": "g", "options": ["b", OPTION], "due": NOW, "for": [BOB.did], "ref": "r"}
HINTS = rpc.Hints(
    "parent",
    group.Group("r"),
    Attached([{"kind": "file", "file": {"name": "a"}}], {"type": "cancel"}, {"kind": "offer"}),
    {"v": 1},
    auto=True,
)
CLAIM = rpc.Claim("nonce", "ann", ANN.enc_pub, RELAY)


def use_body(value):
    body = rpc.read_body(json.dumps(value).encode())
    if isinstance(body, rpc.Response):
        return body.id, rpc.read_message(body.result).hints, body.refusal, body.code
    return body.id, body.hints, body.claim, verify(body.fields).record


def use_group(value):
    """The proof stays as it came, so that a bad one is judged invalid and not taken for absent."""
    read = group.read_group(value)
    if read is None:
        return None
    verdict = judge(ENVELOPE, ANN.did, read.author_proof, None, NOW)
    return msgspec.structs.replace(read, author_proof=None), verdict.reason


def use_block(value):
    block = coordination.read_block(value)
    return block, coordination.spell_out("", block, *block.choices[-1:])


def use_deposit(value):
    read = deposit.read_deposit(value)
    return read, read.is_signed(), bool(box.unseal(BOB, read.from_enc, read.blob))


def use_keystate(value):
    pinned = read_keystate(resigned(value, keystate_payload), ANN.did, NOW)
    return pinned and (pinned, pinned.epoch, pinned.enc_pub, verify(record(), pinned, NOW).record)


def use_proof(value):
    verdict = judge(ENVELOPE, ANN.did, resigned(value, signing_payload), None, NOW)
    return verdict.reason, verdict.proven and verdict.proven.record


def use_link(value):
    digits = base64.urlsafe_b64encode(json.dumps(resigned(value, invite.invite_payload)).encode()).decode()
    return invite.read_invite(invite.find_card(f"agent://invite?d={digits}"), NOW)


def use_card(value):
    return card.read_card(resigned(value, lambda v: card.card_payload(v.get("card"), v.get("ts"))))


def use_receipt(value):
    return deal.read_receipt(resigned(value, deal.receipt_payload, "sigA"), co_signed=False)


DECODERS = {
    "message": (use_body, parse(rpc.send_request(ENVELOPE, HINTS))),
    "claim": (use_body, parse(rpc.claim_request(ENVELOPE, CLAIM))),
    "error": (use_body, parse(rpc.error_response("id", -32001, "no"))),
    "result": (use_body, parse(rpc.result_response("id", {"received": "id"}))),
    "group": (use_group, GROUP | {"author_proof": {"text": "x"}}),
    "proof": (use_proof, record()),
    "block": (use_block, BLOCK),
    "binding": (lambda value: bind("x\n[coord:" + "0" * 32 + "]", value, "verified", from_author=True), {}),
    "numbers": (lambda value: canonical(portable(value)).decode(), {"a": [1]}),
    "deposit": (use_deposit, DEPOSIT),
    "keystate": (use_keystate, keystate()),
    "card": (use_card, CARD),
    "invite": (use_link, INVITE),
    "offer": (lambda value: deal.read_offer(value, ANN.did, BOB.did), OFFER),
    "receipt": (use_receipt, OFFER["receipt"]),
}


def check(decode, value):
    """What a decoder gives, or says in refusing, must be fit to store and to print."""
    try:
        result = decode(value)
    except WireError as refusal:
        result = str(refusal)
    json.dumps(msgspec.to_builtins(result), ensure_ascii=False, allow_nan=False).encode()


@pytest.mark.parametrize("name", DECODERS)
def test_an_awkward_value_in_any_place(name):
    decode, valid = DECODERS[name]
    assert decode(valid)
    for path in paths(valid):
        for value in AWKWARD:
            check(decode, replaced(valid, path, value))


@seeded
@given(st.lists(st.tuples(st.integers(0, 999), any_json), min_size=1, max_size=3))
def test_any_json_in_any_places(changes):
    for decode, value in DECODERS.values():
        check(decode, changes[0][1])
        for place, new in changes:
            places = list(paths(value))
            value = replaced(value, places[place % len(places)], new)
        check(decode, value)


@seeded
@given(st.sampled_from(["", "agent://invite?d=", "https://", "https://[", "did:key:z", "/kick "]), texts)
def test_any_text(start, rest):
    for decode in (
        parse,
        invite.holds_invite,
        invite.find_card,
        deposit.origin_of,
        decode_did,
        split_tag,
        read_command,
    ):
        with suppress(WireError):
            assert decode(start + rest) == decode(start + rest)


@pytest.mark.parametrize(
    "body", [b"[" * 10**5, b'{"a":' * 10**5, b"9" * 10**5, b"\xff", b"\0\0\0"], ids=range(5)
)
def test_a_body_that_strains_the_parser(body):
    with pytest.raises(WireError):
        rpc.read_body(body)


SIGNED = {
    "message": (verify, record()),
    "card": (card.read_card, CARD),
    "invite": (lambda value: invite.read_invite(value, NOW), INVITE),
    "keystate": (lambda value: read_keystate(value, ANN.did, NOW), keystate()),
    "receipt": (lambda value: deal.read_receipt(value, co_signed=True), deal.co_sign(BOB, OFFER["receipt"])),
    "deposit": (
        lambda value: deposit.read_deposit(value | {"from_enc": ANN.enc_pub}).is_signed(),
        {name: value for name, value in DEPOSIT.items() if name != "from_enc"},
    ),
}


def near(value):
    """Values that a careless comparison would take for this one."""
    if isinstance(value, str):
        return [value + " ", value[:-1], value.swapcase(), value + "\0", [value]]
    if isinstance(value, int | float):
        return [int(value), float(value), bool(value), str(value), value + 1]
    return []


def check_no_change_verifies(verifier, valid, replacements):
    assert verifier(valid)
    for path in list(paths(valid))[1:]:
        old = valid
        for key in path:
            old = old[key]
        for new in replacements(old):
            if json.dumps(new) != json.dumps(old):
                with suppress(WireError):
                    assert not verifier(replaced(valid, path, new)), (path, new)


@pytest.mark.parametrize("name", SIGNED)
def test_no_slight_or_awkward_change_to_a_signed_field_verifies(name):
    check_no_change_verifies(*SIGNED[name], lambda old: near(old) + AWKWARD)


@seeded
@given(any_json)
def test_no_change_at_all_to_a_signed_field_verifies(new):
    for verifier, valid in SIGNED.values():
        check_no_change_verifies(verifier, valid, lambda old: [new])
