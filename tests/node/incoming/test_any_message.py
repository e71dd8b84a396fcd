"""Whatever is validly signed, a node neither raises nor blames itself, and all that it keeps can be shown."""

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muretai_tui import clock
from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.invites import invites
from muretai_tui.chat.network import Network
from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import history, inspector
from muretai_tui.node.faults import FAULT
from muretai_tui.node.incoming.opener import Opener
from muretai_tui.store import unreadable
from muretai_tui.wire import rpc
from muretai_tui.wire.binding import with_tag
from muretai_tui.wire.card import card_payload, make_card
from muretai_tui.wire.commands import COMMANDS
from muretai_tui.wire.deal import make_offer, receipt_payload
from muretai_tui.wire.deposit import make_deposit
from muretai_tui.wire.invite import find_card
from muretai_tui.wire.keys import new_id
from muretai_tui.wire.keystate import keystate_payload
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo, RoomType
from muretai_tui.wire.signed import signing_payload
from tests.wire.samples import ANN, keystate
from tests.wire.test_any_input import AWKWARD, BLOCK, any_json, near, paths, replaced, resigned, seeded
from tests.world import key_of, log_position, sync, turns_since

SIGNED_PARTS = [
    (("group", "author_proof"), signing_payload, "sig"),
    (("deal", "receipt"), receipt_payload, "sigA"),
    (("keystate",), keystate_payload, "sig"),
    (("card",), lambda card: card_payload(card.get("card"), card.get("ts")), "sig"),
]


def at(value, path):
    for key in path:
        value = value[key]
    return value


class Scene:
    """Ann knows a peer, who is also in a room that she hosts and in two that others host."""

    def __init__(self, world):
        self.world, self.ann = world, world.person("ann")
        self.peer = peer = world.foreigner("peer")
        peer.identity, peer.me = ANN, ANN.did  # The key with which `resigned` signs.
        self.link = invites.create(self.ann, uses=1000)
        peer.claim(self.link)
        self.room = world.room("mine", self.ann, room_type=RoomType(join="request"))
        peer.claim(rooms.own_invite(self.ann, key_of(self.ann, "mine")))
        sync(self.ann)
        rooms.admit(self.ann, key_of(self.ann, "mine"), peer.me)
        sync(self.ann)
        rooms.set_role(self.ann, key_of(self.ann, "mine"), peer.me, "admin")
        self.host = world.foreign_host("theirs", self.ann)
        self.secret = world.foreign_host("secret", self.ann, room_type=NAMED_TYPES["secret"])
        self.members = [{"did": each.me, "name": "n", "role": "admin"} for each in (self.ann, peer)]
        self.secret.say(
            self.ann,
            "Joined",
            group={"room_id": self.secret.me, "host": self.secret.me, "members": self.members},
        )
        sync(self.ann)
        self.nodes = Network(self.ann, lambda: None)._current_nodes()

    def messages(self):
        """Each kind of mail: its sender, its recipient, and its fields with their metadata."""
        peer, me, host = self.peer, self.ann.me, self.host
        text = with_tag("hello", BLOCK)
        step = {"coordination": BLOCK, "replyTo": "r", "auto": True}
        group = {"name": "n", "author": peer.me, "members": self.members, "mentions": [me]}
        hosted = group | {"room_id": host.me, "host": host.me}
        proof = make_proof(peer.sign(host.me, text)) | {"keystate": keystate()}
        offer = make_offer(ANN, me, {"price": 1}, "c", "r", clock.now())
        card = make_card(ANN, "n", self.world.url, 1, RoomInfo(RoomType(), 1, "topic"))
        table = {
            "direct": (peer, me, text, step | {"deal": offer, "keystate": keystate()}),
            "hosted": (host, me, text, step | {"group": hosted | {"author_proof": proof}}),
            "notice": (
                peer,
                me,
                f"/join {host.me} n",
                {"group": group | {"room_id": "r", "host": peer.me}, "card": card},
            ),
            "copy": (
                peer,
                me,
                "hello",
                {
                    "group": group | {"room_id": self.secret.me},
                    "coordination": {"type": "accept", "choice": "a"},
                },
            ),
            "group": (peer, me, "hello", {"group": group | {"room_id": "g"}}),
            "post": (peer, self.room, text, step | {"group": {"room_id": self.room, "mentions": [me]}}),
            "claim": (peer, me, rpc.CLAIM, {}),
        }
        claim = {
            "nonce": find_card(self.link)["nonce"],
            "name": "n",
            "enc_pub": ANN.enc_pub,
            "relay": self.world.url,
        }
        return {
            kind: (
                sender,
                to,
                {
                    "id": 1,
                    "fields": sender.sign(to, text).record,
                    "metadata": metadata,
                    "claim": claim if kind == "claim" else None,
                },
            )
            for kind, (sender, to, text, metadata) in table.items()
        }

    def take(self, sender, to, message, *, sign_again=True):
        """Each gets a new id, unless the id is what was changed."""
        fields, metadata = message["fields"], message["metadata"]
        if sign_again:
            fields = fields | ({"messageId": new_id()} if len(str(fields["messageId"])) == 32 else {})
            try:
                fields |= {"sig": sender.identity.sign(signing_payload(fields))}
            except Exception:
                fields |= {"sig": ""}
            for path, payload, name in SIGNED_PARTS:
                try:
                    metadata = replaced(metadata, path, resigned(at(metadata, path), payload, name))
                except (KeyError, TypeError, IndexError):
                    continue
        a2a = fields | {"parts": [{"kind": "text", "text": fields["text"]}], "metadata": fields | metadata}
        claim = message["claim"] if isinstance(message["claim"], dict) else {}
        body = {
            "id": message["id"],
            "method": rpc.CLAIM if claim else rpc.SEND,
            "params": claim | {"message": a2a},
        }
        node = self.nodes[to]
        deposit = make_deposit(
            sender.identity, to, node.identity.enc_pub, new_id(), json.dumps(body).encode()
        )
        node.take([msgspec.to_builtins(deposit)], self.world.url, Opener())
        assert not any(item.reason.startswith(FAULT) for item in unreadable.latest(self.ann.db, 1)), body

    def show_everything(self):
        ann = self.ann
        shown = [waiting.decisions(ann), deals.listing(ann), proposals.listing(ann)]
        for conversation in conversations.listing(ann):
            shown.append((conversation, conversations.members(ann, conversation.key)))
            shown += [
                (turn, inspector.explain(ann, turn.seq)) for turn in history.whole(ann, conversation.key)
            ]
        return json.dumps(msgspec.to_builtins(shown), ensure_ascii=False, allow_nan=False).encode()


@pytest.fixture
def scene(world):
    made = Scene(world)
    with made.ann.db.transaction():  # One commit, not thousands.
        yield made


def places(message):
    return [path for path in paths(message) if path not in ((), ("fields",), ("metadata",))]


def test_an_awkward_value_in_any_place(scene):
    for kind in scene.messages():
        for place, path in enumerate(places(scene.messages()[kind][2])):
            sender, to, message = scene.messages()[kind]
            for value in AWKWARD[place % 4 :: 4]:
                scene.take(sender, to, replaced(message, path, value))
    assert b"hello" in scene.show_everything()


def test_any_json_in_any_places(scene):
    @settings(seeded, max_examples=40)
    @given(st.lists(st.tuples(st.integers(0, 999), any_json), min_size=1, max_size=3))
    def check(changes):
        for sender, to, message in scene.messages().values():
            for place, new in changes:
                message = replaced(message, places(message)[place % len(places(message))], new)
            scene.take(sender, to, message)

    check()
    assert b"hello" in scene.show_everything()


def test_any_command_with_any_arguments(scene):
    words = st.sampled_from(
        [scene.ann.me, scene.peer.me, "owner", "member", "0", "9" * 12, "9" * 5000, "\0", "²"]
    )
    _, to, message = scene.messages()["post"]

    @settings(seeded, max_examples=100)
    @given(st.sampled_from(sorted(COMMANDS.keys() - {"/leave"})), st.lists(words, max_size=3))
    def check(command, arguments):
        scene.take(scene.peer, to, replaced(message, ("fields", "text"), " ".join([command, *arguments])))

    check()
    assert conversations.find(scene.ann, "mine").role == "owner"


def test_no_change_to_a_signed_field_keeps_its_check_mark(scene):
    def verified():
        return [
            turn
            for turn in turns_since(scene.ann, mark)
            if (turn.kind, turn.trust) == ("message", "verified")
        ]

    for kind in ("direct", "hosted", "copy", "group", "post"):
        mark, queued = log_position(scene.ann), scene.ann.db.value("SELECT count(*) FROM room_turn_ids")
        signed = ("metadata", "group", "author_proof") if kind == "hosted" else ("fields",)
        for name in ("contextId", "from", "messageId", "text", "timestamp", "to", "sig"):
            sender, to, message = scene.messages()[kind]
            old = at(message, (*signed, name))
            for new in near(old) + AWKWARD[:-1]:
                if json.dumps(new) != json.dumps(old):
                    changed = replaced(message, (*signed, name), new)
                    if kind == "hosted":  # The host signs each envelope, but cannot sign the proof again.
                        changed["fields"] = sender.sign(to, message["fields"]["text"]).record
                    scene.take(sender, to, changed, sign_again=False)
        assert (verified(), scene.ann.db.value("SELECT count(*) FROM room_turn_ids")) == ([], queued)
        scene.take(*scene.messages()[kind], sign_again=False)
        assert len(verified()) + scene.ann.db.value("SELECT count(*) FROM room_turn_ids") == queued + 1
