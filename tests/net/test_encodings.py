"""A body from the network is UTF-8 with no byte order mark. A person's file may be in any encoding."""

import json

import pytest

from muretai_tui import clock
from muretai_tui.errors import Refused
from muretai_tui.net import door
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.mailbox import Mailbox
from muretai_tui.net.model import Model
from muretai_tui.net.relay import Relays
from muretai_tui.store import unreadable
from muretai_tui.store.keyfile import key_text, read_key
from muretai_tui.wire import rpc
from muretai_tui.wire.canonical import parse_body
from muretai_tui.wire.card import make_card, sign_card
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.signed import sign
from tests.relay.client import ANN, BOB, Client, deposit, invite
from tests.world import sync, texts

OTHERS = ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"]


def test_a_refusal_names_the_cause():
    for body, cause in (b"\xef\xbb\xbf{}", "byte order mark"), (b'"\xed\xa0\x80"', "not UTF-8"):
        with pytest.raises(WireError, match=cause):
            parse_body(body)
    assert parse_body('"\ufeff"'.encode()) == "\ufeff"


def test_sealed_mail_in_another_encoding_is_set_aside(world):
    bob = world.person("bob")
    for encoding in *OTHERS, "utf-8":
        body = rpc.send_request(sign(ANN, bob.me, encoding, clock.now()), rpc.Hints()).decode()
        assert Client(world.url).send(ANN, bob.identity, body=body.encode(encoding)).status == 200
    sync(bob)
    assert (texts(bob, ANN.did), unreadable.count(bob.db)) == (["utf-8"], len(OTHERS))


def test_the_relay_takes_no_other_encoding(world):
    relay = Client(world.url)
    for path, value in {
        "/send": deposit(),
        "/ack": {"did": BOB.did, "seqs": []},
        "/card": make_card(ANN, "", world.url, 1),
        "/i": invite(),
    }.items():
        bodies = [json.dumps(value).encode(encoding) for encoding in (*OTHERS, "utf-8")]
        assert [relay.post(path, body, relay.bearer(BOB)).status for body in bodies] == [400] * 4 + [200]


async def test_no_answer_of_a_relay_or_a_door_is_read_in_another_encoding(site, http, tmp_path):
    far, relays = site(None), Relays(http, LocalRelay(tmp_path))
    open_door = {"did": ANN.did, "url": far.url, "agentEntry": {"open_door": True}}
    for value, ask in [
        (invite(), lambda: relays.expand(f"{far.url}/i/code")),
        (make_card(ANN, "", far.url, 1), lambda: relays.card(far.url, ANN.did)),
        ({"messages": []}, lambda: Mailbox(relays, far.url, ANN).listen(1, 0)),
        (sign_card(ANN, open_door, int(clock.now())), lambda: door.fetch_door(http, far.url, clock.now())),
        ({"result": {}}, lambda: door.knock(http, far.url, b"{}")),
    ]:
        for encoding in OTHERS:
            far.answer = lambda request, body=json.dumps(value).encode(encoding): (200, body)  # noqa: B008
            with pytest.raises(Refused):
                await ask()
        far.answer = lambda request, value=value: (200, value)
        assert await ask() is not None


async def test_a_key_file_and_a_models_reply_are_read_in_any(site, tmp_path):
    far, said = site(None), json.dumps({"choices": [{"message": {"content": "Noted."}}]})
    model = Model(far.url, "tiny", None)
    for encoding in OTHERS:
        (tmp_path / "key.json").write_text(key_text(ANN), encoding)
        far.answer = lambda request, encoding=encoding: (200, said.encode(encoding))
        assert (read_key(tmp_path / "key.json").did, (await model.reply([])).text) == (ANN.did, "Noted.")
    await model.close()
