"""What could be wrong with a profile, and how to mend it."""

import asyncio
import os
from contextlib import closing, suppress
from typing import Literal

import msgspec

from muretai_tui import clock
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.when import local_time
from muretai_tui.errors import Refused
from muretai_tui.net.errors import Superseded
from muretai_tui.net.http import Http
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.mailbox import Mailbox
from muretai_tui.net.relay import CLOCK_TOLERANCE_SECONDS, Relays
from muretai_tui.store import exports, outbox, relays, restores, staging, unreadable
from muretai_tui.store.config import LOCAL, read_config
from muretai_tui.store.database import Database
from muretai_tui.store.keyfile import read_key
from muretai_tui.wire.address import is_loopback

_RESTORE = "Put a copy back, or restore a backup: muretai-tui --profile NAME restore FILE"


class Check(msgspec.Struct, frozen=True):
    verdict: Literal["ok", "note", "problem"]
    subject: str
    text: str
    remedy: str | None = None


async def examine(profile: Profile) -> list[Check]:
    if not profile.exists():
        remedy = "muretai-tui init --name NAME"
        return [Check("problem", "profile", f"{profile.name} does not exist.", remedy)]
    staging.finish(profile)
    opening = [_key(profile), _config(profile), _database(profile)]
    checks = [*opening, *_permissions(profile)]
    if all(check.verdict == "ok" for check in opening):
        with closing(Chat(profile)) as chat:
            checks += [*await _relays(chat), *_outbox(chat), *_paused_rooms(chat), *_exports(chat)]
            checks.append(_unreadable(chat))
    return checks


def _key(profile: Profile) -> Check:
    try:
        return Check("ok", "key", read_key(profile.key_path).did)
    except Refused as error:
        return Check("problem", "key", str(error), _RESTORE)


def _config(profile: Profile) -> Check:
    try:
        read_config(profile.config_path)
    except Refused as error:
        return Check("problem", "config", str(error), 'Edit the file. All it needs is a line: name = "you"')
    return Check("ok", "config", str(profile.config_path))


def _database(profile: Profile) -> Check:
    try:
        with closing(Database(profile.database_path)) as db:
            if faults := db.faults():
                text = f"{profile.database_path} is damaged: {faults[0]}"
                return Check("problem", "database", text, _RESTORE)
            with db.transaction():  # Fails if it is locked or read-only.
                return Check("ok", "database", str(profile.database_path))
    except Refused as error:
        return Check("problem", "database", str(error))


def _permissions(profile: Profile) -> list[Check]:
    if os.name != "posix":
        return []
    secrets = [path for path in (profile.key_path, profile.database_path) if path.exists()]
    with suppress(Refused):  # A config that cannot be read has a check of its own.
        if "@" in read_config(profile.config_path).proxy:
            secrets.append(profile.config_path)
    problems = [
        Check("problem", "permissions", f"Other users may read or change {path}.", f"chmod 600 '{path}'")
        for path in secrets
        if path.stat().st_mode & 0o077
    ]
    return problems or [Check("ok", "permissions", "Only you can read the key and the history.")]


async def _relays(chat: Chat) -> list[Check]:
    client = Relays(Http(lambda: chat.config.proxy), LocalRelay(chat.profile.home))
    urls = dict.fromkeys([settings.current_relay(chat), *(url for _, url in relays.listened(chat.db))])
    try:
        checks = await asyncio.gather(*(_relay(chat, client, url) for url in urls))
    finally:
        await client.http.close()
    return [*checks, _clock(client.clock_offsets)]


async def _relay(chat: Chat, client: Relays, url: str) -> Check:
    try:
        await client.check_health(url)
        # The lowest epoch displaces no listener, and mail that is not acknowledged stays.
        await Mailbox(client, url, chat.identity).listen(epoch=0, wait=0)
    except Superseded:
        pass
    except Refused as error:
        remedy = "Check the address and the network, and that the relay runs. Meanwhile, mail waits."
        if not is_loopback(url):
            remedy += _about_proxies(chat)
        if url != settings.current_relay(chat):
            current = chat.config.relay or LOCAL
            remedy += f" If it is gone for good: muretai-tui set relay {current} --forget {url}"
        return Check("problem", "relay", str(error), remedy)
    return Check("ok", "relay", url + (" (on this machine only)" if settings.is_local(chat, url) else ""))


def _about_proxies(chat: Chat) -> str:
    path = chat.profile.config_path
    if chat.config.proxy:
        return f" Requests go through the proxy that is set in {path}."
    # Only the variable's name is shown: its value may hold a password.
    for name, value in sorted(os.environ.items()):
        if value and name.lower() in ("https_proxy", "http_proxy", "all_proxy"):
            return f' {name} is set, but is not used. If this network needs it, add proxy = "URL" to {path}.'
    return ""


def _clock(offsets: dict[str, float]) -> Check:
    if not offsets:
        return Check("note", "clock", "No relay answered, so there is nothing to compare it with.")
    url, offset = max(offsets.items(), key=lambda item: abs(item[1]))
    if abs(offset) <= CLOCK_TOLERANCE_SECONDS:
        return Check("ok", "clock", "It agrees with the relay's.")
    text = f"It is {abs(offset) / 60:.0f} min {'behind' if offset > 0 else 'ahead of'} the relay {url}."
    return Check("problem", "clock", text, "Turn on network time. Your turns carry this clock's time.")


def _outbox(chat: Chat) -> list[Check]:
    remedy = "Run muretai-tui sync once the relay is up. In the app, a queued turn can be discarded."
    checks = []
    for lane in outbox.backlog(chat.db):
        minutes = (clock.now() - lane.oldest) / 60
        text = f"{lane.count} waiting for {lane.peer}, for up to {minutes:.0f} min."
        if lane.error:
            checks.append(Check("problem", "outbox", f"{text} {lane.error}", remedy))
        else:
            checks.append(Check("note", "outbox", text, remedy))
    return checks or [Check("ok", "outbox", "Empty.")]


def _paused_rooms(chat: Chat) -> list[Check]:
    remedy = "Remove whoever should not be a member. Then: muretai-tui room resume"
    return [
        Check("problem", "room", f"#{name} is paused, since its backup was out of date.", f"{remedy} {did}")
        for did, name in restores.paused_rooms(chat.db)
    ]


def _exports(chat: Chat) -> list[Check]:
    return [
        Check("problem", "export", f"That of {room} was cut short.", f"muretai-tui room export {room} FILE")
        for room in exports.unfinished(chat.db)
    ]


def _unreadable(chat: Chat) -> Check:
    """Report the items that were set aside.

    They are a note, not a problem: anyone can send such an item, and nothing here can mend it.
    """
    count = unreadable.count(chat.db)
    if not count:
        return Check("ok", "unreadable items", "None.")
    latest = "; ".join(
        f"{local_time(item.arrived, '%Y-%m-%d %H:%M')} {item.reason}"
        for item in unreadable.latest(chat.db, 3)
    )
    remedy = "They hold up nothing. If one was meant for you, ask its sender to send it again."
    return Check("note", "unreadable items", f"{count} set aside. The latest: {latest}", remedy)
