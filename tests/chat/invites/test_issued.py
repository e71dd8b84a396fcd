"""Listing, revoking and shortening invites, from the command line."""

import pytest

from muretai_tui import clock
from muretai_tui.chat import issuer
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.rooms import commanding, rooms
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.host import commands as host_commands
from muretai_tui.store import conversations as stored
from muretai_tui.wire import rpc
from muretai_tui.wire.card import make_card, sign_card
from muretai_tui.wire.group import Member
from muretai_tui.wire.invite import find_card
from muretai_tui.wire.keys import Identity
from muretai_tui.wire.live_invites import LiveInvite, read_lines
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo, RoomType
from tests.shell import shell_of
from tests.world import eventually, key_of, notices, sync, texts, with_client


def outcome(world, issuing, link, name="guest"):
    """Why a new guest was refused, or None. `issuing` are synced; a running host does its own part."""
    guest = world.person(name)
    key = invites.accept(guest, with_client(guest, lambda client: client.look_up(link)))

    def answered():
        for who in (guest, *issuing, guest):
            sync(who)
        return conversations.get(guest, key).status != "pending"

    eventually(answered)
    return conversations.get(guest, key).note


@pytest.fixture
def team(world):
    """Ann hosts and owns the room, Bob is an admin, and Cy is a member."""
    ann, bob, cy = map(world.person, ("ann", "bob", "cy"))
    room = world.room("launch", ann, bob, cy)
    rooms.set_role(ann, key_of(ann, room), bob.me, "admin")
    world.settle()
    return ann, bob, cy


def test_only_invites_that_can_still_be_used_are_listed(world, later):
    ann = world.person("ann")
    shell = shell_of(ann)
    assert "No invite is live" in shell.run("invites").stderr
    spent, twice = shell("invite"), shell("invite", "--uses", 2)
    shell("invite", "--expires", "1h")
    assert [outcome(world, [ann], link, name) for link, name in ((spent, "bob"), (twice, "cy"))] == [None] * 2
    first, second = shell.json("invites")
    assert first == {"id": first["id"], "uses_left": 1, "expires": first["expires"], "by": ann.me}
    assert first["expires"] == pytest.approx(clock.now() + 7 * 86_400, abs=60)
    assert f"{second['id']}  1 use left  until " in shell("invites")
    later(3601)
    assert shell.json("invites") == [first]


@pytest.mark.parametrize("to_room", [False, True])
@pytest.mark.parametrize("given", ["id", "link", "folded link", "short link"])
def test_a_revoked_invite_is_refused_and_the_others_still_work(world, to_room, given):
    ann = world.person("ann")
    shell, where = shell_of(ann), ["--room", world.room("launch", ann)] if to_room else []
    link = shell("invite", "--uses", 5, *where, *["--short"] * (given == "short link"))
    other = shell("invite", *where)
    doomed, kept = shell.json("invites", *where)
    typed = {"id": f" {doomed['id'].upper()}\n", "folded link": f"{link[:70]}\n{link[70:]}"}.get(given, link)
    for _ in range(2):
        assert "is revoked" in shell.run("revoke", "-", stdin=typed).stderr
    assert shell.json("invites", *where) == [kept]
    assert "revoked" in outcome(world, [ann], link, "late")
    assert outcome(world, [ann], other) is None


def test_what_is_not_the_users_invite_is_not_revoked(world):
    ann, bob = world.person("ann"), world.person("bob")
    shell = shell_of(ann)
    world.room("launch", ann)
    own = shell("invite")
    assert "no such invite" in shell.fails("revoke", "0" * 12)
    assert "no such invite" in shell.fails("revoke", shell.json("invites")[0]["id"], "--room", "launch")
    assert "not to that room" in shell.fails("revoke", own, "--room", "launch")
    assert "neither yours" in shell.fails("revoke", shell_of(bob)("invite"))
    assert "neither an invite nor its id" in shell.fails("revoke", "launch")
    assert "cut short" in shell.fails("revoke", own[:200])
    assert len(shell.json("invites")) == 1


def test_an_admin_lists_and_revokes_from_another_machine(world, team, running, monkeypatch):
    ann, bob, cy = team
    monkeypatch.setattr(host_commands, "_INVITES_IN_A_NOTICE", 2)
    running(ann)
    admin, room = shell_of(bob), ("--room", "launch")
    by_ann, by_bob, _ = shell_of(ann)("invite", *room), admin("invite", *room), admin("invite", *room)
    listed = admin.json("invites", *room)
    assert [each["by"] for each in listed] == [ann.me, bob.me, bob.me]
    assert listed == shell_of(ann).json("invites", *room)
    assert admin("invites", *room).splitlines()[0].endswith("by ann")
    assert "Only an admin" in shell_of(cy).fails("invites", *room)
    assert "Only an admin" in shell_of(cy).fails("revoke", by_ann)
    assert "no such invite" in admin.fails("revoke", "0" * 12, *room)
    admin("revoke", listed[0]["id"], *room)
    admin("revoke", by_bob)
    assert admin.json("invites", *room) == listed[2:]
    assert "revoked" in outcome(world, [], by_ann)
    assert not [text for text in notices(bob, "launch") if "Live invites" in text]


def test_the_host_itself_refuses_a_mere_member(world, team):
    ann, _, _ = team
    eve, room = world.foreigner("eve"), ("--room", "launch")
    address = eve.claim(shell_of(ann)("invite", "--uses", 2, *room))
    sync(ann)
    (invite,) = shell_of(ann).json("invites", *room)
    eve.take()
    for text in ("/invites", f"/revoke {invite['id']}"):
        eve.say(address, text)
    sync(ann)
    assert ["Only an admin" in body["error"]["message"] for body in eve.take()] == [True, True]
    assert shell_of(ann).json("invites", *room) == [invite]


def test_a_revocation_waits_for_its_host_and_carries_nothing_to_join_with(world, team, monkeypatch):
    ann, bob, _ = team
    monkeypatch.setattr(issuer, "HOST_SECONDS", 0.05)
    link = shell_of(ann)("invite", "--room", "launch")
    (invite,) = shell_of(ann).json("invites", "--room", "launch")
    assert "has not answered" in shell_of(bob).fails("invites", "--room", "launch")
    assert "works until" in shell_of(bob).run("revoke", link).stderr
    assert bob.db.column("SELECT text FROM commands WHERE text LIKE '/revoke%'") == [
        f"/revoke {invite['id']}"
    ]
    assert invite["id"] not in find_card(link)["nonce"]

    eve, card = world.foreigner("eve"), find_card(link)
    claim = rpc.Claim(invite["id"], "eve", eve.identity.enc_pub, world.url)
    eve.deposit((card["did"], card["enc_pub"]), rpc.claim_request(eve.sign(card["did"], rpc.CLAIM), claim))
    assert "revoked" in outcome(world, [ann], link)
    assert "not issued here" in eve.take()[0]["error"]["message"]


def test_a_host_whose_card_lists_no_commands_gets_no_new_one(world, monkeypatch):
    monkeypatch.setattr(issuer, "HOST_SECONDS", 0.05)
    ann = world.person("ann")
    host = world.foreign_host("launch", ann)
    host.roster[0] = Member(ann.me, "ann", "admin")
    card = make_card(host.identity, "launch", world.url, 1, RoomInfo(RoomType(), 1))["card"]
    card["muretai"]["room"]["commands"] = ["/poll", "hello", "/a b", 7]
    host.notice(ann, "Promoted.", card=sign_card(host.identity, card, 1))
    sync(ann), host.take()
    shell = shell_of(ann)
    assert "not known to take /revoke" in shell.fails("revoke", "0" * 12, "--room", "launch")
    (asked,) = host.take()
    assert asked["params"]["message"]["parts"][0]["text"] == "/members"

    with pytest.raises(Refused, match="would pass it on as chat"):
        commanding.send(ann, key_of(ann, "launch"), "/invites")
    for text in ("/revoke abc", "/poll lunch?"):
        with pytest.raises(Refused, match="would read this as"):
            writing.send(ann, key_of(ann, "launch"), text)
    writing.send(ann, key_of(ann, "launch"), "hello all")
    sync(ann)
    assert [body["params"]["message"]["parts"][0]["text"] for body in host.take()] == ["hello all"]


def test_a_host_that_was_upgraded_since_its_last_notice_is_found_out(team, running):
    ann, bob, _ = team
    stored.update(bob.db, key_of(bob, "launch"), host_commands="")
    running(ann)
    assert shell_of(bob).json("invites", "--room", "launch") == []


@pytest.mark.parametrize("demoted_first", [False, True])
def test_removing_a_member_revokes_the_invites_that_they_made(world, team, demoted_first):
    ann, bob, _ = team
    key = key_of(ann, "launch")
    request = rooms.request_invite(bob, key_of(bob, "launch"), 9, None)
    world.settle()
    by_bob, by_ann = rooms.requested_invite(bob, request), rooms.own_invite(ann, key)
    if demoted_first:
        rooms.set_role(ann, key, bob.me, "member")
        world.settle()
    rooms.kick(ann, key, bob.me)
    world.settle()
    assert "revoked" in outcome(world, [ann], by_bob, "eve")
    assert outcome(world, [ann], by_ann) is None


def test_invites_of_unknown_maker_end_with_any_admin_but_no_mere_member(world, team):
    ann, bob, cy = team
    shell = shell_of(ann)
    shell("invite", "--room", "launch")
    ann.db.run("DELETE FROM invite_makers")  # As an older version stored it.
    for who, left in ((cy, [None]), (bob, [])):
        rooms.kick(ann, key_of(ann, "launch"), who.me)
        world.settle()
        assert [each["by"] for each in shell.json("invites", "--room", "launch")] == left


def test_a_link_that_never_runs_out_is_listed_so(world):
    ann = world.person("ann")
    world.room("lobby", ann, room_type=RoomType(join="open"))
    shell = shell_of(ann)
    shell("invite", "--room", "lobby")
    (invite,) = shell.json("invites", "--room", "lobby")
    assert (invite["uses_left"], invite["expires"]) == (None, None)
    assert "no limit of uses  never expires" in shell("invites", "--room", "lobby")


def test_a_hosts_answer_is_read_line_by_line_and_no_further():
    invite = LiveInvite("0123456789ab", None, 1_800_000_000, Identity.generate().did)
    noise = [
        "Live invites: 3",
        "0123456789ab 1",
        f"0123456789ab {'9' * 5000} - -",
        "0123456789ac 2 - \x1b[2J",
    ]
    assert read_lines("\n".join([invite.line, *noise])) == [invite, LiveInvite("0123456789ac", 2, None, None)]


def test_a_short_link_leads_into_the_room_and_says_who_else_could_use_it(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.room("launch", ann)
    made = shell_of(ann).run("invite", "--room", "launch", "--short")
    assert made.stdout.startswith(f"{world.url}/i/") and len(made.stdout) < 80
    assert "could use it" in made.stderr
    shell_of(bob)("accept", made.stdout)
    world.settle()
    writing.send(bob, key_of(bob, "launch"), "in")
    world.settle()
    assert texts(ann, "launch") == ["in"]


def test_a_member_only_rooms_invite_never_reaches_the_relay(world, link):
    ann = world.person("ann", relay=link.url)
    room = world.room("board", ann, room_type=NAMED_TYPES["secret"])
    assert "member-only" in shell_of(ann).fails("invite", "--room", "board", "--short")
    assert shell_of(ann).json("invites", "--room", "board") == []
    with pytest.raises(Refused, match="member-only"):
        with_client(
            ann, lambda client: client.shorten(rooms.own_invite(client.chat, key_of(client.chat, room)))
        )
    assert link.asked("/i") == []


def test_a_relay_that_makes_no_short_links_leaves_the_whole_one(world, link):
    ann = world.person("ann", relay=link.url)
    link.answer = lambda request: (404, b"") if request.path == "/i" else link.forward(request)
    made = shell_of(ann).run("invite", "--short")
    assert "makes no short links" in made.stderr
    assert outcome(world, [ann], made.stdout) is None


def test_two_links_at_once_are_refused_rather_than_one_left_live(world):
    shell = shell_of(world.person("ann"))
    first, second, short = shell("invite"), shell("invite"), shell("invite", "--short")
    assert "one invite at a time" in shell.fails("revoke", first, second)
    assert "one invite at a time" in shell.fails("revoke", "-", stdin=f"{short}\n{first}\n")
    assert len(shell.json("invites")) == 3
    shell("revoke", f"[{short}]({short})")
    assert len(shell.json("invites")) == 2


def test_the_id_of_an_invite_to_a_deleted_room_is_refused(world):
    ann = world.person("ann")
    shell, room = shell_of(ann), world.room("launch", ann)
    shell("invite", "--room", room)
    (invite,) = shell.json("invites", "--room", room)
    shell("room", "close", room)
    world.settle()
    conversations.delete(ann, key_of(ann, room))
    assert "no such invite" in shell.fails("revoke", invite["id"])
