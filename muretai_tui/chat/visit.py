"""A seat in a room under a throwaway key, for a script that has no profile."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from muretai_tui.chat.client import Client
from muretai_tui.chat.invites import invites
from muretai_tui.chat.profile import settings
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Profile, create_profile
from muretai_tui.errors import Refused
from muretai_tui.store.config import read_config

_LEAVING_SECONDS = 5


@asynccontextmanager
async def visit(link: str, name: str, seconds: int, usual: Profile) -> AsyncIterator[tuple[Client, int]]:
    """Ask to join, and give the client and the room's key. Afterwards, leave and erase the key.

    If this process is killed, a host of ours takes the seat back after so many seconds. Of the
    `usual` profile, which need not exist, only the proxy is used.
    """
    proxy = ""
    with suppress(OSError):  # In a container, the home often cannot be read.
        if usual.config_path.exists():
            proxy = read_config(usual.config_path).proxy
    with tempfile.TemporaryDirectory(prefix="muretai-visit-") as home:
        profile = Profile(home=Path(home))
        create_profile(profile, name, proxy=proxy)
        async with Client(profile) as client:
            client.chat.throwaway = True
            invitation = await client.look_up(link)
            if invitation.kind != "room":
                raise Refused("That is not an invite to a room. Make one with: invite --room ROOM --uses N")
            client.write(settings.set_value, "relay", invitation.address)
            key = client.write(invites.accept, invitation, seconds)
            try:
                yield client, key
            finally:
                with suppress(Refused):  # The invite was refused, or the seat is gone.
                    client.write(rooms.leave, key)
                with suppress(TimeoutError):
                    await asyncio.wait_for(client.deliver(key), _LEAVING_SECONDS)
