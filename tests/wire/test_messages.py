import hashlib
import json

import pytest

from muretai_tui.wire import limits, rpc
from muretai_tui.wire.canonical import canonical, parse
from muretai_tui.wire.card import attached_card, make_card, read_card, sign_card
from muretai_tui.wire.commands import COMMANDS, read_command, why_not
from muretai_tui.wire.content.attached import Attached
from muretai_tui.wire.errors import MEMBER_REQUIRED, TOO_LARGE, WireError
from muretai_tui.wire.group import Group, Member, read_group
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo, read_room_info
from muretai_tui.wire.signed import Signed, pair_context, sign, verify
from tests.wire.samples import ANN, BOB, HOST, NOW, RELAY, record


def message(**metadata):
    written = rpc.write_message(verify(record()), rpc.Hints())
    return written | {"metadata": written["metadata"] | metadata}


def test_a_message_survives_the_round_trip():
    signed = sign(ANN, BOB.did, "e\u0301 群\n\x1b", NOW + 0.9)
    group = Group("r", "room", HOST.did, ANN.did, (Member(ANN.did, "ann", "owner"),), (BOB.did,), record())
    hints = rpc.Hints(
        "parent",
        group,
        Attached([{"kind": "data"}], {"type": "cancel"}, {"kind": "offer"}),
        {"v": 1},
        auto=True,
    )
    request = rpc.read_body(rpc.send_request(signed, hints))
    assert (request.id, request.method, request.hints) == (signed.id, "message/send", hints)
    assert verify(request.fields).record == signed.record
    assert canonical(signed.timestamp) == b"1800000000"


def test_a_claim_survives_the_round_trip():
    claim = rpc.Claim("nonce", "ann", ANN.enc_pub, RELAY)
    request = rpc.read_body(rpc.claim_request(sign(ANN, BOB.did, rpc.CLAIM, NOW), claim))
    assert (request.claim, verify(request.fields).sender) == (claim, ANN.did)


def test_responses_carry_a_result_or_a_reason():
    assert rpc.read_body(rpc.result_response("m", {"received": "m"})) == rpc.Response("m", {"received": "m"})
    assert rpc.read_body(rpc.error_response(0, MEMBER_REQUIRED, "no")) == rpc.Response(0, None, "no", -32048)
    assert rpc.read_body(b'{"id":1,"result":null,"error":{"code":-32005}}').refusal == "it is too large"
    assert rpc.read_body(b'{"id":1,"result":{},"error":null}').refusal is None


def test_the_context_is_the_same_from_both_sides():
    expected = hashlib.sha256(f"{min(ANN.did, BOB.did)}|{max(ANN.did, BOB.did)}".encode()).hexdigest()[:32]
    assert pair_context(ANN.did, BOB.did) == pair_context(BOB.did, ANN.did) == expected


def test_the_signed_text_is_the_text_parts_joined():
    parts = [
        {"kind": "text", "text": "a"},
        {"kind": "file", "text": "x"},
        None,
        {"kind": "text", "text": "b"},
    ]
    assert rpc.read_message(message() | {"parts": parts}).fields["text"] == "a\nb"


@pytest.mark.parametrize(
    "junk", [None, float("nan"), "\ud800", json.loads("[" * 40 + "]" * 40)], ids=range(4)
)
def test_a_null_or_malformed_block_costs_only_the_block(junk):
    blocks = dict.fromkeys(("replyTo", "group", "coordination", "deal", "card", "auto", "unknown"), junk)
    request = rpc.read_message(message(**blocks))
    assert (verify(request.fields).text, request.hints) == ("pay 10", rpc.Hints())


def test_a_timestamp_verifies_as_it_came_and_is_never_coerced():
    for timestamp in NOW + 0.25, float(NOW):
        assert verify(parse(canonical(record(timestamp=timestamp)))).timestamp == timestamp
    with pytest.raises(WireError):
        verify(record(timestamp=NOW) | {"timestamp": float(NOW)})


@pytest.mark.parametrize(
    "change",
    [
        {"messageId": ""},
        {"messageId": 1},
        {"text": None},
        {"timestamp": "1"},
        {"timestamp": True},
        {"to": "x"},
    ],
)
def test_a_malformed_field_is_refused_though_signed(change):
    with pytest.raises(WireError, match="malformed"):
        verify(record(**change))


def test_the_text_limit_counts_bytes():
    longest = "é" * (limits.TEXT_BYTES // 2)
    assert verify(sign(ANN, BOB.did, longest, NOW).record).text == longest
    for attempt in lambda: sign(ANN, BOB.did, longest + "x", NOW), lambda: verify(record(text=longest + "x")):
        with pytest.raises(WireError) as refusal:
            attempt()
        assert refusal.value.code == TOO_LARGE


def test_a_body_that_no_relay_would_take_is_refused():
    with pytest.raises(WireError, match="too large"):
        rpc.send_request(verify(record()), rpc.Hints(attached=Attached(deal="x" * limits.PLAINTEXT_BYTES)))


def test_a_signed_value_cannot_be_built_by_hand():
    with pytest.raises(TypeError):
        Signed(object(), record())


def test_a_roster_is_read_whole_or_not_at_all():
    def roster(members):
        return read_group({"room_id": "r", "members": members}).members

    assert roster([{"did": ANN.did, "name": None, "role": "king"}]) == (Member(ANN.did, "", "member"),)
    assert roster([]) == ()
    assert (
        roster(None) is roster([{"did": ANN.did}, {"did": "bob"}]) is roster([{"did": ANN.did}] * 201) is None
    )


@pytest.mark.parametrize("name", NAMED_TYPES)
def test_a_rooms_card_survives_the_round_trip(name):
    info = RoomInfo(NAMED_TYPES[name], 4, "topic")
    card = read_card(make_card(HOST, "room", RELAY, NOW, info))
    assert (card.did, card.relay, card.enc_pub, card.room) == (HOST.did, RELAY, HOST.enc_pub, info)


def test_an_unknown_confidentiality_promises_no_secrecy():
    assert read_room_info({"isRoom": True, "confidentiality": "quantum"}).type.host_can_read


def test_an_attached_card_counts_only_from_its_owner():
    envelope = make_card(ANN, "", RELAY, NOW)
    assert attached_card(envelope, ANN.did).did == ANN.did
    assert attached_card(envelope, BOB.did) is attached_card(envelope | {"ts": 1}, ANN.did) is None


def test_a_door_is_open_by_either_flag():
    for block in "agentEntry", "muretai":
        for flag in True, False:
            card = {"did": ANN.did, block: {"open_door": flag}}
            assert read_card(sign_card(ANN, card, NOW)).open_door is flag


def test_a_command_is_its_first_word():
    assert read_command("/close the door") == ("/close", "the door")
    assert read_command(" /topic\n a  b ") == ("/topic", "a  b")
    assert [read_command(text) for text in ("", "/closed", "/CLOSE", "say /close", "//close")] == [None] * 5


def test_each_role_has_its_commands():
    def allowed(role):
        return {command for command in COMMANDS if why_not(role, command) is None}

    assert allowed("member") == {"/help", "/members", "/join", "/leave", "/history"}
    for_admins = {"/invite", "/invites", "/revoke", "/kick", "/admit", "/refuse", "/topic"}
    assert allowed("admin") - allowed("member") == for_admins
    assert allowed("owner") - allowed("admin") == {"/role", "/share-history", "/close"}
