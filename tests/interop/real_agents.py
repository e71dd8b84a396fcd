"""`make interop`: real coding agents, and a person who answers them by keys in the real app."""

import asyncio
import shlex
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import acp
import pytest
from acp.schema import TextContentBlock

from muretai_tui.chat.conversations import conversations
from tests.interop.installations import AFTER, BEFORE, TOUCH, Codex, Gemini
from tests.interop.scripted_model import LAST_WORDS, ScriptedModel
from tests.shell import Shell, shell_of
from tests.ui.terminal import Terminal
from tests.world import eventually, key_of, texts

UNTOUCHED = {"colours.txt": BEFORE}
JOBS = {
    "edit": (("-green", "+blue"), {"colours.txt": AFTER}),
    "shell": ((TOUCH,), UNTOUCHED | {"new.txt": ""}),
}
F2 = "\x1bOQ"
REASON = "Not before Tuesday"

each_job = pytest.mark.parametrize("job", JOBS)
each_answer = pytest.mark.parametrize("answer", ["approve", "decline"])
each_agent = pytest.mark.parametrize("kind", [Gemini, Codex])


@pytest.fixture
def model():
    with ScriptedModel() as made:
        yield made
        made.shutdown()


@pytest.fixture
def ann(world):
    person = world.person("ann")
    world.room("launch", person)
    conversations.mark_opened(person, key_of(person, "launch"))
    return person


@pytest.fixture
def pasted(ann):
    """The lines that add-agent gives for hook, acp and mcp."""
    printed = shell_of(ann).run("add-agent", "helper", "--room", "launch").stderr
    return [line.strip() for line in printed.splitlines() if line.startswith("  ")]


@pytest.fixture
def app(ann, pasted):
    with Terminal(ann, size=(110, 50)) as terminal:
        terminal.sees("Message #launch")
        yield terminal


def press_keys_on_the_ask(app, agent, job, answer):
    shown, changed = JOBS[job]
    app.sees(*shown)
    time.sleep(2)  # Long enough for an agent that would not wait.
    assert agent.files() == UNTOUCHED
    app.send(F2)
    app.sees("Decided", "approve")
    time.sleep(1)  # A card that has just appeared takes no key.
    if answer == "approve":
        app.send("a")
        app.until(lambda: agent.files() == changed)
    else:
        app.send("d")
        app.sees("Reason")
        app.send(REASON)
        app.sees(REASON)
        time.sleep(1)
        app.send("\r")
        app.until(lambda: REASON in agent.model.heard)
    return changed if answer == "approve" else UNTOUCHED


@each_answer
@each_job
@each_agent
def test_through_acp(tmp_path, model, ann, app, kind, job, answer):
    agent = kind(tmp_path, model)
    model.calls.append(getattr(agent, job))
    with Shell(ann.profile.home, "helper").running("acp", "--cwd", agent.project, "--", *agent.command):
        app.send("@helper please go ahead\r")
        expected = press_keys_on_the_ask(app, agent, job, answer)
        app.until(lambda: LAST_WORDS in texts(ann, "launch"))
    assert agent.files() == expected
    assert ann.me in model.heard


class _OwnPrompt:
    """The session's own terminal."""

    def __init__(self, says_yes):
        self.says_yes = says_yes
        self.was_asked = False

    async def session_update(self, **_):
        pass

    async def request_permission(self, options, **_):
        self.was_asked = True
        once = next(each.option_id for each in options if each.kind == "allow_once")
        outcome = {"outcome": "selected", "optionId": once} if self.says_yes else {"outcome": "cancelled"}
        return acp.RequestPermissionResponse(outcome=outcome)


@contextmanager
def session_of_its_own(agent, says_yes=False):
    """Runs one prompt with no `acp` of ours, and gives its future: whether the agent's own prompt came up."""

    async def run():
        own = _OwnPrompt(says_yes)
        spawning = acp.spawn_agent_process(own, *agent.command, cwd=agent.project)
        async with asyncio.timeout(60), spawning as (connection, _):
            await connection.initialize(acp.PROTOCOL_VERSION)
            session = await connection.new_session(str(agent.project))
            await connection.prompt(
                session.session_id, [TextContentBlock(type="text", text="Please go ahead")]
            )
        return own.was_asked

    with ThreadPoolExecutor(1) as pool:
        yield pool.submit(asyncio.run, run())


@each_answer
@each_job
def test_codex_through_the_hook(tmp_path, model, pasted, app, job, answer):
    agent = Codex(tmp_path, model)
    agent.add_hook(pasted[0])
    model.calls.append(getattr(agent, job))
    with session_of_its_own(agent) as own_prompt:
        expected = press_keys_on_the_ask(app, agent, job, answer)
    assert (agent.files(), own_prompt.result()) == (expected, False)


def test_with_no_answer_to_the_hook_codex_asks_in_its_own_terminal(tmp_path, model, pasted):
    agent = Codex(tmp_path, model)
    agent.add_hook(pasted[0].replace(" hook ", " hook --timeout 2s "))
    model.calls.append(agent.edit)
    with session_of_its_own(agent) as own_prompt:
        assert (own_prompt.result(), agent.files()) == (True, UNTOUCHED)


@each_agent
def test_as_an_mcp_client(tmp_path, model, ann, pasted, app, kind):
    agent = kind(tmp_path, model)
    agent.add_mcp_server(shlex.split(pasted[2].partition(" -- ")[2]))
    model.calls.append((agent.mcp_tool.format("send_message"), {"to": "launch", "text": "Sent by a tool"}))
    with session_of_its_own(agent, says_yes=True) as own_prompt:
        own_prompt.result()
    app.sees("Sent by a tool")
    eventually(lambda: "delivery" in model.heard)
