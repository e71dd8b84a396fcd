"""`ask` as a real process, through an honest host."""

import json
import signal
import time

import pytest

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.rooms import rooms
from muretai_tui.wire import limits
from muretai_tui.wire.roomtype import NAMED_TYPES
from tests.shell import Shell, shell_of
from tests.world import accept, eventually, key_of, messages, sync

BOTH = ("--for", "dana", "--for", "raj")


def asked(shell, count=1):
    """The asks that wait for this person, once there are so many."""

    def waiting():
        shell("sync")
        found = [each for each in shell.json("proposals") if each["next"] == "accept"]
        return found if len(found) == count else None

    return eventually(waiting, 40)


def answer(shell, *words):
    (ask,) = asked(shell)
    shell("answer", ask["id"], *words)
    return ask["id"]


def outcomes(world, *shells):
    world.settle()
    return [each["outcome"] for shell in shells for each in shell.json("proposals")]


@pytest.fixture
def team(world):
    """The shells of ci, which hosts #deploys, and of dana and raj."""
    people = [world.person(name) for name in ("ci", "dana", "raj")]
    world.room("deploys", *people)
    return [shell_of(chat) for chat in people]


@pytest.mark.parametrize("room_type", ["default", "secret"])
def test_two_must_approve_and_anyone_can_check_that_they_did(world, tmp_path, room_type):
    people = [world.person(name) for name in ("ci", "dana", "raj")]
    world.room("deploys", *people, room_type=NAMED_TYPES[room_type])
    ci, dana, raj = map(shell_of, people)
    (tmp_path / "body").write_bytes("\ufeff-old\r\n+néw\r\n".encode())
    ci("send", "deploys", "Not part of it")
    process = ci.start(
        "ask", "deploys", "Deploy?", *BOTH, "--need", 2, "--body-file", tmp_path / "body", "--json"
    )
    ask_id = answer(dana, "approve")
    process.logged("1 of 2. Waiting for raj")
    assert "already approved" in dana.fails("answer", ask_id, "approve")
    assert "only be approved or declined" in dana.fails("answer", ask_id, "counter", "--goal", "Later")
    assert "only be approved or declined" in ci.fails("answer", ask_id, "confirm")
    assert "ask · 1 of 2" in dana("proposals")
    answer(raj, "approve")
    assert process.wait() == 0
    result, keys = json.loads(process.out[0]), [chat.me for chat in people]
    assert (result["proposer"], result["for"], sorted(result["approved_by"])) == (
        keys[0],
        keys[1:],
        sorted(keys[1:]),
    )
    assert (result["ask"], result["need"], result["brief"], result["outcome"]) == (
        True,
        2,
        "-old\n+néw",
        "approved",
    )
    for shell in (dana, raj):  # The asker's profile need not run again.
        shell("sync")
        assert shell.json("proposals")[0]["state"] == "completed"
    assert dana.json("list")[0]["unread"] == 3  # The chat, the ask and raj's approval.
    assert "Too late" in dana.fails("answer", ask_id, "decline")
    (tmp_path / "decision").write_text(raj("export", "deploys", "--proposal", ask_id))
    report = Shell(tmp_path / "empty")("verify", tmp_path / "decision")
    for words in (
        "all 5 lines",
        "Deploy?",
        "+néw",
        "Outcome: approved",
        *(f"Approved by {key}" for key in keys[1:]),
    ):
        assert words in report


def test_one_decline_ends_it_with_its_reason(world, team):
    ci, dana, raj = team
    process = ci.start("ask", "deploys", "Deploy?", *BOTH, "--need", 2)
    answer(raj, "approve")
    answer(dana, "decline", "--reason", "Not \x1b[2Jyet")
    assert (process.wait(), process.out) == (3, [])
    assert process.logged("Declined by dana: Not ␛[2Jyet")
    assert outcomes(world, *team) == ["declined"] * 3
    assert raj.json("log", "deploys")[-1]["coordination"]["type"] == "cancel"
    assert "declined by dana: Not" in raj("proposals")


def test_one_to_one_it_prints_the_chosen_option(pair):
    ann, bob = pair
    process = ann.start("ask", "bob", "Where?", "--option", "staging", "--option", "production")
    (ask,) = asked(bob)
    assert "production" in bob.run("answer", ask["id"], "approve", "--choice", 2).stderr
    assert (process.wait(), process.out) == (0, ["production\n"])


def test_with_no_answer_it_expires(world, pair):
    ann, bob = pair
    assert (
        json.loads(ann.run("ask", "bob", "Go?", "--timeout", "1s", "--json", code=4).stdout)["outcome"]
        == "expired"
    )
    assert outcomes(world, ann, bob) == ["expired"] * 2


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_cancels_it(world, team, how):
    ci, dana, _ = team
    process = ci.start("ask", "deploys", "Deploy?", *BOTH)
    asked(dana)
    assert process.stop(how) == 1
    dana("sync")
    assert [each["outcome"] for each in dana.json("proposals")] == ["cancelled"]


def test_one_that_was_killed_cannot_be_approved_after_its_deadline_and_is_ended_later(world, pair, later):
    ann, bob = pair
    process = ann.start("ask", "bob", "Go?", "--timeout", "40s")
    (ask,) = asked(bob)
    process.stop(signal.SIGKILL)
    later(45)
    assert "deadline has passed" in bob.fails("answer", ask["id"], "approve")
    assert (outcomes(world, bob), bob.json("proposals")[0]["next"]) == ([None], None)
    later(60)
    assert outcomes(world, ann, bob) == ["expired"] * 2


@pytest.mark.parametrize("listener", ["ask", "serve"])
def test_it_takes_the_mail_behind_the_last_approval_first(world, link, listener):
    ann, bob = world.person("ann", relay=link.url), world.person("bob")
    world.befriend(ann, bob)

    def one_at_a_time(request):
        answered = link.forward(request)
        if answered and request.path.startswith("/listen") and answered[0] == 200:
            time.sleep(0.3)
            return 200, {"messages": json.loads(answered[1])["messages"][:1]}
        return answered

    ann, bob = shell_of(ann), shell_of(bob)
    serving = ann.start("serve") if listener == "serve" else None
    assert serving is None or serving.logged("Listening")
    process = ann.start("ask", "bob", "Go?")
    (ask,) = asked(bob)
    (serving or process).send_signal(signal.SIGSTOP)
    bob("answer", ask["id"], "approve")
    bob("answer", ask["id"], "decline")
    link.answer = one_at_a_time
    (serving or process).send_signal(signal.SIGCONT)
    assert process.wait() == 3


def test_it_waits_for_what_a_slow_host_still_holds(world, link):
    hub, ci, dana = world.person("hub", relay=link.url), world.person("ci"), world.person("dana")
    room = world.room("deploys", hub, ci, dana)
    process = shell_of(ci).start("ask", "deploys", "Go?", "--for", "dana")
    eventually(lambda: sync(hub) == [] and messages(hub, "deploys"))
    ask_id = answer(shell_of(dana), "approve")
    shell_of(dana)("answer", ask_id, "decline")

    def slowly(request):
        if request.path == "/send" and (json.loads(request.body)["from"], json.loads(request.body)["to"]) == (
            room,
            ci.me,
        ):
            time.sleep(0.4)
        return link.forward(request)

    link.answer = slowly
    sync(hub)
    assert process.wait() == 3


def test_it_rides_out_a_relay_that_is_down_and_exits_only_once_one_has_the_confirm(world, link):
    ann, bob = world.person("ann", relay=link.url), world.person("bob")
    world.befriend(ann, bob)
    link.answer = lambda request: (503, {}, {"Retry-After": "0"})
    process = shell_of(ann).start("ask", "bob", "Go?")
    process.logged("Still trying")
    link.mend()
    (ask,) = asked(shell_of(bob))

    def takes_nothing_of_anns(request):
        refused = request.path == "/send" and json.loads(request.body)["from"] == ann.me
        return (503, {}, {"Retry-After": "0"}) if refused else link.forward(request)

    link.answer = takes_nothing_of_anns
    shell_of(bob)("answer", ask["id"], "approve")
    eventually(lambda: messages(ann, "bob")[-1].text.startswith("Confirmed"))
    tries = len(link.asked("/send"))
    eventually(lambda: len(link.asked("/send")) > tries)
    assert not process.has_ended
    link.mend()
    assert process.wait() == 0


def test_ten_at_once_each_get_their_own_answer(team):
    ci, dana, _ = team
    processes = [ci.start("ask", "deploys", f"Job {number}", "--for", "dana") for number in range(10)]
    for ask in asked(dana, 10):
        dana("answer", ask["id"], "decline" if int(ask["goal"][-1]) % 2 else "approve")
    assert [process.wait() for process in processes] == [0, 3] * 5
    dana("sync")
    assert {each["state"] for each in dana.json("proposals")} == {"completed", "cancelled"}


def test_what_cannot_be_asked_is_refused_and_nothing_is_sent(world, team, tmp_path):
    ci = team[0]
    other = world.person("Dаna", seed="imposter")  # With a Cyrillic letter.
    accept(other, rooms.own_invite(world.people[0], key_of(world.people[0], "deploys")))
    sync(other)
    (tmp_path / "utf-16").write_text("diff", encoding="utf-16")
    for words, stdin, reason in [
        ((), None, "--for"),
        (("--for", "dana"), None, "More than one key"),
        (("--for", "zed"), None, "No one here"),
        (("--for", "ci"), None, "other members"),
        (("--for", world.foreigner("eve").me), None, "other members"),
        (("--for", "raj", "--for", world.people[2].me, "--need", 2), None, "cannot need 2"),
        (("--for", "raj", "--need", 0), None, "cannot need 0"),
        ((*BOTH, "--need", 2, "--option", "a"), None, "takes one approval"),
        (("--for", "raj", "--timeout", "soon"), None, "length of time"),
        (("--for", "raj", "--name", "x"), None, "invite link"),
        (("--for", "raj", "--body", "-"), "x" * (limits.TEXT_BYTES - 50), "never cut"),
        (("--for", "raj", "--body-file", "-"), "\n", "empty"),
        (("--for", "raj", "--body-file", tmp_path / "utf-16"), None, "not UTF-8"),
        (("--for", "raj", "--body-file", tmp_path / "gone"), None, "No such file"),
    ]:
        assert reason in ci.fails("ask", "deploys", "Go?", "--timeout", "5s", *words, stdin=stdin)
    assert ci.texts("deploys") == []
    ci.run("ask", "deploys", "--help", "--for", "raj", code=2)
    assert "exits 0 if approved" in ci("ask", "--help")


@pytest.fixture
def runner(world, tmp_path):
    """A machine with no profile, a link to #deploys, and the room's host and approver."""
    hub, dana = world.person("hub"), world.person("dana")

    def set_up(room_type="default"):
        key = key_of(hub, world.room("deploys", hub, dana, room_type=NAMED_TYPES[room_type]))
        (tmp_path / "temporary").mkdir()
        return Shell(tmp_path / "fresh"), rooms.own_invite(hub, key, uses=9), hub, dana

    return set_up


def members(chat):
    return [member.name for member in conversations.members(chat, key_of(chat, "deploys"))]


@pytest.mark.parametrize("room_type", ["default", "secret"])
def test_with_a_link_it_joins_asks_and_leaves(world, running, runner, tmp_path, room_type):
    fresh, link, hub, dana = runner(room_type)
    running(hub)
    assert "DID" in fresh.fails("ask", link, "Go?", "--for", "dana")
    process = fresh.start(
        "ask", link, "Go?", "--for", dana.me, "--name", "job", env={"TMPDIR": str(tmp_path / "temporary")}
    )
    asked(shell_of(dana))
    assert members(dana) == ["hub", "dana", "job"]
    answer(shell_of(dana), "approve")
    assert process.wait() == 0
    eventually(lambda: sync(dana) == [] and members(dana) == ["hub", "dana"])
    assert shell_of(dana).json("proposals")[0]["state"] == "completed"
    assert (fresh.home.exists(), list((tmp_path / "temporary").iterdir())) == (False, [])


def test_the_host_drops_the_seat_of_one_that_was_killed(world, runner, later, tmp_path):
    fresh, link, hub, dana = runner()
    process = fresh.start(
        "ask", link, "Go?", "--for", dana.me, "--timeout", "60s", env={"TMPDIR": str(tmp_path)}
    )
    eventually(lambda: sync(hub) == [] and messages(hub, "deploys"))
    process.stop(signal.SIGKILL)
    world.settle()
    assert members(dana) == ["hub", "dana", "ci"]
    later(62)
    world.settle()
    assert members(dana) == ["hub", "dana"]


def test_a_link_that_lets_no_one_in_approves_nothing(world, runner, running):
    fresh, link, hub, dana = runner()
    assert "ran out" in fresh.fails("ask", link, "Go?", "--for", dana.me, "--timeout", "1s", code=4)
    assert "not an invite to a room" in fresh.fails("ask", shell_of(dana)("invite"), "Go?", "--for", dana.me)
    assert "cut short" in fresh.fails("ask", link[:300], "Go?", "--for", dana.me)
    once = rooms.own_invite(hub, key_of(hub, "deploys"))
    accept(world.person("raj"), once)
    world.settle()
    running(hub)
    assert "invite" in fresh.fails("ask", once, "Go?", "--for", dana.me)


def test_serve_runs_the_notify_command_for_asks_and_mentions(world, team, tmp_path):
    ci, dana, raj = team
    told = tmp_path / "told"
    command = json.dumps(["sh", "-c", f'echo "$0|$1" >> {told}'])
    with world.people[1].profile.config_path.open("a") as config:
        config.write(f"notify_command = {command}\n")
    with dana.running("serve") as serving:
        serving.logged("Listening")
        for_raj = ci.start("ask", "deploys", "Not hers", "--for", "raj")
        asked(raj)
        raj("send", "deploys", "chatter")
        process = ci.start("ask", "deploys", "$(Deploy)?", *BOTH)
        eventually(told.exists)
        raj("send", "deploys", "@dana look")
        eventually(lambda: len(told.read_text().splitlines()) == 2)
    assert (process.stop(), for_raj.stop()) == (1, 1)
    assert told.read_text().splitlines() == [
        "muretai: #deploys|From ci: Ask: $(Deploy)? (for dana, raj)",
        "muretai: #deploys|From raj: @dana look",
    ]


def test_it_says_when_the_host_never_picked_the_ask_up(team):
    ci, dana, _ = team
    assert "host has not picked" in dana.fails(
        "ask", "deploys", "Go?", "--for", "raj", "--timeout", "1s", code=4
    )
    assert "picked" not in ci.fails("ask", "deploys", "Go?", "--for", "raj", "--timeout", "1s", code=4)


def test_it_says_when_an_approver_is_removed_and_which_key_is_gone(world, team):
    ci, _, raj = team
    gone = raj.json("whoami")[0]["did"]
    process = ci.start("ask", "deploys", "Go?", *BOTH, "--need", 2)
    process.logged("Asked as")
    assert gone in ci.run("room", "kick", "deploys", "raj").stderr
    process.logged("raj is no longer a member")
    assert process.stop() == 1
    assert f"{gone} is not a member" in ci.fails("ask", "deploys", "Go?", "--for", gone)
    assert "your own" in ci.fails("ask", "deploys", "Go?", "--for", "ci")


def test_the_approval_of_one_who_was_then_removed_opens_no_gate(world, team):
    ci, dana, raj = team
    process = ci.start("ask", "deploys", "Go?", *BOTH, "--need", 2)
    answer(raj, "approve")
    process.logged("1 of 2")
    ci("room", "kick", "deploys", "raj")
    process.logged("raj is no longer a member")
    answer(dana, "approve")
    assert process.wait() == 1
    assert outcomes(world, ci, dana) == ["cancelled"] * 2
