"""A host that restarts, moves, or has a member whose relay is dead."""

import json
from contextlib import closing

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms, transfer
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history, writing
from muretai_tui.errors import Refused
from muretai_tui.host import handler
from muretai_tui.node.outgoing.courier import Courier
from muretai_tui.store import hosting, outbox, peers
from muretai_tui.store.errors import StoreError
from muretai_tui.wire.roomtype import RoomType
from tests.world import accept, eventually, key_of, notices, sync, texts

TURNS = ["one", "two", "three", "four", "five"]


def say(who, room, lines=TURNS):
    for line in lines:
        writing.send(who, key_of(who, room), line)


@pytest.mark.parametrize("stopped", ["before acknowledging", "between copies", "before noting them"])
def test_a_host_that_stops_while_re_emitting_neither_drops_nor_doubles(world, link, monkeypatch, stopped):
    ann, bob, cy, dee = (world.person(name, relay=link.url) for name in ("ann", "bob", "cy", "dee"))
    room = world.room("launch", ann, bob, cy, dee)
    say(bob, room)
    sync(bob)
    link.requests.clear()

    def lose_outcomes(courier):
        raise StoreError("The process ends here.")

    def cut(request):
        if stopped == "before acknowledging" and request.path == "/ack":
            return None
        answer = link.forward(request)
        return None if stopped == "between copies" and len(link.asked("/send")) > 6 else answer

    with monkeypatch.context() as patch:
        link.answer = cut
        if stopped == "before noting them":
            patch.setattr(Courier, "_record_outcomes", lose_outcomes)
        assert sync(ann) != []
    link.mend()
    sync(cy)  # The relay forgets what she has taken, so only she can tell a repeat.
    world.settle()
    assert [texts(who, room) for who in world.people] == [TURNS] * 4


def test_a_post_is_only_sent_until_the_host_picks_it_up(world):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("launch", ann, bob)
    turn = writing.send(bob, key_of(bob, room), "anyone?")
    sync(bob)
    assert history.turn(bob, turn.seq).delivery == "sent"
    world.settle()
    assert history.turn(bob, turn.seq).delivery == "received"


def test_a_room_moves_to_a_running_server_with_its_members_invites_and_mail(world, running, tmp_path):
    ann, bob, cy, server = map(world.person, ("ann", "bob", "cy", "server"))
    engine = running(server)
    eventually(lambda: engine.connection.state == "online")
    room = world.room("launch", ann, bob)
    link, seed = rooms.own_invite(ann, key_of(ann, room)), hosting.get(ann.db, room).seed
    say(bob, room, ["during the move"])
    sync(bob)
    transfer.export_room(ann, key_of(ann, room), tmp_path / "room.json")
    assert (tmp_path / "room.json").stat().st_mode & 0o077 == 0
    assert all(seed.encode() not in path.read_bytes() for path in ann.profile.folder.glob("*.db*"))
    sync(ann)
    assert (conversations.find(ann, room).hosting, texts(ann, room)) == (False, [])

    key = transfer.import_room(server, tmp_path / "room.json")
    accept(cy, link)
    eventually(lambda: sync(cy) or sync(ann) or conversations.find(ann, room).member_count == 3)
    assert (texts(ann, room), conversations.find(ann, room).role) == (["during the move"], "owner")
    assert (conversations.get(server, key).role, engine.connection.state) == (None, "online")
    with pytest.raises(Refused, match="not a member"):
        writing.send(server, key, "hello")
    with pytest.raises(Refused, match="already hosts"):
        transfer.import_room(server, tmp_path / "room.json")


def test_mail_that_is_under_way_as_a_room_leaves_is_left_for_its_new_home(world, link, tmp_path):
    ann, bob = (world.person(name, relay=link.url) for name in ("ann", "bob"))
    room = world.room("launch", ann, bob)
    say(bob, room, ["under way"])
    sync(bob)

    def export_meanwhile(request):
        if request.path.startswith(f"/listen?did={room}"):
            with closing(Chat(ann.profile)) as other:
                transfer.export_room(other, key_of(other, room), tmp_path / "room.json")
        return link.forward(request)

    link.answer = export_meanwhile
    sync(ann)
    link.mend()
    transfer.import_room(bob, tmp_path / "room.json")
    world.settle()
    assert texts(ann, room) == ["under way"]


def test_a_profile_can_close_a_room_that_it_only_hosts(world):
    server, ann = world.person("server"), world.person("ann")
    key = rooms.create(server, "launch", RoomType(), owner=ann.me)
    accept(ann, rooms.own_invite(server, key))
    world.settle()
    rooms.close(server, key)
    world.settle()
    for who in (server, ann):
        closed = conversations.find(who, "launch")
        assert (closed.status, closed.note) == ("closed", "The room was closed.")


def test_a_failed_export_or_import_changes_nothing(world, tmp_path):
    ann, server, path = world.person("ann"), world.person("server"), tmp_path / "room.json"
    key = key_of(ann, world.room("launch", ann))
    path.write_text("precious")
    with pytest.raises(Refused, match="never overwritten"):
        transfer.export_room(ann, key, path)
    assert conversations.get(ann, key).hosting
    path.unlink()
    transfer.export_room(ann, key, path)
    whole = json.loads(path.read_text())
    wrong_key = whole["tables"] | {"rooms": [whole["tables"]["rooms"][0] | {"seed": "00" * 32}]}
    for content in (
        "{",
        [],
        whole | {"version": 3},
        whole | {"tables": wrong_key},
        whole | {"tables": {"seen": [{"x": 1}]}},
    ):
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        with pytest.raises(Refused, match=r"room\.json"):
            transfer.import_room(server, path)
    assert (hosting.seeds(server.db), conversations.listing(server)) == ({}, [])


@pytest.fixture
def stranded(world, link):
    """A room in which Cy's relay takes no mail."""
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    room = world.room("launch", ann, bob, cy)
    peers.pin(ann.db, room, cy.me, relay=link.url)
    link.answer = lambda request: (503, b"")
    return ann, bob, cy, room


@pytest.mark.parametrize("bound", ["MOST_HELD", "MOST_HELD_CHARS"])
def test_what_is_kept_for_a_dead_relay_is_bounded_and_the_gap_is_told(
    world, link, stranded, monkeypatch, later, bound
):
    ann, bob, cy, room = stranded
    say(ann, room, ["first"])
    sync(ann)
    (copy,) = outbox.oldest(ann.db, room, cy.me, 9)
    monkeypatch.setattr(handler, bound, 2 if bound == "MOST_HELD" else len(copy.body) * 2.5)
    say(ann, room, TURNS[:-1])
    sync(ann), sync(ann)
    assert len(outbox.oldest(ann.db, room, cy.me, 9)) == 5, "a short outage drops nothing"
    later(86_401)
    say(ann, room, TURNS[-1:])
    sync(ann), sync(ann), sync(bob)
    assert texts(bob, room) == ["first", *TURNS]
    assert len(outbox.oldest(ann.db, room, cy.me, 9)) == 3
    link.mend()
    world.settle()
    assert texts(cy, room) == TURNS[-2:]
    assert "turns are missing" in notices(cy, room)[-1]


def test_mail_for_one_who_is_no_member_is_given_up_after_thirty_days(stranded, later):
    ann, _, cy, room = stranded
    say(ann, room, ["kept"])
    sync(ann)
    later(31 * 86_400)
    sync(ann)
    assert len(outbox.oldest(ann.db, room, cy.me, 9)) == 1
    rooms.kick(ann, key_of(ann, room), cy.me)
    sync(ann)
    later(31 * 86_400)
    sync(ann)
    assert outbox.lanes(ann.db) == []
