"""`hook`, as Claude Code and Codex call it."""

import asyncio
import io
import json
import random
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from muretai_tui.agents import diffs
from muretai_tui.agents.hook import decision, read_request
from muretai_tui.chat.agents import approvers
from muretai_tui.chat.proposals import asking, proposals
from muretai_tui.chat.proposals.offers import TooLong
from muretai_tui.wire.group import Group, Member, write_group
from tests.agents.team import Person, online, soon
from tests.chat.proposals.steps import take
from tests.shell import PROGRAM, shell_of
from tests.world import key_of, sync


def sent(tool="Bash", cwd="/work", **tool_input):
    fields = {"tool_name": tool, "tool_input": tool_input or {"command": "make deploy"}, "cwd": str(cwd)}
    return json.dumps({"hook_event_name": "PermissionRequest", "session_id": "s", **fields})


def printed(**decision):
    return {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": decision}}


def hook(helper, ann, answer, *arguments):
    """What the hook prints while ann gives this answer, and the ask."""

    output = []

    async def answering():
        async with online(ann) as person:
            ask = await answer(person)
            await soon(lambda: output)
            return ask

    with ThreadPoolExecutor(1) as pool:
        ask = pool.submit(asyncio.run, answering())
        output.append(shell_of(helper)("hook", *arguments, stdin=f"\ufeff{sent()}\r\n"))
    return output[0], ask.result()


def test_it_prints_allow_or_deny_with_the_reason(world, ann, helper):
    world.room("launch", ann, world.person("bob"), helper)
    approvers.set_approvers(helper, f"{ann.me}, {world.person('absent').me}")
    allowed, direct = hook(helper, ann, Person.approves, "--timeout", "20s")
    denied, in_room = hook(
        helper, ann, lambda person: person.declines("Not today"), "launch", "--timeout", "20s"
    )
    assert json.loads(allowed) == printed(behavior="allow")
    assert json.loads(denied) == printed(behavior="deny", message="It was declined by ann: Not today")
    assert (direct.offer.goal, direct.offer.brief) == ("Run: make deploy", "Bash in /work\n$ make deploy")
    assert [ask.conversation for ask in (direct, in_room)] == [
        key_of(ann, each) for each in ("helper", "launch")
    ]
    assert list(in_room.audience) == [ann.me]


def test_it_allows_only_a_completed_ask_whose_approver_is_still_one(world, ann, helper):
    def verdict():
        return decision(helper, proposals.get(helper, asked.seq))

    question = asking.Question("Go?")
    asked = asking.open_ask(helper, key_of(helper, "ann"), question, question.deadline())
    world.settle()
    take(ann, asked.id, "accept")
    world.settle()
    for step in (asking.confirm, asking.complete):
        assert verdict() is None
        step(helper, asked.seq)
    assert verdict() == printed(behavior="allow")
    approvers.set_approvers(helper, world.foreigner("bob").me)
    assert verdict() is None


def test_it_does_not_ask_in_a_strangers_group(world, ann, helper):
    eve = world.foreigner("eve")
    roster = tuple(Member(each.me, "", "member") for each in (ann, helper, eve))
    eve.say(helper, "Hello", group=write_group(Group("eves", "launch", None, eve.me, roster)))
    sync(helper)
    assert "Only a request" in shell_of(helper).fails("hook", "launch", "--timeout", "1s", stdin=sent())


def test_with_no_answer_in_nine_minutes_it_prints_no_decision(ann, helper, later):
    async def waits(person):
        ask = await person.is_asked()
        later(541)
        return ask

    output, ask = hook(helper, ann, waits)
    assert (output, ask.due - ask.events[0].timestamp) == ("", pytest.approx(540, abs=5))


def test_it_does_not_keep_the_agent_waiting_on_an_ask_that_cannot_leave(world, helper, monkeypatch):
    monkeypatch.setattr("muretai_tui.agents.hook._LEAVING_SECONDS", 0.5)
    world.relay.stop()
    done = shell_of(helper).run("hook", "--timeout", "20s", code=1, stdin=sent())
    assert (done.stdout, "could not be sent" in done.stderr) == ("", True)
    assert [each["outcome"] for each in shell_of(helper).json("proposals")] == ["cancelled"]


async def test_when_the_agent_ends_it_the_ask_is_cancelled(ann, helper, monkeypatch):
    monkeypatch.setenv("MURETAI_TUI_HOME", str(helper.profile.home))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    async with online(ann) as person:
        process = await asyncio.create_subprocess_exec(*PROGRAM, "hook", **pipes)
        process.stdin.write(sent().encode())
        process.stdin.close()
        ask = await person.is_asked()
        process.send_signal(signal.SIGTERM)
        assert (await process.stdout.read(), await process.wait()) == (b"", 1)
        assert await person.sees_end(ask) == "cancelled"


def test_a_fault_is_no_decision_and_never_the_status_that_denies(world, ann, helper):
    world.room("others", world.person("bob"), helper)
    shell = shell_of(helper)
    for arguments, stdin, code, words in [
        ((), sent(command="x" * 70_000), 0, "never cut"),
        ((), sent(command="x" * 5_000_000), 0, "larger than"),
        ((), sent("Write", file_path="a", content="x" * 2_000_000), 0, "more than"),
        ((), "", 1, "not the JSON of a PermissionRequest"),
        ((), "[]", 1, "Expected `object`"),
        ((), b"\xff", 1, "utf-8"),
        ((), sent().replace("PermissionRequest", "PreToolUse"), 1, "hook_event_name"),
        ((), sent().replace("tool_input", "other"), 1, "tool_input"),
        ((), sent(command="\ud800"), 1, "not the JSON"),
        ((), sent(deep=0).replace("0", "[" * 100_000), 1, "not the JSON"),
        (("nowhere",), sent(), 1, "No conversation"),
        (("others",), sent(), 1, "No approver is in #others"),
        (("--timeout", "soon"), sent(), 1, "soon"),
        (("--wrong",), sent(), 1, "--wrong"),
    ]:
        done = shell.run("hook", *arguments, code=code, stdin=stdin)
        assert (done.stdout, words in done.stderr) == ("", True), done.stderr
    assert shell.json("proposals") == []


def test_all_of_the_input_is_shown_and_no_part_passes_for_another(helper, tmp_path):
    work = tmp_path / "work"
    work.mkdir()
    (work / "a.txt").write_bytes(b"1\n2\n3\n4\n5\n")
    (tmp_path / "secret").write_text("key\n")
    (work / "link").symlink_to(tmp_path / "secret")
    patch = "*** Begin Patch\n*** Add File: b\n+b\n*** End Patch"
    unshown = "It replaces all that the file holds now, which is not shown."
    for tool, fields, goal, lines in [
        (
            "Bash",
            {"command": "ls\nrm -r .", "description": "List\n$ ls", "timeout": 5, "$ ls\n": ""},
            "Run: ls …",
            ["description:", "    List", "    $ ls", "timeout: 5", '"$ ls\\n": ""', "$ ls", "rm -r ."],
        ),
        ("apply_patch", {"command": patch}, "Edit b", [patch]),
        (
            "Edit",
            {"file_path": f"{work}/a", "old_string": "x\ny", "new_string": "x\nz", "replace_all": True},
            "Edit a",
            ["replace_all: true", f"--- {work}/a", f"+++ {work}/a", "@@", " x", "-y", "+z"],
        ),
        (
            "Write",
            {"file_path": "a.txt", "content": "1\n2\n3\n4\n5"},
            "Write a.txt",
            [
                "--- a.txt",
                "+++ a.txt",
                "@@ -2,4 +2,4 @@",
                " 2\n 3\n 4\n-5\n+5",
                "\\ No newline at end of file",
            ],
        ),
        (
            "Write",
            {"file_path": "n\n+++ m", "content": "a\rb\n"},
            "Write n …",
            ["--- /dev/null", '+++ "n\\n+++ m"', "@@ -0,0 +1 @@", "+a\rb"],
        ),
        (
            "Write",
            {"file_path": "link", "content": "x\n"},
            "Write link",
            [f"A link leads link to {tmp_path}/secret", unshown, "--- link\n+++ link", "@@ -0,0 +1 @@\n+x"],
        ),
        (
            "Edit",
            {"file_path": 1, "edits": [{"a": None}]},
            "Use Edit",
            ["file_path: 1", 'edits: [{"a": null}]'],
        ),
    ]:
        question = read_request(io.BytesIO(sent(tool, work, **fields).encode())).question(helper, 1)
        assert (question.goal, question.body) == (goal, "\n".join([f"{tool} in {work}", *lines]))


@pytest.mark.skipif(not shutil.which("patch"), reason="patch is the judge")
def test_patch_turns_each_old_file_into_the_new_one_by_its_diff(tmp_path):
    dice, file = random.Random(1), tmp_path / "file"
    for _ in range(60):
        old = [dice.choice(["a\n", "b\n", "\n", "@@ -1\n", "-- c\r\n"]) for _ in range(dice.randrange(30))]
        new, at = old.copy(), dice.randrange(len(old) + 1)
        new[at : at + dice.randrange(3)] = ["new\n", *dice.choices(["a\n", "b\n"], k=dice.randrange(3))]
        before, after = "".join(old) + dice.choice(["", "z"]), "".join(new) + dice.choice(["", "z"])
        file.write_bytes(before.encode())
        diff = diffs.as_diff("file", before, after, whole_file=True) + "\n"
        said = subprocess.check_output(["patch", "--binary", "--fuzz=0", file], input=diff.encode())
        assert (file.read_bytes().decode(), b"offset" in said) == (after, False)


def test_a_small_change_to_a_repetitive_file_is_shown_and_an_endless_one_is_given_up(monkeypatch):
    monkeypatch.setattr(diffs, "_COMPARING_SECONDS", 0.2)
    half = "".join(f"{number % 200}\n" for number in range(50_000))
    assert "@@ -49998,6 +49998,7 @@" in diffs.as_diff("a", half * 2, f"{half}x\n{half}", whole_file=True)
    with pytest.raises(TooLong, match="too large to work out"):
        diffs.as_diff("a", half * 2, f"x\n{half}{half}y\n", whole_file=True)
