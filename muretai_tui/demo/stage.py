"""The demo's throwaway home, its relay, and the thread on which its scripted members live."""

import asyncio
import tempfile
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Self

from muretai_tui.chat.session import Chat, Profile, create_profile
from muretai_tui.demo import script
from muretai_tui.demo.member import ScriptedMember
from muretai_tui.relay.server import RelayThread
from muretai_tui.relay.settings import Settings


class Stage:
    """Runs the demo while it is open. Its `profile` is a newcomer whom the scripted members have invited."""

    def __init__(self, beat_seconds: float = 1) -> None:
        self._beat = beat_seconds

    def __enter__(self) -> Self:
        with ExitStack() as held:
            home = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="muretai-demo-")))
            relay = held.enter_context(RelayThread(Settings(port=0, db=home / "relay.db", rate=0)))
            self.profile = Profile(home=home)
            self._user = create_profile(self.profile, "you", relay.url)
            self._cast = [Profile(home=home / name) for name in script.CAST]
            for name, profile in zip(script.CAST, self._cast, strict=True):
                create_profile(profile, f"{name} (scripted)", relay.url)
            with ExitStack() as chats:
                script.set_up(*(chats.enter_context(closing(Chat(p))) for p in (self.profile, *self._cast)))
            loop = held.enter_context(closing(asyncio.new_event_loop()))
            show = loop.create_task(self._perform())
            thread = threading.Thread(target=_run, args=(loop, show), name="demo", daemon=True)
            thread.start()
            held.callback(thread.join)
            held.callback(lambda: loop.call_soon_threadsafe(show.cancel))
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    async def _perform(self) -> None:
        members = [ScriptedMember(each, self._user, self._beat) for each in self._cast]
        planner, reviewer, courier = members
        async with asyncio.TaskGroup() as tasks:
            for member in members:
                tasks.create_task(member.run())
            await script.play(self._user, planner, reviewer, courier, self._pause)

    async def _pause(self, beats: float) -> None:
        await asyncio.sleep(beats * self._beat)


def _run(loop: asyncio.AbstractEventLoop, show: "asyncio.Task[None]") -> None:
    with suppress(asyncio.CancelledError):
        loop.run_until_complete(show)
    loop.run_until_complete(loop.shutdown_asyncgens())
