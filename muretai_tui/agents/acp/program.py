"""The agent's process, and the protocol's calls to it."""

import asyncio
import logging
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any, Self, TypeVar, cast

import acp
from acp.connection import StreamEvent
from acp.schema import (
    AllowedOutcome,
    DeniedOutcome,
    Implementation,
    PermissionOption,
    TextContentBlock,
    ToolCallUpdate,
)

from muretai_tui import __version__, clock
from muretai_tui.agents.acp.work import Work
from muretai_tui.errors import Refused

T = TypeVar("T")

log = logging.getLogger(__name__)

_START_SECONDS = 60
_CANCEL_SECONDS = 10
_ENDING_SECONDS = 2
_LOOK_SECONDS = 0.1
_LOGIN_NEEDED = -32000
_LONGEST_ERROR = 500


class Failed(Refused):
    """The agent is of no further use, and has to be started again."""


class Program:
    """One run of the agent. It works on one prompt at a time, and is ignored between prompts."""

    def __init__(self, process: asyncio.subprocess.Process, folder: str) -> None:
        self._process = process
        self._folder = folder
        self._agent = acp.connect_to_agent(
            cast(acp.Client, self), process.stdin, process.stdout, observers=[self._observe]
        )
        self._logging = asyncio.create_task(self._log_stderr())
        self._is_initialized = False
        self._session: str | None = None
        self._work: Work | None = None
        self._alarm: clock.Timer | None = None
        self._silent_for: int | None = None  # Set when the alarm has gone off.

    @classmethod
    async def start(cls, command: Sequence[str], folder: str) -> Self:
        pipe = asyncio.subprocess.PIPE
        if sys.platform == "win32":  # Only `which` finds gemini.cmd by the name gemini.
            command = [shutil.which(command[0]) or command[0], *command[1:]]
        try:
            # In a session of its own, so that what it starts can be ended with it.
            process = await asyncio.create_subprocess_exec(
                *command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise Failed(
                f"The agent cannot be started: {error.filename or command[0]}: {error.strerror}."
            ) from error
        return cls(process, folder)

    @property
    def ending(self) -> str | None:
        """How the process has ended, if it has."""
        code = self._process.returncode
        if code is None:
            return None
        return f"The agent has ended with {f'signal {-code}' if code < 0 else f'status {code}'}."

    async def _log_stderr(self) -> None:
        while self._process.stderr and (data := await self._process.stderr.read(1 << 16)):
            for line in filter(None, data.decode(errors="replace").splitlines()):
                log.info("The agent's log: %s", line)

    # Our calls

    async def new_session(self) -> str:
        try:
            if not self._is_initialized:
                about_us = Implementation(name="muretai-tui", version=__version__)
                hello = self._agent.initialize(acp.PROTOCOL_VERSION, client_info=about_us)
                version = (await self._call(hello, _START_SECONDS)).protocol_version
                if version != acp.PROTOCOL_VERSION:
                    raise Failed(
                        f"The agent speaks version {version} of the protocol, which is not supported."
                    )
                self._is_initialized = True
            return (await self._call(self._agent.new_session(self._folder), _START_SECONDS)).session_id
        except Refused as error:
            raise Failed(str(error)) from error

    async def prompt(self, session: str, text: str, work: Work) -> str:
        """Returns why the agent ended its turn."""
        self._session, self._work = session, work
        try:
            answer = await self._call(
                self._agent.prompt(session, [TextContentBlock(type="text", text=text)]), work.patience
            )
        finally:
            self._session = self._work = None
        return answer.stop_reason

    async def cancel(self) -> None:
        """End the call that is under way. An agent that does not answer in time counts as hung."""
        self._set_alarm(_CANCEL_SECONDS)
        if self._session:
            with suppress(ConnectionError, TimeoutError):
                async with asyncio.timeout(_ENDING_SECONDS):
                    await self._agent.cancel(self._session)

    async def _call(self, call: Coroutine[Any, Any, T], patience: int | None) -> T:
        answer = asyncio.create_task(call)
        self._silent_for = None
        self._set_alarm(patience)
        try:
            # Its pipes need not close when it ends: what it has started may hold them.
            while not (await asyncio.wait([answer], timeout=_LOOK_SECONDS))[0]:
                if self.ending or self._silent_for:
                    raise Failed(
                        self.ending or f"The agent has not answered for {self._silent_for:,} seconds."
                    )
            return answer.result()
        except acp.RequestError as error:
            words = f"{error} {error.data or ''}".strip()[:_LONGEST_ERROR]
            if error.code == _LOGIN_NEEDED:
                raise Failed(f"The agent cannot log in: {words}. Log it in, in a terminal.") from error
            raise Refused(f"The agent reports an error: {words}") from error
        except ConnectionError as error:
            await self._wait_for_end()
            raise Failed(self.ending or "The agent has closed its connection.") from error
        except ValueError as error:
            raise Failed("The agent's answer is not in the Agent Client Protocol.") from error
        finally:
            answer.cancel()
            self._set_alarm(None)

    def _set_alarm(self, seconds: int | None) -> None:
        def go_off() -> None:
            self._silent_for = seconds

        if self._alarm:
            self._alarm.cancel()
        self._alarm = clock.after(seconds, go_off) if seconds else None

    # Its calls, which the library finds by their names

    async def session_update(self, session_id: str, update: Any, **_: Any) -> None:
        if work := self._work_in(session_id):
            work.take(update)
            self._heard_from(work)

    async def request_permission(
        self, session_id: str, tool_call: ToolCallUpdate, options: list[PermissionOption], **_: Any
    ) -> acp.RequestPermissionResponse:
        chosen = None
        if work := self._work_in(session_id):
            if not work.stopped:
                self._set_alarm(None)
            try:
                chosen = await work.permission(tool_call, options)
            finally:
                self._heard_from(work)
        if chosen is None:
            return acp.RequestPermissionResponse(outcome=DeniedOutcome(outcome="cancelled"))
        return acp.RequestPermissionResponse(outcome=AllowedOutcome(outcome="selected", option_id=chosen))

    def _observe(self, event: StreamEvent) -> None:
        match event.message:
            case {"params": {"toolCall": news} | {"update": news}} if self._work:
                self._work.calls.check(news)

    def _work_in(self, session: str) -> Work | None:
        return self._work if session == self._session else None

    def _heard_from(self, work: Work) -> None:
        if work is self._work and not work.stopped:
            self._set_alarm(work.patience)

    # Ending

    async def end(self) -> None:
        """End the process, and whatever it has started."""
        try:
            self._stop(by_force=False)
            await self._wait_for_end()
        finally:  # Also after a second ctrl+c.
            self._stop(by_force=True)
        await self._wait_for_end()
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(_ENDING_SECONDS):
                await asyncio.gather(self._agent.close(), self._logging)

    def _stop(self, *, by_force: bool) -> None:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL if by_force else signal.SIGTERM)
        elif self._process.returncode is None:  # Windows cannot ask a program without a window to end.
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(self._process.pid)], capture_output=True)

    async def _wait_for_end(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_ENDING_SECONDS):
                await self._process.wait()
