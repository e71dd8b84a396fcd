"""A backlog is opened ahead on other threads, and must fare exactly as single items do."""

import json

from muretai_tui.chat.invites import invites
from muretai_tui.chat.turns import writing
from muretai_tui.store import unreadable
from tests.world import accept, key_of, messages, sync, texts


def test_every_verdict_holds_in_a_long_page(world):
    ann = world.person("ann")
    host = world.foreign_host("hub", ann)
    bob, eve = host.member("bob"), host.member("eve")

    def by_eve(proof):
        return eve.sign(host.me, proof["text"]).record

    def for_another_room(proof):
        return bob.sign(eve.me, proof["text"]).record

    kinds = [
        ("verified", {}),
        ("altered", {"host_text": "other"}),
        ("unverified", {"proof": None}),
        ("invalid", {"proof": lambda proof: proof | {"text": "other"}}),
        ("invalid", {"proof": by_eve}),
        ("invalid", {"proof": for_another_room}),
    ] * 10
    for number, (_, how) in enumerate(kinds):
        host.emit(ann, bob, f"turn {number}", **how)
        forged = host.request(host.sign(ann.me, "signed"))
        forged["params"]["message"]["parts"][0]["text"] = "forged"
        host.deposit(ann, forged)
    sync(ann)
    turns = [(turn.text, turn.trust) for turn in messages(ann, "hub")]
    assert turns == [(f"turn {number}", trust) for number, (trust, _) in enumerate(kinds)]
    assert unreadable.count(ann.db) == len(kinds)


def test_a_pin_that_the_page_itself_brings_serves_for_the_rest_of_it(world):
    ann, bob = world.person("ann"), world.person("bob")
    key, said = accept(bob, invites.create(ann)), [f"turn {number}" for number in range(60)]
    for text in said:
        writing.send(bob, key, text)
    sync(bob)
    sync(ann)
    assert texts(ann, "bob") == said


def test_repeats_in_front_of_a_page_do_not_reorder_it(world, link):
    ann, bob = world.person("ann", relay=link.url), world.person("bob", relay=link.url)
    world.befriend(ann, bob)
    for text in "abc":
        writing.send(ann, key_of(ann, "bob"), text)
    sync(ann)

    def repeating_the_last(request):
        status, body, *_ = link.forward(request)
        items = json.loads(body).get("messages")
        return status, {"messages": items[-1:] + items} if items else body

    link.answer = repeating_the_last
    sync(bob)
    assert texts(bob, "ann") == list("abc")
