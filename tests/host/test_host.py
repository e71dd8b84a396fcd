"""Roles, requests and re-emitting, as the host enforces them on software that checks nothing itself."""

import pytest

from muretai_tui.chat import waiting
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import history, writing
from muretai_tui.errors import Refused
from muretai_tui.host import roster
from muretai_tui.store import hosting, outbox
from muretai_tui.wire import errors, limits
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.roomtype import RoomType
from muretai_tui.wire.signed import verify
from tests.world import accept, eventually, key_of, messages, notices, sync, texts, turns_since, with_client


class Room:
    """Ann's room. Its other members are bare keys."""

    def __init__(self, world, **options):
        self.world, self.ann = world, world.person("ann")
        self.did = world.room("launch", self.ann, **options)
        self.key = key_of(self.ann, self.did)
        self.address = self.did, Identity(bytes.fromhex(hosting.get(self.ann.db, self.did).seed)).enc_pub

    def link(self, **terms):
        return rooms.own_invite(self.ann, self.key, **terms)

    def member(self, name, role=None):
        someone = self.world.foreigner(name)
        someone.claim(self.link())
        sync(self.ann)
        if role:
            rooms.set_role(self.ann, self.key, someone.me, role)
            sync(self.ann)
        return someone

    def refusal(self, someone, text=None, link=None, **metadata):
        """Why the host refused this, or None."""
        someone.take()
        someone.claim(link) if link else someone.say(self.address, text, **metadata)
        assert sync(self.ann) == []
        return next((body["error"]["message"] for body in someone.take() if "error" in body), None)

    @property
    def roles(self):
        return {member.name: member.role for member in hosting.roster(self.ann.db, self.did)}


@pytest.fixture
def room(world):
    return Room(world)


@pytest.fixture
def asking(world):
    return Room(world, room_type=RoomType(join="request"))


def heard(someone):
    return [body["params"]["message"] for body in someone.take() if "params" in body]


def test_a_generic_client_joins_posts_and_reads(room):
    sam, eve = room.member("sam"), room.member("eve")
    sam.take(), eve.take()
    said = sam.say(room.address, "hello", replyTo="earlier", auto=True)
    sync(room.ann)
    (turn,) = messages(room.ann, room.did)
    assert (turn.id, turn.author_name, turn.trust, turn.auto) == (said.id, "sam", "verified", True)
    assert [body["result"] for body in sam.take()] == [{"received": said.id}]
    (copy,) = heard(eve)
    group = copy["metadata"]["group"]
    assert (copy["messageId"], copy["parts"][0]["text"], copy["metadata"]["replyTo"]) == (
        said.id,
        "hello",
        "earlier",
    )
    assert (group["room_id"], group["host"], group["author"], len(group["members"])) == (
        room.did,
        room.did,
        sam.me,
        3,
    )
    assert verify(group["author_proof"]).record == said.record
    sam.say(room.address, "/members")
    sam.say(room.address, "/help")
    sync(room.ann)
    members, usage = (message["parts"][0]["text"] for message in heard(sam))
    assert (f"eve (member) {eve.me}" in members, "/leave" in usage, "/kick" in usage) == (True, True, False)


def test_what_a_role_may_not_do_is_refused_and_changes_nothing(world, room):
    sam, ada, al, eve = (
        room.member("sam"),
        room.member("ada", "admin"),
        room.member("al", "admin"),
        world.foreigner("eve"),
    )
    before = room.roles, hosting.get(room.ann.db, room.did).topic, len(turns_since(room.ann))
    for someone, text, reason in [
        (eve, "hello", "not a member"),
        (eve, "/members", "not a member"),
        (eve, "/join eve", "takes an invite"),
        *(
            (sam, text, "Only an admin")
            for text in ("/invite", f"/kick {al.me}", "/topic x", f"/admit {eve.me}")
        ),
        (sam, f"/refuse {eve.me}", "Only an admin"),
        (ada, f"/role {ada.me} owner", "Only the owner"),
        (ada, "/close", "Only the owner"),
        (ada, f"/kick {al.me}", "below yours"),
        (ada, f"/kick {room.ann.me}", "below yours"),
        (ada, f"/admit {eve.me}", "neither waiting"),
        (ada, "/invite 0", "1 to 1,000,000 uses"),
        (ada, "/topic " + "x" * (limits.TOPIC_CHARS + 1), "not how /topic is written"),
        (sam, "/leave me out of it", "not how /leave is written"),
    ]:
        assert reason in room.refusal(someone, text), text
    other = {"room_id": eve.me, "host": eve.me, "author": sam.me}
    assert "another room" in room.refusal(sam, "hello", group=other)
    assert "another room" in room.refusal(sam, "hello", group=other | {"room_id": room.did})
    assert (room.roles, hosting.get(room.ann.db, room.did).topic, len(turns_since(room.ann))) == before


def test_a_member_cannot_speak_as_another_or_bring_a_roster(room):
    sam, eve = room.member("sam"), room.member("eve")
    said = eve.say(room.address, "mine")
    group = {"room_id": room.did, "author": eve.me, "members": [], "author_proof": said.record}
    assert room.refusal(sam, "as eve", group=group) is None
    sam.deposit(room.address, sam.request(sam.sign(room.did, "under her id", message_id=said.id)))
    sync(room.ann)
    assert sam.take()[-1]["error"]["code"] == errors.MEMBER_REQUIRED
    assert [(turn.author_name, turn.text) for turn in messages(room.ann, room.did)] == [
        ("eve", "mine"),
        ("sam", "as eve"),
    ]
    assert conversations.get(room.ann, room.key).member_count == 3


def test_a_replayed_command_changes_nothing_even_one_that_was_refused(room):
    sam = room.member("sam")
    early, first = (sam.request(sam.sign(room.did, f"/topic {topic}")) for topic in ("early", "first"))
    sam.deposit(room.address, early)
    sync(room.ann)
    rooms.set_role(room.ann, room.key, sam.me, "admin")
    sync(room.ann)
    for request in (first, sam.request(sam.sign(room.did, "/topic last")), first, early):
        sam.deposit(room.address, request)
    sync(room.ann)
    assert conversations.get(room.ann, room.key).topic == "last"


def test_chat_that_reads_as_a_command_is_not_sent(room):
    for text in ("/close the door behind you", " \n/close"):
        with pytest.raises(Refused, match="/close command"):
            writing.send(room.ann, room.key, text)
    writing.send(room.ann, room.key, "/closed is no command")
    sync(room.ann)
    assert (conversations.get(room.ann, room.key).status, len(texts(room.ann, room.did))) == ("active", 1)


def test_a_removed_member_is_told_gets_nothing_more_and_stays_out(world, room):
    bob, old_link = world.person("bob"), room.link(uses=5)
    accept(bob, room.link())
    world.settle()
    rooms.kick(room.ann, room.key, bob.me)
    writing.send(room.ann, room.key, "after")
    sync(room.ann)
    unaware = writing.send(bob, key_of(bob, room.did), "still here?")
    world.settle()
    assert conversations.find(bob, room.did).note == "You were removed from the room."
    assert (texts(bob, room.did), texts(room.ann, room.did)) == (["still here?"], ["after"])
    assert history.turn(bob, unaware.seq).note == "You are not a member of this room."
    accept(bob, old_link)
    world.settle()
    assert "Ask an admin for a new invite" in conversations.find(bob, room.did).note
    accept(bob, room.link())
    world.settle()
    assert conversations.find(bob, room.did).status == "active"


def test_an_open_room_keeps_out_whom_it_removed_until_they_are_admitted(world):
    room, sam = Room(world, room_type=RoomType(join="open")), world.foreigner("sam")
    assert room.refusal(sam, "/join sam") is None
    rooms.kick(room.ann, room.key, sam.me)
    sync(room.ann)
    assert "removed" in room.refusal(sam, "/join sam")
    assert "not a member" in room.refusal(sam, "/leave")
    rooms.admit(room.ann, room.key, rooms.find_person(room.ann, room.key, "sam"))
    sync(room.ann)
    assert room.roles == {"ann": "owner", "sam": "member"}


def test_leaving_and_coming_straight_back_is_no_removal(world, room):
    bob = world.person("bob")
    accept(bob, room.link())
    world.settle()
    rooms.leave(bob, key_of(bob, room.did))
    accept(bob, room.link())
    world.settle()
    assert conversations.find(bob, room.did).status == "active"
    assert "You were removed from the room." not in notices(bob, room.did)


def test_ownership_passes_on_and_the_last_owner_closes_the_room(room):
    sam, ada = room.member("sam"), room.member("ada", "admin")
    rooms.leave(room.ann, room.key)
    sync(room.ann)
    assert room.roles == {"sam": "member", "ada": "owner"}
    assert room.refusal(ada, f"/role {sam.me} owner") is None
    assert room.roles == {"sam": "owner", "ada": "admin"}
    assert [room.refusal(each, "/leave") for each in (ada, sam)] == [None, None]
    assert room.refusal(ada, "/join ada") == "The room is closed."


def test_an_admin_invites_from_another_machine(world, room, running):
    bob, cy = world.person("bob"), world.person("cy")
    accept(bob, room.link())
    world.settle(bob, room.ann)
    with pytest.raises(Refused, match="Only an admin"):
        with_client(bob, lambda client: client.room_invite(key_of(client.chat, room.did), None, None))
    rooms.set_role(room.ann, room.key, bob.me, "admin")
    world.settle(room.ann, bob)
    rooms.set_topic(room.ann, room.key, "https://elsewhere.test/i/lure")
    sync(room.ann)
    asked = running(bob).ask(lambda client: client.room_invite(key_of(client.chat, room.did)))
    running(room.ann)
    link = asked.result(30)
    accept(cy, link)
    sync(cy)
    eventually(lambda: "cy" in room.roles)


def test_a_request_shows_to_every_admin_until_one_decides(world, asking):
    ann, bob, cy = asking.ann, world.person("bob"), world.person("cy")
    link = asking.link()
    accept(bob, link), accept(cy, link)
    world.settle()
    rooms.admit(ann, asking.key, bob.me)
    world.settle()
    assert waiting.decisions(bob) == []
    rooms.set_role(ann, asking.key, bob.me, "admin")
    world.settle()
    assert [[each.subject.name for each in waiting.decisions(who)] for who in (ann, bob)] == [["cy"], ["cy"]]
    rooms.refuse(bob, key_of(bob, asking.did), cy.me)
    world.settle()
    assert waiting.decisions(ann) == waiting.decisions(bob) == []
    assert conversations.find(cy, asking.did).note == "An admin refused the request to join."
    assert conversations.members(cy, key_of(cy, asking.did)) == []


def test_a_request_can_be_withdrawn(world, asking):
    bob = world.person("bob")
    key = accept(bob, asking.link())
    world.settle()
    rooms.leave(bob, key)
    world.settle()
    assert (waiting.decisions(asking.ann), notices(bob, asking.did)) == ([], ["You left."])


def test_a_name_cannot_pass_for_the_hosts_word_on_a_request(world, asking):
    sam, eve = world.foreigner("sam"), world.foreigner("eve")
    assert [asking.refusal(each, f"/join {each.name}") for each in (sam, eve)] == [None, None]
    rooms.admit(asking.ann, asking.key, eve.me)
    sync(asking.ann)
    for name in (f"/refuse {sam.me} x", f"/join {world.foreigner('zed').me} boss", "eve"):
        assert asking.refusal(eve, f"/join {name}") is None
    assert [request.name for request in rooms.join_requests(asking.ann)] == ["sam"]


def test_the_number_who_wait_is_bounded(world, asking):
    with asking.ann.db.transaction():
        for place in range(roster.MOST_WAITING - 1):
            hosting.put_person(asking.ann.db, asking.did, hosting.Person(str(place), "", "member", "waiting"))
    assert asking.refusal(world.foreigner("sam"), "/join sam") is None
    assert "Too many are waiting" in asking.refusal(world.foreigner("eve"), "/join eve")


def test_a_room_is_full_at_two_hundred(world, room):
    with room.ann.db.transaction():
        for place in range(limits.MEMBERS - 2):
            did = world.foreigner(str(place)).me
            hosting.put_person(room.ann.db, room.did, hosting.Person(did, str(place), "member", "member"))
    assert room.refusal(world.foreigner("sam"), link=room.link()) is None
    assert conversations.get(room.ann, room.key).member_count == 200
    assert "full" in room.refusal(world.foreigner("eve"), link=room.link())


def test_a_post_whose_copies_would_be_too_large_goes_to_no_one(room):
    sam = room.member("sam")
    assert "too large" in room.refusal(sam, "\x01" * limits.TEXT_BYTES)
    assert (texts(room.ann, room.did), outbox.lanes(room.ann.db)) == ([], [])
    assert room.refusal(sam, "x" * limits.TEXT_BYTES) is None


def test_mentions_past_the_limit_are_not_passed_on(room):
    sam = room.member("sam")
    for others in (limits.MENTIONS - 1, limits.MENTIONS):
        room.refusal(sam, "hi", group={"room_id": room.did, "mentions": [sam.me] * others + [room.ann.me]})
    assert [turn.mentioned for turn in messages(room.ann, room.did)] == [True, False]
