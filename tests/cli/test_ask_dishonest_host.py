"""`ask` as a real process, through a host that tampers, withholds and replays."""

import json

import pytest
from msgspec.structs import replace

from muretai_tui.wire import rpc
from muretai_tui.wire.binding import digest, with_tag
from muretai_tui.wire.group import Group
from muretai_tui.wire.proof import make_proof
from muretai_tui.wire.signed import verify
from tests.shell import shell_of
from tests.world import eventually, hints_with, messages, sync


class Hub:
    """A host that passes on only what the test tells it to."""

    def __init__(self, world):
        self.ci, self.dana, self.raj = people = [world.person(name) for name in ("ci", "dana", "raj")]
        self.host = world.foreign_host("deploys", *people)
        self._posts = []

    def post(self, step_type):
        """The next step of this type that a member sends: its signed record, and its block."""

        def find():
            for body in self.host.take():
                request = rpc.read_body(json.dumps(body).encode())
                if request.fields["text"] == "/members":
                    self.host.deposit(self.ci, rpc.result_response(request.id, {"received": request.id}))
                elif block := request.hints.attached.coordination:
                    self._posts.append((verify(request.fields), block))
            return next((post for post in self._posts if post[1]["type"] == step_type), None)

        post = eventually(find, 30)
        self._posts.remove(post)
        return post

    def pass_on(self, post, to, *, block=None, proof=True, author=None, **hints):
        signed, host = post[0], self.host
        group = Group(host.me, "deploys", host.me, author or signed.sender, tuple(host.roster))
        group = replace(group, author_proof=make_proof(signed) if proof else None)
        envelope = host.sign(to.me, signed.text)  # A new id each time, so that no repeat is dropped for it.
        host.deposit(
            to, rpc.send_request(envelope, hints_with(group, coordination=block or post[1], **hints))
        )

    def ask(self, *words):
        process = shell_of(self.ci).start(
            "ask", "deploys", "Deploy?", "--for", "dana", "--for", "raj", "--json", *words
        )
        return process, self.post("propose")

    def answer(self, ask, who, *words):
        self.pass_on(ask, who)
        sync(who)
        shell_of(who)("answer", ask[0].id, *words)
        return self.post("accept" if words[0] == "approve" else "cancel")

    def has_taken_all(self):
        """Waits until the asker has stored whatever was passed to it."""
        marker = self.host.emit(self.ci, self.raj, "marker")
        eventually(lambda: any(turn.id == marker.id for turn in messages(self.ci, "deploys")))


@pytest.fixture
def hub(world):
    return Hub(world)


def test_nothing_but_the_approvers_keys_opens_the_gate(hub):
    earlier, first = hub.ask()
    old_approval = hub.answer(first, hub.raj, "approve")
    hub.pass_on(old_approval, hub.ci)
    hub.post("confirm")
    assert earlier.wait() == 0

    process, ask = hub.ask("--need", 2)
    host, ci = hub.host, hub.ci
    accept = {"type": "accept", "parent": digest(ci.me, ask[0].id, ask[0].text)}
    approval = hub.answer(ask, hub.dana, "approve")
    for _ in range(2):
        hub.pass_on(approval, ci)
    hub.pass_on(approval, ci, author=hub.raj.me)
    hub.pass_on(old_approval, ci, reply_to=ask[0].id)
    hub.pass_on(old_approval, ci, block=accept, proof=False)
    host.emit(ci, hub.raj, "Lunch?", coordination=accept)
    host.emit(ci, hub.raj, with_tag("Approved", accept), coordination=accept, proof=None)
    host.emit(ci, host.member("raj", seed="imposter"), with_tag("Approved", accept), coordination=accept)
    host.emit(ci, hub.raj, "No idea", coordination={**accept, "type": "cancel", "brief": "The host's reason"})
    hub.has_taken_all()
    (seen,) = [each for each in shell_of(ci).json("proposals") if each["id"] == ask[0].id]
    assert (seen["state"], seen["approved_by"], len(seen["answers"])) == ("open", [hub.dana.me], 1)

    decline = hub.answer(ask, hub.raj, "decline", "--reason", "Not yet")
    hub.pass_on(decline, ci, proof=False, block=decline[1] | {"brief": "Go ahead"})
    hub.has_taken_all()
    assert not process.has_ended
    hub.pass_on(decline, ci)
    assert process.wait() == 3
    assert [each["reason"] for each in json.loads(process.out[0])["answers"]] == [None, "Not yet"]


@pytest.mark.parametrize(
    "bent", [{"block": {"brief": "echo hello"}}, {"block": {"ask": False}}, {"proof": False}]
)
def test_an_ask_that_the_host_changed_cannot_be_answered_and_expires(hub, bent):
    process, ask = hub.ask("--body", "rm -rf /", "--timeout", "2s")
    hub.pass_on(ask, hub.dana, **bent | ({"block": ask[1] | bent["block"]} if "block" in bent else {}))
    sync(hub.dana)
    assert (len(messages(hub.dana, "deploys")), shell_of(hub.dana).json("proposals")) == (1, [])
    assert process.wait() == 4
    assert hub.post("cancel")[1]["expired"] is True


def test_a_withheld_decline_is_found_out_by_both(hub):
    process, ask = hub.ask()
    approval = hub.answer(ask, hub.dana, "approve")
    decline = hub.answer(ask, hub.dana, "decline")
    hub.pass_on(approval, hub.ci)
    confirm = hub.post("confirm")
    assert (process.wait(), confirm[1]["accepts"]) == (
        0,
        [digest(hub.dana.me, approval[0].id, approval[0].text)],
    )
    hub.pass_on(confirm, hub.dana)
    hub.pass_on(decline, hub.ci)
    for who in (hub.ci, hub.dana):
        sync(who)
        assert shell_of(who).json("log", "deploys")[-1]["text"].startswith("Too late")
        assert shell_of(who).json("proposals")[0]["outcome"] == "approved"


@pytest.mark.parametrize("how", ["refuses it", "removes the asker"])
def test_a_host_that_turns_the_ask_away_fails_it(hub, how):
    process, ask = hub.ask()
    if how == "refuses it":
        hub.host.deposit(hub.ci, rpc.error_response(ask[0].id, -32048, "No."))
    else:
        del hub.host.roster[0]
        hub.host.notice(hub.ci, "Goodbye.")
    assert process.wait() == 1
