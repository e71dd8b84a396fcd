"""A room's history: what its host keeps, and how a newcomer or a second machine reads up."""

import asyncio
import json
from contextlib import closing

import pytest

from muretai_tui import clock
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.agents.prompts import Queue
from muretai_tui.chat.backups import backups
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import answers, offers, proposals, upkeep
from muretai_tui.chat.rooms import catching_up, rooms, transfer
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import amending, history, writing
from muretai_tui.chat.visit import visit
from muretai_tui.errors import Refused
from muretai_tui.host import keeping, sharing
from muretai_tui.host.sender import RoomSender
from muretai_tui.store import agents, hosting, outbox, room_history
from muretai_tui.store import conversations as stored
from muretai_tui.wire import rpc
from muretai_tui.wire.binding import digest
from muretai_tui.wire.content import writer
from muretai_tui.wire.coordination import Block
from muretai_tui.wire.history import Entry, Page
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomType
from tests.security.evidence import holds, in_relay
from tests.shell import shell_of
from tests.world import (
    accept,
    alerts,
    eventually,
    key_of,
    messages,
    notices,
    sync,
    texts,
    turns_since,
    with_client,
)


@pytest.fixture
def ann(world):
    """She hosts the room."""
    chat = world.person("ann")
    rooms.create(chat, "team", RoomType(), share_history=True)
    return chat


@pytest.fixture
def bob(world, ann):
    return join(world, ann, "bob")


def invite(host):
    return rooms.own_invite(host, key_of(host, "team"))


def join(world, host, name):
    chat = world.person(name)
    accept(chat, invite(host))
    world.settle()
    return chat


def say(world, who, text, reply_to=None):
    turn = writing.send(who, key_of(who, "team"), text, reply_to)
    world.settle()
    return turn


def share(world, ann, shares):
    rooms.share_history(ann, key_of(ann, "team"), shares)
    world.settle()


def view(chat):
    return [
        (turn.id, turn.author_name, turn.body, turn.trust, turn.retracted, turn.reactions, turn.reply_to)
        for turn in messages(chat, "team")
    ]


def second_machine(world, chat, **options):
    backup, profile = world.folder / "backup.zip", Profile(home=world.folder / "second")
    backups.back_up(chat, backup)

    def restore():
        backups.restore(profile, backup, **options)
        world.people.append(Chat(profile))
        return world.people[-1]

    return restore


def test_a_newcomer_reads_up_in_silence(world, ann, bob):
    first, gone = say(world, bob, "@cy @all Frist"), say(world, bob, "hunter1", "elsewhere")
    say(world, ann, "A reply", gone.id)
    step = offers.propose(ann, key_of(ann, "team"), Draft("Slot", options=("10:00",)))
    offers.propose(ann, key_of(ann, "team"), Draft("Overdue", due=clock.now() + 1))
    world.settle()
    answers.answer(bob, proposals.find(bob, step.id).next, choice="10:00")
    amending.edit(bob, first.seq, "@cy @all First")
    amending.edit(bob, gone.seq, "hunter2")
    amending.react(ann, messages(ann, "team")[0].seq, "👍")
    world.settle()
    amending.retract(bob, gone.seq)
    rooms.leave(bob, key_of(bob, "team"))
    world.settle()
    cy = join(world, ann, "cy")
    assert view(cy) == view(ann)
    assert (len(view(cy)), view(cy)[0][1:4]) == (6, ("bob", "@cy @all First", "verified"))
    room = conversations.find(cy, "team")
    assert (room.unread, room.mentions, alerts(cy), room.member_count) == (0, 0, [], 2)
    new = ["You joined.", "The room's history has turns by former members: bob."]
    assert (
        [turn.text for turn in turns_since(cy)]
        == new
        == [turn.text for turn in history.page(cy, room.key)[-2:]]
    )
    assert (proposals.find(cy, step.id).state, "history shared" in conversations.facts(room)) == (
        "agreed",
        True,
    )
    assert not any(holds(who, "hunter") for who in (ann, cy))
    approvers.set_approvers(cy, bob.me)
    with closing(Queue(cy, anyone=True)) as queue:
        assert (queue.collect(), queue.waiting()) == ([], [])


def test_an_old_deadline_does_not_ring(world, ann, later):
    offers.propose(ann, key_of(ann, "team"), Draft("Overdue", due=clock.now() + 5))
    world.settle()
    later(10)
    cy = join(world, ann, "cy")
    assert [len(upkeep.unreported_overdue(who)) for who in (ann, cy)] == [1, 0]


def test_only_what_was_posted_while_it_was_on_is_shared_but_amendments_always_apply(world, ann, bob):
    edited, gone = say(world, bob, "First"), say(world, bob, "hunter2")
    share(world, ann, False)
    private = say(world, bob, "In private")
    amending.edit(bob, edited.seq, "Edited while off")
    amending.retract(bob, gone.seq)
    world.settle()
    assert not holds(ann, "hunter2")
    cy = join(world, ann, "cy")
    assert (texts(cy, "team"), conversations.find(cy, "team").shares_history) == ([], False)
    share(world, ann, True)
    amending.edit(bob, private.seq, "Still private")
    say(world, bob, "Last")
    dee = join(world, ann, "dee")
    for who in (cy, dee):
        assert [turn.body for turn in messages(who, "team")] == ["Edited while off", "", "Last"]
    assert not holds(dee, " private")


def test_only_the_owner_of_a_room_whose_host_can_read_turns_it_on(world, ann, bob):
    with pytest.raises(Refused, match="Only the owner"):
        rooms.share_history(bob, key_of(bob, "team"), False)
    with pytest.raises(Refused, match="member-only"):
        rooms.create(ann, "sealed", NAMED_TYPES["secret"], share_history=True)
    with pytest.raises(Refused, match="member-only"):
        rooms.share_history(ann, rooms.create(ann, "sealed", NAMED_TYPES["secret"]), True)


@pytest.mark.parametrize("hosted_by_its_owner", [True, False])
def test_a_room_from_before_an_upgrade_can_turn_it_on(world, running, hosted_by_its_owner):
    owner = world.person("ann")
    host = owner if hosted_by_its_owner else world.person("server")
    rooms.create(host, "team", RoomType(), owner=owner.me)
    if not hosted_by_its_owner:
        accept(owner, invite(host))
        world.settle()
        running(host)
    stored.update(owner.db, key_of(owner, "team"), host_commands="")
    shell_of(owner)("room", "share-history", "team", "on")
    eventually(lambda: sync(owner) or conversations.find(owner, "team").shares_history)


def test_only_a_member_who_asks_is_sent_any(world, ann, bob):
    say(world, bob, "Earlier")
    sam, eve = world.foreigner("sam"), world.foreigner("eve")
    address = sam.claim(invite(ann))
    eve.say(address, "/history")
    sam.say(address, "/share-history off")
    sync(ann)
    assert "Earlier" not in str(sam.take() + eve.take())
    sam.say(address, "/history")
    sync(ann)
    assert "Earlier" in str(sam.take())


def test_a_throwaway_key_does_not_ask(world, ann, bob):
    say(world, bob, "Earlier")

    async def work(host):
        async with host.running(), visit(invite(host.chat), "ci", 60, bob.profile) as (client, key):
            await client.wait_for(lambda: conversations.get(client.chat, key).shares_history, 15)
            return client.chat.row(key)

    row = with_client(ann, work)
    assert (row.shares_history, row.history_asked, row.history_read) == (True, None, None)


def test_the_latest_are_kept_and_come_in_pages(world, ann, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_TURNS", 20)
    monkeypatch.setattr(sharing, "PAGE_BYTES", 2000)
    monkeypatch.setattr(sharing, "MOST_PAGES", 3)
    for number in range(25):
        amending.edit(ann, writing.send(ann, key_of(ann, "team"), f"Turn {number}").seq, f"Edit {number}.")
    world.settle()
    cy = join(world, ann, "cy")
    assert view(cy) == view(ann)[5:]
    assert not holds(cy, "Edit 4.")


def test_a_lost_page_is_asked_for_again(world, ann, later, monkeypatch):
    monkeypatch.setattr(sharing, "PAGE_BYTES", 1)
    for number in range(4):
        writing.send(ann, key_of(ann, "team"), f"Turn {number}")
    cy = world.person("cy")
    world.settle()
    accept(cy, invite(ann))
    for who in (cy, ann, cy, ann):
        sync(who)
    second = in_relay(world, "SELECT seq FROM mail WHERE recipient = ? ORDER BY seq", cy.me)[2]
    in_relay(world, "DELETE FROM mail WHERE seq = ?", *second)
    world.settle()
    assert texts(cy, "team") == ["Turn 0"]
    later(301)
    world.settle()
    assert view(cy) == view(ann)


def test_a_retraction_reaches_into_pages_that_have_not_left_and_asking_twice_doubles_none(world, ann, bob):
    gone = say(world, bob, "hunter2")
    say(world, bob, "Kept")
    sam = world.foreigner("sam")
    address = sam.claim(invite(ann))
    sam.say(address, "/history")
    sam.say(address, "/history")
    amending.retract(bob, gone.seq)
    sync(bob)
    sync(ann)
    sent = str(sam.take())
    assert (sent.count("Kept"), "hunter2" in sent) == (1, False)


def test_pages_that_wait_are_not_written_anew_for_one_who_has_left(world, ann, bob):
    old, sam = say(world, bob, "Old"), world.foreigner("sam")
    address = sam.claim(invite(ann))
    sam.say(address, "/history")
    sam.say(address, "/leave")
    writing.send(bob, key_of(bob, "team"), "Said afterwards")
    amending.retract(bob, old.seq)
    sync(bob), sync(ann)
    assert "Said afterwards" not in str(sam.take())


def test_the_host_takes_amendments_before_their_turn_too(world, ann, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_WAITING", 2)
    sam = world.foreigner("sam")
    address = sam.claim(invite(ann))
    kept, gone = sam.sign(address[0], "First"), sam.sign(address[0], "hunter1")
    for body, verb, target in (
        ("👍", "react", kept),
        ("Second", "edit", kept),
        ("(deleted a message)", "retract", gone),
        ("hunter2", "edit", gone),
    ):
        sam.say(address, f"{body}\n[{verb}:{digest(sam.me, target.id, target.text)}]")
    for turn in (kept, gone):
        sam.deposit(address, sam.request(turn))
    world.settle()
    cy = join(world, ann, "cy")
    assert [(turn.body, turn.reactions) for turn in messages(cy, "team")] == [("Second", {}), ("", {})]
    assert not holds(cy, "hunter")


def test_a_newcomer_has_a_line_for_each_retracted_turn_however_that_came_about(world, ann, bob):
    sam, key = world.foreigner("sam"), key_of(bob, "team")
    address = sam.claim(invite(ann))
    unsorted = [sam.sign(address[0], "hunter1", message_id=turn_id) for turn_id in "cab"]
    for turn in unsorted:
        sam.deposit(address, sam.request(turn, deal={"kind": "ignored in a room"}))
    world.settle()
    for turn in unsorted[1:]:
        sam.say(address, f"(deleted a message)\n[retract:{digest(sam.me, turn.id, turn.text)}]")
    overtaken = say(world, bob, "hunter2")
    never_sent = writing.send(bob, key, "hunter3")
    writing.send(bob, key, "Later", never_sent.id)
    amending.retract(bob, never_sent.seq)
    amending.retract(bob, writing.send(bob, key, "hunter4").seq)
    world.settle()
    say(world, ann, "Last")
    cy = world.person("cy")
    accept(cy, invite(ann))
    sync(cy), sync(ann)
    amending.retract(bob, overtaken.seq)
    sync(bob), sync(ann)
    world.settle()
    assert view(cy) == view(ann)
    assert [turn.retracted for turn in messages(cy, "team")] == [
        False,
        True,
        True,
        True,
        True,
        False,
        True,
        False,
    ]


def test_a_retraction_while_it_is_off_erases_an_edit_that_waits(world, ann, bob):
    share(world, ann, False)
    turn = say(world, bob, "hunter1")
    share(world, ann, True)
    amending.edit(bob, turn.seq, "hunter2")
    world.settle()
    share(world, ann, False)
    amending.retract(bob, turn.seq)
    world.settle()
    assert not holds(ann, "hunter")
    rooms.leave(bob, key_of(bob, "team"))
    share(world, ann, True)
    assert notices(join(world, ann, "cy"), "team") == ["You joined."]


def test_a_line_takes_no_id_that_is_used_and_its_turn_is_refused_if_it_comes_after_all(world, ann, bob):
    share(world, ann, False)
    earlier = say(world, bob, "Before cy came")
    cy, eve = join(world, ann, "cy"), world.foreigner("eve")
    address = eve.claim(invite(ann))
    late = eve.sign(address[0], "I object")
    for turn_id in (earlier.id, late.id):
        eve.say(
            address, f"(deleted a message)\n[retract:{'0' * 32}]", replyTo=turn_id, withheld={"timestamp": 1}
        )
    eve.deposit(address, eve.request(late))
    world.settle()
    assert [(turn.id, turn.retracted) for turn in messages(cy, "team")] == [(late.id, True)]


def test_an_old_turn_does_not_change_who_is_an_agent(world, ann, bob):
    say(world, bob, "By hand")
    share(world, ann, False)
    cy = join(world, ann, "cy")
    writing.send(bob, key_of(bob, "team"), "By the model", auto=True)
    world.settle()
    share(world, ann, True)
    assert (len(texts(cy, "team")), agents.marked(cy.db, key_of(cy, "team"))) == (2, {bob.me})


def test_a_flood_of_questions_costs_the_host_two_answers(world, ann, bob, monkeypatch):
    turns = [say(world, bob, text) for text in ("One", "Two")]
    sam, read, answers_made = world.foreigner("sam"), room_history.shared_after, []
    monkeypatch.setattr(
        room_history, "shared_after", lambda *given: answers_made.append(given) or read(*given)
    )
    address = sam.claim(invite(ann))
    for turn in turns * 5:
        sam.say(address, f"/history {turn.digest}")
    sync(ann)
    assert (len(answers_made), str(sam.take()).count("'One'")) == (2, 1)


def test_it_moves_with_the_room_and_ends_with_it(world, ann, bob):
    say(world, bob, "Earlier")
    server = world.person("server")
    transfer.export_room(ann, key_of(ann, "team"), world.folder / "room.json")
    assert json.loads((world.folder / "room.json").read_text())["version"] == 2
    transfer.import_room(server, world.folder / "room.json")
    assert texts(join(world, server, "cy"), "team") == ["Earlier"]
    rooms.close(ann, key_of(ann, "team"))
    world.settle()
    assert server.db.value("SELECT count(*) FROM room_history") == 0


# A host that cheats


def cheat(world, ann, member, *messages, asked=True):
    """Send a member these signed turns as the room's history."""
    sender = RoomSender.of(ann.db, hosting.get(ann.db, conversations.find(ann, "team").id))
    entries = [Entry(message, "eve", clock.now() - 60) for message in messages]
    sender.send_page(member.me, Page(None, None, entries, "none"), None)
    outbox.add(ann.db, sender.did, sender.out, clock.now())
    sync(ann)
    if asked:
        catching_up.ask(member, member.row(key_of(member, "team")))
    sync(member)


def test_a_turn_that_was_altered_or_signed_for_elsewhere_is_left_out(world, ann, bob):
    eve, room = world.foreigner("eve"), conversations.find(ann, "team").id
    honest, altered, elsewhere = (
        rpc.write_message(eve.sign(to, "Pay 500"), rpc.Hints()) for to in (room, room, ann.me)
    )
    altered["parts"][0]["text"] = "Pay 5000"
    cheat(world, ann, bob, honest, asked=False)
    assert texts(bob, "team") == []
    cheat(world, ann, bob, altered, elsewhere, {}, honest)
    assert [(turn.id, turn.recalled) for turn in messages(bob, "team")] == [(honest["messageId"], True)]
    assert notices(bob, "team")[-1].endswith("their proofs fail: 3.")


def test_no_one_becomes_a_member_by_the_history_unannounced(world, ann, bob):
    eve, room = world.foreigner("eve"), conversations.find(ann, "team").id
    asked = offers.propose(bob, key_of(bob, "team"), Draft("Deploy"))
    world.settle()
    yes = writer.step("Approved", Block("accept", parent=asked.digest))
    cheat(
        world,
        ann,
        bob,
        rpc.write_message(eve.sign(room, yes.text), rpc.Hints(asked.id, attached=yes.attached)),
    )
    assert notices(bob, "team")[-1] == "The room's history has turns by former members: eve."


def test_a_member_cannot_send_history_through_the_host(world, ann, bob):
    sam = world.foreigner("sam")
    address = sam.claim(invite(ann))
    sam.say(address, "Hello", history={"after": None, "through": None, "entries": [], "rest": "none"})
    other = world.foreigner("other")
    other.claim(invite(ann))
    sam.say(address, "Hello", history={"after": None, "through": None, "entries": [], "rest": "none"})
    sync(ann)
    (copy,) = (body for body in other.take() if "Hello" in str(body))
    assert "history" not in copy["params"]["message"]["metadata"]


# A second machine


def test_a_restore_fills_the_gap_and_marks_it_elsewhere(world, ann, bob):
    world.befriend(ann, bob)
    world.room("plain", ann, bob)
    gone = say(world, bob, "hunter2")
    restore = second_machine(world, bob)
    order = [each.id for each in conversations.listing(bob)]
    own = say(world, bob, "From the first machine")
    say(world, ann, "@bob Meanwhile")
    amending.edit(bob, own.seq, "Edited there")
    amending.retract(bob, gone.seq)
    world.settle()
    world.people.remove(bob)
    with closing(bob):
        say(world, ann, "Waited at the relay")
        second = restore()
    world.settle()
    assert [each.id for each in conversations.listing(second) if each.id != order[0]] == order[1:]
    assert view(second) == view(ann)
    assert [turn.own for turn in messages(second, "team")] == [True, True, False, False]
    assert (conversations.find(second, "team").unread, holds(second, "hunter2")) == (1, False)
    marked = [catching_up.ELSEWHERE in notices(second, target) for target in ("team", "plain", ann.me)]
    assert marked == [False, True, True]


def test_the_first_machine_catches_up_by_taking_over_or_at_the_next_turn(world, ann, bob):
    world.befriend(ann, bob)
    second = second_machine(world, bob)()

    def only_there(text):
        writing.send(second, key_of(second, "team"), text)
        world.settle(second, ann)

    async def take_over(client):
        client.reconnect(take_over=True)
        client.reconnect(take_over=True)

    only_there("One")
    with_client(bob, take_over)
    world.settle(bob, ann)
    assert (texts(bob, "team"), notices(bob, ann.me).count(catching_up.ELSEWHERE)) == (["One"], 1)
    only_there("Two")
    writing.send(ann, key_of(ann, "team"), "Three")
    world.settle(ann, bob)
    assert texts(bob, "team") == ["One", "Two", "Three"]
    only_there("Four")
    writing.send(bob, key_of(bob, "team"), "Five")
    world.settle(bob, ann)
    assert texts(bob, "team")[3:] == ["Four", "Five"]


def test_a_second_machine_counts_the_answer_of_one_who_came_and_went_meanwhile(world, ann, bob):
    step = offers.propose(bob, key_of(bob, "team"), Draft("Slot"))
    world.settle()
    restore = second_machine(world, bob)
    dee, _ = join(world, ann, "dee"), join(world, ann, "cy")
    answers.answer(dee, proposals.find(dee, step.id).next)
    rooms.leave(dee, key_of(dee, "team"))
    world.settle()
    second = restore()
    world.settle(second, ann)
    assert (proposals.find(second, step.id).state, conversations.find(second, "team").member_count) == (
        "agreed",
        3,
    )


@pytest.mark.parametrize("meanwhile", ["turned off", "removed"])
def test_a_gap_that_the_host_will_not_fill_is_marked(world, ann, bob, meanwhile):
    restore = second_machine(world, bob)
    say(world, ann, "Meanwhile")
    if meanwhile == "removed":
        rooms.kick(ann, key_of(ann, "team"), bob.me)
        world.settle()
    else:
        share(world, ann, False)
    second = restore()
    world.settle(second, ann)
    assert texts(second, "team") == []
    assert [text for text in notices(second, "team") if "may be missing" in text] == notices(second, "team")[
        -1:
    ]


def test_a_restore_without_rooms_leaves_the_hosting_and_its_keys_behind(world, ann, bob):
    rooms.create(ann, "only hosted", RoomType(), owner=bob.me)
    restore = second_machine(world, ann, with_rooms=False)
    say(world, bob, "Meanwhile")
    second = restore()
    (room,) = conversations.listing(second)
    assert (room.hosting, room.role) == (False, "owner")
    assert not any(holds(second, seed) for seed in hosting.seeds(ann.db).values())

    async def read_up(host):
        async with host.running():
            await host.wait_for(lambda: host.connection.state == "online", 15)
            await asyncio.to_thread(
                with_client, second, lambda it: it.wait_for(lambda: texts(it.chat, "team"), 15)
            )

    with_client(ann, read_up)
    assert texts(second, "team") == ["Meanwhile"]
