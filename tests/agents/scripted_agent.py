"""An agent on the makers' own classes. It lives in the test, and its process only passes the bytes on."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager, suppress

import acp
from acp import schema

_RELAYING = """
import os, select, socket, sys
test = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
while True:
    source = select.select([0, test.fileno()], [], [])[0][0]
    if not (data := os.read(source, 4096)):
        sys.exit(3 if source else 0)
    os.write(1, data) if source else test.sendall(data)
"""
OPTIONS = [
    schema.PermissionOption(option_id=kind, name=name, kind=kind)
    for kind, name in [
        ("allow_always", "Allow for this session"),
        ("reject_always", "Never"),
        ("allow_once", "Allow"),
        ("reject_once", "Reject"),
    ]
]


def text(words):
    return schema.TextContentBlock(type="text", text=words)


def edit(path, old, new):
    return schema.FileEditToolCallContent(type="diff", path=path, old_text=old, new_text=new)


class ScriptedAgent:
    """Each prompt runs the next of `script`, an async function of this agent. With none left, it echoes."""

    def __init__(self):
        self.script = []
        self.prompts = []  # Each a session and a text.
        self.answers = []  # To its requests for permission.
        self.cancelled = asyncio.Event()
        self.starts = self.sessions = 0
        self.login_needed = False

    @asynccontextmanager
    async def served(self):
        """Gives the command that starts it."""

        async def serve(reader, writer):
            self.starts += 1
            self._writer = writer
            with suppress(ConnectionError, asyncio.CancelledError):
                await acp.run_agent(self, writer, reader)
            writer.close()

        async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
            yield [sys.executable, "-S", "-c", _RELAYING, str(server.sockets[0].getsockname()[1])]

    def on_connect(self, client):
        self._client = client

    async def initialize(self, protocol_version, **_):
        return acp.InitializeResponse(protocol_version=protocol_version)

    async def new_session(self, cwd, **_):
        if self.login_needed:
            raise acp.RequestError.auth_required()
        self.sessions += 1
        self.cwd = cwd
        return acp.NewSessionResponse(session_id=f"s{self.sessions}")

    async def prompt(self, session_id, prompt, **_):
        self._session = session_id
        (words,) = (block.text for block in prompt)
        self.prompts.append((session_id, words))
        if not self.script:
            await self.say("Heard: " + words.splitlines()[-1])
            return acp.PromptResponse(stop_reason="end_turn")
        return acp.PromptResponse(stop_reason=await self.script.pop(0)(self) or "end_turn")

    async def cancel(self, **_):
        self.cancelled.set()

    # For scripts

    async def update(self, update):
        await self._client.session_update(self._session, update)

    async def say(self, words, message_id=None):
        kind = "agent_message_chunk"
        await self.update(
            schema.AgentMessageChunk(session_update=kind, content=text(words), message_id=message_id)
        )

    async def announce(self, **call):
        await self.update(schema.ToolCallStart(session_update="tool_call", tool_call_id="t", **call))

    async def announce_raw(self, **call):
        """What the makers' classes would not send."""
        update = {"sessionUpdate": "tool_call", "toolCallId": "t", "title": "Raw", **call}
        params = {"sessionId": self._session, "update": update}
        self._writer.write(
            json.dumps({"jsonrpc": "2.0", "method": "session/update", "params": params}).encode() + b"\n"
        )

    async def ask(self, **call):
        call = schema.ToolCallUpdate(tool_call_id="t", **call)
        answer = await self._client.request_permission(
            session_id=self._session, tool_call=call, options=OPTIONS
        )
        self.answers.append(getattr(answer.outcome, "option_id", "cancelled"))

    def crash(self):
        self._writer.close()
