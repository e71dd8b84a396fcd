"""`config.toml`: what a person may set by hand."""

import ipaddress
import os
import re
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import msgspec

from muretai_tui.errors import Refused
from muretai_tui.store.files import write_private
from muretai_tui.store.reading import read_bounded
from muretai_tui.wire import limits
from muretai_tui.wire.address import typed_url
from muretai_tui.wire.keys import is_did

LOCAL = "local"
_LARGEST = 1 << 20
_MOST_DOTS = 1000  # In a line. The memory that a dotted key takes grows with the square of its parts.


class Config(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    relay: str | None = None
    proxy: str = ""  # It may hold a password, so it is never shown.
    theme: str | None = None
    time_format: str = "%H:%M"
    layout: Literal["roomy", "compact"] = "roomy"
    ascii: bool = False
    mouse: bool = True
    bell: bool = True
    notify: Literal["terminal", "off"] = "terminal"
    notify_command: tuple[str, ...] = ()
    hide_text: bool = False
    approvers: tuple[str, ...] = ()  # DIDs. A profile that has any is an agent's.
    keys: dict[str, str] = {}


def checked_name(text: str) -> str:
    name = text.strip()
    if not 0 < len(name) <= limits.NAME_CHARS:
        raise Refused(f"A name has 1 to {limits.NAME_CHARS} characters.")
    if name.encode(errors="replace").decode() != name:
        raise Refused("The name holds bytes that are not UTF-8.")
    return name


def checked_relay(text: str) -> str:
    return LOCAL if text.strip().lower() == LOCAL else typed_url(text)


def checked_proxy(text: str) -> str:
    """The proxy's URL, or "" for none. No refusal repeats any of it, since it may hold a password."""
    url = text.strip()
    if re.match(r"socks\w*://", url):
        raise Refused("a SOCKS proxy is not supported. Use one that speaks HTTP.")
    if url and not _is_proxy(url):
        raise Refused(
            "it should look like http://HOST:PORT or http://USER:PASSWORD@HOST:PORT."
            " Percent-encode any punctuation in USER and PASSWORD."
        )
    return url


def _is_proxy(url: str) -> bool:
    form = re.fullmatch(
        r"https?://(?:[^\s/?#]*@)?(?P<host>[\w.-]+|\[[\da-fA-F:.]+\])(?::\d+)?/?", url, re.ASCII
    )
    if form is None or not url.isprintable():
        return False
    try:
        if form["host"].replace(".", "").isdigit():
            ipaddress.IPv4Address(form["host"])
        return urlsplit(url).port != 0
    except ValueError:
        return False


def checked_approvers(dids: Sequence[str]) -> tuple[str, ...]:
    for did in dids:
        if not is_did(did):
            raise Refused(f"“{did[:80]}” is not a DID. Each approver's whoami prints theirs.")
    return tuple(dict.fromkeys(dids))


def _text_of(path: Path) -> str:
    try:
        return read_bounded(path, _LARGEST).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise Refused(f"{path}, line {line}: it is not UTF-8. Save the file as UTF-8.") from error


def _values_in(text: str, path: Path) -> dict[str, Any]:
    too_deep = f"{path}: it is nested too deeply to be read."
    if any(line.count(".") > _MOST_DOTS for line in text.split("\n")):
        raise Refused(too_deep)
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise Refused(too_deep) from error
    except ValueError as error:
        raise Refused(f"{path}: {error}") from error


def read_config(path: Path) -> Config:
    text = _text_of(path)
    values = _values_in(text, path)
    for key, value in values.items():
        try:
            if key not in Config.__struct_fields__:
                raise Refused(f"there is no such setting. There are: {', '.join(Config.__struct_fields__)}.")
            msgspec.convert({key: value}, Config)
            if key in _CHECKS:
                values[key] = _CHECKS[key](value)
        except (Refused, msgspec.ValidationError) as error:
            found = re.search(rf"^[ \t\[\"']*{re.escape(key)}\b", text, re.MULTILINE)
            line = text.count("\n", 0, found.start() if found else 0) + 1
            raise Refused(f"{path}, line {line}: {key}: {error}") from error
    if "name" not in values:
        raise Refused(f'{path} has no name. Add a line such as: name = "ann"')
    return msgspec.convert(values, Config)


def write_settings(path: Path, **settings: str | bool | Sequence[str]) -> None:
    """Change these settings and keep the rest of the file, comments included."""
    import tomlkit  # Only here: it is slow to import.

    checked = {key: _CHECKS.get(key, str)(value) for key, value in settings.items()}
    text = _text_of(path) if path.exists() else ""
    _values_in(text, path)
    try:
        document = tomlkit.parse(text)
        document.update(checked)
        changed = tomlkit.dumps(document)
    except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
        raise Refused(f"{path}: {error}") from error
    # Resolved, so that a config kept among dotfiles stays a link.
    write_private(Path(os.path.realpath(path)), changed.encode(), replace=True)


_CHECKS: dict[str, Callable[[Any], object]] = {
    "name": checked_name,
    "relay": checked_relay,
    "proxy": checked_proxy,
    "mouse": bool,
    "approvers": checked_approvers,
}
